#include "catalogue/signature.hpp"

#include <algorithm>
#include <cctype>
#include <string>
#include <vector>

#include "text/words.hpp"

namespace puri::catalogue {
namespace {

constexpr std::string_view function_name = "solution";

// The words of one parameter: its name, and whatever its language puts around that.
using Declaration = std::vector<std::string>;

// `rest` follows an opening parenthesis.
std::vector<Declaration> declarations_in(std::string_view rest) {
    constexpr std::size_t longest_signature = 1000;
    std::vector<Declaration> declarations(1);
    std::string word;
    int depth = 0;
    for (const char byte : rest.substr(0, longest_signature)) {
        if (std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_') {
            word += byte;
            continue;
        }
        if (!word.empty()) declarations.back().push_back(lowercase(std::exchange(word, {})));
        depth += std::string_view("([<").find(byte) != std::string_view::npos ? 1 : 0;
        depth -= std::string_view(")]>").find(byte) != std::string_view::npos ? 1 : 0;
        if (depth < 0) break;
        if (depth == 0 && byte == ',') declarations.emplace_back();
    }
    // In C, the lengths of an array are parameters of their own.
    std::erase_if(declarations, [](const Declaration& words) { return words.empty() || words.front() == "size_t"; });
    return declarations;
}

}  // namespace

bool names_the_function(std::string_view source) {
    return source.find(function_name) != std::string_view::npos;
}

bool has_signature(std::string_view source, std::span<const check::ParameterFacts> parameters) {
    const auto declares = [](const Declaration& words, const check::ParameterFacts& parameter) {
        return std::ranges::count(words, lowercase(parameter.name)) > 0;
    };
    for (std::size_t at = 0; (at = source.find(function_name)) != std::string_view::npos;) {
        source.remove_prefix(at + function_name.size());
        source.remove_prefix(std::min(source.find_first_not_of(" \t="), source.size()));
        if (source.starts_with("function")) source.remove_prefix(std::min(source.find('('), source.size()));
        if (source.starts_with('(') && std::ranges::equal(declarations_in(source.substr(1)), parameters, declares))
            return true;
    }
    return false;
}

}  // namespace puri::catalogue
