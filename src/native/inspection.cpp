#include "native/inspection.hpp"

#include <utility>

#include "check/advice/advice.hpp"
#include "native/languages/runner.hpp"
#include "native/process/interrupt.hpp"
#include "text/display.hpp"
#include "text/phrases/check_hints.hpp"

namespace puri::check {
namespace {

constexpr Seconds inspection_time_limit{3};

// Passes every case in which the sanitizers find nothing. Time, memory and answers are the other search's business.
class UndefinedBehaviourFinder final : public Executor {
public:
    explicit UndefinedBehaviourFinder(std::shared_ptr<const Program> program) : runner_(std::move(program)) {}

    Outcome run(const Job& job) override {
        constexpr int max_slow_cases = 2;
        if (slow_cases_ == max_slow_cases) return {};
        Job generous = job;
        generous.time_limit = inspection_time_limit;
        generous.max_answer_bytes = max_input_bytes;
        Outcome outcome = runner_.run(generous);
        slow_cases_ += outcome.verdict == Verdict::time_limit ? 1 : 0;
        if (outcome.verdict != Verdict::runtime_error || outcome.cause.empty()) return {};
        return outcome;
    }

private:
    Runner runner_;
    int slow_cases_ = 0;
};

Report search_for_undefined_behaviour(Problem problem, std::shared_ptr<const Program> program, SearchOptions options) {
    problem.solve = [](std::string_view) { return Expected(); };
    problem.object = [](auto...) { return std::nullopt; };
    options.on_progress = SearchOptions().on_progress;
    options.skims = true;
    UndefinedBehaviourFinder finder(std::move(program));
    return search(problem, finder, options);
}

bool is_smallest(const Report& report) {
    return report.counterexample && report.counterexample->shrinking == Shrinking::smallest;
}

Text place_of(const Outcome& outcome, const Program& program) {
    if (outcome.crash.line == 0) return say::somewhere();
    return say::on_line(outcome.crash.line, source_line(program.order().source, outcome.crash.line));
}

Text input_in_a_sentence(const Counterexample& example) {
    constexpr std::size_t max_bytes = 120;
    return example.input.size() > max_bytes ? example.size : in_one_line(example.input);
}

}  // namespace

Inspection::Inspection(const ReadyProblem& problem, BuildOrder order, SearchOptions options, bool has_spare_thread) {
    const std::launch when = has_spare_thread ? std::launch::async : std::launch::deferred;
    order.role = Role::inspected;
    order.memory_limit_mb = (3 * order.memory_limit_mb) + 512;
    program_ = std::async(when, [order = std::move(order), stop = stop_building_.get_token()] {
        const process::StoppableWork work(stop);
        return std::make_shared<const Program>(order);
    });
    search_ = std::async(
        when, [&problem, program = program_, options = std::move(options), stop = stop_searching_.get_token()] {
            const process::StoppableWork work(stop);
            if (!program.get()->executable().is_inspected) return Report();
            return search_for_undefined_behaviour(problem.for_one_search(), program.get(), options);
        });
}

Inspection::~Inspection() {
    stop_building_.request_stop();
    stop_searching_.request_stop();
}

void Inspection::add_to(Report& report) {
    // A wrong answer that a known mistake explains need not wait for the slower build.
    if (is_unrunnable(report.outcome.verdict) ||
        (report.outcome.verdict == Verdict::wrong_answer && report.hint && is_smallest(report)))
        return;
    if (report.counterexample) stop_searching_.request_stop();
    try {
        if (!program_.get()->executable().is_inspected) report.warnings.push_back(say::no_sanitizers());
        if (report.counterexample) {
            explain_failure(report, report.counterexample->input);
        } else {
            const Report found = search_.get();
            if (!found.counterexample) return;
            report.warnings.push_back(say::right_by_luck(place_of(found.outcome, *program_.get()), found.outcome.cause,
                                                         input_in_a_sentence(*found.counterexample)));
        }
    } catch (const Failure& failure) {
        report.warnings.push_back(say::inspection_failed(failure.text()));
    }
}

void Inspection::explain_failure(Report& report, const std::string& input) {
    const std::shared_ptr<const Program>& program = program_.get();
    std::ranges::copy(program->executable().compiler_warnings, std::back_inserter(report.warnings));
    if (!program->executable().is_inspected) return;
    Outcome& outcome = report.outcome;
    const Seconds limit = outcome.verdict == Verdict::time_limit ? Seconds(0.5) : inspection_time_limit;
    const Outcome found = Runner(program).run({input, limit, max_input_bytes});
    if (found.verdict != Verdict::runtime_error || found.cause.empty()) return;
    if (outcome.verdict != Verdict::runtime_error) {
        report.warnings.push_back(say::undefined_on_failure(place_of(found, *program), found.cause));
        return;
    }
    outcome.cause = found.cause;
    if (found.crash.line > 0) outcome.crash.line = found.crash.line;
}

}  // namespace puri::check
