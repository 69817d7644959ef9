#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "text/text.hpp"

namespace puri {

enum class Style : std::uint8_t { plain, faint, strong, noted, current, good, bad };

/// Where text will be shown. Colour only ever repeats what the characters say.
struct Screen {
    Language language = Language::english;
    std::size_t width = 80;
    bool colour = false;

    [[nodiscard]] std::string styled(std::string_view text, Style style) const;

    /// The text wrapped to the width: its first line after `lead`, and the others under that one.
    [[nodiscard]] std::string paragraph(const Text& text, std::string_view lead = "", Style style = Style::plain) const;
};

}  // namespace puri
