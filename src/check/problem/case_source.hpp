// Where the inputs of a problem come from.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "check/run/outcome.hpp"

namespace puri::check {

/// The parts of a search, in their order.
enum class Phase : std::uint8_t {
    exhaustive,  ///< Every input up to some size, smallest first, so that a failure here is the smallest there is.
    simplest,    ///< Inputs listed by hand, about as short as they can be.
    tiny,
    example,
    small,
    growing,
    largest,
    given
};

/// One random number that a steered generator asked for.
struct Choice {
    std::uint32_t site;  ///< Stands for the call in its source.
    std::int64_t value;

    friend bool operator==(const Choice&, const Choice&) = default;
};

struct RecordedInput {
    std::string input;
    std::vector<Choice> choices;
};

/// The way to simpler inputs from the generator that made one. Each call gives nothing if the generator does not end.
struct Steering {
    std::function<std::optional<RecordedInput>()> record;
    /// Each site gets its own values in turn, moved into the range that it asks for, and then the simplest.
    std::function<std::optional<RecordedInput>(std::span<const Choice>)> replay;
};

struct Case {
    std::string input;
    Text origin;  ///< The file that it came from, or the name of its shape.
    std::optional<Steering> steering;
};

/// Gives the cases of one search. The same seed gives the same cases, as far as the time goes.
class CaseSource {
public:
    virtual ~CaseSource() = default;

    /// The next case of this phase, if there is one. Once the phase is `overdue`, only those that must not be left out.
    virtual std::optional<Case> next(Phase phase, bool overdue) = 0;

    /// How long the solution took on the latest case, which it passed.
    virtual void hear_time(Seconds /*time*/, Seconds /*limit*/) {}

    /// What a report calls it. Empty if it needs no mention.
    [[nodiscard]] virtual Text name() const = 0;

    /// At most about this many cases will come.
    [[nodiscard]] virtual std::size_t planned() const = 0;

    /// What the user should know about the cases so far.
    [[nodiscard]] virtual std::vector<Text> warnings() const { return {}; }
};

}  // namespace puri::check
