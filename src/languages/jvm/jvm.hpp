// What Java and Kotlin share.
#pragma once

#include <string>
#include <vector>

#include "languages/toolchain.hpp"

namespace puri::languages {

/// The path of `java`. Throws a Failure if there is no JDK.
[[nodiscard]] std::string java_launcher();

/// Adds the driver's sources, and gives the command of javac, with no files yet.
[[nodiscard]] std::vector<std::string> add_jvm_driver(BuildFolder& folder);

/// Compiles the driver, unless the cache has it, and these Java files.
void compile_with_jvm_driver(const BuildFolder& folder, std::vector<std::string> javac,
                             const std::vector<std::string>& files);

/// Runs the classes among the folder's products, and those of its solution.jar. A study compiles its file itself.
[[nodiscard]] Executable jvm_executable(const BuildFolder& folder, const std::string& studied_file = {});

/// All but the name, the extensions, the calls that read input and the build.
[[nodiscard]] Toolchain jvm_toolchain();

}  // namespace puri::languages
