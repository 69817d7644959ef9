#include <zlib.h>

#include "fuzz.hpp"
#include "masks/bytes.hpp"

// Each chunk gets its right checksum, or hardly any change would get past it.
void puri::fuzz::fuzz_png(std::string_view bytes) {
    std::string mended(bytes);
    for (std::size_t at = 1; at + 12 <= mended.size();) {
        const std::size_t size = masks::big_endian(std::string_view(mended).substr(at, 4));
        if (size > mended.size() - at - 12) break;
        const uLong sum = crc32_z(0, masks::as_stored(mended) + at + 4, size + 4);
        at += size + 8;
        for (const unsigned shift : {24U, 16U, 8U, 0U}) mended[at++] = static_cast<char>(sum >> shift);
    }
    read_as_mask("\x89PNG\r\n\x1A\n", mended);
}
