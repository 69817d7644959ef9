#include <cstddef>
#include <cstdint>
#include <puri/puri.hpp>

namespace {

puri::MaskView square_mask(const std::uint8_t* data, int side) {
    return {data, static_cast<std::size_t>(side), static_cast<std::size_t>(side), side};
}

}  // namespace

extern "C" std::size_t direct_square(const std::uint8_t* data, int side) {
    return puri::largest_square(square_mask(data, side)).area();
}

extern "C" std::size_t direct_rect(const std::uint8_t* data, int side) {
    return puri::largest_rect(square_mask(data, side)).area();
}
