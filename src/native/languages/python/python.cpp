#include "native/languages/toolchain.hpp"

namespace puri::check {
namespace {

Executable build_python(BuildFolder& folder, const std::string& source) {
    const BuildOrder& order = folder.order();
    const std::string file = folder.add_source("solution.py", source);
    folder.add_driver("puri_protocol.py");
    Executable executable{{BuildFolder::tool("python3", "python3"), "-B", "-W", "ignore"}, Driver::forking, 48};
    std::vector<std::string>& command = executable.command;
    if (order.role == Role::generator) {
        for (const std::string_view module : {"puri_strategies.py", "puri_plans.py", "puri_random.py"})
            folder.add_driver(module);
        command.insert(command.end(), {folder.add_driver("puri_generator.py"), file, std::to_string(max_input_bytes)});
        executable.driver = Driver::in_process;
        executable.can_be_steered = true;
    } else {
        for (const std::string_view module : {"puri_solution.py", "puri_top_level.py"}) folder.add_driver(module);
        command.insert(command.end(),
                       {folder.add_driver("puri_driver.py"), folder.form_name(), order.calling.function, file});
    }
    command.insert(command.end(), order.library_folders.begin(), order.library_folders.end());
    return executable;
}

}  // namespace

Toolchain python_toolchain() {
    return {.name = "Python",
            .extensions = {".py"},
            .oldest = {"python3", "--version", "3.9"},
            .build = build_python,
            .has_functions = true,
            .allowance = {3, Seconds(2), 2, 32},
            .environment = {{"PYTHONHASHSEED=0", "PYTHONIOENCODING=utf-8", "PYTHONSAFEPATH="}, {"PYTHON"}},
            .mistakes = python_mistakes()};
}

}  // namespace puri::check
