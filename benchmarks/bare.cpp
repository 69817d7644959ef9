// The least that a command must do with a file: `png FILE` only decodes it, and `numbers FILE` only reads its numbers
// and prints them again.
#include <png.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <cstdio>
#include <string_view>
#include <vector>

namespace {

void decode(std::FILE* file) {
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_read_info(png, info);
    std::vector<png_byte> row(png_get_rowbytes(png, info));
    for (png_uint_32 y = 0; y < png_get_image_height(png, info); ++y) png_read_row(png, row.data(), nullptr);
    png_destroy_read_struct(&png, &info, nullptr);
}

// Each number is followed by one separator.
void echo_numbers(std::FILE* file) {
    std::vector<char> in(std::size_t{1} << 17);
    std::vector<char> out(in.size());
    std::size_t held = 0;
    while (const std::size_t size = std::fread(in.data() + held, 1, in.size() - held, file)) {
        const std::string_view text(in.data(), held + size);
        const char* const end = text.data() + text.rfind('\n') + 1;
        char* written = out.data();
        for (const char* at = text.data(); at < end; ++at) {
            std::uint64_t number = 0;
            at = std::from_chars(at, end, number).ptr;
            written = std::to_chars(written, out.data() + out.size(), number).ptr;
            *written++ = *at;
        }
        std::fwrite(out.data(), 1, static_cast<std::size_t>(written - out.data()), stdout);
        held = static_cast<std::size_t>(std::copy(end, text.end(), in.data()) - in.data());
    }
}

}  // namespace

int main(int count, char** words) {
    std::FILE* file = count == 3 ? std::fopen(words[2], "rb") : nullptr;
    if (file == nullptr) return 2;
    (std::string_view(words[1]) == "png" ? decode : echo_numbers)(file);
    return std::fclose(file);
}
