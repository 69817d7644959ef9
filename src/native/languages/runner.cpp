#include "native/languages/runner.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "text/phrases/check.hpp"
#include "text/phrases/check_hints.hpp"

namespace puri::check {
namespace {

using process::Event;

constexpr Seconds max_start_up{30};
constexpr std::string_view input_name = "puri-input";

ProgramFacts facts_of(const Program& program) {
    const BuildOrder& order = program.order();
    const Executable& executable = program.executable();
    return {.file = order.file,
            .runtime = executable.command.front(),
            .calling = order.calling,
            .memory_limit_mb = order.memory_limit_mb,
            .is_helper = order.role > Role::inspected,
            .is_inspected = executable.is_inspected,
            .can_be_steered = executable.can_be_steered,
            .crash_openings = executable.crash_openings,
            .read_cause = executable.read_cause,
            .in_users_terms = [&program](std::string_view words) { return program.folder().in_users_terms(words); },
            .line_named_in = [&program](std::string_view words) { return program.folder().line_named_in(words); }};
}

void record_end(CaseRecord& record, const Event& end) {
    static_assert(static_cast<int>(Event::Kind::too_much_output) == static_cast<int>(Ending::too_much_output));
    record.ending = static_cast<Ending>(end.kind);
    record.code = end.code;
    if (end.kind != Event::Kind::signalled) return;
    const char* abbreviation = ::sigabbrev_np(end.code);
    record.signal_name = abbreviation != nullptr ? std::string("SIG") + abbreviation : std::to_string(end.code);
}

}  // namespace

Runner::Runner(std::shared_ptr<const Program> program) : program_(std::move(program)), facts_(facts_of(*program_)) {
    // Baekjoon runs programs in the root folder, so many solutions read "dev/stdin".
    std::filesystem::create_directory(path("dev"));
    std::filesystem::create_symlink("/dev/stdin", path("dev/stdin"));
}

bool Runner::reads_standard_input() const {
    return program_->folder().form() == Form::program && !program_->executable().can_be_steered;
}

// Gives the program's arguments.
std::vector<std::string> Runner::write_case(const Job& job) {
    const auto write = [&](std::string_view name, std::string_view text) {
        const bool is_ended = text.empty() || text.ends_with('\n');
        process::write_scratch_file(path(name), is_ended ? text : std::string(text) + '\n');
        return path(name);
    };
    std::string input = write(input_name, job.input);
    if (job.makes_test_calls) return {std::move(input), "with-test-calls"};
    if (!reads_standard_input()) return {std::move(input)};
    std::vector<std::string> arguments = job.arguments;
    for (const std::string_view text : job.files)
        arguments.push_back(write("puri-file-" + std::to_string(arguments.size()), text));
    return arguments;
}

std::unique_ptr<process::Child> Runner::start_process(const std::vector<std::string>& arguments) const {
    const Executable& executable = program_->executable();
    process::Launch launch = program_->folder().launch_in(folder_.path(), executable.command,
                                                          program_->order().memory_limit_mb + executable.runtime_mb);
    if (executable.driver == Driver::none)
        launch.arguments.insert(launch.arguments.end(), arguments.begin(), arguments.end());
    if (reads_standard_input()) launch.input = path(input_name);
    // As on Baekjoon, only its memory limit bounds a program's stack.
    launch.has_unlimited_stack = program_->folder().form() == Form::program || executable.is_inspected;
    launch.may_reserve_anything = executable.is_inspected;
    return std::make_unique<process::Child>(std::move(launch));
}

Outcome Runner::run(const Job& job) {
    const Driver driver = program_->executable().driver;
    const std::vector<std::string> arguments = write_case(job);
    if (job.needs_fresh_state && child_is_used_ && driver != Driver::forking) child_.reset();
    if (!child_) {
        child_ = spare_ ? std::move(spare_) : start_process(arguments);
        child_is_used_ = false;
    }
    // Starting a runtime takes longer than most cases, so the next one starts meanwhile. A solution will need it for a
    // failure or a large case, if not sooner.
    const bool needs_spare =
        exits_after_each_case_ || (driver == Driver::in_process && program_->order().role == Role::solution);
    if (needs_spare && !spare_) spare_ = start_process({});
    const bool fresh_state = !std::exchange(child_is_used_, true) || driver == Driver::forking;

    // Debug prints are welcome, even some for every number of the input.
    const std::uint64_t debug_bytes = (std::uint64_t{8} << 20U) + (64 * job.input.size());
    if (driver != Driver::none) child_->prompt(arguments);
    CaseRecord record = follow_case({.time = job.time_limit,
                                     .output_bytes = reads_standard_input() ? job.max_answer_bytes : debug_bytes,
                                     .error_bytes = debug_bytes,
                                     .message_bytes = job.max_answer_bytes + (std::uint64_t{16} << 20U),
                                     .keeps_all_output = reads_standard_input()});
    if (!record.started) program_->refuse_old_tool();
    process::Printed printed = child_->take_output();
    if (record.process_lives) {
        child_->kill_strays(driver == Driver::forking);
    } else {
        child_.reset();
        exits_after_each_case_ =
            driver == Driver::in_process && reads_standard_input() && record.ending == Ending::exited;
    }
    record.output = std::move(printed.output.text);
    record.errors = std::move(printed.errors.text);
    const Reply* frames = record.find(Reply::Kind::frames);
    const std::optional<std::string> addresses = frames != nullptr ? std::optional(frames->text) : std::nullopt;
    Outcome outcome = outcome_of(std::move(record), facts_, job);
    if (!process::can_watch_processes()) outcome.warnings.push_back(say::memory_unwatched());
    outcome.fresh_state = fresh_state;
    if (outcome.verdict == Verdict::runtime_error && addresses) find_crash_line(*addresses, outcome.crash);
    return outcome;
}

CaseRecord Runner::follow_case(const process::WaitLimits& limits) {
    CaseRecord record{.started = program_->executable().driver == Driver::none};
    Event end{};
    child_->restart_clock();
    // A driver sends only so many, and counting them keeps a solution from stretching its time with more.
    constexpr int max_messages = 10;
    for (int messages = 0; messages < max_messages; ++messages) {
        process::WaitLimits now = limits;
        if (!record.started) now.time = max_start_up;
        end = child_->wait(now);
        record.time = child_->time_used();
        if (end.kind != Event::Kind::message) break;

        Reply reply = parse_reply(std::exchange(end.message, {}));
        if (reply.kind == Reply::Kind::exit || reply.kind == Reply::Kind::signal) {
            end = {reply.kind == Reply::Kind::exit ? Event::Kind::exited : Event::Kind::signalled, reply.code};
            end.peak_bytes = 1024 * static_cast<std::uint64_t>(std::max(reply.peak_kb, 0));
            record.process_lives = true;
            break;
        }
        if (reply.kind == Reply::Kind::start) {
            record.started = true;
            child_->restart_clock();
        } else {
            record.replies.push_back(std::move(reply));
        }
    }
    // A brief spike falls between two looks, but the kernel remembers it. A case that quick has touched little.
    const Executable& executable = program_->executable();
    const bool is_shared = record.process_lives && executable.driver == Driver::in_process;
    if (end.peak_bytes > (program_->order().memory_limit_mb + executable.runtime_mb) << 20U ||
        (is_shared && record.time > Seconds(0.002) && child_->is_over_memory())) {
        end.kind = Event::Kind::out_of_memory;
        record.process_lives = false;
    }
    record_end(record, end);
    return record;
}

void Runner::find_crash_line(const std::string& addresses, Crash& crash) {
    const auto& find_line = program_->executable().find_line;
    const bool is_wanted = program_->order().role <= Role::inspected;  // a validator may say no by a signal, and often
    if (!find_line || !is_wanted) return;
    const auto [entry, is_new] = lines_.emplace(addresses, 0);
    if (is_new) entry->second = find_line(addresses);
    if (entry->second > 0) crash.line = entry->second;
}

}  // namespace puri::check
