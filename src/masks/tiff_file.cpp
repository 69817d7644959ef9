#include "masks/tiff_file.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>

#include "io/number.hpp"
#include "masks/samples.hpp"
#include "os/file.hpp"
#include "text/display.hpp"
#include "text/words.hpp"

namespace puri::masks {
namespace {

std::string formatted(const char* format, va_list arguments) {
    std::array<char, 256> text{};
    return std::vsnprintf(text.data(), text.size(), format, arguments) > 0 ? text.data() : "?";
}

}  // namespace

TiffFile::TiffFile(const ImageJob& job, std::optional<std::uint64_t> directory)
    : job_(&job), first_directory_(directory), size_(job.source().file_size().value_or(0)) {
    if (size_ == 0) job.source().fail(say::format_needs_file("TIFF"));
    errno = 0;
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), on_error, this);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), on_warning, this);
    tiff_.reset(TIFFClientOpenExt(
        "", "rm", this, on_read, on_read, on_seek, [](thandle_t) { return 0; },
        [](thandle_t handle) { return static_cast<TiffFile*>(handle)->size_; }, nullptr, nullptr, options.get()));
    // A tag that lies past the end is dropped with a mere warning, but it may be the one that marks pixels as missing.
    if (tiff_) trouble_.clear();
    require(tiff_ != nullptr);
    if (field<std::uint16_t>(TIFFTAG_COMPRESSION) == COMPRESSION_JPEG &&
        field<std::uint16_t>(TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_YCBCR) {
        TIFFSetField(get(), TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
    }
}

void TiffFile::require(bool succeeded) const {
    if (past_end_) job_->fail_cut_off();
    if (!succeeded || !trouble_.empty()) job_->fail_in_library(trouble_);
}

tmsize_t TiffFile::on_read(thandle_t handle, void* out, tmsize_t size) {
    TiffFile& file = *static_cast<TiffFile*>(handle);
    const std::ptrdiff_t read = os::read_at(file.job_->source().descriptor(),
                                            {static_cast<char*>(out), static_cast<std::size_t>(size)}, file.offset_);
    file.past_end_ = file.past_end_ || read < size;
    if (file.first_directory_ && read > 0) file.redirect({static_cast<char*>(out), static_cast<std::size_t>(read)});
    file.offset_ += static_cast<std::uint64_t>(std::max<std::ptrdiff_t>(read, 0));
    return read;
}

// libtiff walks the whole chain of directories to go to any one of them, which makes many pages quadratic. So it is
// shown a header that points to the wanted one.
void TiffFile::redirect(std::span<char> bytes) const {
    constexpr std::size_t longest_header = 16;
    if (offset_ >= longest_header) return;
    const std::string start = job_->source().bytes_at(0, 4);
    const std::size_t size =
        start.find('+') == std::string::npos ? 4 : 8;  // of the pointer, and of what comes before it
    for (std::size_t i = 0; i < size; ++i) {
        const std::size_t shift = 8 * (start.starts_with('M') ? size - 1 - i : i);
        if (size + i >= offset_ && size + i - offset_ < bytes.size())
            bytes[size + i - offset_] = static_cast<char>(first_directory_.value_or(0) >> shift);
    }
}

toff_t TiffFile::on_seek(thandle_t handle, toff_t offset, int whence) {
    TiffFile& file = *static_cast<TiffFile*>(handle);
    if (whence != SEEK_CUR) file.offset_ = whence == SEEK_END ? file.size_ : 0;
    return file.offset_ += offset;
}

int TiffFile::on_error(TIFF* /*tiff*/, void* handle, const char* /*module*/, const char* format, va_list arguments) {
    std::string& trouble = static_cast<TiffFile*>(handle)->trouble_;
    if (trouble.empty()) trouble = formatted(format, arguments);
    return 1;
}

// Most warnings are about tags, such as GeoTIFF's. But these decoders only warn when they have to make up pixels.
int TiffFile::on_warning(TIFF* /*tiff*/, void* handle, const char* module, const char* format, va_list arguments) {
    const std::string_view name = module != nullptr ? module : "";
    const bool damage = name == "JPEGLib" || name.starts_with("Fax") || name == "PackBitsDecode";
    if (!damage) return 1;
    std::string& trouble = static_cast<TiffFile*>(handle)->trouble_;
    const std::string message = formatted(format, arguments);
    if (trouble.empty() && message.find("extraneous bytes") == std::string::npos) trouble = message;
    return 1;
}

std::vector<std::uint64_t> TiffFile::child_directories() const {
    std::uint16_t count = 0;
    const std::uint64_t* offsets = nullptr;
    if (TIFFGetField(get(), TIFFTAG_SUBIFD, &count, &offsets) != 1) return {};
    std::vector<std::uint64_t> children(offsets, offsets + count);
    std::erase(children, 0);
    return children;
}

bool TiffFile::move_to_next_directory() {
    const bool moved = TIFFReadDirectory(get()) == 1;
    trouble_.clear();
    require(true);
    return moved;
}

bool TiffFile::has_separate_planes() const {
    return field<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE &&
           field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL) > 1;
}

bool TiffFile::can_decode(const PixelLayout& layout) const {
    return TIFFIsCODECConfigured(field<std::uint16_t>(TIFFTAG_COMPRESSION)) != 0 && has_known_samples(layout) &&
           (!has_separate_planes() || layout.bits % 8 == 0);
}

std::optional<PixelLayout> TiffFile::layout() const {
    const auto format = field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
    if (format < SAMPLEFORMAT_UINT || format > SAMPLEFORMAT_IEEEFP) return std::nullopt;
    PixelLayout layout{.number = static_cast<PixelLayout::Number>(format - SAMPLEFORMAT_UINT),
                       .bits = field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE),
                       .bands = field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL),
                       .nodata = nodata()};
    std::uint16_t extras = 0;
    const std::uint16_t* kinds = nullptr;
    TIFFGetFieldDefaulted(get(), TIFFTAG_EXTRASAMPLES, &extras, &kinds);
    for (std::size_t i = 0; i < extras && extras < layout.bands && !layout.alpha_band; ++i) {
        if (kinds[i] == EXTRASAMPLE_ASSOCALPHA || kinds[i] == EXTRASAMPLE_UNASSALPHA)
            layout.alpha_band = layout.bands - extras + i;
    }
    if (!can_decode(layout) || !read_colours(layout)) return std::nullopt;
    if (layout.band_of_colour(layout.colours - 1) >= layout.bands)
        job_->fail_damaged(say::bad_field("SamplesPerPixel", layout.bands));
    return layout;
}

// False for the rarer colour models.
bool TiffFile::read_colours(PixelLayout& layout) const {
    std::uint16_t photometric = PHOTOMETRIC_MINISBLACK;
    TIFFGetField(get(), TIFFTAG_PHOTOMETRIC, &photometric);
    const bool decoded_to_rgb =
        photometric == PHOTOMETRIC_YCBCR && field<std::uint16_t>(TIFFTAG_COMPRESSION) == COMPRESSION_JPEG;
    if (photometric == PHOTOMETRIC_MINISBLACK || photometric == PHOTOMETRIC_MASK) {
        layout.colours = layout.bands - (layout.alpha_band ? 1 : 0);  // GDAL stores a raster's further bands as extras
    } else if (photometric == PHOTOMETRIC_MINISWHITE) {
        layout.tone = PixelLayout::Tone::min_is_white;
    } else if (photometric == PHOTOMETRIC_RGB || decoded_to_rgb) {
        layout.colours = 3;
    } else if (photometric == PHOTOMETRIC_SEPARATED) {
        layout.colours = 4;
        layout.tone = PixelLayout::Tone::ink;
    } else if (photometric == PHOTOMETRIC_PALETTE && layout.bits <= 16 &&
               layout.number == PixelLayout::Number::unsigned_integer) {
        layout.palette = palette(layout.bits);
        return !layout.palette.empty();
    } else {
        return false;
    }
    return true;
}

// The format asks for 16 bits a channel, but old writers stored 8.
std::vector<PixelLayout::PaletteEntry> TiffFile::palette(unsigned bits) const {
    std::array<const std::uint16_t*, 3> map{};
    if (TIFFGetField(get(), TIFFTAG_COLORMAP, map.data(), &map[1], &map[2]) != 1) return {};
    std::vector<PixelLayout::PaletteEntry> entries(std::size_t{1} << bits, {{}, 255});
    const bool is_wide = std::ranges::any_of(
        map, [&](const std::uint16_t* channel) { return std::ranges::max(std::span(channel, entries.size())) > 255; });
    for (std::size_t index = 0; index < entries.size(); ++index) {
        for (std::size_t channel = 0; channel < map.size(); ++channel)
            entries[index].colour[channel] = static_cast<std::uint8_t>(map[channel][index] >> (is_wide ? 8U : 0U));
    }
    return entries;
}

// How the tag is fetched depends on whether this libtiff knows it.
std::string_view TiffFile::gdal_text(std::uint32_t tag) const {
    const TIFFField* known = TIFFFindField(get(), tag, TIFF_ASCII);
    if (known == nullptr) return {};
    std::uint32_t count = 0;
    const char* text = nullptr;
    const int found =
        TIFFFieldPassCount(known) != 0 ? TIFFGetField(get(), tag, &count, &text) : TIFFGetField(get(), tag, &text);
    if (found != 1 || text == nullptr) return {};
    return count > 0 ? std::string_view(text, ::strnlen(text, count)) : text;
}

// Empty unless the tag holds doubles. libtiff gives a tag that it does not know with a count of 32 bits.
std::span<const double> TiffFile::doubles(std::uint32_t tag) const {
    const TIFFField* known = TIFFFindField(get(), tag, TIFF_DOUBLE);
    if (known == nullptr || TIFFFieldPassCount(known) == 0) return {};
    const double* values = nullptr;
    std::uint32_t count = 0;
    std::uint16_t short_count = 0;
    const int found = TIFFFieldReadCount(known) == TIFF_VARIABLE2 ? TIFFGetField(get(), tag, &count, &values)
                                                                  : TIFFGetField(get(), tag, &short_count, &values);
    return found == 1 && values != nullptr ? std::span(values, count + short_count) : std::span<const double>();
}

std::optional<io::MapPlace> TiffFile::place() const {
    constexpr std::uint32_t pixel_scale_tag = 33550;
    constexpr std::uint32_t tie_point_tag = 33922;
    constexpr std::uint32_t transformation_tag = 34264;
    if (const auto matrix = doubles(transformation_tag); matrix.size() == 16)
        return io::MapPlace{matrix[3], matrix[7], matrix[0], matrix[5]};
    const std::span<const double> scale = doubles(pixel_scale_tag);
    const std::span<const double> tie = doubles(tie_point_tag);
    if (scale.size() < 2 || tie.size() < 6) return std::nullopt;
    return io::MapPlace{tie[3] - (tie[0] * scale[0]), tie[4] + (tie[1] * scale[1]), scale[0], -scale[1]};
}

std::optional<long double> TiffFile::nodata() const {
    std::string value(trimmed(gdal_text(TIFFTAG_GDAL_NODATA)));
    std::ranges::replace(value, ',', '.');  // some writers used their locale's decimal mark
    const std::optional<long double> number = io::parse_nodata(value);
    if (!number && !value.empty() && !job_->options().pixels.nodata)
        job_->fail_damaged(say::bad_field("GDAL_NODATA", in_quotes(value)));
    return number;
}

}  // namespace puri::masks
