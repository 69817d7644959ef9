#include "catalogue/rules/chooser.hpp"

#include <unordered_map>

#include "catalogue/rules/alphabet.hpp"

namespace puri::catalogue {

Int Chooser::checked(Int least, Int greatest, Site site, bool is_size) {
    if (least > greatest) throw DeadEnd();
    return choose(least, greatest, site, is_size);
}

std::string Chooser::word(int length, std::string_view alphabet, Site site) {
    const std::u32string characters = Alphabet(alphabet).sample();
    std::u32string word(static_cast<std::size_t>(length), ' ');
    for (char32_t& character : word) character = pick(characters, site);
    return encoded(word);
}

std::vector<int> Chooser::numbers(int count, int least, int greatest, Site site) {
    std::vector<int> all(static_cast<std::size_t>(count));
    for (int& one : all) one = number(least, greatest, site);
    return all;
}

std::vector<int> Chooser::distinct(int count, int least, int greatest, Site site) {
    const std::vector<int> wanted = numbers(count, least, greatest, site);
    return Value(made_distinct({wanted.begin(), wanted.end()}, least, greatest)).as<std::vector<int>>();
}

std::string spelled_out(std::string_view alphabet) {
    return encoded(Alphabet(alphabet).sample());
}

std::vector<Int> made_distinct(std::vector<Int> wanted, Int least, Int greatest) {
    if (std::ssize(wanted) - 1 > greatest - least) throw DeadEnd();
    std::unordered_map<Int, Int> look_next;  // for each number that is taken
    look_next.reserve(wanted.size());
    std::vector<Int*> passed;
    for (Int& number : wanted) {
        for (auto taken = look_next.find(number); taken != look_next.end(); taken = look_next.find(number)) {
            passed.push_back(&taken->second);
            number = taken->second;
        }
        const Int after = look_next[number] = number == greatest ? least : number + 1;
        for (Int* shortcut : passed) *shortcut = after;
        passed.clear();
    }
    return wanted;
}

}  // namespace puri::catalogue
