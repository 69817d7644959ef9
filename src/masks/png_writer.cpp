#include "masks/png_writer.hpp"

#include <png.h>

#include <new>

namespace puri::masks {

std::string encode_png(std::size_t width, std::span<const Colour> pixels) {
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(width),
                    .height = static_cast<png_uint_32>(pixels.size() / width),
                    .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string file(size, '\0');
    if (png_image_write_to_memory(&image, file.data(), &size, 0, pixels.data(), 0, nullptr) == 0)
        throw std::bad_alloc();
    return file.substr(0, size);
}

}  // namespace puri::masks
