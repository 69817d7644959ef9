#include "check/input/miniature.hpp"

#include <cstdint>
#include <deque>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

namespace puri::check {
namespace {

// A length is asked for once, or once for each of a few parameters. A site that is asked more often gives elements.
std::deque<std::uint32_t> possible_lengths(std::span<const Choice> choices) {
    constexpr int most_calls = 4;
    std::unordered_map<std::uint32_t, int> calls;
    std::deque<std::uint32_t> sites;
    for (const Choice& choice : choices) {
        if (++calls[choice.site] == 1) sites.push_back(choice.site);
    }
    std::erase_if(sites, [&](std::uint32_t site) { return calls[site] > most_calls; });
    return sites;
}

std::vector<Choice> halved_at(std::uint32_t site, std::vector<Choice> choices) {
    for (Choice& choice : choices) {
        if (choice.site == site) choice.value /= 2;
    }
    return choices;
}

}  // namespace

std::optional<RecordedInput> miniature_of(const Steering& steering, std::size_t most_bytes) {
    std::optional<RecordedInput> shortest = steering.record();
    if (!shortest) return std::nullopt;
    // The lengths take turns, so that a grid keeps its proportions.
    for (std::deque sites = possible_lengths(shortest->choices); shortest->input.size() > most_bytes;
         sites.pop_front()) {
        if (sites.empty()) return std::nullopt;
        std::optional<RecordedInput> halved = steering.replay(halved_at(sites.front(), shortest->choices));
        // A number that is no length saves a few digits at most.
        if (!halved || 10 * halved->input.size() > 9 * shortest->input.size()) continue;
        shortest = std::move(halved);
        sites.push_back(sites.front());
    }
    return shortest;
}

}  // namespace puri::check
