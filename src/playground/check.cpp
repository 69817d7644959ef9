#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "catalogue/listing.hpp"
#include "catalogue/signature.hpp"
#include "check/check.hpp"
#include "check/problem/from_files.hpp"
#include "check/problem/source_text.hpp"
#include "check/report/html.hpp"
#include "check/report/small_print.hpp"
#include "check/report/trace.hpp"
#include "explain/render.hpp"
#include "playground/answer.hpp"
#include "playground/browser.hpp"
#include "text/display.hpp"
#include "text/phrases/catalogue.hpp"
#include "text/phrases/diagnosis.hpp"
#include "text/phrases/playground.hpp"

namespace puri::playground {
namespace {

using check::Seconds;
using check::Verdict;

check::ProblemFiles files_in(const json& own) {
    check::ProblemFiles files{.references = {program_in(own, "reference")}, .are_loose = true};
    if (own.contains("generator")) files.generators = {program_in(own, "generator")};
    if (own.contains("validator")) files.validator = program_in(own, "validator");
    if (own.contains("checker")) files.checker = program_in(own, "checker");
    for (const json& example : own.value("examples", json::array())) {
        const std::string name = "example " + std::to_string(files.fixed_inputs.size() + 1);
        check::FixedFile& fixed = files.fixed_inputs.emplace_back();
        fixed.input = check::named_text(name, example.at("input"));
        if (example.contains("answer")) fixed.answer = check::named_text(name, example.at("answer"));
    }
    if (own.at("form") == "function") files.metadata.function = check::Calling().function;
    if (own.contains("tolerance")) files.metadata.tolerance = own.at("tolerance").get<double>();
    return files;
}

check::ReadyProblem problem_in(const json& request, const Browser& browser) {
    if (request.contains("own")) return build_problem(files_in(request.at("own")), browser);
    const std::string name = request.at("problem");
    const std::vector<const catalogue::Entry*> named = catalogue::listing().named(name);
    if (named.size() != 1) throw Failure(say::not_listed(in_quotes(name)));
    return named.front()->ready();
}

// No recursion that ends goes deep on one of the very first inputs, or on a short one whose numbers have one digit.
bool is_too_shallow_to_overflow(const check::Counterexample& example) {
    constexpr std::size_t first_cases = 8;
    constexpr std::size_t short_bytes = 200;
    const auto are_digits = [](unsigned char left, unsigned char right) {
        return std::isdigit(left) != 0 && std::isdigit(right) != 0;
    };
    return (example.phase <= check::Phase::tiny && example.found_at <= first_cases) ||
           (example.input.size() <= short_bytes &&
            std::ranges::adjacent_find(example.input, are_digits) == example.input.end());
}

class BrowserCheck {
public:
    BrowserCheck(const json& request, const Host& host)
        : request_(&request),
          host_(&host),
          browser_(host),
          problem_(problem_in(request, browser_)),
          solution_(program_in(request, "solution")) {}

    json run() {
        check::Report report = request_->contains("input") ? check_on(read("input", say::typed_input())) : search();
        const std::optional<check::Counterexample>& example = report.counterexample;
        const bool overflowed = solution_.name.ends_with(".js") && report.outcome.crash.deep;
        if (overflowed && example && !is_too_shallow_to_overflow(*example))
            throw Failure(say::browser_stack_too_small(solution_.name));
        const std::span<const check::ParameterFacts> parameters = problem_.facts.parameters;
        json result{{"verdict", name_of(report.outcome.verdict)},
                    {"heading", words_of(verdict_in_words(report.outcome.verdict))},
                    {"html", html_of(report)},
                    {"line", report.outcome.crash.line},
                    {"hasSignature", catalogue::has_signature(read_source(solution_).text, parameters)}};
        if (!example) return result;
        result["input"] = example->input;
        result["failure"] = {{"verdict", report.outcome.verdict},
                             {"seconds", report.outcome.time.count()},
                             {"answer", shortened(report.outcome.answer, 200)}};
        return result;
    }

    json diagnose() {
        const json& failure = request_->at("failure");
        const check::Failing failing{read("input", say::typed_input()), failure.at("verdict").get<Verdict>(),
                                     Seconds(failure.at("seconds").get<double>())};
        check::CheckOrder order = order_for({});
        order.search.budget.fix_time *= fix_time_in_a_browser * request_->at("slowdown").get<double>();
        const check::Diagnosis diagnosis = check::diagnose(problem_, solution_, failing, std::move(order), browser_);
        json result{{"html", diagnosis_html(diagnosis, read_source(solution_).text)}};
        if (diagnosis.slow_line) result["line"] = diagnosis.slow_line->line;
        if (diagnosis.fix) result.update({{"line", diagnosis.fix->line}, {"text", diagnosis.fix->text}});
        return result;
    }

    json trace() {
        const std::string input = read("input", say::typed_input());
        const std::optional<check::Trace> trace = trace_solution(problem_, solution_, input, order_for({}), browser_);
        if (!trace || trace->steps.empty()) throw Failure(say::trace_is_empty());
        const std::string answer = request_->at("failure").at("answer");
        return {
            {"player", explain::player_element(walkthrough_of(*trace, read_source(solution_).text, input, answer))}};
    }

private:
    // Cases pass between three threads here, and nobody has to wait: the page is usable meanwhile.
    static constexpr double fix_time_in_a_browser = 2;

    [[nodiscard]] std::string read(const char* field, const Text& name) const {
        return problem_.for_one_search().read(name, request_->at(field).get<std::string>(), {});
    }

    [[nodiscard]] check::CheckOrder order_for(std::optional<std::string> input) const {
        check::CheckOrder order{.limits = problem_.facts.limits, .advice_on_time = say::command_is_quicker()};
        // A judge's own limit leaves little room, where an assumed one is generous already.
        order.limits.base.time *=
            request_->at("slowdown").get<double>() * (order.limits.time == check::LimitBasis::assumed ? 1 : 2);
        order.search.input = std::move(input);
        order.search.on_progress = [host = host_, next_word = std::make_shared<Seconds>()](const Text& activity,
                                                                                           double share) {
            if (host->clock() < *next_word) return;
            *next_word = host->clock() + Seconds(0.1);
            host->on_progress(written({{"activity", words_of(activity)}, {"share", share}}));
        };
        return order;
    }

    // With no input, it searches.
    [[nodiscard]] check::Report check_on(std::optional<std::string> input) const {
        return check::check_solution(problem_, solution_, order_for(std::move(input)), browser_);
    }

    // The report is the search's own, as in the command. The last counterexample only adds a sentence to it, unless it
    // fails where the whole search has passed.
    check::Report search() {
        check::Report report = check_on({});
        if (!request_->contains("earlierInput") || check::is_unrunnable(report.outcome.verdict)) return report;
        check::CheckOrder order;
        try {
            order = order_for(read("earlierInput", say::earlier_input()));
        } catch (const Failure& failure) {
            opening_ = failure.text() + ". " + say::earlier_input_unused() + " ";
            return report;
        }
        if (report.counterexample) {
            opening_ = word_on_earlier_input(order.search, *report.counterexample);
            return report;
        }
        order.search.shrinks_input = order.search.forgives_input = true;
        const check::Report earlier = check::check_solution(problem_, solution_, std::move(order), browser_);
        opening_ = (earlier.counterexample ? say::earlier_input_fails() : say::earlier_input_passes()) + " ";
        return earlier.counterexample ? earlier : report;
    }

    // A sentence is not worth the whole time limit.
    [[nodiscard]] Text word_on_earlier_input(const check::SearchOptions& earlier,
                                             const check::Counterexample& example) const {
        if (request_->at("earlierInput") == example.input) return say::earlier_input_fails() + " ";
        const check::Problem problem = problem_.for_one_search();
        const auto solution = browser_
                                  .build({solution_.name, read_source(solution_).text, problem_.facts.calling,
                                          problem_.facts.limits.base.memory_mb})
                                  .start();
        const Seconds limit = earlier.budget.short_limit;
        const check::Trial trial =
            check::Judge(problem, *solution, {limit}).try_shared(earlier.input.value_or(""), limit);
        return trial.failed() ? Text() : say::another_input_fails() + " ";
    }

    [[nodiscard]] std::string html_of(const check::Report& report) const {
        std::string html = findings_html(problem_.facts, report, opening_, true);
        if (check::is_unrunnable(report.outcome.verdict)) return html;
        return html + "<div id=\"diagnosis\"></div>" +
               check::small_html(caveat_on(problem_.facts, report.outcome.verdict == Verdict::pass) + " " +
                                 say::browser_limits(fmt::format("{:g}", report.limits.time.count()),
                                                     grouped(report.limits.memory_mb)));
    }

    const json* request_;
    const Host* host_;
    Browser browser_;
    check::ReadyProblem problem_;
    check::NamedText solution_;
    Text opening_;
};

}  // namespace

std::string check_solution(const std::string& request, const Host& host) {
    return answer(request, [&](const json& fields) { return BrowserCheck(fields, host).run(); });
}

std::string diagnose(const std::string& request, const Host& host) {
    return answer(request, [&](const json& fields) { return BrowserCheck(fields, host).diagnose(); });
}

std::string trace(const std::string& request, const Host& host) {
    return answer(request, [&](const json& fields) { return BrowserCheck(fields, host).trace(); });
}

}  // namespace puri::playground
