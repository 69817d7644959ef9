// Finding compilers and runtimes, and what they get of our environment.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace puri::process {

/// Looks for a program on the PATH, then in JAVA_HOME and where installers usually put it, the newest version first.
/// A name that is a path stands for itself.
[[nodiscard]] std::optional<std::filesystem::path> find_program(std::string_view name);

/// Compares the numbers in two texts, so that "3.9" is before "3.12", and "jdk-1.8" before "corretto-17".
[[nodiscard]] bool is_older_version(std::string_view first, std::string_view second);

/// A child's variables. It inherits only those that are named, since any other may hold a secret, or a setting that
/// would change a verdict.
struct Environment {
    std::vector<std::string> set;  ///< NAME=VALUE
    std::vector<const char*> inherited;
};

/// Those, and the few that any program needs, for one that is to keep its temporary files in `folder`.
[[nodiscard]] std::vector<std::string> variables_for(const std::filesystem::path& program,
                                                     const std::filesystem::path& folder, Environment environment);

}  // namespace puri::process
