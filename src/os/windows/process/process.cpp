#include "os/process.hpp"

#include <windows.h>
// The order matters.
#include <psapi.h>

#include <algorithm>
#include <array>
#include <utility>

#include "os/windows/process/pipe.hpp"
#include "os/windows/process/start.hpp"
#include "os/windows/wide_text.hpp"

namespace puri::os {
namespace {

// With the numbers that they have on Linux, so that reports are the same.
enum Signal : std::uint8_t { illegal = 4, trapped = 5, aborted = 6, arithmetic = 8, bad_access = 11 };

// An exception that nothing handles becomes the exit code.
Exit exit_with(DWORD code) {
    constexpr DWORD fatal_app_exit = 0x40000015;
    switch (code) {
        case EXCEPTION_ACCESS_VIOLATION:
        case EXCEPTION_IN_PAGE_ERROR:
        case EXCEPTION_GUARD_PAGE:
        case EXCEPTION_STACK_OVERFLOW: return {true, bad_access};
        case EXCEPTION_INT_DIVIDE_BY_ZERO:
        case EXCEPTION_INT_OVERFLOW: return {true, arithmetic};
        case EXCEPTION_ILLEGAL_INSTRUCTION:
        case EXCEPTION_PRIV_INSTRUCTION: return {true, illegal};
        case EXCEPTION_BREAKPOINT: return {true, trapped};
        default: break;
    }
    const bool is_exception = (code >> 16U) == 0xC000 || code == fatal_app_exit;
    return is_exception ? Exit{true, aborted} : Exit{false, static_cast<int>(code & 0xFFU)};
}

Handle open_for_a_child(const std::wstring& name, DWORD access) {
    SECURITY_ATTRIBUTES inheritable{sizeof inheritable, nullptr, TRUE};
    return owned(::CreateFileW(name.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                               &inheritable, OPEN_EXISTING, 0, nullptr),
                 "CreateFile");
}

}  // namespace

class Process::State {
    friend Process;

public:
    explicit State(const Launch& launch) : job_(launch) {}

private:
    bool take_news(Streams& into) {
        // The driver is the last process to start, and it starts no other before its first prompt.
        if (prompts_ && first_members_.empty() && prompts_->is_open()) first_members_ = job_.members();
        if (prompts_ && !first_members_.empty()) prompts_->write(std::exchange(unsent_, {}));
        const bool has_output = output_.read(into.output);
        const bool has_errors = errors_.read(into.errors);
        return (replies_ && replies_->read(into.replies)) || has_output || has_errors;
    }

    void await_news(std::chrono::milliseconds wait) const {
        std::vector<HANDLE> events{output_.event(), errors_.event(), exit_ ? nullptr : process_.get()};
        if (prompts_ && replies_) events.insert(events.end(), {prompts_->event(), replies_->event()});
        std::erase(events, nullptr);
        ::WaitForMultipleObjects(static_cast<DWORD>(events.size()), events.data(), FALSE,
                                 static_cast<DWORD>(wait.count()));
    }

    // Gives true only once.
    bool has_just_ended() {
        if (exit_ || ::WaitForSingleObject(process_.get(), 0) != WAIT_OBJECT_0) return false;
        DWORD code = 0;
        ::GetExitCodeProcess(process_.get(), &code);
        exit_ = exit_with(code);
        if (PROCESS_MEMORY_COUNTERS memory{}; ::GetProcessMemoryInfo(process_.get(), &memory, sizeof memory) != 0)
            exit_->peak_bytes = memory.PeakWorkingSetSize;
        job_.kill();
        return true;
    }

    std::string name_ = new_pipe_name();
    ServedPipe output_{name_ + ".output"}, errors_{name_ + ".errors"};
    std::optional<ServedPipe> prompts_, replies_;
    std::string unsent_;  // until the driver has opened its channel
    Handle input_, process_;
    std::optional<Exit> exit_;
    std::vector<ProcessId> first_members_;  // a launcher such as py.exe, and the runtime that it has started
    Job job_;
};

std::optional<std::uint64_t> stack_cap_for(const Launch& /*launch*/) {
    return std::nullopt;
}

std::string signal_name(int signal) {
    switch (signal) {
        case illegal: return "SIGILL";
        case trapped: return "SIGTRAP";
        case aborted: return "SIGABRT";
        case arithmetic: return "SIGFPE";
        case bad_access: return "SIGSEGV";
        default: return std::to_string(signal);
    }
}

Process::Process(Launch launch) : state_(std::make_unique<State>(launch)) {
    State& state = *state_;
    if (launch.has_channel) {
        state.prompts_.emplace(state.name_ + ".prompts");
        state.replies_.emplace(state.name_ + ".replies");
        launch.variables.push_back("PURI_CHANNEL=" + state.name_);
    }
    state.input_ = open_for_a_child(launch.input.empty() ? L"NUL" : launch.input.native(), GENERIC_READ);
    // A runtime asks a pipe what kind it is, which takes the right to read its attributes.
    const Handle output = open_for_a_child(to_utf16(state.name_ + ".output"), GENERIC_WRITE | FILE_READ_ATTRIBUTES);
    const Handle errors = open_for_a_child(to_utf16(state.name_ + ".errors"), GENERIC_WRITE | FILE_READ_ATTRIBUTES);
    state.process_ = start_in(state.job_, launch, {state.input_.get(), output.get(), errors.get()});
}

Process::~Process() = default;

void Process::prompt(std::string_view bytes) {
    ::SetFilePointerEx(state_->input_.get(), {}, nullptr, FILE_BEGIN);
    state_->unsent_ += bytes;
}

bool Process::read(Streams& into, std::chrono::milliseconds wait) {
    State& state = *state_;
    if (state.take_news(into)) return true;
    if (wait > std::chrono::milliseconds()) state.await_news(wait);
    // The pipes are read after the end is seen, so that nothing is missed that was written just before it.
    const bool has_just_ended = state.has_just_ended();
    return state.take_news(into) || has_just_ended;
}

std::optional<Exit> Process::exit() const {
    return state_->exit_;
}

std::vector<ProcessId> Process::family() {
    return state_->job_.members();
}

void Process::kill_strays(bool /*keep_own_children*/) {
    if (state_->first_members_.empty()) return;
    for (const ProcessId id : family()) {
        if (std::ranges::count(state_->first_members_, id) > 0) continue;
        if (const Handle stray(::OpenProcess(PROCESS_TERMINATE, FALSE, static_cast<DWORD>(id))); stray)
            ::TerminateProcess(stray.get(), 1);
    }
}

}  // namespace puri::os
