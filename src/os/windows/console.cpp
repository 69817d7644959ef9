#include "os/windows/console.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <mutex>
#include <string>
#include <utility>

#include "os/windows/descriptors.hpp"
#include "os/windows/wide_text.hpp"

namespace puri::os {
namespace {

// How many bytes at the end belong to a character whose rest is yet to come.
std::size_t unfinished_bytes(std::string_view text) {
    for (std::size_t size = 1; size <= 3 && size <= text.size(); ++size) {
        const auto announced =
            static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text[text.size() - size])));
        if (announced != 1) return announced > size ? size : 0;
    }
    return 0;
}

}  // namespace

ObeyedEscapes::ObeyedEscapes(HANDLE console)
    : console_(console),
      is_granted_(::GetConsoleMode(console, &mode_) != 0 &&
                  ::SetConsoleMode(console, mode_ | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING) !=
                      0) {}

ObeyedEscapes::~ObeyedEscapes() {
    if (is_granted_) ::SetConsoleMode(console_, mode_);
}

// Ctrl-D ends the input at once, as on the other systems, and so does the Ctrl-Z that is usual here.
std::ptrdiff_t read_from_console(HANDLE console, std::span<char> bytes) {
    constexpr wchar_t control_d = 4;
    constexpr wchar_t control_z = 26;
    static std::string typed;
    static bool has_ended = false;
    if (typed.empty() && !has_ended) {
        std::array<wchar_t, 4096> buffer{};
        CONSOLE_READCONSOLE_CONTROL control{.nLength = sizeof control,
                                            .dwCtrlWakeupMask = (1U << control_d) | (1U << control_z)};
        DWORD size = 0;
        if (::ReadConsoleW(console, buffer.data(), buffer.size(), &size, &control) == 0) return fail_with_errno();
        const std::wstring_view line(buffer.data(), size);
        const std::size_t end = std::min(line.find(control_d), line.find(control_z));
        has_ended = end != std::wstring_view::npos;
        typed = to_utf8(line.substr(0, end));
    }
    if (typed.empty()) has_ended = false;
    const std::size_t size = typed.copy(bytes.data(), bytes.size());
    typed.erase(0, size);
    return static_cast<std::ptrdiff_t>(size);
}

std::ptrdiff_t write_to_console(HANDLE console, std::string_view bytes) {
    static std::mutex mutex;
    static std::string unfinished;
    const std::scoped_lock lock(mutex);
    bytes = bytes.substr(0, 8192);  // a console refuses much more at once
    std::string text = std::exchange(unfinished, {}).append(bytes);
    unfinished = text.substr(text.size() - unfinished_bytes(text));
    text.resize(text.size() - unfinished.size());

    const std::wstring wide = to_utf16(text);
    const ObeyedEscapes escapes(console);
    DWORD written = 0;
    if (::WriteConsoleW(console, wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr) == 0)
        return fail_with_errno();
    return std::ssize(bytes);
}

}  // namespace puri::os
