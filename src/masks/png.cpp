#include <png.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <new>

#include "masks/gdal/gdal.hpp"
#include "masks/guarded.hpp"
#include "text/display.hpp"

namespace puri::masks {
namespace {

using namespace std::string_view_literals;

// The orientation, ImageMagick's own, the offset, ImageMagick's canvas, and the count of an animation's frames.
constexpr std::string_view telling_chunks = "eXIf\0orNT\0oFFs\0caNv\0acTL\0"sv;

std::optional<unsigned> orientation_in_chunk(std::string_view name, std::string_view data) {
    if (name == "orNT") return big_endian(data);
    return name == "eXIf" ? std::optional(orientation_in_exif(data)) : std::nullopt;
}

// It may follow the pixels, but they can be streamed only if it is known before them.
std::optional<unsigned> orientation_ahead(const io::Source& source, std::uint64_t chunk) {
    for (std::string head; (head = source.bytes_at(chunk, 8)).size() == 8 && !head.ends_with("IEND");) {
        const std::uint64_t size = big_endian(head.substr(0, 4));
        if (head.ends_with("eXIf") || head.ends_with("orNT"))
            return orientation_in_chunk(head.substr(4), source.bytes_at(chunk + 8, std::min(size, max_exif_bytes)));
        chunk += size + 12;
    }
    return std::nullopt;
}

class PngReader {
public:
    explicit PngReader(ImageJob& job)
        : job_(&job),
          guard_(job),
          png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, &guard_, on_error, on_warning)),
          info_(png_create_info_struct(png_)) {}
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    void read() {
        if (info_ == nullptr) throw std::bad_alloc();
        const std::uint64_t first_chunk = job_->source().offset() + 8;
        guard_([this] {
            png_set_read_fn(png_, &guard_, on_read);
            png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
            png_set_crc_action(png_, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
            png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr,
                                        -1);  // all but the pixels, palette and tRNS
            png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_ALWAYS, as_stored(telling_chunks),
                                        telling_chunks.size() / 5);
            png_read_info(png_, info_);
        });
        const std::uint32_t width = png_get_image_width(png_, info_);
        const std::uint32_t height = png_get_image_height(png_, info_);
        const PixelLayout stored = layout();
        std::optional<unsigned> orientation = read_telling_chunks();
        if (!orientation && job_->options().auto_orient) orientation = orientation_ahead(job_->source(), first_chunk);
        ImageHeader header{width, height, stored, orientation.value_or(as_stored_orientation)};
        mark_missing_as_gdal(*job_, header);
        job_->describe(std::move(header));
        // Deflate shrinks data 1,032 times at most, so a row that is really there takes at least this much.
        const std::size_t least_bytes = stored.row_bytes(width) / 1032;
        if (job_->source().peek(least_bytes).size() < least_bytes) job_->fail_cut_off();
        row_.resize(stored.row_bytes(width));

        if (png_get_interlace_type(png_, info_) == PNG_INTERLACE_NONE) {
            for (std::uint32_t y = 0; y < height; ++y) job_->add_stored_row(next_row());
        } else {
            read_interlaced(width, height);
        }
        guard_([this] { png_read_end(png_, info_); });
        if (const std::optional<unsigned> late = read_telling_chunks(); late && !orientation) {
            if (is_turned(*late) && job_->options().auto_orient) job_->source().fail(say::orientation_comes_late());
            job_->remark_on_orientation(*late);
        }
    }

private:
    // Returns the orientation, if one of those so far gives it.
    std::optional<unsigned> read_telling_chunks() {
        png_unknown_chunkp chunks = nullptr;
        const auto count = static_cast<std::size_t>(png_get_unknown_chunks(png_, info_, &chunks));
        std::optional<unsigned> orientation;
        for (const png_unknown_chunk& chunk : std::span(chunks, count)) {
            const std::string_view name(reinterpret_cast<const char*>(chunk.name), 4);
            const std::string_view data(reinterpret_cast<const char*>(chunk.data), chunk.size);
            const auto number = [&](std::size_t at) {
                return static_cast<std::int32_t>(big_endian(data.substr(std::min(at, data.size()), 4)));
            };
            if (name == "oFFs") job_->remark_on_offset(number(0), number(4));
            if (name == "caNv") job_->remark_on_offset(number(8), number(12));
            if (name == "acTL") job_->remark_on_animation(static_cast<std::uint32_t>(number(0)));
            if (!orientation) orientation = orientation_in_chunk(name, data);
        }
        return orientation;
    }

    static void on_error(png_structp png, const char* message) {
        static_cast<Guard*>(png_get_error_ptr(png))->fail(message);
    }

    // A wrong checksum of the pixels is only a warning to libpng, and so is a tRNS chunk that it drops.
    static void on_warning(png_structp png, const char* message) {
        if (std::strstr(message, "data check") != nullptr || std::strstr(message, "ADLER32") != nullptr)
            on_error(png, message);
        if (std::string_view(message).starts_with("tRNS:")) {
            static_cast<Guard*>(png_get_error_ptr(png))->call_back([=](ImageJob& job) {
                job.remark(say::chunk_dropped(printable(message)));
            });
        }
    }

    static void on_read(png_structp png, png_bytep out, std::size_t size) {
        static_cast<Guard*>(png_get_io_ptr(png))->call_back([=](ImageJob& job) {
            std::memcpy(out, job.take(size).data(), size);
        });
    }

    [[nodiscard]] PixelLayout layout() const {
        const unsigned type = png_get_color_type(png_, info_);
        PixelLayout result{
            .bits = png_get_bit_depth(png_, info_), .big_endian = true, .bands = png_get_channels(png_, info_)};
        result.colours = result.bands - ((type & PNG_COLOR_MASK_ALPHA) != 0 ? 1 : 0);
        if (result.colours < result.bands) result.alpha_band = result.colours;

        png_bytep alphas = nullptr;
        int alpha_count = 0;
        png_color_16p key = nullptr;
        const bool has_transparency = png_get_tRNS(png_, info_, &alphas, &alpha_count, &key) != 0;
        if (type == PNG_COLOR_TYPE_PALETTE) {
            png_colorp colours = nullptr;
            int count = 0;
            png_get_PLTE(png_, info_, &colours, &count);
            for (int i = 0; i < count; ++i) {
                result.palette.push_back(
                    {{colours[i].red, colours[i].green, colours[i].blue}, i < alpha_count ? alphas[i] : png_byte{255}});
            }
        } else if (has_transparency && key != nullptr) {
            result.transparent_colour =
                result.colours == 1 ? std::vector{key->gray} : std::vector{key->red, key->green, key->blue};
            for (std::uint16_t& sample : result.transparent_colour)
                sample &= static_cast<std::uint16_t>((1U << result.bits) - 1);
        }
        return result;
    }

    const std::uint8_t* next_row() {
        guard_([this] { png_read_row(png_, row_.data(), nullptr); });
        return row_.data();
    }

    // Each of the seven passes is a small image of its own. They are held as bits, and woven together at the end.
    void read_interlaced(std::int64_t width, std::int64_t height) {
        const std::size_t depth = job_->rule().depth();
        std::vector<BitMask> passes;
        for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) {
            BitMask& bits = passes.emplace_back(static_cast<std::size_t>(PNG_PASS_COLS(width, pass)) * depth);
            for (std::int64_t y = 0; bits.width() > 0 && y < PNG_PASS_ROWS(height, pass); ++y)
                bits.add_row(job_->convert(next_row(), bits.width() / depth));
        }
        std::vector<std::uint64_t> row;
        for (std::int64_t y = 0; y < height; ++y) {
            row.assign(packed_words(static_cast<std::size_t>(width) * depth), 0);
            for (int pass = 0; const BitMask& bits : passes) {
                if (bits.width() > 0 && PNG_ROW_IN_INTERLACE_PASS(y, pass) != 0) {
                    io::for_each_one(bits.row(static_cast<std::size_t>(y >> PNG_PASS_ROW_SHIFT(pass))),
                                     [&](std::size_t bit) {
                                         const auto x = static_cast<std::size_t>(
                                             PNG_COL_FROM_PASS_COL(static_cast<std::int64_t>(bit / depth), pass));
                                         io::set_bit(row, (x * depth) + (bit % depth));
                                     });
                }
                ++pass;
            }
            job_->add_row(row);
        }
    }

    ImageJob* job_;
    Guard guard_;
    png_structp png_;
    png_infop info_;
    std::vector<std::uint8_t> row_;
};

}  // namespace

void read_png(ImageJob& job) {
    PngReader(job).read();
}

}  // namespace puri::masks
