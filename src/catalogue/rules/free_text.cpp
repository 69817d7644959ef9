#include "catalogue/rules/free_text.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "catalogue/rules/alphabet.hpp"
#include "text/words.hpp"

namespace puri::catalogue {

FreeText::FreeText(int shortest, int longest, std::string_view alphabet, const Strings& words_of_the_format)
    : shortest_(shortest), longest_(longest), letters_(Alphabet(alphabet).sample()) {
    for (const std::string& word : words_of_the_format) words_.push_back(decoded(word));
}

FreeText::~FreeText() = default;

std::string FreeText::next(Chooser& choose, Site site) {
    return remember(make(choose, site));
}

std::string FreeText::next_distinct(Chooser& choose, Site site) {
    const Characters wanted = make(choose, site);
    Characters text = wanted;
    while (seen_.contains(text)) text = ending_in(next_ending_++, wanted);
    return remember(std::move(text));
}

FreeText::Characters FreeText::make(Chooser& choose, Site site) const {
    // Shrinking and the strategy `top` both lead to a plain string, whose length is then the least or the greatest.
    enum class Kind : std::uint8_t { plain, repeat, longer, start, end, other_case, word, around_word, last_plain };
    const auto kind = static_cast<Kind>(choose.number(0, static_cast<int>(Kind::last_plain), site));
    const auto any_of = [&](const std::vector<Characters>& texts) {
        return texts.empty() ? Characters() : choose.pick(texts, site.part(1));
    };
    const int length = choose.size(shortest_, longest_, site.part(2));
    Characters text;
    const auto fill_to = [&](int wanted) {
        while (len(text) < wanted) text += choose.pick(letters_, site.part(3));
    };
    const auto cut_length = [&] { return static_cast<std::size_t>(std::clamp(len(text) - 1, 0, length)); };
    switch (kind) {
        case Kind::plain:
        case Kind::last_plain: break;
        case Kind::repeat: text = any_of(earlier_); break;
        case Kind::longer:
            text = any_of(earlier_);
            fill_to(std::max(length, len(text) + 1));
            break;
        case Kind::start:
            text = any_of(earlier_);
            text.resize(cut_length());
            break;
        case Kind::end:
            text = any_of(earlier_);
            text.erase(0, text.size() - cut_length());
            break;
        case Kind::other_case: text = in_the_other_case(any_of(earlier_)); break;
        case Kind::word: text = any_of(words_); break;
        case Kind::around_word: {
            const Characters word = any_of(words_);
            fill_to(std::min(length, longest_ - len(word)));
            text.insert(static_cast<std::size_t>(choose.number(0, len(text), site.part(1))), word);
        }
    }
    fill_to(text.empty() ? length : shortest_);
    return text.substr(0, static_cast<std::size_t>(longest_));
}

FreeText::Characters FreeText::in_the_other_case(Characters text) const {
    for (char32_t& character : text) {
        const char32_t other = character ^ U' ';
        if (is_letter(static_cast<int>(character)) && letters_.find(other) != Characters::npos) character = other;
    }
    return text;
}

// The number is written in the alphabet's letters, in such a way that every string stands for one number.
FreeText::Characters FreeText::ending_in(std::size_t number, Characters text) const {
    Characters ending;
    for (++number; number > 0; number = (number - 1) / letters_.size())
        ending += letters_[(number - 1) % letters_.size()];
    if (len(ending) > longest_) throw DeadEnd();
    // The length changes only if the ending is longer than the text.
    text.resize(static_cast<std::size_t>(std::max(len(text) - len(ending), 0)));
    return text + ending;
}

std::string FreeText::remember(Characters text) {
    std::string written = encoded(text);
    if (seen_.insert(text).second) earlier_.push_back(std::move(text));
    return written;
}

}  // namespace puri::catalogue
