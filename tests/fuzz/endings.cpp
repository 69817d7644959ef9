#include "fuzz.hpp"
#include "masks/stated_size.hpp"
#include "masks/text_endings.hpp"

// What puri reads of GDAL's formats to tell whether a file is cut off. None of it may refuse anything.
void puri::fuzz::fuzz_endings(std::string_view bytes) {
    std::ignore = masks::stated_size_of(as_file(bytes));
    io::Source points("in", bytes);
    std::ignore = masks::ending_of_xyz_grid(points);
    io::Source grid("in", bytes);
    std::ignore = masks::ending_of_ascii_grid(grid, 4);
}
