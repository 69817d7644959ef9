// Takes the place of the files that need libpng, libjpeg and libtiff, in the downloads for Windows and macOS.
#include "masks/image.hpp"
#include "masks/png_writer.hpp"

namespace puri::masks {

void read_jpeg(ImageJob& job) {
    job.source().fail(say::format_left_out(job.format()));
}

void read_png(ImageJob& job) {
    job.source().fail(say::format_left_out(job.format()));
}

void read_tiff(ImageJob& job) {
    job.source().fail(say::format_left_out(job.format()));
}

std::string encode_png(std::size_t /*width*/, std::span<const Colour> /*pixels*/) {
    throw Failure(say::preview_left_out());
}

}  // namespace puri::masks
