#include "native/languages/javascript/mistakes.hpp"
#include "native/languages/toolchain.hpp"

namespace puri::native {
namespace {

Executable build_javascript(BuildFolder& folder, const std::string& source) {
    std::vector<std::string> command{BuildFolder::tool("node", "nodejs"),
                                     "--max-old-space-size=" + std::to_string(folder.order().memory_limit_mb)};
    // A program has Baekjoon's stack. For a function, the driver needs Node's own parser.
    command.emplace_back(folder.form() == Form::program ? "--stack-size=65536" : "--expose-internals");
    for (const std::string_view module :
         {"puri_driver_case.cjs", "puri_driver_program.cjs", "puri_driver_top_level.cjs"})
        folder.add_driver(module);
    command.insert(command.end(), {folder.add_driver("puri_driver.cjs"), folder.form_name(),
                                   folder.order().calling.function, folder.add_source("solution.cjs", source)});
    // Only Node's parser can tell whether a program is a module, so the driver chooses between the two names.
    if (folder.form() == Form::program) folder.add_file("solution.mjs", source);
    return {.command = std::move(command), .driver = Driver::one_case, .can_share = true, .runtime_mb = 96};
}

}  // namespace

Toolchain javascript_toolchain() {
    return {.name = "JavaScript",
            .extensions = {".js", ".cjs", ".mjs"},
            .oldest = {"node", "--version", "16"},
            .build = build_javascript,
            .has_functions = true,
            .allowance = {3, Seconds(2), 2, 0},
            .environment = {.hidden = {"NODE_", "UV_"}},
            .mistakes = javascript_mistakes()};
}

}  // namespace puri::native
