#include "catalogue/catalogue.hpp"

#include <algorithm>
#include <array>

#include "io/table/number.hpp"

namespace puri::catalogue {

// BaekjoonHub writes U+2005 for the spaces in a folder's name.
std::string folded(std::string_view name) {
    std::string packed = io::lowercase(name);
    for (const std::string_view space : {" ", "\u2005", "\u00A0"}) {
        for (std::size_t at = 0; (at = packed.find(space)) != std::string::npos;) packed.erase(at, space.size());
    }
    return packed;
}

const Entry* find_entry(std::string_view name) {
    static const std::array problems{tree_problem(), square_problem(), fraction_problem()};
    for (const Entry& problem : problems) {
        if (name == problem.name || name == problem.facts.number || folded(name) == folded(problem.facts.title))
            return &problem;
    }
    return nullptr;
}

}  // namespace puri::catalogue
