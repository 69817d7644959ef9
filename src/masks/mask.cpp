#include "masks/mask.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "io/board.hpp"
#include "masks/gdal/gdal.hpp"
#include "masks/image.hpp"
#include "masks/netcdf.hpp"
#include "masks/text_rasters.hpp"
#include "text/phrases/input.hpp"
#include "text/words.hpp"

namespace puri::masks {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t telling_bytes = 512;

template <std::size_t size>
struct Signature {
    consteval Signature(const char (&text)[size]) { std::copy_n(text, size, bytes.begin()); }
    std::array<char, size> bytes{};
};

template <Signature... signatures>
bool starts_with(std::string_view start) {
    return (start.starts_with(std::string_view(signatures.bytes.data(), signatures.bytes.size() - 1)) || ...);
}

bool is_netpbm(std::string_view start) {
    return start.size() >= 3 && start[0] == 'P' && start[1] >= '1' && start[1] <= '7' &&
           " \t\r\n#"sv.find(start[2]) != std::string_view::npos;
}

bool is_binary(std::string_view start) {
    return start.find('\0') != std::string_view::npos;
}

bool is_bmp(std::string_view start) {
    return start.starts_with("BM") && is_binary(start);
}

bool is_vrt(std::string_view start) {
    return start.find("<VRTDataset") != std::string_view::npos;
}

// Esri's, GRASS's and Surfer's grids of text.
bool is_ascii_grid(std::string_view start) {
    const std::string text = lowercase(start);
    const auto has = [&](std::string_view word) { return text.find(word) != std::string::npos; };
    return (has("ncols") && has("nrows") && has("xllc")) || (has("north:") && has("cols:")) ||
           start.starts_with("DSAA");
}

void refuse_archive(ImageJob& job) {
    job.source().fail(say::format_not_read(job.format()));
}

// ENVI's samples may be compressed.
void read_gzip(ImageJob& job) {
    if (!has_raw_raster_header(job.source()) || !read_if_gdal_knows(job)) refuse_archive(job);
}

struct Format {
    std::string_view name;
    bool (*is_start)(std::string_view start);
    void (*read)(ImageJob& job);
    bool may_repeat = false;  // as in a stream of frames from ffmpeg
};

constexpr std::array formats{Format{"PNG", starts_with<"\x89PNG">, read_png, true},
                             Format{"TIFF", starts_with<"II*\0", "MM\0*", "II+\0", "MM\0+">, read_tiff},
                             Format{"JPEG", starts_with<"\xFF\xD8">, read_jpeg, true},
                             Format{"Netpbm", is_netpbm, read_netpbm, true},
                             Format{"NPY", starts_with<"\x93NUMPY">, read_npy, true},
                             Format{"gzip", starts_with<"\x1F\x8B">, read_gzip},
                             Format{"ZIP (.npz, .xlsx)", starts_with<"PK\3\4">, refuse_archive},
                             Format{"GIF", starts_with<"GIF8">, read_gif},
                             Format{"WebP", starts_with<"RIFF">, read_webp},
                             Format{"BMP", is_bmp, read_with_gdal},
                             Format{"JPEG 2000", starts_with<"\0\0\0\x0CjP  ", "\xFF\x4F\xFF\x51">, read_with_gdal},
                             Format{"FITS", starts_with<"SIMPLE  =">, read_with_gdal},
                             Format{"netCDF", is_classic_netcdf, read_with_gdal},
                             Format{"HDF5 (netCDF-4)", starts_with<"\x89HDF">, read_with_gdal},
                             Format{"PCRaster", starts_with<"RUU CROSS SYSTEM">, read_with_gdal},
                             Format{"CALS", starts_with<"srcdocid:">, read_with_gdal},
                             Format{"VRT", is_vrt, read_with_gdal},
                             Format{"ASCII grid", is_ascii_grid, read_with_gdal}};

// A border needs a colour, which for a board makes 0 black and 1 white.
void read_board_as_image(ImageJob& job) {
    struct Held final : io::RowSink {
        BitMask mask{0};

        void begin(std::size_t width) override { mask = BitMask(width); }
        void add_row(PackedRow row) override { mask.add_row(row); }
    } board;
    io::read_board(job.source(), board);
    job.describe({board.mask.width(), board.mask.height(), {.full_scale = 1}});
    for (std::size_t y = 0; y < board.mask.height(); ++y) {
        std::vector<std::uint8_t> row(board.mask.width());
        io::for_each_one(board.mask.row(y), [&](std::size_t x) { row[x] = 1; });
        job.add_stored_row(row.data());
    }
}

void read_numbers(ImageJob& job, io::RowSink& sink) {
    if (lowercase(job.source().path()).ends_with(".xyz")) {
        job.name_format("XYZ");
        read_with_gdal(job);
        return;
    }
    // An XYZ grid can pass for a board only under a pixel option. Otherwise we do not look ahead for one, since that
    // would keep a terminal waiting for more rows.
    const io::PixelOptions& pixels = job.options().pixels;
    if ((pixels.test != io::PixelOptions::Test::not_zero || pixels.nodata) &&
        starts_as_xyz_grid(job.source().peek(telling_bytes).substr(0, telling_bytes)))
        job.source().fail(say::xyz_or_board());
    if (job.options().by_index) job.source().fail(say::no_palette());
    if (job.options().background) {
        read_board_as_image(job);
    } else {
        io::read_board(job.source(), sink, job.options().pixels);
        sink.end();
    }
}

void read_unknown(ImageJob& job, std::string_view start, io::RowSink& sink) {
    const bool is_utf16 = start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF");
    if (((is_binary(start) && !is_utf16) || has_raw_raster_header(job.source())) && read_if_gdal_knows(job)) return;
    // A board's title can look like a raster's label, so without GDAL the file is still tried as a board.
    const bool has_label = job.source().file_size() && starts_with_a_label(start);
    const std::optional<Text> advice = has_label ? advice_if_gdal_is_absent() : std::nullopt;
    if (has_label && !advice && read_if_gdal_knows(job)) return;
    try {
        read_numbers(job, sink);
    } catch (const Failure& failure) {
        if (!advice) throw;
        throw Failure(failure.text() + *advice);
    }
}

}  // namespace

void read_mask(io::Source& source, const MaskOptions& options, io::RowSink& sink) {
    // A few bytes tell most formats, and more may be long in coming from a terminal or a program.
    const std::string start(source.peek(source.file_size() ? telling_bytes : 16).substr(0, telling_bytes));
    const auto* format = std::ranges::find_if(formats, [&](const Format& known) { return known.is_start(start); });
    ImageJob job(source, format == formats.end() ? "" : format->name, options, sink);
    if (format == formats.end()) {
        read_unknown(job, start, sink);
        return;
    }
    const auto is_another = [&] { return format->may_repeat && format->is_start(source.peek(16)); };
    format->read(job);
    while (options.common && is_another()) format->read(job);
    if (is_another()) job.remark(say::more_frames());
}

}  // namespace puri::masks
