// Which file of a problem does what.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "native/folders/metadata.hpp"

namespace puri::check {

struct FixedFile {
    std::string path;
    bool is_program = false;
    std::optional<std::string> answer;
};

struct ProblemFiles {
    std::vector<std::string> references;  ///< The first that can be built is used.
    std::vector<std::string> generators;
    std::vector<FixedFile> fixed_inputs;
    std::optional<std::string> validator, checker;
    Metadata metadata;
    std::vector<Text> warnings;

    [[nodiscard]] std::vector<std::string> all() const;
};

/// Throws a Failure if the folder cannot be read, or is not a problem.
[[nodiscard]] ProblemFiles read_folder(const std::filesystem::path& folder);

[[nodiscard]] bool holds_reference(const std::filesystem::path& folder);

/// Visits all below a folder but what is hidden. It goes into a folder only if `visit` returns true. Throws a Failure.
void walk_folder(const std::filesystem::path& folder,
                 const std::function<bool(const std::filesystem::directory_entry& item, bool is_folder)>& visit);

/// The one problem folder, at any depth under the roots, whose path ends in `name`. Throws a Failure if there are
/// several.
[[nodiscard]] std::optional<std::filesystem::path> find_folder(const std::string& name,
                                                               const std::vector<std::filesystem::path>& roots);

/// Where a helper's headers and modules may be: beside it, and in third_party/testlib above it.
[[nodiscard]] std::vector<std::filesystem::path> library_folders_for(const std::filesystem::path& helper);

}  // namespace puri::check
