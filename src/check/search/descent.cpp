#include "check/search/descent.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>
#include <utility>

#include "check/input/arguments.hpp"
#include "text/phrases/check.hpp"

namespace puri::check {
namespace {

using Step = void (*)(Subject&);

constexpr std::array<Step, 5> cheap_steps{cut_runs, cut_test_cases, lower_together, lower_numbers, lower_characters};
constexpr std::array<Step, 4> costly_steps{cut_any_lines, merge_vertices, lower_pairs, vary};

// A costly step is tried only when the cheap ones have stalled, and again only if the input has since become shorter.
void apply_steps(const Descent& descent, std::span<Subject* const> subjects, std::span<const Step> costly,
                 const std::function<std::size_t()>& count_kept) {
    const auto gains = [&](Step step) {
        const std::size_t before = count_kept();
        for (Subject* subject : subjects) step(*subject);
        return count_kept() != before;
    };
    const auto exhaust_cheap_steps = [&] {
        while (std::ranges::count_if(cheap_steps, gains) > 0) {
        }
    };
    const auto shortens = [&](Step step) {
        const std::size_t before = descent.best().input.size();
        if (gains(step)) exhaust_cheap_steps();
        return descent.best().input.size() < before;
    };
    exhaust_cheap_steps();
    while (std::ranges::any_of(costly, shortens)) {
    }
}

// Cutting characters out of a double, or out of true, may leave something that is not JSON.
bool is_compact_json(const std::string& input) {
    try {
        return compact_arguments(input) == input;
    } catch (const Failure&) {
        return false;
    }
}

class TextSubject final : public Subject {
public:
    TextSubject(Descent& descent, Notation notation, std::size_t& kept)
        : descent_(&descent), notation_(notation), kept_(&kept) {}

    [[nodiscard]] const ValueTree& tree() const override {
        if (std::exchange(parsed_after_, *kept_) != *kept_) tree_ = parse_tree(descent_->best().input, notation_);
        return tree_;
    }

    Attempt attempt(const ValueTree& candidate) override {
        descent_->spend();
        std::string input = write_tree(candidate, notation_);
        if (input.empty() || !is_simpler(input, descent_->best().input)) return Attempt::illegal;
        if (notation_ == Notation::arguments && !has_every_argument(input)) return Attempt::illegal;
        const Attempt result = descent_->attempt(std::move(input));
        *kept_ += result == Attempt::kept ? 1 : 0;
        return result;
    }

private:
    [[nodiscard]] bool has_every_argument(const std::string& input) const {
        return std::ranges::count(input, '\n') == std::ranges::count(descent_->best().input, '\n') &&
               is_compact_json(input);
    }

    Descent* descent_;
    Notation notation_;
    std::size_t* kept_;  // shared with the other notations of the same text
    mutable std::size_t parsed_after_ = SIZE_MAX;
    mutable ValueTree tree_;
};

// The shorter text; then the fewer draws; then the first draw that differs, by its distance from zero.
bool is_simpler_drawn(const DrawnInput& drawn, const DrawnInput& than) {
    const auto sizes = [](const DrawnInput& of) { return std::pair(of.input.size(), of.draws.size()); };
    const auto rank = [](const Draw& draw) { return std::pair(std::abs(draw.value), draw.value < 0); };
    if (sizes(drawn) != sizes(than)) return sizes(drawn) < sizes(than);
    return std::ranges::lexicographical_compare(drawn.draws, than.draws, {}, rank, rank);
}

// Of the draws that were offered, as many for each site as it used, but its last ones.
std::vector<Draw> latest_of_each_site(std::span<const Draw> offered, std::span<const Draw> used) {
    std::unordered_map<std::uint32_t, std::ptrdiff_t> unused;
    for (const Draw& draw : offered) ++unused[draw.site];
    for (const Draw& draw : used) --unused[draw.site];
    std::vector<Draw> latest;
    for (const Draw& draw : offered) {
        if (unused[draw.site]-- <= 0) latest.push_back(draw);
    }
    return latest;
}

class DrawSubject final : public Subject {
public:
    DrawSubject(Descent& descent, const Steering& steering, DrawnInput first)
        : descent_(&descent), steering_(&steering), best_(std::move(first)), tree_(tree_of_draws(best_.draws)) {}

    [[nodiscard]] const ValueTree& tree() const override { return tree_; }
    [[nodiscard]] std::size_t kept() const { return kept_; }

    Attempt attempt(const ValueTree& candidate) override {
        descent_->spend();
        const std::vector<Draw> draws = draws_in(candidate);
        const auto [entry, is_new] =
            tried_.emplace(std::hash<std::string>()(write_tree(candidate, Notation::tokens)), Attempt::illegal);
        if (!is_new) return entry->second;
        std::optional<DrawnInput> drawn = replay(draws);
        const bool lowered_a_size = drawn && drawn->draws.size() < draws.size() && draws.size() == best_.draws.size();
        const std::vector<Draw> latest =
            lowered_a_size ? latest_of_each_site(draws, drawn->draws) : std::vector<Draw>();
        Attempt result = attempt_drawn(std::move(drawn), draws.size());
        // A size need not be the number that was drawn for it, so no step knows how many values to cut along with it.
        // The generator has just cut the last ones, and the failure may lie in those.
        if (result != Attempt::kept && lowered_a_size && attempt_drawn(replay(latest), latest.size()) == Attempt::kept)
            result = Attempt::kept;
        entry->second = std::max(result, Attempt::dropped);
        return result;
    }

private:
    Attempt attempt_drawn(std::optional<DrawnInput> drawn, std::size_t draws_offered) {
        if (!drawn || !is_simpler_drawn(*drawn, best_)) return Attempt::illegal;
        const Attempt result = drawn->input == best_.input ? Attempt::kept : descent_->attempt(drawn->input);
        // If numbers were left over or missing, the step guessed wrong about what counts what.
        if (result != Attempt::kept) return drawn->draws.size() == draws_offered ? result : Attempt::illegal;
        best_ = std::move(*drawn);
        tree_ = tree_of_draws(best_.draws);
        ++kept_;
        return result;
    }

    std::optional<DrawnInput> replay(std::span<const Draw> draws) {
        try {
            return steering_->replay(draws);
        } catch (const ProblemFault& fault) {
            descent_->pass_over(fault);
            return std::nullopt;
        }
    }

    Descent* descent_;
    const Steering* steering_;
    DrawnInput best_;
    ValueTree tree_;
    std::size_t kept_ = 0;
    std::unordered_map<std::size_t, Attempt> tried_;  // by the hash of the draws
};

}  // namespace

Attempt Descent::attempt(std::string input) {
    const auto [entry, is_new] = tried_.emplace(std::hash<std::string>()(input), Attempt::illegal);
    if (!is_new) return entry->second;
    try {
        if (problem().broken_rule && problem().broken_rule(input)) return Attempt::illegal;
        Trial trial = run_(std::move(input));
        entry->second = Attempt::dropped;
        if (!trial.fails_like(best_)) return Attempt::dropped;
        best_ = std::move(trial);
        return Attempt::kept;
    } catch (const ProblemFault& fault) {
        pass_over(fault);
        return Attempt::illegal;
    }
}

void Descent::pass_over(const ProblemFault& fault) {
    judge_->warn_once("fault", say::fault_while_shrinking(fault.text()));
}

void descend_by_problem(Descent& descent) {
    for (bool improved = true; std::exchange(improved, false);) {
        descent.problem().simplify(std::string(descent.best().input), [&](std::string input) {
            descent.spend();
            improved = is_simpler(input, descent.best().input) && descent.attempt(std::move(input)) == Attempt::kept;
            return improved;
        });
    }
}

void descend_by_text(Descent& descent) {
    std::size_t kept = 0;
    const bool is_function = descent.problem().form == Form::function;
    TextSubject plain(descent, is_function ? Notation::arguments : Notation::tokens, kept);
    TextSubject digit_rows(descent, Notation::digit_rows, kept);
    std::vector<Subject*> subjects{&plain};
    if (!is_function && digit_rows.tree() != plain.tree()) subjects.push_back(&digit_rows);
    apply_steps(descent, subjects, costly_steps, [&] { return kept; });
}

bool descend_by_draws(Descent& descent, const Steering& steering) {
    std::optional<DrawnInput> first = steering.record();
    if (!first || first->input != descent.best().input) return false;
    DrawSubject subject(descent, steering, std::move(*first));
    // With a test of legality the text is shrunk next, where the costly steps can do all that they could here.
    const std::span costly = std::span(costly_steps).first(descent.problem().broken_rule ? 0 : costly_steps.size());
    apply_steps(descent, std::array<Subject*, 1>{&subject}, costly, [&] { return subject.kept(); });
    return true;
}

}  // namespace puri::check
