#include "os/privacy.hpp"

#include <winsock2.h>
// This one needs the types of the one above.
#include <ntsecapi.h>

#include <tuple>

#include "text/phrases/open.hpp"

namespace puri::os {

void fill_unpredictably(std::span<unsigned char> bytes) {
    if (::RtlGenRandom(bytes.data(), static_cast<ULONG>(bytes.size())) == FALSE)
        throw Failure(say::no_randomness("RtlGenRandom"));
}

// Here SO_REUSEADDR would let any process take the port over.
void keep_port_exclusive(std::uintptr_t socket) {
    const BOOL on = TRUE;
    std::ignore = ::setsockopt(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&on), sizeof on);
}

}  // namespace puri::os
