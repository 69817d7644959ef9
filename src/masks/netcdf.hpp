// The header of a classic netCDF file: CDF-1, CDF-2 or CDF-5. Neither GDAL nor libnetcdf tells where a variable lies.
#pragma once

#include <cstdint>
#include <string_view>

#include "io/source.hpp"

namespace puri::masks {

[[nodiscard]] bool is_classic_netcdf(std::string_view start);

/// The offset after the last value of any variable, without the padding that follows it. If the header itself is cut
/// off, this is some offset past the file's end.
[[nodiscard]] std::uint64_t end_of_netcdf_data(const io::Source& file);

}  // namespace puri::masks
