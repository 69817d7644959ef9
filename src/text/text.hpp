#pragma once

#include <concepts>
#include <cstdint>
#include <exception>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace puri {

enum class Language : std::uint8_t { english, korean };

constexpr std::string_view code_of(Language language) {
    return language == Language::korean ? "ko" : "en";
}

/// Words for the user, held in both languages so that whoever writes them need not know who will read them.
class Text {
public:
    Text() = default;
    Text(std::string english, std::string korean) : english_(std::move(english)), korean_(std::move(korean)) {}

    // Names, data and numbers read the same in both languages.
    Text(std::string_view same) : english_(same), korean_(same) {}
    Text(const std::string& same) : english_(same), korean_(same) {}
    Text(const char* same) : english_(same), korean_(same) {}
    template <std::integral Number>
    Text(Number number) : Text(std::to_string(number)) {}

    [[nodiscard]] const std::string& in(Language language) const {
        return language == Language::korean ? korean_ : english_;
    }
    [[nodiscard]] bool empty() const { return english_.empty(); }

    Text& operator+=(const Text& more) {
        english_ += more.english_;
        korean_ += more.korean_;
        return *this;
    }
    friend Text operator+(Text text, const Text& more) { return text += more; }
    friend bool operator==(const Text&, const Text&) = default;

private:
    std::string english_, korean_;
};

/// Hears remarks for the user that do not stop the work.
using NoteListener = std::function<void(const Text& note)>;

[[nodiscard]] Text join(std::span<const Text> parts, const Text& separator);

/// Something wrong with the call, the input or the machine, in words for the user.
class Failure : public std::exception {
public:
    explicit Failure(Text text) : text_(std::move(text)) {}

    [[nodiscard]] const Text& text() const noexcept { return text_; }
    [[nodiscard]] const char* what() const noexcept override { return text_.in(Language::english).c_str(); }

private:
    Text text_;
};

/// What an errno value, or an error of std::filesystem, means.
[[nodiscard]] Text system_reason(int error_number);
[[nodiscard]] Text system_reason(const std::error_code& error);

}  // namespace puri
