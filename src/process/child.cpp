#include "process/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <span>
#include <thread>
#include <tuple>
#include <utility>

#include "process/interrupt.hpp"
#include "process/keeper.hpp"
#include "process/system.hpp"
#include "text/display.hpp"
#include "text/phrases/system.hpp"

namespace puri::process {
namespace {

constexpr std::chrono::milliseconds look_interval = Stopwatch::look_interval;
constexpr std::size_t kept_stream_bytes = std::size_t{1} << 20;

struct Pipe {
    io::File reading, writing;

    Pipe() {
        std::array<int, 2> ends{};
        checked(::pipe2(ends.data(), O_CLOEXEC), "pipe");
        reading = io::File(ends[0]);
        writing = io::File(ends[1]);
    }
};

io::File file_in_memory() {
    return io::File(static_cast<int>(checked(::memfd_create("puri", MFD_CLOEXEC), "memfd_create")));
}

rlim_t wanted_stack_bytes(const Launch& launch) {
    return launch.has_unlimited_stack ? RLIM_INFINITY : rlim_t{8} << 20U;
}

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
    return pointers;
}

std::vector<std::string> variables_of(const Environment& environment) {
    std::vector<std::string> variables = environment.set;
    for (const char* name : environment.inherited) {
        if (const char* value = std::getenv(name)) variables.push_back(std::string(name) + '=' + value);
    }
    return variables;
}

// Appends what a pipe holds, in one read since it holds no more than this. Closes it at its end.
std::size_t read_pipe(io::File& pipe, std::string& text) {
    std::array<char, std::size_t{64} << 10> buffer;
    const ssize_t size = ::read(pipe.descriptor(), buffer.data(), sizeof buffer);
    if (size == 0) pipe = io::File();
    if (size <= 0) return 0;
    text.append(buffer.data(), static_cast<std::size_t>(size));
    return static_cast<std::size_t>(size);
}

void read_stream(io::File& pipe, Stream& stream, bool keeps_all) {
    stream.bytes += read_pipe(pipe, stream.text);
    if (!keeps_all && stream.text.size() > 2 * kept_stream_bytes)
        stream.text.erase(0, stream.text.size() - kept_stream_bytes);
}

}  // namespace

std::optional<std::uint64_t> stack_cap_for(const Launch& launch) {
    rlimit limit{};
    ::getrlimit(RLIMIT_STACK, &limit);
    const bool is_capped = limit.rlim_max < std::min<rlim_t>(wanted_stack_bytes(launch), launch.memory_bytes);
    return is_capped ? std::optional<std::uint64_t>(limit.rlim_max) : std::nullopt;
}

Child::Child(Launch launch) : program_(launch.arguments.at(0)), memory_bytes_(launch.memory_bytes) {
    input_ = io::File(static_cast<int>(checked(::open(launch.input.c_str(), O_RDONLY | O_CLOEXEC), "open")));
    Pipe output;
    Pipe errors;
    Pipe prompts;
    Pipe messages;
    const std::array spare_files{file_in_memory(), file_in_memory()};
    std::array<int, 2> sockets{};
    checked(::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, sockets.data()), "socketpair");
    control_ = io::File(sockets[0]);
    const io::File keepers_control(sockets[1]);

    std::vector<std::string> variables = variables_of(launch.environment);
    const std::vector<char*> arguments = pointers_to(launch.arguments);
    const std::vector<char*> environment = pointers_to(variables);
    // Only a backstop: judges count the memory that is touched, and solutions may reserve far more, as Java does for
    // the stack of each thread.
    const rlim_t max_data_bytes =
        launch.may_reserve_anything ? RLIM_INFINITY : (2 * memory_bytes_) + (rlim_t{32} << 30U);
    const KeeperPlan plan{
        arguments.data(),
        environment.data(),
        launch.folder.c_str(),
        max_data_bytes,
        wanted_stack_bytes(launch),
        launch.max_file_bytes,
        {input_.descriptor(), output.writing.descriptor(), errors.writing.descriptor(), prompts.reading.descriptor(),
         messages.writing.descriptor(), spare_files[0].descriptor(), spare_files[1].descriptor()},
        keepers_control.descriptor(),
        launch.is_confined};
    keeper_ = static_cast<pid_t>(checked(::fork(), "fork"));
    if (keeper_ == 0) become_keeper(plan);

    prompts_ = std::move(prompts.writing);
    messages_ = std::move(messages.reading);
    output_ = std::move(output.reading);
    errors_ = std::move(errors.reading);
}

Child::~Child() {
    ::shutdown(control_.descriptor(), SHUT_WR);
    while (::waitpid(keeper_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

void Child::prompt(const std::vector<std::string>& words) {
    ::lseek(input_.descriptor(), 0, SEEK_SET);
    std::string prompt;
    for (const std::string& word : words) prompt.append(word).push_back('\0');
    prompt += '\n';
    std::ignore = ::write(prompts_.descriptor(), prompt.data(), prompt.size());  // if it is gone, wait() will say how
}

Event Child::wait(const WaitLimits& limits) {
    keeps_all_output_ = limits.keeps_all_output;
    if (limits.expects_many && unread_messages_.find('\0') == std::string::npos)
        std::this_thread::sleep_for(std::chrono::microseconds(600));
    std::size_t searched = 0;  // a long message comes in many parts
    for (bool busy = true;; busy = read_streams(static_cast<int>(look_interval.count()))) {
        throw_if_interrupted();
        const std::size_t end = unread_messages_.find('\0', std::exchange(searched, unread_messages_.size()));
        if (end != std::string::npos && !limits.expects_many) read_streams(0);  // its prints came before it
        if (printed_.output.bytes > limits.output_bytes || printed_.errors.bytes > limits.error_bytes ||
            unread_messages_.size() > limits.message_bytes) {
            return {Event::Kind::too_much_output};
        }
        if (end != std::string::npos) {
            Event event{Event::Kind::message, 0, unread_messages_.substr(0, end)};
            unread_messages_.erase(0, end + 1);
            return event;
        }
        if (ended_ && !busy) return read_ending();
        if (ended_ || Clock::now() - last_look_ < look_interval || stopwatch_.elapsed() < look_interval / 2) continue;
        if (is_over_memory()) return {Event::Kind::out_of_memory};
        stopwatch_.look(family_, limits.time);
        if (stopwatch_.charged() > limits.time || stopwatch_.elapsed() > 5 * limits.time)
            return {Event::Kind::out_of_time};
    }
}

// Returns whether any stream had news.
bool Child::read_streams(int wait_ms) {
    std::array<pollfd, 4> watched{{{output_.descriptor(), POLLIN, 0},
                                   {errors_.descriptor(), POLLIN, 0},
                                   {messages_.descriptor(), POLLIN, 0},
                                   {control_.descriptor(), POLLIN, 0}}};
    if (::poll(watched.data(), watched.size(), wait_ms) < 0) return true;
    if (watched[0].revents != 0) read_stream(output_, printed_.output, keeps_all_output_);
    if (watched[1].revents != 0) read_stream(errors_, printed_.errors, false);
    if (watched[2].revents != 0) read_pipe(messages_, unread_messages_);
    // What was written just before the end may have come after its pipe was looked at, so that takes one more round.
    const bool just_ended = watched[3].revents != 0 && !std::exchange(ended_, true);
    return just_ended || (watched[0].revents | watched[1].revents | watched[2].revents) != 0;
}

Event Child::read_ending() {
    KeeperReport report{};
    if (::read(control_.descriptor(), &report, sizeof report) != sizeof report)
        return {Event::Kind::signalled, SIGKILL};
    if (report.start_error != 0) throw Failure(say::cannot_run(printable(program_), system_reason(report.start_error)));
    if (WIFSIGNALED(report.status)) return {Event::Kind::signalled, WTERMSIG(report.status), {}, report.peak_bytes};
    return {Event::Kind::exited, WEXITSTATUS(report.status), {}, report.peak_bytes};
}

bool Child::is_over_memory() {
    last_look_ = Clock::now();
    family_ = descendants_of(keeper_);
    // Until it has started its program, the child is a copy of puri, with all of our memory.
    if (family_.size() == 1 && runs_our_program(family_.front())) return false;
    return use_more_memory_than(family_, memory_bytes_);
}

Printed Child::take_output() {
    return std::exchange(printed_, {});
}

void Child::kill_strays(bool keep_own_children) {
    if (std::exchange(family_, {}).size() <= 1) return;
    // The child is the keeper's first; the others are orphans that it has adopted.
    const std::vector<pid_t> kept = children_of(keeper_);
    for (std::size_t i = keep_own_children ? 1 : 0; i < kept.size(); ++i) {
        for (const pid_t stray : descendants_of(kept[i])) ::kill(stray, SIGKILL);
        if (i > 0) ::kill(kept[i], SIGKILL);
    }
}

}  // namespace puri::process
