// GCC 12.2's std::filesystem::path gives its text as UTF-8, but takes it through mbrtowc(), which in the C library of
// Windows cannot read UTF-8. So the linker leads those calls here.
#include <algorithm>
#include <bit>
#include <cwchar>
#include <string_view>

#include "os/windows/wide_text.hpp"

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the linker chooses this name
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t size, std::mbstate_t* state) {
    // A character of four bytes makes two units. The second waits in the state, and takes the last byte.
    if (*state != 0) {
        *unit = static_cast<wchar_t>(*state);
        *state = 0;
        return 1;
    }
    const auto leading_ones = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(*bytes)));
    const std::size_t taken = std::clamp<std::size_t>(leading_ones, 1, size);
    const std::wstring units = puri::os::to_utf16(std::string_view(bytes, taken));
    *unit = units.front();
    if (units.size() != 2) return taken;
    *state = units.back();
    return taken - 1;
}
