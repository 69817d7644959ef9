// Finds which problem a solution is for. It would sooner name none than a wrong one.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "catalogue/listing.hpp"

namespace puri::catalogue {

struct Clues {
    std::string_view source;
    /// What the file's path may call its problem: numbers, and the names of the file and of its folder.
    std::vector<std::string> names_in_path;
    /// Starts the solution as a function. It is called only if the text leaves the matter open.
    std::function<std::unique_ptr<check::Executor>()> start;
};

struct Recognition {
    const Entry* entry = nullptr;
    Text how;  ///< Such as "by its signature".
    /// With no entry: those that it might be for.
    std::vector<const Entry*> candidates;
    /// With no entry: the number in its address, which the listing does not have.
    std::string unlisted;
};

[[nodiscard]] Recognition recognise(const Listing& listing, const Clues& clues);

}  // namespace puri::catalogue
