// A file system inside GDAL that passes reads on to the real one, and notices those that run past the end of a file.
#pragma once

#include <optional>
#include <string>

#include "masks/gdal/library.hpp"

namespace puri::masks::gdal {

/// Call it once, before another thread uses the library.
void install_watched_files(Library& library);

/// The name by which GDAL reads this file, and those that it finds beside it, under watch.
[[nodiscard]] std::string watched(const std::string& path);

/// The first file that gave this thread fewer bytes than it asked for, since the last call.
std::optional<std::string> take_file_read_past_end();

}  // namespace puri::masks::gdal
