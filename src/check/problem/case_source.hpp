// Where the inputs of a problem come from.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "check/input/choices.hpp"
#include "check/run/outcome.hpp"

namespace puri::check {

/// The parts of a search, in their order.
enum class Phase : std::uint8_t {
    exhaustive,  ///< Every input up to some size, smallest first, so that a failure here is the smallest there is.
    tiny,
    example,
    small,
    growing,
    largest,
    beyond_judge,  ///< Legal inputs that the judge is not known to test, the least costly first.
    given
};

struct Case {
    std::string input;
    Text origin;  ///< The file that it came from, or the name of its shape.
    std::optional<Steering> steering;
    /// It was chosen by how long earlier cases took, in order to find slowness. That differs between machines, so it
    /// is not counted, and any other failure on it is reported only if no other case fails.
    bool is_probe = false;
};

/// How long one case took.
struct CaseTimes {
    Seconds solution, reference, limit;
};

/// Gives the cases of one search. The same seed gives the same cases, apart from probes.
class CaseSource {
public:
    virtual ~CaseSource() = default;

    /// The next case of this phase, if there is one.
    virtual std::optional<Case> next(Phase phase) = 0;

    /// Hears of its latest case, if the solution passed it and it belongs to the growing phase.
    virtual void hear_times(const CaseTimes& /*times*/) {}

    /// Whether all its cases are run however long they take.
    [[nodiscard]] virtual bool is_essential() const { return false; }

    /// What a report calls it. Empty if it needs no mention.
    [[nodiscard]] virtual Text name() const = 0;

    /// At most about this many cases will come.
    [[nodiscard]] virtual std::size_t planned() const = 0;

    /// What the user should know about the cases so far.
    [[nodiscard]] virtual std::vector<Text> warnings() const { return {}; }
};

}  // namespace puri::check
