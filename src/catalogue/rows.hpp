// Each built-in problem is written over rows of integers, and made into a Problem here.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "catalogue/catalogue.hpp"
#include "check/input/random.hpp"
#include "io/source.hpp"
#include "text/phrase.hpp"

namespace puri::catalogue {

using check::Random;

/// Points, the rows of a board, or one position.
using Rows = std::vector<std::vector<int>>;

struct ListedCase {
    Phase phase;
    Text shape;
    std::function<Rows()> make;
};

/// Collects cases, each with random numbers of its own, so that only those that are run need be made.
class CaseList {
public:
    explicit CaseList(std::uint64_t seed) : seeds_(seed) {}

    void add(Phase phase, const Text& shape, Rows rows) {
        cases_.push_back({phase, shape, [rows = std::move(rows)] { return rows; }});
    }

    void generate(Phase phase, const Text& shape, std::function<Rows(Random&)> make) {
        cases_.push_back({phase, shape, [make = std::move(make), start = seeds_.split()] {
                              Random random = start;
                              return make(random);
                          }});
    }

    [[nodiscard]] std::vector<ListedCase> take() && { return std::move(cases_); }

private:
    Random seeds_;
    std::vector<ListedCase> cases_;
};

/// A kind of input that can be made at any size.
struct ScalableShape {
    Text name;
    std::function<Rows(Random& random, int size)> make;
    int variants = 1;  ///< How many to try, with other random numbers.
};

struct Scaling {
    int greatest = 0, dimensions = 1;
    std::vector<ScalableShape> shapes;  ///< Those on which some solution may be slow.
};

/// Takes a candidate and returns true if no more are wanted.
using RowsOffer = std::function<bool(const Rows&)>;

/// The members are those of Problem.
struct RowsProblem {
    struct Mistake {
        Phrase<0> hint;
        bool (*explains)(const Rows& input, std::string_view answer);
    };

    Form form;
    /// Reads what the solving command reads.
    Rows (*read)(io::Source& source);
    std::optional<Text> (*broken_rule)(const Rows& input);
    std::string (*solve)(const Rows& input);
    Text (*describe_size)(const Rows& input);
    /// In the order of their phases.
    void (*list_cases)(CaseList& cases);
    void (*simplify)(const Rows& input, const RowsOffer& offer);
    std::vector<Mistake> mistakes;
    std::size_t (*depth)(const Rows& input) = nullptr;
    Scaling scaling;
    std::vector<Rows> telling_inputs;  ///< They tell apart mistakes that agree on most others.
};

/// The facts lack only what the rules and the name give. The name is also that of the problem's walk-through.
[[nodiscard]] Entry entry_for(std::string_view name, check::ProblemFacts facts, const RowsProblem& rules);

/// Rows as a list of lists, with no spaces.
[[nodiscard]] std::string nested_list(const Rows& rows);

/// Calls visit(begin, end) for parts of 0…size, halves first and single elements last, until it returns true.
/// Past 100 elements, it tries only a few parts of each length, evenly spread.
bool any_part(std::size_t size, const std::function<bool(std::size_t begin, std::size_t end)>& visit);

}  // namespace puri::catalogue
