#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "check/run/case_record.hpp"
#include "check/run/executor.hpp"
#include "io/file.hpp"
#include "native/languages/toolchain.hpp"
#include "native/process/child.hpp"

namespace puri::check {

/// Runs a program on one input after another, in a temporary folder of its own. A driver gives each case fresh
/// variables without a new process, where it can.
class Runner final : public Executor {
public:
    explicit Runner(std::shared_ptr<const Program> program);

    Outcome run(const Job& job) override;

private:
    [[nodiscard]] bool reads_standard_input() const;
    [[nodiscard]] std::string path(std::string_view name) const { return folder_.path() / name; }
    [[nodiscard]] std::vector<std::string> write_case(const Job& job);
    [[nodiscard]] std::unique_ptr<process::Child> start_process(const std::vector<std::string>& arguments) const;
    CaseRecord follow_case(const process::WaitLimits& limits);
    void find_crash_line(const std::string& addresses, Crash& crash);

    std::shared_ptr<const Program> program_;
    ProgramFacts facts_;
    process::ScratchFolder folder_;
    std::unique_ptr<process::Child> child_, spare_;
    bool child_is_used_ = false, exits_after_each_case_ = false;
    std::map<std::string, int> lines_;  // by the addresses of a crash
};

}  // namespace puri::check
