#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "languages/driver_process.hpp"

namespace puri::languages {

/// Runs a program on one input after another, in a temporary folder of its own. A case that needs fresh state runs as
/// on the judge. The others share one process, if the program's driver can do that.
class Runner final : public Executor {
public:
    explicit Runner(std::shared_ptr<const BuiltProgram> program);

    Outcome run(const Job& job) override { return std::move(run_batch(job, {}).front()); }
    std::vector<Outcome> run_batch(const Job& job, std::span<const std::string> later_inputs) override;

private:
    [[nodiscard]] Outcome run_alone(const Job& job);
    [[nodiscard]] std::vector<Outcome> run_shared(const Job& job, std::span<const std::string> later_inputs);

    [[nodiscard]] bool is_studied() const { return program_->order().role == Role::studied; }
    [[nodiscard]] bool reads_standard_input() const;
    [[nodiscard]] std::string path(std::string_view name) const { return folder_.path_of(name); }
    [[nodiscard]] std::vector<std::string> write_case(const std::string& file, const Job& job,
                                                      std::span<const std::string> later_inputs);
    [[nodiscard]] os::Launch launch(const std::vector<std::string>& arguments) const;
    [[nodiscard]] static process::WaitLimits limits_for(const Job& job, bool output_is_answer);
    [[nodiscard]] Outcome interpret(check::CaseRecord record, const Job& job);
    void find_crash_line(const std::string& addresses, check::Crash& crash);

    std::shared_ptr<const BuiltProgram> program_;
    check::ProgramFacts facts_;
    process::ScratchFolder folder_;
    std::filesystem::path shared_output_;
    std::unique_ptr<DriverProcess> alone_, shared_;
    int shared_deaths_ = 0;
    std::map<std::string, int> lines_;  // by the addresses of a crash
};

}  // namespace puri::languages
