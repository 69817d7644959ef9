// puri's text is UTF-8, and that of Windows is UTF-16. What is broken in either becomes U+FFFD.
#pragma once

#include <string>
#include <string_view>

namespace puri::os {

[[nodiscard]] std::wstring to_utf16(std::string_view text);
[[nodiscard]] std::string to_utf8(std::wstring_view text);

}  // namespace puri::os
