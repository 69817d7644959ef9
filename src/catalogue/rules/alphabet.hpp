// The characters that a string may hold.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace puri::catalogue {

/// Of UTF-8 text. No character may lie above U+FFFF, where Python and Java would count differently. One that does, or
/// a broken byte, becomes U+FFFD.
[[nodiscard]] std::u32string decoded(std::string_view text);
[[nodiscard]] std::string encoded(std::u32string_view characters);

/// Written as classes, each a character or a range, as in "a-z0-9_가-힣". A hyphen at either end is itself.
class Alphabet {
public:
    explicit Alphabet(std::string_view written);

    /// The index of the first class that holds the character.
    [[nodiscard]] std::optional<std::size_t> class_of(char32_t character) const;
    [[nodiscard]] std::vector<std::string> classes_in_words() const;

    /// What strings are made of. Of a range as wide as Korean's it has both ends and a few characters between them,
    /// since the rest of the alphabet would otherwise never be chosen.
    [[nodiscard]] std::u32string sample() const;

private:
    struct Class {
        char32_t first, last;
    };

    std::vector<Class> classes_;
};

}  // namespace puri::catalogue
