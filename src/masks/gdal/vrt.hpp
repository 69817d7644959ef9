// The local files from which a VRT takes its pixels. GDAL's own list leaves out those of which it takes one part, such
// as a netCDF variable.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "masks/gdal/library.hpp"

namespace puri::masks::gdal {

struct VrtSource {
    std::string path;
    std::optional<long double> raw_bytes;  ///< For a file of bare samples that the VRT lays out: how many it needs.
};

[[nodiscard]] std::vector<VrtSource> sources_of_vrt(const Library& library, const std::string& path);

}  // namespace puri::masks::gdal
