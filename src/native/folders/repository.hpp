// Finds the solutions in a study group's repository, and their problems by the numbers in their paths.
#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace puri::native {

struct Repository {
    /// The files, by their problem: the name of a built-in one, or the path of a folder.
    std::map<std::string, std::vector<std::string>> solutions;
    /// Source files whose number fits several problem folders.
    std::vector<std::string> ambiguous;
    std::size_t unknown_solutions = 0;  ///< Source files with no known problem.
    std::size_t other_files = 0;
};

/// What a solution's path may call a problem of the catalogue: its numbers, or else the names of the file and its
/// folder.
[[nodiscard]] std::vector<std::string> problem_names_in(const std::filesystem::path& file);

/// Hidden folders and problem folders are not looked into. Throws a Failure if a folder cannot be read.
[[nodiscard]] Repository scan_repository(const std::filesystem::path& folder,
                                         const std::vector<std::filesystem::path>& problem_roots);

}  // namespace puri::native
