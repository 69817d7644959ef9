#include "check/input/typed_arguments.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>
#include <utility>

#include "text/display.hpp"
#include "text/json.hpp"
#include "text/phrases/check_folders.hpp"
#include "text/words.hpp"

namespace puri::check {
namespace {

// A Mac's keyboard and many blogs turn straight quotes into curly ones.
constexpr auto quotes =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}});

class ArgumentReader {
public:
    explicit ArgumentReader(std::string_view text) : text_(text), rest_(text) {}

    std::string read() && {
        skip_blanks();
        if (take_any({"입력값"})) {
            skip_blanks();
            take_any({"\u3009", "\u232A", ">", ":"});
        }
        for (skip_blanks(); take_any({"print(", "console.log(", "solution("}); skip_blanks()) ++open_calls_;
        for (; !rest_.empty() && !is_at_results(); skip_blanks()) read_token();
        if (!closers_.empty()) throw Failure(say::list_not_closed(line(), closers_.substr(closers_.size() - 1)));
        return std::move(lines_);
    }

private:
    // The judge shows these below an input, and they are often copied with it.
    [[nodiscard]] bool is_at_results() const {
        return closers_.empty() && (rest_.starts_with("기댓값") || rest_.starts_with("실행 결과"));
    }

    void read_token() {
        constexpr std::string_view openers = "[({";
        constexpr std::string_view closers = "])}";
        const char byte = rest_.front();
        if (byte == ',' && std::exchange(follows_value_, false)) {
            rest_.remove_prefix(1);
        } else if (closers_.ends_with(byte)) {
            rest_.remove_prefix(1);
            closers_.pop_back();
            end_value("]");
        } else if (closers_.empty() && open_calls_ > 0 && take_any({");", ")"})) {
            --open_calls_;
        } else if (follows_value_ && !closers_.empty()) {
            fail();
        } else if (const std::size_t kind = openers.find(byte); kind != std::string_view::npos) {
            rest_.remove_prefix(1);
            begin_value();
            lines_ += '[';
            closers_ += closers[kind];
            follows_value_ = false;
        } else {
            begin_value();
            end_value(read_scalar());
        }
    }

    void begin_value() {
        if (!closers_.empty() && !lines_.ends_with('[')) lines_ += ',';
    }

    void end_value(std::string_view json) {
        lines_.append(json).append(closers_.empty() ? "\n" : "");
        follows_value_ = true;
    }

    std::string read_scalar() {
        for (const auto& [opener, closer] : quotes) {
            if (rest_.starts_with(opener)) return read_string(opener, closer);
        }
        const std::string_view word = next_word();
        std::string json = word == "True" || word == "False" ? lowercase(word) : std::string(word);
        // Most are plain integers, which are many times quicker to tell by hand.
        const bool is_plain = !word.starts_with('0') && !word.starts_with("-0") && parse_digits<std::int64_t>(word);
        if (!is_plain && !is_json(json)) fail();
        rest_.remove_prefix(word.size());
        return json;
    }

    std::string read_string(std::string_view opener, std::string_view closer) {
        std::string json = "\"";
        std::string_view inside = rest_.substr(opener.size());
        while (!inside.starts_with(closer)) {
            if (inside.empty() || inside.front() == '\n') throw Failure(say::string_not_closed(line()));
            const std::string_view letter = inside.substr(0, inside.front() == '\\' ? 2 : 1);
            inside.remove_prefix(letter.size());
            if (letter == "\"") json += '\\';
            json += letter == "\\'" ? "'" : letter;
        }
        if (!is_ascii(json) && valid_utf8(json) != json) throw Failure(say::input_not_text());
        rest_ = inside.substr(closer.size());
        return json + '"';
    }

    [[nodiscard]] std::string_view next_word() const {
        const auto is_in_word = [](char byte) {
            return is_digit(byte) || is_letter(byte) || byte == '-' || byte == '+' || byte == '.' || byte == '_';
        };
        return {rest_.begin(), std::ranges::find_if_not(rest_, is_in_word)};
    }

    bool take_any(std::initializer_list<std::string_view> words) {
        const auto* found = std::ranges::find_if(words, [&](std::string_view word) { return rest_.starts_with(word); });
        if (found != words.end()) rest_.remove_prefix(found->size());
        return found != words.end();
    }

    void skip_blanks() {
        while (take_any({" ", "\n", "\t", "\r", no_break_space, "\u3000", "\u200B"})) {
        }
    }

    [[nodiscard]] std::ptrdiff_t line() const {
        const std::string_view before = text_.substr(0, text_.size() - rest_.size());
        return 1 + std::ranges::count(before.substr(0, text_.find_last_not_of('\n')), '\n');
    }

    [[noreturn]] void fail() const {
        constexpr std::size_t shown_bytes = 30;
        if (valid_utf8(text_) != text_) throw Failure(say::input_not_text());
        throw Failure(say::not_a_value(line(), in_quotes(shortened(rest_.substr(0, rest_.find('\n')), shown_bytes))));
    }

    std::string_view text_, rest_;
    std::string lines_;
    std::string closers_;  // of the lists that are open, the innermost last
    int open_calls_ = 0;
    bool follows_value_ = false;
};

}  // namespace

std::string one_value_a_line(std::string_view text) {
    return ArgumentReader(text).read();
}

}  // namespace puri::check
