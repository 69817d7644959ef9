#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "languages/terms.hpp"
#include "process/cache.hpp"
#include "process/child.hpp"
#include "process/files.hpp"
#include "process/tools.hpp"

namespace puri::languages {

/// What a build takes from this machine.
struct BuildSettings {
    process::Cache* cache = nullptr;  ///< For a helper, and for a driver that is slow to build.
    std::string python = "python3";
    /// Where a helper's own headers and modules are. A solution must stand alone, as on the judge.
    std::vector<std::filesystem::path> library_folders;

    [[nodiscard]] bool uses_pypy() const { return python.find("pypy") != std::string::npos; }
};

/// Splits at spaces.
[[nodiscard]] std::vector<std::string> words_of(const std::string& options);

[[nodiscard]] std::string first_line_of(std::string_view text);

/// The temporary folder in which one file is built. Nothing is written beside the user's file.
class BuildFolder {
public:
    /// What a build makes goes into this folder within it.
    static constexpr std::string_view products = "built";

    BuildFolder(BuildOrder order, BuildSettings settings, process::Environment environment);

    [[nodiscard]] const BuildOrder& order() const { return order_; }
    [[nodiscard]] const BuildSettings& settings() const { return settings_; }
    [[nodiscard]] Form form() const { return order_.calling.form; }
    [[nodiscard]] std::string form_name() const { return form() == Form::function ? "function" : "program"; }

    [[nodiscard]] std::string path(std::string_view name) const { return folder_.path_of(name); }

    /// Each writes a file and returns its path.
    std::string add_source(std::string_view name, std::string_view source);
    std::string add_driver(std::string_view name);
    std::string add_file(std::string_view name, std::string_view text);

    /// The program's path. Throws a Failure that says how to install it if it is missing. `package` is Debian's.
    [[nodiscard]] static std::string tool(std::string_view name, std::string_view package);

    /// The program that runs the source. A tool on the PATH may be a version manager's script that starts it, and an
    /// edited source may start no process. So for one of those, the tool is run with `question`, and `read_path` finds
    /// the runtime's own path in what it says. Throws a Failure.
    [[nodiscard]] std::string runtime(const std::string& tool, std::vector<std::string> question,
                                      std::string (*read_path)(std::string_view said) = first_line_of) const;

    /// Runs a tool in this folder. If it fails, the verdict is compile_error, with the tool's words.
    [[nodiscard]] Outcome run_tool(std::vector<std::string> command) const;

    /// The first version that the tool prints when it is given this argument. Empty if it fails.
    [[nodiscard]] std::string version_of(const std::string& tool, std::string_view argument) const;

    /// Throws Unbuildable if the compiler fails, with no_solution if it says `no_main`.
    void compile(std::vector<std::string> command, std::string_view no_main = {}) const;

    /// Throws a Failure if a tool's words say that it could not write its files.
    void refuse_full_disk(std::string_view words) const;

    /// Throws Unbuildable for a compiler's failure, or a Failure if that is the machine's and not the source's.
    [[noreturn]] void refuse(const std::string& compiler, Outcome failure, std::string_view no_main) const;

    [[nodiscard]] os::Launch launch_in(const std::filesystem::path& folder, std::vector<std::string> command,
                                       std::uint64_t memory_mb) const;

    /// The first line of the source that a runtime's words name, or 0.
    [[nodiscard]] int line_named_in(std::string_view words) const;

    /// Calls `build`, unless the cache has its products from the same files, the same compiler and the same `options`.
    /// A solution is always built, since it changes from one check to the next.
    void build_or_restore(const std::string& compiler, const std::vector<std::string>& options,
                          const std::function<void()>& build) const;

    /// The same for a solution's driver, whose products are the folder `part`, and come of `recipe` alone.
    void build_or_restore_driver(const std::string& compiler, std::string_view recipe, std::string_view part,
                                 const std::function<void()>& build) const;

    /// A tool's words as the user should read them: about their own file, and with none of our frames.
    [[nodiscard]] std::string in_users_terms(std::string_view text) const;

private:
    BuildOrder order_;
    BuildSettings settings_;
    process::Environment environment_;
    process::ScratchFolder folder_;
    std::string source_name_;
    std::string ingredients_;  // every file that was added
};

}  // namespace puri::languages
