// What the search knows about a problem, built in or loaded. A problem knows nothing of languages or processes.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/problem/case_source.hpp"
#include "check/problem/compare.hpp"
#include "check/run/executor.hpp"

namespace puri::check {

/// Something wrong with one of the problem's own programs or files. It is never a verdict on the solution.
class ProblemFault : public Failure {
public:
    using Failure::Failure;
};

/// The fault of a reference that may well be right, but is a brute force.
class SlowReference : public ProblemFault {
public:
    using ProblemFault::ProblemFault;
};

struct Expected {
    std::string answer;
    /// The share of its own time limit that the reference needed, which shows how slow this machine is.
    double share_of_limit = 0;
    Seconds time{};
};

/// Why an answer is wrong.
struct Objection {
    std::optional<Difference> difference;  ///< None if a checker decided.
    std::string checker_says;
};

/// A known mistake, and the test of whether it explains an answer.
struct Mistake {
    Text hint;
    std::function<bool(std::string_view input, std::string_view answer)> explains;
};

/// Takes a candidate, and returns true if no more are wanted.
using Offer = std::function<bool(std::string input)>;

/// Its calls may throw a ProblemFault. One search at a time may use it.
struct Problem {
    Form form = Form::program;
    int dimensions = 1;  ///< An input of size n has about n to this power values.

    std::function<std::vector<std::unique_ptr<CaseSource>>(std::uint64_t seed)> sources;
    /// Those of the last phase, in their order. Null if they depend on how the search goes. Any thread may make them.
    std::function<std::vector<LazyInput>(std::uint64_t seed)> largest_inputs;
    /// Turns a file as people keep it into a legal input, or throws a Failure that names it.
    std::function<std::string(const Text& name, std::string_view bytes, const NoteListener& on_note)> read;
    /// The rule that the input breaks, if any. Null if the problem has no test of legality.
    std::function<std::optional<Text>(std::string_view input)> broken_rule;
    std::function<Expected(std::string_view input)> solve;
    std::function<std::optional<Objection>(std::string_view input, std::string_view expected, std::string_view actual)>
        object;
    std::function<Text(std::string_view input)> describe_size;

    /// Offers simpler inputs, the boldest first, in place of the shrinker's general steps. May be null.
    std::function<void(std::string_view input, const Offer& offer)> simplify;
    std::vector<Mistake> mistakes;
    /// Small inputs of many kinds, on which a mistake must explain the answers too. Null if there are no mistakes.
    std::function<std::vector<std::string>(std::uint64_t seed)> hint_probes;
    /// How deep a recursion over the input goes. Null if that is not known.
    std::function<std::size_t(std::string_view input)> depth;
};

}  // namespace puri::check
