#include "check/search/growth_warning.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "check/input/miniature.hpp"
#include "text/phrases/check_hints.hpp"

namespace puri::check {
namespace {

// Replaces the input and its steering by those of its miniature, if it has a legal one that the judge may test.
bool make_miniature(const Problem& problem, Steering& steering, std::string& input) {
    std::optional<RecordedInput> miniature = miniature_of(steering, input.size() / least_size_ratio);
    if (!miniature || (problem.broken_rule && problem.broken_rule(miniature->input))) return false;
    if (problem.forgiveness_on(miniature->input).is_any()) return false;
    input = miniature->input;
    steering.record = [recorded = std::move(miniature)] { return recorded; };
    return true;
}

std::optional<Finding> confirm_and_warn(const Judge& judge, Finder& finder, Report& report) {
    std::vector<Timing> evidence(finder.timings().begin(), finder.timings().end());
    const NotableCase slowest = report.slowest;
    ScheduledCase probe{finder.slowest(), Phase::largest};
    probe.is_probe = true;

    // One stall of the machine can explain a short time, so such a case is timed again.
    if (slowest.time < judge.short_limit() / 2) {
        if (std::optional<Finding> failure = finder.run_case(probe)) return failure;
        if (finder.timings().back().solution < slowest.time / 2) return std::nullopt;
    }

    // A steered generator makes many shapes, and the search's smaller inputs may all have been of easier ones.
    if (probe.steering) {
        if (!make_miniature(judge.problem(), *probe.steering, probe.input)) return std::nullopt;
        evidence = {std::ranges::max(evidence, {}, &Timing::solution)};
        // The slowest of these runs counts, since a busy machine can make a time look too short.
        constexpr int runs = 3;
        for (int run = 0; run < runs; ++run) {
            if (std::optional<Finding> failure = finder.run_case(probe)) return failure;
            evidence.push_back(finder.timings().back());
        }
    }

    if (const std::optional<Growth> growth = find_fast_growth(evidence)) {
        report.warnings.push_back(say::grows_fast(power_of_n(*growth, judge.problem().dimensions), slowest.size,
                                                  fmt::format("{:.2f}", slowest.time.count()),
                                                  std::llround(growth->excess)));
    }
    return std::nullopt;
}

}  // namespace

std::optional<Finding> warn_of_growth(Judge& judge, Finder& finder, Report& report) {
    if (!find_fast_growth(finder.timings())) return std::nullopt;
    try {
        return confirm_and_warn(judge, finder, report);
    } catch (const ProblemFault& fault) {
        judge.pass_over(fault);
        return std::nullopt;
    }
}

}  // namespace puri::check
