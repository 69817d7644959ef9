#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "check/run/case_record.hpp"
#include "languages/toolchain.hpp"
#include "process/child.hpp"

namespace puri::languages {

/// One running process of a program, seen through the messages of check/run/reply.hpp.
class DriverProcess {
public:
    DriverProcess(const BuiltProgram& program, const os::Launch& launch);

    /// Gives the driver its next case, or its next batch.
    void prompt(const std::vector<std::string>& arguments);

    /// Waits for the end of the next case. Unless the record says that the process lives, it is of no more use.
    [[nodiscard]] check::CaseRecord follow_case(const process::WaitLimits& limits);

    /// Ends whatever the last case started and left running.
    void kill_strays(bool keep_own_children) { child_.kill_strays(keep_own_children); }

private:
    const BuiltProgram* program_;
    std::uint64_t memory_bytes_;
    process::Child child_;
};

}  // namespace puri::languages
