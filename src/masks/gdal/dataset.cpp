#include "masks/gdal/dataset.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <numeric>
#include <utility>

#include "text/display.hpp"
#include "text/phrases/input.hpp"
#include "text/words.hpp"

namespace puri::masks::gdal {
namespace {

constexpr unsigned open_with_errors = 0x40;

std::string_view or_empty(const char* text) {
    return text != nullptr ? text : "";
}

std::uint8_t as_byte(short channel) {
    return static_cast<std::uint8_t>(std::clamp<int>(channel, 0, 255));
}

}  // namespace

Dataset::Dataset(const Library& library, ImageJob& job, const std::string& name) : gdal_(&library), job_(&job) {
    take_complaints();
    errno = 0;
    if (Handle opened = library.open(name.c_str(), open_as_raster | open_with_errors, nullptr, nullptr, nullptr))
        handle_.reset(opened, library.close);
    // Those of a file that opens are about its projection and the like.
    const Complaints complaints = take_complaints();
    if (!handle_) why_not_open_ = complaints.error.value_or("");
}

std::string_view Dataset::item(const char* name, const char* domain) const {
    return or_empty(gdal_->metadata(handle_.get(), name, domain));
}

std::size_t Dataset::pixel_bytes() const {
    std::size_t bits = 0;
    for (const int number : bands())
        bits += static_cast<std::size_t>(gdal_->type_bits(gdal_->sample_type(band(number))));
    return bits / 8;
}

std::vector<int> Dataset::bands() const {
    std::vector<int> numbers(static_cast<std::size_t>(gdal_->band_count(handle_.get())));
    std::iota(numbers.begin(), numbers.end(), 1);
    return numbers;
}

std::vector<std::string> Dataset::parts() const {
    std::vector<std::string> names;
    constexpr std::string_view key_end = "_NAME=";
    for (Strings item = gdal_->all_metadata(handle_.get(), "SUBDATASETS"); item != nullptr && *item != nullptr;
         ++item) {
        const std::string_view text = *item;
        const std::size_t value = text.find('=') + 1;
        if (text.substr(0, value).ends_with(key_end)) names.emplace_back(text.substr(value));
    }
    return names;
}

void Dataset::read(const std::vector<int>& bands, unsigned orientation) const {
    if (bands.empty()) job_->source().fail(say::no_data());
    int type = gdal_->sample_type(band(bands.front()));
    for (const int number : bands) type = gdal_->type_union(type, gdal_->sample_type(band(number)));
    ImageHeader header{width(), height(), layout_of(bands, type), orientation};
    mark_missing(bands, header);
    if (std::array<double, 6> map{}; gdal_->geo_transform(handle_.get(), map.data()) == 0)
        header.place = {map[0], map[3], map[1], map[5]};
    const PixelLayout layout = header.layout;
    job_->describe(std::move(header));

    const std::size_t row_bytes = layout.row_bytes(width());
    const std::size_t step = std::min(height(), 1 + ((std::size_t{4} << 20) / row_bytes));
    fit_cache_to(band(bands.front()), row_bytes);
    const auto rows = std::make_unique_for_overwrite<std::uint8_t[]>(step * row_bytes);
    const auto columns = static_cast<int>(width());
    for (std::size_t top = 0; top < height(); top += step) {
        const auto count = static_cast<int>(std::min(step, height() - top));
        errno = 0;
        require_read(gdal_->read_bands(handle_.get(), 0, 0, static_cast<int>(top), columns, count, rows.get(), columns,
                                       count, type, static_cast<int>(bands.size()), bands.data(),
                                       static_cast<std::int64_t>(layout.row_bytes(1)),
                                       static_cast<std::int64_t>(row_bytes), layout.bits / 8, nullptr));
        for (int y = 0; y < count; ++y) job_->add_stored_row(rows.get() + (static_cast<std::size_t>(y) * row_bytes));
    }
}

void Dataset::fetch_last_blocks() const {
    for (const int number : bands()) {
        int block_width = 0;
        int block_height = 0;
        gdal_->block_size(band(number), &block_width, &block_height);
        fit_cache_to(band(number), 0);
        // Rows are stored in their order, but tiles in any.
        const int top = block_height == 1 ? static_cast<int>(height()) - 1 : 0;
        for (int y = static_cast<int>(height()) - 1; y >= top; y -= block_height) {
            for (int x = static_cast<int>(width()) - 1; x >= 0; x -= block_width) {
                std::uint8_t pixel = 0;
                gdal_->read_band(band(number), 0, x, y, 1, 1, &pixel, 1, 1, byte_type, 0, 0);
            }
        }
    }
    take_complaints();
}

PixelLayout Dataset::layout_of(const std::vector<int>& bands, int type) const {
    using Number = PixelLayout::Number;
    if (gdal_->is_complex(type) != 0) job_->fail_unsupported(say::complex_samples());
    Handle first = band(bands.front());
    const auto structure = [&](const char* name) { return or_empty(gdal_->metadata(first, name, "IMAGE_STRUCTURE")); };
    PixelLayout layout{.bits = static_cast<unsigned>(gdal_->type_bits(type)), .bands = bands.size()};
    if (gdal_->is_signed(type) != 0 || structure("PIXELTYPE") == "SIGNEDBYTE") layout.number = Number::signed_integer;
    if (gdal_->is_floating(type) != 0) layout.number = Number::floating_point;
    if (const auto bits = parse_digits(structure("NBITS"));
        bits && *bits < layout.bits && layout.number == Number::unsigned_integer)
        layout.full_scale = (std::uint64_t{1} << *bits) - 1;

    const auto alpha_at = std::ranges::find(bands, alpha, [&](int number) { return gdal_->colour_kind(band(number)); });
    if (alpha_at != bands.end() && bands.size() > 1)
        layout.alpha_band = static_cast<std::size_t>(alpha_at - bands.begin());
    layout.colours = layout.bands - (layout.alpha_band ? 1 : 0);
    const int kind = gdal_->colour_kind(first);
    if (kind == red) layout.colours = std::min<std::size_t>(layout.colours, 3);
    if (kind == cyan && layout.colours >= 4) {
        layout.colours = 4;
        layout.tone = PixelLayout::Tone::ink;
    }
    Handle colours = gdal_->palette(first);
    if (colours == nullptr || layout.colours > 1 || layout.number != Number::unsigned_integer || layout.bits > 16)
        return layout;
    for (int index = 0; index < gdal_->palette_size(colours); ++index) {
        const ColourEntry entry = *gdal_->palette_entry(colours, index);
        layout.palette.push_back(
            {{as_byte(entry.red), as_byte(entry.green), as_byte(entry.blue)}, as_byte(entry.alpha)});
    }
    return layout;
}

std::optional<long double> Dataset::shared_nodata(const std::vector<int>& bands) const {
    std::optional<long double> shared;
    for (const int number : bands) {
        int has_one = 0;
        const double value = gdal_->nodata(band(number), &has_one);
        // A double does not hold every 64-bit integer.
        const int type = gdal_->sample_type(band(number));
        const bool exact = gdal_->is_floating(type) != 0 || gdal_->type_bits(type) < 64;
        if (has_one == 0 || !exact || type != gdal_->sample_type(band(bands.front())) || (shared && *shared != value))
            return std::nullopt;
        shared = value;
    }
    return shared;
}

// What the rule already sees to, such as alpha, is left to it, since it obeys the options and needs no second reading.
bool Dataset::mark_missing(const std::vector<int>& bands, ImageHeader& header) const {
    std::vector<int> values = bands;
    if (bands.size() > 1) std::erase_if(values, [&](int number) { return gdal_->colour_kind(band(number)) == alpha; });
    header.layout.nodata = bands.size() == header.layout.bands ? shared_nodata(values) : std::nullopt;

    std::vector<Handle> masks;
    bool some_band_is_whole = false;
    bool is_stored = false;
    for (const int number : values) {
        const unsigned flags = gdal_->mask_flags(band(number));
        is_stored = is_stored || (flags | per_dataset) == per_dataset;
        const bool nodata_is_ruled = job_->options().pixels.nodata || (header.layout.nodata && flags == from_nodata);
        if ((flags & all_valid) != 0 || ((flags & from_alpha) != 0 && header.layout.alpha_band) ||
            ((flags & from_nodata) != 0 && nodata_is_ruled)) {
            some_band_is_whole = true;
            continue;
        }
        masks.push_back(gdal_->mask_band(band(number)));
        if ((flags & per_dataset) != 0) break;
    }
    take_complaints();
    if (!masks.empty() && (job_->options().common || !some_band_is_whole))
        header.masks.push_back(rows_of_masks(std::move(masks)));
    return is_stored;
}

// A pixel is there if it is in any band, or for `common` in every band.
RowSupply Dataset::rows_of_masks(std::vector<Handle> masks) const {
    fit_cache_to(band(1), width() * bands().size() *
                              (1 + static_cast<std::size_t>(gdal_->type_bits(gdal_->sample_type(band(1))) / 8)));
    return [dataset = *this, masks = std::move(masks), y = 0, bytes = std::vector<std::uint8_t>(),
            one = std::vector<std::uint64_t>(), all = std::vector<std::uint64_t>()]() mutable {
        const auto columns = static_cast<int>(dataset.width());
        const bool in_every_band = dataset.job_->options().common;
        bytes.resize(dataset.width());
        one.resize(packed_words(bytes.size()));
        all.assign(one.size(), in_every_band ? ~std::uint64_t{0} : 0);
        for (Handle mask : masks) {
            errno = 0;
            dataset.require_read(
                dataset.gdal_->read_band(mask, 0, 0, y, columns, 1, bytes.data(), columns, 1, byte_type, 0, 0));
            pack_row(bytes, one);
            for (std::size_t i = 0; i < all.size(); ++i) all[i] = in_every_band ? all[i] & one[i] : all[i] | one[i];
        }
        ++y;
        return PackedRow(all);
    };
}

// Two rows of blocks, where GDAL would fill a twentieth of the machine's memory. A VRT hides its sources' blocks.
void Dataset::fit_cache_to(Handle first, std::size_t row_bytes) const {
    int block_width = 0;
    int block_height = 0;
    gdal_->block_size(first, &block_width, &block_height);
    if (job_->format() == "VRT") block_height = std::max(block_height, 512);
    Library::raise_cache_to((std::uint64_t{16} << 20) + (2 * row_bytes * static_cast<std::uint64_t>(block_height)));
}

void Dataset::require_read(int status) const {
    const Complaints complaints = take_complaints();
    // libtiff only warns when the data of a fax ends early.
    if (complaints.warning && complaints.warning->find("Premature EOF") != std::string::npos) job_->fail_cut_off();
    if (complaints.warning) job_->remark(say::gdal_warns(printable(*complaints.warning)));
    if (status == 0 && !complaints.error) return;
    if (job_->format() == "VRT") job_->source().fail(say::vrt_source_unread(printable(complaints.error.value_or(""))));
    job_->fail_in_library(complaints.error.value_or(""));
}

}  // namespace puri::masks::gdal
