#include "check/problem/fixed_inputs.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "check/problem/faults.hpp"
#include "check/problem/input_text.hpp"
#include "text/display.hpp"
#include "text/phrases/check_folders.hpp"

namespace puri::check {
namespace {

constexpr std::size_t max_example_bytes = std::size_t{16} << 10U;

class FixedInputs final : public CaseSource {
public:
    FixedInputs(const ProblemParts& parts, Problem problem)
        : problem_(std::move(problem)),
          waiting_(parts.fixed_inputs.begin(), parts.fixed_inputs.end()),
          planned_(waiting_.size()) {
        std::ranges::stable_sort(waiting_, {}, size_of);
        if (parts.takes_no_input) examples_.push_back({"", say::no_input()});
    }

    std::optional<Case> next(Phase phase) override {
        while (!waiting_.empty() && size_of(waiting_.front()) <= max_example_bytes) examples_.push_back(take_waiting());
        if (phase == Phase::largest && !waiting_.empty()) return take_waiting();
        if (phase != Phase::example || examples_.empty()) return std::nullopt;
        Case example = std::move(examples_.front());
        examples_.pop_front();
        return example;
    }

    [[nodiscard]] bool is_essential() const override { return true; }
    [[nodiscard]] Text name() const override { return say::fixed_inputs(); }
    [[nodiscard]] std::size_t planned() const override { return planned_; }

private:
    static std::size_t size_of(const FixedInput& fixed) { return fixed.file ? fixed.file->bytes : SIZE_MAX; }

    Case take_waiting() {
        const FixedInput fixed = std::move(waiting_.front());
        waiting_.pop_front();
        Case made;
        if (fixed.file) {
            const Text name = printable(fixed.file->name);
            made = {problem_.read(name, read_input(*fixed.file), {}), name};
        } else if (fixed.program) {
            // It prints one large input, and only once.
            const Job job{.time_limit = 6 * helper_time_limit, .max_answer_bytes = max_input_bytes};
            made = {printed_input(fixed.program->name, fixed.program->executor->run(job), problem_.form),
                    fixed.program->name};
        }
        try {
            if (fixed.answer) require_agreement(made.input, *fixed.answer);
        } catch (const UnfitInput& fault) {
            throw ProblemFault(misfit_of(made.origin, problem_.oracle->file(), fault.text()));
        }
        return made;
    }

    void require_agreement(std::string_view input, const NamedText& file) const {
        const Text name = printable(file.name);
        std::string stored = plain_text(name, read_input(file));
        trim_end(stored);
        const std::string computed = problem_.oracle->solve(input).answer;
        const Text reference = printable(problem_.oracle->file());
        const std::optional<Objection> objection = problem_.object(input, stored, computed);
        if (!objection) return;
        if (!objection->difference)
            throw ProblemFault(say::reference_fails_checker(reference, name) + "\n" + objection->checker_says);
        const Difference at = *objection->difference;
        const auto line_at = [](std::string_view text, std::size_t offset) {
            const std::size_t begin = offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1;
            return in_quotes(text.substr(begin, text.find('\n', begin) - begin));
        };
        throw ProblemFault(say::reference_contradicts(reference, name, line_at(computed, at.in_actual),
                                                      line_at(stored, at.in_expected)));
    }

    Problem problem_;
    std::deque<FixedInput> waiting_;
    std::deque<Case> examples_;
    std::size_t planned_;
};

}  // namespace

std::unique_ptr<CaseSource> fixed_inputs_of(const ProblemParts& parts, const Problem& problem) {
    return std::make_unique<FixedInputs>(parts, problem);
}

}  // namespace puri::check
