// Compiles and links one source in C or C++ with its driver.
#pragma once

#include <string>
#include <vector>

#include "languages/c/system.hpp"

namespace puri::languages {

using Words = std::vector<std::string>;

struct Compiler {
    /// Asks the program what it is, since on macOS g++ is Clang. A file that any of the standards accepts is accepted.
    Compiler(const BuildFolder& folder, std::string program, std::vector<std::string> accepted_standards);

    [[nodiscard]] std::string error_limit() const { return is_clang ? "-ferror-limit=3" : "-fmax-errors=3"; }

    std::string path;
    std::vector<std::string> standards;
    bool is_clang = false;
    const System* system = nullptr;
};

/// What the compiler is to compile.
struct Unit {
    std::string source_name;  ///< The user's file, which is in the folder.
    std::string file;         ///< That one, or one that includes it.
    std::vector<std::string> options;
    bool must_suit_clang = false;  ///< The judge's compiler is Clang, whichever this one is.
};

/// Throws Unbuildable, or a Failure if the fault is not the source's.
[[nodiscard]] Executable compile_with_driver(BuildFolder& folder, const Compiler& compiler, const Unit& unit);

}  // namespace puri::languages
