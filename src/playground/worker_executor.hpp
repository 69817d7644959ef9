#pragma once

#include <optional>
#include <string>

#include "check/run/case_record.hpp"
#include "playground/answer.hpp"
#include "playground/playground.hpp"

namespace puri::playground {

struct WorkerProgram {
    std::string role;  ///< "solution", "reference" or "generator".
    bool is_python;
    std::string source;
    check::Form form;
    std::uint64_t memory_limit_mb;
    /// Where no right solution can need more for a tiny input, so that an endless loop need not take the whole limit.
    std::optional<check::Seconds> time_for_tiny_input;

    [[nodiscard]] std::string file() const { return role + (is_python ? ".py" : ".js"); }
};

/// Runs a program in one of the page's workers.
class WorkerExecutor final : public check::Executor {
public:
    WorkerExecutor(const Host& host, WorkerProgram program);

    check::Outcome run(const check::Job& job) override;

private:
    const Host* host_;
    WorkerProgram program_;
    check::ProgramFacts facts_;
};

}  // namespace puri::playground
