// Which file of a problem does what.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "native/folders/metadata.hpp"

namespace puri::native {

/// It may have no reference. Throws a Failure if the folder cannot be read.
[[nodiscard]] check::ProblemFiles read_folder(const std::filesystem::path& folder);

[[nodiscard]] bool holds_reference(const std::filesystem::path& folder);

/// Visits all below a folder but what is hidden. It goes into a folder only if `visit` returns true. Throws a Failure.
void walk_folder(const std::filesystem::path& folder,
                 const std::function<bool(const std::filesystem::directory_entry& item, bool is_folder)>& visit);

/// The folder that PROBLEM names: itself, or one of that name under the roots. Throws a Failure if several fit.
[[nodiscard]] std::optional<std::filesystem::path> locate_folder(const std::string& name,
                                                                 const std::vector<std::filesystem::path>& roots);

/// Where a helper's headers and modules may be: beside it, and in third_party/testlib above it.
[[nodiscard]] std::vector<std::filesystem::path> library_folders_for(const std::filesystem::path& helper);

}  // namespace puri::native
