#include "native/check.hpp"

#include <utility>

#include "check/advice/advice.hpp"
#include "native/inspection.hpp"
#include "native/languages/runner.hpp"
#include "native/run_ahead.hpp"
#include "text/display.hpp"
#include "text/phrases/check.hpp"
#include "text/phrases/check_folders.hpp"

namespace puri::check {
namespace {

Report search_with(const Problem& problem, const BuildOrder& build, const SearchOptions& options,
                   bool has_spare_thread) {
    const auto program = std::make_shared<const Program>(build);
    Runner in_turn(program);
    if (!has_spare_thread) return search(problem, in_turn, options);
    Runner ahead(program);
    RunAhead both(in_turn, ahead);
    return search(problem, both, options);
}

Report build_and_search(const ReadyProblem& problem, const BuildOrder& build, const CheckOrder& order) {
    std::optional<Inspection> inspection;
    if (require_toolchain(build.file, build.calling.form).can_inspect)
        inspection.emplace(problem, build, order.search, order.has_spare_thread);
    try {
        Report report =
            search_with(problem.for_one_search(), build, order.search, order.has_spare_thread && !inspection);
        if (inspection) {
            order.search.on_progress(say::inspecting(), 1);
            inspection->add_to(report);
        }
        return report;
    } catch (const Unbuildable& failure) {
        return {failure.outcome};
    }
}

bool passes(const ReadyProblem& problem, const BuildOrder& build, const std::string& input, TimeLimit limit) {
    try {
        const Problem rules = problem.for_one_search();
        Runner solution(std::make_shared<const Program>(build));
        return !Judge(rules, solution, limit).try_alone(input).failed();
    } catch (const Unbuildable&) {
        return false;
    }
}

void add_advice(Report& report, const ReadyProblem& problem, BuildOrder build, const SearchOptions& options) {
    const Verdict verdict = report.outcome.verdict;
    if (verdict == Verdict::pass) return;
    report.crash_source = source_line(build.source, report.outcome.crash.line);
    const Solution solution{&require_toolchain(build.file, build.calling.form).mistakes, build.source, build.calling};
    FixTest test;
    if (const std::optional<Counterexample>& example = report.counterexample) {
        test = [&](const std::string& source) {
            build.source = source;
            return passes(problem, build, example->input, {std::min(options.time_limit.time, Seconds(2))});
        };
    }
    if (std::optional<Text> advice = advise(solution, report.outcome, test)) report.hint = std::move(advice);
}

}  // namespace

Calling ProblemChoice::calling() const {
    return builtin != nullptr ? Calling{builtin->problem.form} : calling_of(files.metadata);
}

LimitTerms ProblemChoice::limits() const {
    if (builtin != nullptr) {
        const LimitBasis basis = builtin->limits_published ? LimitBasis::exact : LimitBasis::assumed;
        return {builtin->limits, basis, basis};
    }
    LimitTerms terms;
    if (const std::optional<Seconds> time = files.metadata.time_limit) {
        terms.base.time = *time;
        terms.time = LimitBasis::with_allowance;
    }
    if (const std::optional<std::uint64_t> memory = files.metadata.memory_limit_mb) {
        terms.base.memory_mb = *memory;
        terms.memory = LimitBasis::with_allowance;
    }
    return terms;
}

ReadyProblem ProblemChoice::make_ready(process::Cache& cache, std::size_t threads) const {
    if (builtin == nullptr) return build_helpers(files, cache, threads);
    return {[problem = &builtin->problem] { return *problem; }};
}

ProblemChoice choose_problem(const std::string& name, const std::vector<std::filesystem::path>& roots) {
    if (const BuiltinProblem* builtin = find_builtin(name)) return {builtin};
    std::error_code absent;
    // A folder of the user's solutions is often named after the problem, and must not hide it.
    const bool is_folder = std::filesystem::is_directory(name, absent);
    if (!is_folder || !holds_reference(name)) {
        if (const auto folder = find_folder(name, roots)) return {.files = read_folder(*folder)};
    }
    if (is_folder) return {.files = read_folder(name)};
    throw Failure((roots.empty() ? say::no_such_problem : say::no_such_problem_under)(in_quotes(name)));
}

Report check_solution(const ReadyProblem& problem, const std::string& file, CheckOrder order, process::Cache& cache) {
    const Limits limits = order.limits.for_file(file);
    order.search.time_limit = {limits.time, order.limits.time == LimitBasis::with_allowance};
    order.search.clock = [] { return Seconds(std::chrono::steady_clock::now().time_since_epoch()); };
    order.search.on_progress(say::building(), 0);
    Report report;
    try {
        const BuildOrder build{file, read_source(file), order.calling, limits.memory_mb, Role::solution, {}, &cache};
        report = build_and_search(problem, build, order);
        add_advice(report, problem, build, order.search);
    } catch (const UnsupportedLanguage& failure) {
        return {{Verdict::not_run, failure.text()}};
    }
    report.warnings.insert(report.warnings.begin(), problem.warnings.begin(), problem.warnings.end());
    if (std::error_code absent; problem.reference && std::filesystem::equivalent(file, *problem.reference, absent))
        report.warnings.push_back(say::solution_is_reference());
    return report;
}

}  // namespace puri::check
