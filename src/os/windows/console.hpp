// A console is read and written as UTF-16, so its code page neither matters nor has to be changed.
#pragma once

#include <windows.h>

#include <cstddef>
#include <span>
#include <string_view>

namespace puri::os {

/// As read_some() and write_some(), in UTF-8.
[[nodiscard]] std::ptrdiff_t read_from_console(HANDLE console, std::span<char> bytes);
[[nodiscard]] std::ptrdiff_t write_to_console(HANDLE console, std::string_view bytes);

/// Has a console obey escape sequences while it lives. It is held only for a moment at a time, so that the console is
/// left as it was however puri ends.
class ObeyedEscapes {
public:
    explicit ObeyedEscapes(HANDLE console);
    ObeyedEscapes(const ObeyedEscapes&) = delete;
    ObeyedEscapes& operator=(const ObeyedEscapes&) = delete;
    ~ObeyedEscapes();

    /// False for a legacy console, and for anything that is no console.
    [[nodiscard]] bool is_granted() const { return is_granted_; }

private:
    HANDLE console_;
    DWORD mode_ = 0;
    bool is_granted_;
};

}  // namespace puri::os
