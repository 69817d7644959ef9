// Whether a source could reach anything outside its process, going by its words. An edit changes operators, numbers and
// the choice among a source's own names, so it cannot make a source harmful that names no such thing.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace puri::languages {

/// Two regular expressions for a source in which each word and each mark stands between single spaces, and every quote
/// is a double one. Comments and strings count as code, so they err on the side of finding too much.
struct OutwardWords {
    std::string any;       ///< Whatever could lead to a file, a process or the network.
    std::string harmless;  ///< Those uses of such words that only read, or that stay within the process.
};

[[nodiscard]] OutwardWords c_outward_words();
[[nodiscard]] OutwardWords java_outward_words();
[[nodiscard]] OutwardWords javascript_outward_words();
[[nodiscard]] OutwardWords python_outward_words();

/// The first line with one that is not harmless.
[[nodiscard]] std::optional<int> line_that_reaches_out(std::string_view source, const OutwardWords& words);

}  // namespace puri::languages
