#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <utility>

namespace puri::check {

/// A file, or a text that was typed into a page. It is read only when it is needed.
struct NamedText {
    std::string name;
    std::size_t bytes = 0;  ///< 0 if that is not known.
    /// Gives it whole, or else at least its first `wanted_bytes`. Throws a Failure.
    std::function<std::string(std::size_t wanted_bytes)> read;
};

[[nodiscard]] inline NamedText named_text(std::string name, std::string text) {
    const std::size_t bytes = text.size();
    return {std::move(name), bytes, [text = std::move(text)](std::size_t) { return text; }};
}

/// Throws a Failure if it is larger than any input may be.
[[nodiscard]] std::string read_input(const NamedText& file);

}  // namespace puri::check
