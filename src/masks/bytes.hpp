// Numbers of up to four bytes, as files store them.
#pragma once

#include <cstdint>
#include <ranges>
#include <string_view>

namespace puri::masks {

constexpr std::uint32_t big_endian(std::string_view bytes) {
    std::uint32_t number = 0;
    for (const char byte : bytes) number = (number << 8U) | static_cast<unsigned char>(byte);
    return number;
}

constexpr std::uint32_t little_endian(std::string_view bytes) {
    std::uint32_t number = 0;
    for (const char byte : std::views::reverse(bytes)) number = (number << 8U) | static_cast<unsigned char>(byte);
    return number;
}

inline const std::uint8_t* as_stored(std::string_view bytes) {
    return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

}  // namespace puri::masks
