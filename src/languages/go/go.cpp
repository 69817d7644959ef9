#include "languages/toolchain.hpp"

namespace puri::languages {
namespace {

Executable build_go(BuildFolder& folder, const std::string& source) {
    folder.add_source("solution.go", source);
    const std::vector<std::string> command{
        BuildFolder::tool("go", "golang-go"), "build", "-trimpath", "-o", "built/program", "solution.go"};
    folder.build_or_restore(command.front(), command, [&] { folder.compile(command, "function main is undeclared"); });
    return {.command = {folder.path("built/program")},
            .driver = Driver::none,
            .runtime_mb = 8,
            .crash_openings = {"panic: ", "fatal error: ", "runtime: "}};
}

}  // namespace

Toolchain go_toolchain() {
    return {.name = "Go",
            .extensions = {".go"},
            .oldest = {"go", "version", "1.13"},
            .build = build_go,
            .allowance = {.extra_time = Seconds(2), .extra_mb = 512},
            // It must fetch neither modules nor another compiler.
            .environment = {{"GO111MODULE=off", "GOTOOLCHAIN=local", "GOENV=off", "CGO_ENABLED=0"},
                            {"GOROOT", "XDG_CACHE_HOME"}},
            .mistakes = {.input_calls = {"Scan", "os.Stdin"}}};
}

}  // namespace puri::languages
