// From what was seen of one case, in a process or in a browser's worker, to its outcome.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "check/run/executor.hpp"
#include "check/run/reply.hpp"

namespace puri::check {

enum class Ending : std::uint8_t { unknown, exited, signalled, out_of_time, out_of_memory, too_much_output };

struct CaseRecord {
    Ending ending = Ending::unknown;
    int code = 0;  ///< The exit status, or the signal.
    std::string signal_name;
    std::vector<Reply> replies;
    std::string output, errors;
    bool started = false;
    bool process_lives = false;
    Seconds time{};

    /// The last of this kind, or null.
    [[nodiscard]] const Reply* find(Reply::Kind kind) const;
};

/// What has to be known of a program to understand its record.
struct ProgramFacts {
    std::string file, runtime;
    Calling calling;
    std::uint64_t memory_limit_mb = 0;
    bool is_helper = false, is_inspected = false, can_be_steered = false;
    bool true_equals_one = false;  ///< As in Outcome.
    /// How a line begins when it is the runtime's, and no longer the program's own print.
    std::vector<std::string_view> crash_openings;
    /// Puts the runtime's words plainly. It may be null.
    Text (*read_cause)(std::string_view words) = nullptr;
    /// The runtime's words as the user should read them.
    std::function<std::string(std::string_view words)> in_users_terms;
    /// The first line of the source that they name, or 0. It may be null.
    std::function<int(std::string_view words)> line_named_in;
};

/// Throws a Failure if the runtime did not get as far as the program, lacks a library, or is too old for it.
[[nodiscard]] Outcome outcome_of(CaseRecord record, const ProgramFacts& program, const Job& job);

/// A tool's first lines, fit to be shown, without those about our drivers. `reword` may change each beforehand.
[[nodiscard]] std::string tidied_words(std::string_view words,
                                       const std::function<void(std::string& line)>& reword = {});

}  // namespace puri::check
