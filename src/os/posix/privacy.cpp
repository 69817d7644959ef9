#include "os/privacy.hpp"

#include <sys/random.h>
#include <sys/socket.h>

#include <cerrno>
#include <tuple>

#include "text/phrases/open.hpp"

namespace puri::os {

void fill_unpredictably(std::span<unsigned char> bytes) {
    if (::getentropy(bytes.data(), bytes.size()) != 0) throw Failure(say::no_randomness(system_reason(errno)));
}

// SO_REUSEADDR only disregards the closed connections of an earlier run. It is SO_REUSEPORT that would share the port.
void keep_port_exclusive(std::uintptr_t socket) {
    const int on = 1;
    std::ignore = ::setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
}

}  // namespace puri::os
