#include "os/privacy.hpp"

#include <windows.h>
// This one needs the types of the one above.
#include <ntsecapi.h>

#include "text/phrases/open.hpp"

namespace puri::os {

void fill_unpredictably(std::span<unsigned char> bytes) {
    if (::RtlGenRandom(bytes.data(), static_cast<ULONG>(bytes.size())) == FALSE)
        throw Failure(say::no_randomness("RtlGenRandom"));
}

// The default keeps other users off the port. SO_REUSEADDR would let any process take it over, and SO_EXCLUSIVEADDRUSE
// would keep the next run off it for minutes, until the closed connections are forgotten.
void keep_port_exclusive(std::uintptr_t /*socket*/) {}

}  // namespace puri::os
