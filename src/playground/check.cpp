#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "catalogue/builtin.hpp"
#include "check/advice/advice.hpp"
#include "check/problem/assemble.hpp"
#include "check/report/html.hpp"
#include "check/report/sentences.hpp"
#include "explain/render.hpp"
#include "playground/worker_executor.hpp"
#include "text/display.hpp"
#include "text/phrases/check.hpp"
#include "text/phrases/command_line.hpp"
#include "text/phrases/playground.hpp"

namespace puri::playground {
namespace {

using check::Form;
using check::Seconds;
using check::Verdict;

WorkerProgram program_from(const json& given, std::string role, Form form, std::uint64_t memory_limit_mb) {
    constexpr std::size_t max_bytes = std::size_t{1} << 20;
    WorkerProgram program{std::move(role), given.at("language") == "python", given.at("source"), form, memory_limit_mb};
    if (program.source.size() > max_bytes) throw Failure(program.file() + ": " + say::solution_too_large());
    return program;
}

class BrowserCheck {
public:
    BrowserCheck(const json& request, const Host& host) : request_(&request), host_(&host) {
        const std::string name = request.at("problem");
        builtin_ = check::find_builtin(name);
        if (builtin_ == nullptr && !request.contains("own")) throw Failure(say::unknown_problem(in_quotes(name)));
        problem_ = builtin_ != nullptr ? builtin_->problem : own_problem(request.at("own"));
        const check::Limits limits = builtin_ != nullptr ? builtin_->limits : check::Limits{Seconds(10), 1024};
        solution_ = program_from(request.at("solution"), "solution", problem_.form, limits.memory_mb);

        // A judge's own limit leaves little room, where an assumed one is generous already.
        const double slowdown = request.at("slowdown");
        const bool is_assumed = builtin_ != nullptr && !builtin_->limits_published;
        time_limit_ = limits.time * slowdown * (builtin_ != nullptr && !is_assumed ? 2 : 1);
        if (is_assumed) solution_.time_for_tiny_input = Seconds(slowdown + 1);
    }

    json run() {
        std::optional<check::Report> found = try_earlier_input();
        if (!found) found = search({});
        check::Report& report = *found;
        if (report.outcome.verdict != Verdict::pass) add_advice(report);

        json result{{"verdict", name_of(report.outcome.verdict)},
                    {"heading", words_of(verdict_in_words(report.outcome.verdict))},
                    {"html", html_of(report)},
                    {"line", report.outcome.crash.line}};
        if (may_be_the_browsers_stack(report)) {
            result["verdict"] = "none";
            result["heading"] = words_of(say::no_verdict());
        }
        if (report.counterexample) result["input"] = report.counterexample->input;
        return result;
    }

private:
    // An endless recursion shows on the very smallest inputs. One that came later, or on an input of unknown depth, may
    // only be deep.
    [[nodiscard]] bool may_be_the_browsers_stack(const check::Report& report) const {
        return !solution_.is_python && report.outcome.crash.deep && report.counterexample &&
               (builtin_ == nullptr || report.counterexample->phase > check::Phase::example);
    }

    check::Problem own_problem(const json& own) {
        constexpr std::uint64_t helper_memory_mb = 1536;
        const Form form = own.at("form") == "function" ? Form::function : Form::program;
        const auto helper = [&](const char* role, Form its_form) {
            const WorkerProgram program = program_from(own.at(role), role, its_form, helper_memory_mb);
            return check::Helper{program.file(), std::make_shared<WorkerExecutor>(*host_, program)};
        };
        check::ProblemParts parts{.form = form,
                                  .reference = helper("reference", form),
                                  .generators = {{helper("generator", Form::program), true}}};
        if (own.contains("tolerance")) parts.tolerance = own.at("tolerance").get<double>();
        reference_ = parts.reference.name.in(Language::english);
        return assemble_problem(std::move(parts));
    }

    check::Report search(std::optional<std::string> input) {
        WorkerExecutor solution(*host_, solution_);
        Seconds next_word{};
        const auto on_progress = [&](const Text& activity, double share) {
            if (host_->clock() < next_word) return;
            next_word = host_->clock() + Seconds(0.1);
            host_->on_progress(written({{"activity", words_of(activity)}, {"share", share}}));
        };
        return check::search(problem_, solution,
                             {.time_limit = {time_limit_},
                              .input = std::move(input),
                              .clock = host_->clock,
                              .on_progress = on_progress});
    }

    // Nothing if it passes now, or is not a legal input.
    std::optional<check::Report> try_earlier_input() {
        if (!request_->contains("earlierInput")) return std::nullopt;
        std::string input;
        try {
            input = problem_.read(say::earlier_input(), request_->at("earlierInput").get<std::string>(), {});
        } catch (const Failure& failure) {
            opening_ = failure.text() + ". " + say::earlier_input_unused() + " ";
            return std::nullopt;
        }
        check::Report report = search(std::move(input));
        if (check::is_unrunnable(report.outcome.verdict)) return report;
        if (may_be_the_browsers_stack(report)) return std::nullopt;  // the smallest inputs may settle it
        passes_earlier_input_ = !report.counterexample;
        opening_ = (report.counterexample ? say::earlier_input_fails() : say::earlier_input_passes()) + " ";
        return report.counterexample ? std::optional(std::move(report)) : std::nullopt;
    }

    void add_advice(check::Report& report) {
        const check::UsualMistakes mistakes =
            solution_.is_python ? check::python_mistakes() : check::javascript_mistakes();
        check::FixTest test;
        if (const std::optional<check::Counterexample>& example = report.counterexample) {
            test = [&](const std::string& source) {
                WorkerProgram program = solution_;
                program.source = source;
                WorkerExecutor fixed(*host_, std::move(program));
                return !check::Judge(problem_, fixed, {std::min(time_limit_, Seconds(2))})
                            .try_alone(example->input)
                            .failed();
            };
        }
        report.crash_source = check::source_line(solution_.source, report.outcome.crash.line);
        if (auto advice = advise({&mistakes, solution_.source, {problem_.form}}, report.outcome, test))
            report.hint = std::move(advice);
    }

    [[nodiscard]] std::string html_of(const check::Report& report) const {
        const bool is_pass = report.outcome.verdict == Verdict::pass;
        Text story = is_pass ? report::story_of_pass(reference_, report) : report.outcome.message;
        std::string drawing;
        if (const std::optional<check::Counterexample>& example = report.counterexample) {
            story = report::story_of_failure(report, *example);
            if (const auto walkthrough =
                    report::walk_through(builtin_ != nullptr ? builtin_->name : "", example->input))
                drawing = explain::input_element(*walkthrough);
        }
        const Text opening =
            passes_earlier_input_ && report.counterexample ? say::another_input_fails() + " " : opening_;
        std::string html = report::findings_html(report, opening + story, drawing);
        if (check::is_unrunnable(report.outcome.verdict)) return html;
        Text caveat = is_pass ? say::pass_is_no_proof() : say::follows_statement();
        if (builtin_ == nullptr) caveat = is_pass ? say::agreement_is_no_proof() : say::follows_reference();
        return html + report::small_html(caveat + " " +
                                         say::browser_limits(fmt::format("{:g}", time_limit_.count()),
                                                             grouped(solution_.memory_limit_mb)));
    }

    const json* request_;
    const Host* host_;
    const check::BuiltinProblem* builtin_ = nullptr;
    std::optional<std::string> reference_;
    check::Problem problem_;
    WorkerProgram solution_{};
    Seconds time_limit_{};
    Text opening_;
    bool passes_earlier_input_ = false;
};

}  // namespace

std::string check_solution(const std::string& request, const Host& host) {
    return answer(request, [&](const json& fields) { return BrowserCheck(fields, host).run(); });
}

}  // namespace puri::playground
