// Whether a source could reach anything outside its process, going by its words. An edit changes operators, numbers and
// the choice among a source's own names. So it cannot make one that names no such thing harmful.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace puri::languages {

/// Two regular expressions, which are held against each line. They err on the side of finding too much.
struct OutwardWords {
    std::string_view any;       ///< Whatever could lead to a file, a process or the network.
    std::string_view harmless;  ///< Those uses of such words that only read, or that stay within the process.
};

extern const OutwardWords c_outward_words, javascript_outward_words, jvm_outward_words, python_outward_words;

struct Reach {
    int line;
    std::string words;
};

/// The first that is not harmless.
[[nodiscard]] std::optional<Reach> outward_reach_of(std::string_view source, const OutwardWords& words);

}  // namespace puri::languages
