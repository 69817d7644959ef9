// Most of GDAL's drivers report a file that is cut off. This finds it out for the others, which make up the pixels.
#pragma once

#include <string>

#include "masks/gdal/dataset.hpp"
#include "masks/image.hpp"

namespace puri::masks::gdal {

/// Tries to open the job's file, which has this path. Throws a Failure if it is cut off, or if a file that holds
/// pixels for it is.
[[nodiscard]] Dataset open_if_whole(const Library& library, ImageJob& job, const std::string& path);

}  // namespace puri::masks::gdal
