#include "languages/python/mistakes.hpp"
#include "languages/toolchain.hpp"

namespace puri::languages {
namespace {

Executable build_python(BuildFolder& folder, const std::string& source) {
    const BuildOrder& order = folder.order();
    const std::string file = folder.add_source("solution.py", source);
    folder.add_driver("puri_protocol.py");
    const BuildSettings& settings = folder.settings();
    const bool is_pypy = settings.uses_pypy();
    const std::string python = folder.runtime(BuildFolder::tool(settings.python, is_pypy ? "pypy3" : "python3"),
                                              {"-c", "import sys; print(sys.executable)"});
    Executable executable{.command = {python, "-B", "-W", "ignore"},
                          .driver = Driver::forking,
                          .can_share = true,
                          .runtime_mb = is_pypy ? 96U : 48U,
                          .true_equals_one = true};
    std::vector<std::string>& command = executable.command;
    if (order.role == Role::generator) {
        for (const std::string_view module : {"puri_strategies.py", "puri_plans.py", "puri_random.py"})
            folder.add_driver(module);
        command.insert(command.end(),
                       {folder.add_driver("puri_generator.py"), file, std::to_string(check::max_input_bytes)});
        executable.driver = Driver::one_case;
        executable.can_be_steered = true;
    } else {
        for (const std::string_view module : {"puri_shared.py", "puri_solution.py"}) folder.add_driver(module);
        if (order.is_edited) {
            executable.driver = Driver::one_case;
            command.insert(command.end(), {"-X", "puri_one_case"});
        }
        if (order.role == Role::studied) {
            for (const std::string_view module : {"puri_edits.py", "puri_observers.py", "puri_study.py"})
                folder.add_driver(module);
            command.insert(command.end(), {"-X", "puri_study"});
        }
        command.insert(command.end(),
                       {folder.add_driver("puri_driver.py"), folder.form_name(), order.calling.function, file});
    }
    command.insert(command.end(), settings.library_folders.begin(), settings.library_folders.end());
    return executable;
}

}  // namespace

Toolchain python_toolchain() {
    return {.name = "Python",
            .extensions = {".py"},
            .oldest = {"", "--version", "3.9"},
            .build = build_python,
            .has_functions = true,
            .allowance = {3, Seconds(2), 2, 32},
            .environment = {{"PYTHONHASHSEED=0", "PYTHONIOENCODING=utf-8"},
                            {"PYTHONHOME", "PYTHONPATH", "PYENV_ROOT", "PYENV_VERSION"}},
            .mistakes = python_mistakes()};
}

}  // namespace puri::languages
