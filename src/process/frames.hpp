// In the channel to a driver, each message is a frame: its size as four bytes, the highest first, and then its bytes.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace puri::process {

inline constexpr std::size_t frame_header_bytes = 4;

[[nodiscard]] inline std::string framed(std::string_view message) {
    std::string frame;
    for (std::size_t i = frame_header_bytes; i-- > 0;) frame += static_cast<char>(message.size() >> (8 * i));
    return frame.append(message);
}

/// The message of the frame at the start, once all of it has arrived.
[[nodiscard]] inline std::optional<std::string_view> first_message_in(std::string_view bytes) {
    if (bytes.size() < frame_header_bytes) return std::nullopt;
    std::size_t size = 0;
    for (const char byte : bytes.substr(0, frame_header_bytes)) size = (size << 8U) | static_cast<unsigned char>(byte);
    if (bytes.size() - frame_header_bytes < size) return std::nullopt;
    return bytes.substr(frame_header_bytes, size);
}

}  // namespace puri::process
