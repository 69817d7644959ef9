// Titles, nicknames and ids for a generator.
#pragma once

#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "catalogue/rules/chooser.hpp"
#include "catalogue/rules/kit.hpp"

namespace puri::catalogue {

/// Makes the strings of one input, with the coincidences that chance never brings about. A string may repeat an
/// earlier one, extend it, be its start or its end, or differ from it only in case. It may be a word of the format, or
/// hold one. Each obeys text(shortest, longest, alphabet), so long as the words are in that alphabet.
class FreeText {
public:
    FreeText(int shortest, int longest, std::string_view alphabet, const Strings& words_of_the_format = {});
    FreeText(const FreeText&) = delete;
    FreeText& operator=(const FreeText&) = delete;
    ~FreeText();

    [[nodiscard]] std::string next(Chooser& choose, Site site = {});

    /// Unlike all that came before. May throw DeadEnd once every string of the greatest length is taken.
    [[nodiscard]] std::string next_distinct(Chooser& choose, Site site = {});

private:
    using Characters = std::u32string;

    [[nodiscard]] Characters make(Chooser& choose, Site site) const;
    [[nodiscard]] Characters in_the_other_case(Characters text) const;
    [[nodiscard]] Characters ending_in(std::size_t number, Characters text) const;
    std::string remember(Characters text);

    int shortest_, longest_;
    Characters letters_;
    std::vector<Characters> words_, earlier_;
    std::unordered_set<Characters> seen_;
    std::size_t next_ending_ = 0;
};

}  // namespace puri::catalogue
