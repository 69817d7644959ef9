#include "process/keeper.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <tuple>

#include "process/confinement.hpp"

namespace puri::process {
namespace {

constexpr int control_descriptor = 7;

[[noreturn]] void report_and_exit(KeeperReport report) {
    std::ignore = ::write(control_descriptor, &report, sizeof report);
    ::_exit(0);
}

void arrange_descriptors(const KeeperPlan& plan) {
    // All move out of the way first, since one may sit where another belongs.
    std::array<int, control_descriptor + 1> moved{};
    for (std::size_t i = 0; i < moved.size(); ++i) {
        moved[i] = ::fcntl(i < plan.descriptors.size() ? plan.descriptors[i] : plan.control, F_DUPFD, moved.size());
    }
    for (std::size_t i = 0; i < moved.size(); ++i) ::dup2(moved[i], static_cast<int>(i));
    ::closefrom(control_descriptor + 1);
    ::fcntl(control_descriptor, F_SETFD, FD_CLOEXEC);
}

void set_limit(int resource, rlim_t value) {
    rlimit limit{};
    ::getrlimit(resource, &limit);
    limit.rlim_cur = std::min(value, limit.rlim_max);
    ::setrlimit(resource, &limit);
}

[[noreturn]] void become_child(const KeeperPlan& plan) {
    ::setpgid(0, 0);
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_STACK, plan.max_stack_bytes);
    set_limit(RLIMIT_FSIZE, plan.max_file_bytes);
    set_limit(RLIMIT_DATA, plan.max_data_bytes);  // Java and Node cannot start under RLIMIT_AS
    for (int signal = 1; signal < NSIG; ++signal) std::ignore = std::signal(signal, SIG_DFL);
    sigset_t none{};
    ::sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    if (::chdir(plan.folder) == 0 && (!plan.is_confined || confine_to_working_folder()))
        ::execve(plan.arguments[0], plan.arguments, plan.environment);
    report_and_exit({errno, 0});
}

// The child began as a copy of puri, so a peak no higher than ours may be from before it became the program.
std::uint64_t own_peak_bytes(const rusage& childs) {
    constexpr long slack_kb = 1024;
    rusage ours{};
    ::getrusage(RUSAGE_SELF, &ours);
    return childs.ru_maxrss > ours.ru_maxrss + slack_kb ? 1024 * static_cast<std::uint64_t>(childs.ru_maxrss) : 0;
}

// The status is 0 if puri lets go first.
KeeperReport wait_for_end(pid_t child, const sigset_t& signals) {
    const int deaths = ::signalfd(-1, &signals, 0);
    while (true) {
        int status = 0;
        rusage usage{};
        for (pid_t ended = 0; (ended = ::wait4(-1, &status, WNOHANG, &usage)) > 0;) {
            if (ended == child) return {0, status, own_peak_bytes(usage)};
        }
        std::array<pollfd, 2> watched{{{control_descriptor, POLLIN, 0}, {deaths, POLLIN, 0}}};
        if (::poll(watched.data(), watched.size(), -1) < 0 || watched[0].revents != 0) return {};
        signalfd_siginfo ignored{};
        std::ignore = ::read(deaths, &ignored, sizeof ignored);
    }
}

// Killing a child makes its children ours, so this goes on until there are none.
void kill_descendants() {
    while (true) {
        std::array<char, 4096> list{};
        const int file = ::open("/proc/thread-self/children", O_RDONLY);
        const char* const end = list.data() + std::max<ssize_t>(::read(file, list.data(), list.size()), 0);
        ::close(file);
        if (end == list.data()) return;
        pid_t child = 0;
        // Each number ends in a space, unless the buffer cut it short.
        for (const char* at = list.data(); at < end && (at = std::from_chars(at, end, child).ptr) < end; ++at) {
            ::kill(child, SIGKILL);
            ::waitpid(child, nullptr, 0);
        }
    }
}

}  // namespace

void become_keeper(const KeeperPlan& plan) {
    sigset_t all{};
    ::sigfillset(&all);
    ::sigprocmask(SIG_SETMASK, &all, nullptr);
    std::ignore = std::signal(SIGCHLD, SIG_DFL);
    ::setsid();  // away from the terminal and its Ctrl-C
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    arrange_descriptors(plan);

    const pid_t child = ::fork();
    if (child < 0) report_and_exit({errno, 0});
    if (child == 0) become_child(plan);
    ::close_range(0, control_descriptor - 1, 0);

    const KeeperReport report = wait_for_end(child, all);
    ::kill(-child, SIGKILL);
    kill_descendants();
    report_and_exit(report);
}

}  // namespace puri::process
