#include "fuzz.hpp"
#include "io/number.hpp"
#include "masks/gif.hpp"

// What puri reads of an image besides its pixels: EXIF, a GIF's blocks, and a nodata value.
void puri::fuzz::fuzz_labels(std::string_view bytes) {
    std::ignore = masks::orientation_in_exif(bytes);
    unless_refused([&] { return io::parse_nodata(bytes); });
    io::Source source("in", bytes);
    CheckedRows rows;
    masks::ImageJob job(source, "GIF", {}, rows);
    unless_refused([&] { return masks::frames_of_gif(job); });
}
