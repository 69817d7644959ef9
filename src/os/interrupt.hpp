// Ctrl-C, the closing of the terminal, and other requests to end.
#pragma once

#include <chrono>
#include <string>

namespace puri::os {

/// From now on such a request is only remembered.
void defer_requests_to_end();

[[nodiscard]] bool is_end_requested();

/// A request that was remembered now takes its usual effect, as later ones will.
void obey_requests_to_end();

/// Gives a descriptor, or −1 with errno set. It does not wait for a named pipe to get a writer.
[[nodiscard]] int open_without_waiting(const std::string& path);

/// Whether such a descriptor can be read without waiting.
[[nodiscard]] bool await_input(int descriptor, std::chrono::milliseconds wait);

}  // namespace puri::os
