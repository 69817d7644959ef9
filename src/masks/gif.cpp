#include "masks/gif.hpp"

#include <string>

namespace puri::masks {
namespace {

void skip_palette(ImageJob& job, std::uint32_t flags) {
    if ((flags & 0x80U) != 0) job.take(std::size_t{6} << (flags & 7U));
}

void skip_data(ImageJob& job) {
    while (const std::uint32_t size = big_endian(job.take(1))) job.take(size);
}

}  // namespace

GifFrames frames_of_gif(ImageJob& job) {
    constexpr std::uint32_t graphic_control = 0xF9;
    skip_palette(job, big_endian(job.take(13).substr(10, 1)));
    GifFrames frames;
    std::string first_place;
    // Some writers leave out the closing byte.
    while (!job.source().peek(1).empty()) {
        const char kind = job.take(1).front();
        if (kind == '!') {
            const bool is_control = big_endian(job.take(1)) == graphic_control;
            const bool has_transparency = is_control && (big_endian(job.source().peek(2).substr(0, 2)) & 1U) != 0;
            if (has_transparency && frames.count > 0) frames.each_is_whole = false;
        } else if (kind == ',') {
            const std::string descriptor(job.take(9));
            if (frames.count++ == 0) {
                first_place = descriptor.substr(0, 8);
                frames.left = little_endian(descriptor.substr(0, 2));
                frames.top = little_endian(descriptor.substr(2, 2));
            }
            frames.each_is_whole = frames.each_is_whole && descriptor.starts_with(first_place);
            skip_palette(job, big_endian(descriptor.substr(8)));
            job.take(1);
        } else {
            break;
        }
        skip_data(job);
    }
    return frames;
}

}  // namespace puri::masks
