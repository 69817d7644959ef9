#include "masks/stated_size.hpp"

#include <algorithm>
#include <string>

#include "masks/bytes.hpp"
#include "masks/capped.hpp"
#include "masks/netcdf.hpp"
#include "text/words.hpp"

namespace puri::masks {
namespace {

// libhdf5 checks this too. But if the path has a 0 in it, GDAL tries again as for a family of files, with no check.
std::uint64_t size_of_hdf5(const io::Source& file) {
    const std::uint32_t version = big_endian(file.bytes_at(8, 1));
    const std::uint32_t address_bytes = big_endian(file.bytes_at(version < 2 ? 13 : 9, 1));
    if (version > 3 || address_bytes != 8) return 0;
    const auto address = [&, first = version < 2 ? 24 + (4 * version) : 12](std::uint64_t index) {
        const std::uint64_t offset = first + (index * address_bytes);
        return little_endian(file.bytes_at(offset, 4)) |
               (std::uint64_t{little_endian(file.bytes_at(offset + 4, 4))} << 32U);
    };
    // The third is the end of the data. In the older versions, a fourth is set if the data is spread over several
    // files.
    return version < 2 && address(3) != beyond_any_file ? 0 : address(2);
}

std::uint64_t size_of_pcraster(const io::Source& file) {
    constexpr std::uint64_t header_bytes = 256;
    const auto number = little_endian(file.bytes_at(46, 4)) == 1 ? little_endian : big_endian;
    const std::uint64_t cells = std::uint64_t{number(file.bytes_at(100, 4))} * number(file.bytes_at(104, 4));
    // The last two bits of the cells' type give their size.
    const std::uint64_t cell_bytes = 1U << (number(file.bytes_at(66, 2)) & 3U);
    return capped_sum(header_bytes, capped_product(cells, cell_bytes));
}

std::uint64_t size_of_pcidsk(const io::Source& file) {
    const auto bytes_in_blocks = [&](std::uint64_t offset, std::size_t digits) {
        return 512 * parse_digits(trimmed(file.bytes_at(offset, digits))).value_or(0);
    };
    // The size counts room for tiles that was never written, so it says nothing of a file that has any.
    constexpr std::uint64_t max_list_bytes = std::uint64_t{1} << 20;
    const std::string segments =
        file.bytes_at(bytes_in_blocks(440, 16) - 512, std::min(bytes_in_blocks(456, 8), max_list_bytes));
    const bool has_tiles =
        segments.find("SysBData") != std::string::npos || segments.find("TileData") != std::string::npos;
    return has_tiles ? 0 : bytes_in_blocks(16, 16);
}

std::uint64_t size_of_sqlite(const io::Source& file) {
    // Old writers did not keep the count of pages up to date. These two counters agree if the last writer did.
    if (file.bytes_at(24, 4) != file.bytes_at(92, 4)) return 0;
    const std::uint64_t page_bytes = big_endian(file.bytes_at(16, 2));
    return (page_bytes == 1 ? 65536 : page_bytes) * big_endian(file.bytes_at(28, 4));
}

}  // namespace

std::optional<StatedSize> stated_size_of(const io::Source& file) {
    const std::string start = file.bytes_at(0, 16);
    if (is_classic_netcdf(start)) return StatedSize{"netCDF", end_of_netcdf_data(file)};
    if (start.starts_with("\x89HDF")) return StatedSize{"HDF5 (netCDF-4)", size_of_hdf5(file)};
    if (start.starts_with("RUU CROSS SYSTEM")) return StatedSize{"PCRaster", size_of_pcraster(file)};
    if (start.starts_with("PCIDSK  ")) return StatedSize{"PCIDSK", size_of_pcidsk(file)};
    if (start.starts_with("SQLite format 3")) return StatedSize{"SQLite", size_of_sqlite(file)};
    return std::nullopt;
}

}  // namespace puri::masks
