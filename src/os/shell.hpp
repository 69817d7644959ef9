// The conventions of the command line that starts puri.
#pragma once

#include <string>
#include <string_view>

namespace puri::os {

/// The text as one word of a command that the user may paste.
[[nodiscard]] std::string shell_word(std::string_view text);

}  // namespace puri::os
