#pragma once

#include <cstdint>

#include "masks/image.hpp"

namespace puri::masks {

struct GifFrames {
    std::uint64_t count = 0;
    std::int64_t left = 0, top = 0;  ///< Of the first.
    bool each_is_whole = true;       ///< None lets the one before show through.
};

/// Steps through a GIF's blocks, without decoding them.
[[nodiscard]] GifFrames frames_of_gif(ImageJob& job);

}  // namespace puri::masks
