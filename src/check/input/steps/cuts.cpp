// The steps that delete.
#include <algorithm>
#include <array>

#include "check/input/steps/axis.hpp"
#include "check/input/steps/steps.hpp"

namespace puri::check {
namespace {

Attempt attempt_cut(Subject& subject, const Axis& axis, std::size_t begin, std::size_t end) {
    constexpr std::array repairs{Repair::clamp_later_lines, Repair::clamp_all, Repair::follow_positions,
                                 Repair::close_gaps};
    Attempt best = subject.attempt(cut(subject.tree(), axis, begin, end));
    if (best != Attempt::illegal || !axis.counter) return best;
    for (const Repair repair : repairs) {
        best = std::min(best, subject.attempt(cut(subject.tree(), axis, begin, end, repair)));
        if (best == Attempt::kept) break;
    }
    return best;
}

// Where the search along one axis stands, so that it can go on after the axis has become shorter.
struct CutProgress {
    std::size_t length = SIZE_MAX, end = SIZE_MAX;
    bool any_legal = false;
};

// Tries runs of ever fewer items, from the end to the start. Returns true as soon as one is kept.
bool cut_once(Subject& subject, const Axis& axis, CutProgress& progress) {
    constexpr std::size_t max_illegal_tries = 3;
    constexpr std::size_t long_axis = 100;
    constexpr std::size_t tries_when_long = 12;
    const std::size_t size = axis.size();
    progress.length = std::min(progress.length, size);
    for (; progress.length > 0; progress = {progress.length / 2, size, progress.any_legal}) {
        const std::size_t stride =
            size > long_axis ? std::max(progress.length, size / tries_when_long) : progress.length;
        std::size_t tries = 0;
        for (std::size_t end = std::min(progress.end, size); end > 0; end -= std::min(stride, end)) {
            const std::size_t begin = end - std::min(progress.length, end);
            const Attempt result = attempt_cut(subject, axis, begin, end);
            progress.any_legal = progress.any_legal || result != Attempt::illegal;
            if (result == Attempt::kept) {
                progress.end = begin;
                return true;
            }
            if (!progress.any_legal && ++tries == max_illegal_tries && size > 8) break;
        }
    }
    return false;
}

bool begins_with_one_number(const ValueTree& tree, const Outline& outline) {
    return outline.lines().size() > 2 && outline.line(0).size() == 1 && tree[2].kind == Node::Kind::integer;
}

// What surrounds the test cases of an input: a count before them, a line that ends them, or nothing.
struct Frame {
    bool has_count, has_end_mark;
};

// Tries each test case alone. Returns the bounds of them all if it finds them and none fails alone.
std::optional<Sequence> try_each_test_case(Subject& subject, Frame frame) {
    constexpr std::size_t max_tries_a_case = 60;
    constexpr std::size_t max_cases = 200;
    const Outline outline(subject.tree());
    ValueTree base = subject.tree();
    if (frame.has_count) base[2].number = 1;
    const std::vector<std::size_t>& lines = outline.lines().bounds;
    const std::size_t first = frame.has_count ? 1 : 0;
    const std::size_t last = outline.lines().size() - (frame.has_end_mark ? 1 : 0);

    Sequence cases{{lines[first]}};
    for (std::size_t begin = first, end = first + 1, tries = 0; begin < last; ++end) {
        if (end > last || tries == max_tries_a_case || cases.size() == max_cases) return std::nullopt;
        // After a long test case, the next is taken to begin as the first did.
        if (end < last && end > begin + 8 && outline.line(end).size() != outline.line(first).size()) continue;
        const std::array others{NodeRange{lines[first], lines[begin]}, NodeRange{lines[end], lines[last]}};
        const Attempt result = subject.attempt(without(base, others));
        if (result == Attempt::kept) return std::nullopt;
        ++tries;
        if (result == Attempt::illegal) continue;
        cases.bounds.push_back(lines[end]);
        begin = end;
        tries = 0;
    }
    return cases;
}

}  // namespace

void cut_runs(Subject& subject) {
    std::vector<Axis> axes = find_axes(subject.tree());
    std::size_t size_at_start = subject.tree().size();
    for (std::size_t i = 0; i < axes.size();) {
        for (CutProgress progress; i < axes.size() && cut_once(subject, axes[i], progress);)
            axes = find_axes(subject.tree());
        // A much shorter input has other axes, and the likeliest come first.
        const bool is_much_shorter = 3 * subject.tree().size() <= 2 * size_at_start;
        if (is_much_shorter) size_at_start = subject.tree().size();
        i = is_much_shorter ? 0 : i + 1;
    }
}

void cut_test_cases(Subject& subject) {
    for (const Frame frame : {Frame{true, false}, Frame{false, true}, Frame{false, false}}) {
        const Outline outline(subject.tree());
        if (outline.lines().size() < 3) return;
        if (frame.has_count && (!begins_with_one_number(subject.tree(), outline) || subject.tree()[2].number < 2))
            continue;
        std::optional<Sequence> cases = try_each_test_case(subject, frame);
        if (!cases || cases->size() < 3) continue;
        CutProgress progress;
        cut_once(subject, {frame.has_count ? std::optional<std::size_t>(2) : std::nullopt, {*cases}}, progress);
    }
}

void cut_any_lines(Subject& subject) {
    constexpr std::size_t max_lines = 24;
    const ValueTree base = subject.tree();
    const Outline outline(base);
    const Sequence& lines = outline.lines();
    if (lines.size() > max_lines) return;
    for (std::size_t begin = 1; begin < lines.size(); ++begin) {
        // The run may be one item of whatever the first line, or the line before it, counts.
        std::vector<std::size_t> counters = integers_on(base, outline.line(0));
        if (begin > 1) std::ranges::copy(integers_on(base, outline.line(begin - 1)), std::back_inserter(counters));
        counters.resize(std::min<std::size_t>(counters.size(), 4));
        for (std::size_t end = begin + 1; end <= lines.size(); ++end) {
            const Sequence run{{lines.bounds[begin], lines.bounds[end]}};
            if (subject.improves(cut(base, {std::nullopt, {run}}, 0, 1))) return;
            for (const std::size_t counter : counters) {
                if (base[counter].number > 0 && subject.improves(cut(base, {counter, {run}}, 0, 1))) return;
            }
        }
    }
}

}  // namespace puri::check
