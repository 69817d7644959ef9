// Starting a program, hearing from it, and ending it with all that it has started.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "os/usage.hpp"

namespace puri::os {

struct Launch {
    std::vector<std::string> arguments;  ///< The first is the program's path.
    std::filesystem::path folder;        ///< Where it runs.
    std::vector<std::string> variables;  ///< All that it gets, as NAME=VALUE.
    std::filesystem::path input;         ///< The file that is its standard input, if any.
    /// The most that it may have in RAM, with its descendants. The caller watches that, and the system enforces only a
    /// far higher bound.
    std::uint64_t memory_bytes = 0;
    bool may_reserve_anything = false;  ///< The sanitizers reserve terabytes.
    /// Otherwise it has the usual 8 MB, whatever this shell has chosen. On Windows a program's own file decides.
    bool has_unlimited_stack = false;
    /// The variable PURI_CHANNEL then holds a name. The program can open NAME.prompts to read, and NAME.replies to
    /// write.
    bool has_channel = false;
    /// It is kept from changing anything outside its folder and from starting a process, as far as the system can.
    bool is_confined = false;
};

/// Whether a confined process can change nothing at all outside its folder.
[[nodiscard]] bool is_confinement_complete();

/// The bytes of stack that the program will get, if a hard limit of our own makes that less than it should have.
[[nodiscard]] std::optional<std::uint64_t> stack_cap_for(const Launch& launch);

struct Streams {
    std::string output, errors, replies;
};

struct Exit {
    bool is_signal = false;  ///< An exception that nothing handled on Windows counts as the signal of that meaning.
    int code = 0;            ///< The exit status, from 0 to 255, or the signal.
    std::uint64_t peak_bytes = 0;  ///< Of memory. 0 if that is not known.
};

/// Such as "SIGSEGV". Of an unusual one, only its number.
[[nodiscard]] std::string signal_name(int signal);

/// Its destruction kills the program and all its descendants, and so does the death of puri.
class Process {
public:
    /// This, or else exit(), throws a Failure if the machine will not start it.
    explicit Process(Launch launch);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Sends a few kilobytes at most into the channel, without waiting. Standard input is back at its start.
    void prompt(std::string_view bytes);

    /// Appends what has arrived, and waits only if nothing has. False if there was no news.
    bool read(Streams& into, std::chrono::milliseconds wait);

    /// Set once read() has seen the program end.
    [[nodiscard]] std::optional<Exit> exit() const;

    /// The program and its descendants, as far as they are running.
    [[nodiscard]] std::vector<ProcessId> family();

    /// Kills what the program has started. One that forks copies of itself may keep those.
    void kill_strays(bool keep_own_children);

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace puri::os
