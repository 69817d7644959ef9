// What a server needs to keep the machine's other users out.
#pragma once

#include <cstdint>
#include <span>

namespace puri::os {

/// Fills at most 256 bytes from the system's cryptographic generator. Throws a Failure.
void fill_unpredictably(std::span<unsigned char> bytes);

/// Sets up a socket that is not bound yet. While it listens no other user can bind its port, and once it has closed
/// the next run can at once.
void keep_port_exclusive(std::uintptr_t socket);

}  // namespace puri::os
