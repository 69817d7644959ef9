// A program run under limits. They guard against mistakes, not against malice.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "io/file.hpp"
#include "process/stopwatch.hpp"

namespace puri::process {

/// All of a child's variables. It inherits only those that are named, since any other may hold a secret, or a setting
/// that would change a verdict.
struct Environment {
    std::vector<std::string> set;  ///< NAME=VALUE
    std::vector<const char*> inherited;
};

struct Launch {
    std::vector<std::string> arguments;  ///< The first is the program's path.
    std::filesystem::path folder;        ///< Where it runs.
    Environment environment;
    std::filesystem::path input = "/dev/null";
    std::uint64_t memory_bytes = 0;     ///< The most that it may have in RAM, with its descendants.
    bool may_reserve_anything = false;  ///< The sanitizers reserve terabytes.
    bool has_unlimited_stack = false;   ///< Otherwise it has the usual 8 MB, whatever this shell has chosen.
    std::uint64_t max_file_bytes = std::uint64_t{1} << 30U;
    bool is_confined = false;  ///< To its folder, as confinement.hpp describes.
};

/// The bytes of stack that the child will get, if a hard limit of our own makes that less than it should have.
[[nodiscard]] std::optional<std::uint64_t> stack_cap_for(const Launch& launch);

struct WaitLimits {
    Seconds time;                             ///< Since the clock was restarted.
    std::uint64_t output_bytes, error_bytes;  ///< Since the last take_output().
    std::uint64_t message_bytes = 0;
    bool keeps_all_output = false;
    /// Many messages are on their way. Being woken for each would cost the child more than a small case does, so they
    /// are left to gather for a moment.
    bool expects_many = false;
};

struct Event {
    enum class Kind : std::uint8_t { message, exited, signalled, out_of_time, out_of_memory, too_much_output };

    Kind kind;
    int code = 0;  ///< The exit status, or the signal.
    std::string message;
    std::uint64_t peak_bytes = 0;  ///< Of memory, when it has ended. 0 if that is not known.
};

/// What a child wrote to one stream. Of a long text only the last megabyte or two, unless all of it is to be kept.
struct Stream {
    std::string text;
    std::uint64_t bytes = 0;
};

struct Printed {
    Stream output, errors;
};

/// Besides its standard streams, the child can read prompts on descriptor 3, and send messages on descriptor 4, each
/// ended by a zero byte. Descriptors 5 and 6 are empty files in memory. Destruction kills it and all its descendants.
class Child {
public:
    /// Throws a Failure if the machine will not start it.
    explicit Child(Launch launch);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    /// Sends each word with a zero byte after it, and then a line end. Standard input is back at its start.
    void prompt(const std::vector<std::string>& words);

    /// Waits for the next event. After any but a message, the child is of no more use. Time in which other work
    /// kept it from a processor does not count, up to four times the limit. Throws Interrupted.
    Event wait(const WaitLimits& limits);

    void restart_clock() { stopwatch_ = {}; }
    [[nodiscard]] Seconds time_used() const { return stopwatch_.charged(); }

    /// Whether it is, or has ever been, over its limit. wait() asks this too, but only now and then.
    [[nodiscard]] bool is_over_memory();

    /// All that was printed before the last event.
    Printed take_output();

    /// Kills what the child was last seen to have started. One that forks copies of itself may keep those.
    void kill_strays(bool keep_own_children);

private:
    using Clock = std::chrono::steady_clock;

    bool read_streams(int wait_ms);
    Event read_ending();

    std::string program_;
    std::uint64_t memory_bytes_;
    pid_t keeper_ = 0;
    io::File input_, control_, prompts_, messages_, output_, errors_;
    Printed printed_;
    std::string unread_messages_;
    bool ended_ = false, keeps_all_output_ = false;
    Stopwatch stopwatch_;
    Clock::time_point last_look_ = Clock::now();
    std::vector<pid_t> family_;  // at the last look
};

}  // namespace puri::process
