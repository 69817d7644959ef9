#include "languages/toolchain.hpp"

namespace puri::languages {
namespace {

Executable build_rust(BuildFolder& folder, const std::string& source) {
    folder.add_source("solution.rs", source);
    std::vector<std::string> command = words_of("--edition 2021 -O -A warnings -o built/program solution.rs");
    command.insert(command.begin(), BuildFolder::tool("rustc", "rustc"));
    folder.build_or_restore(command.front(), command, [&] { folder.compile(command, "`main` function not found"); });
    return {.command = {folder.path("built/program")},
            .driver = Driver::none,
            .runtime_mb = 8,
            .crash_openings = {"thread '", "memory allocation of"}};
}

}  // namespace

Toolchain rust_toolchain() {
    return {.name = "Rust",
            .extensions = {".rs"},
            .oldest = {"rustc", "--version", "1.56"},
            .build = build_rust,
            .allowance = {.extra_mb = 16},
            .environment = {.inherited = {"RUSTUP_HOME", "RUSTUP_TOOLCHAIN", "CARGO_HOME"}},
            .mistakes = {.input_calls = {"stdin"}}};
}

}  // namespace puri::languages
