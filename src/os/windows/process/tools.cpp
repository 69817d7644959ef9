#include "os/tools.hpp"

#include <windows.h>

#include <array>
#include <cstdlib>
#include <utility>

#include "text/words.hpp"

namespace puri::os {

namespace fs = std::filesystem;

std::string_view system_name() {
    return "windows";
}

char path_list_separator() {
    return ';';
}

std::vector<std::string> file_names_of(std::string_view tool) {
    if (tool == "python3") return {"python.exe", "python3.exe", "py.exe"};
    if (tool == "kotlinc") return {"kotlinc.bat"};
    return {std::string(tool) + (lowercase(tool).ends_with(".exe") ? "" : ".exe")};
}

std::vector<fs::path> usual_tool_folders() {
    constexpr auto places = std::to_array<std::pair<const char*, const char*>>({
        {"USERPROFILE", ".jdks/*/bin"},  // IntelliJ's
        {"ProgramFiles", "Eclipse Adoptium/jdk*/bin"},
        {"LOCALAPPDATA", "Programs/Eclipse Adoptium/jdk*/bin"},
        {"ProgramFiles", "Java/*/bin"},
        {"ProgramFiles", "Microsoft/jdk*/bin"},
        {"ProgramFiles", "Amazon Corretto/*/bin"},
        {"ProgramFiles", "Zulu/*/bin"},
        {"ProgramFiles", "BellSoft/*/bin"},
        {"ProgramFiles", "JetBrains/IntelliJ*/jbr/bin"},
        {"ProgramFiles", "JetBrains/IntelliJ*/plugins/Kotlin/kotlinc/bin"},
        {"LOCALAPPDATA", "Programs/IntelliJ*/jbr/bin"},
        {"LOCALAPPDATA", "Programs/IntelliJ*/plugins/Kotlin/kotlinc/bin"},
        {"LOCALAPPDATA", "Programs/Python/Python3*"},
        {"LOCALAPPDATA", "Python/pythoncore*"},
        {"ProgramFiles", "Python3*"},
        {"SystemDrive", "Python3*"},
        {"LOCALAPPDATA", "Programs/Python/Launcher"},
        {"SystemRoot", ""},  // the launcher, when it is for all users
        {"USERPROFILE", "anaconda3"},
        {"USERPROFILE", "miniconda3"},
        {"ProgramData", "anaconda3"},
        {"LOCALAPPDATA", "Microsoft/WindowsApps/PythonSoftwareFoundation.Python*"},
        {"ProgramFiles", "nodejs"},
        {"SystemDrive", "msys64/ucrt64/bin"},
        {"SystemDrive", "msys64/mingw64/bin"},
        {"SystemDrive", "mingw64/bin"},
        {"LOCALAPPDATA", "Microsoft/WinGet/Packages/BrechtSanders.WinLibs*/mingw64/bin"},
        {"ProgramFiles", "JetBrains/CLion*/bin/mingw/bin"},
        {"ProgramFiles", "CodeBlocks/MinGW/bin"},
        {"USERPROFILE", ".cargo/bin"},
        {"ProgramFiles", "Go/bin"},
    });
    std::vector<fs::path> folders;
    for (const auto& [variable, below] : places) {
        if (const char* root = std::getenv(variable)) folders.emplace_back(std::string(root) + '\\' + below);
    }
    return folders;
}

// Every Windows has a python.exe in WindowsApps that only opens the Store. A Python that really came from there also
// has a folder of its own within that one.
bool is_installed_tool(const fs::path& file) {
    const DWORD attributes = ::GetFileAttributesW(file.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0) return false;
    return lowercase(file.parent_path().filename().string()) != "windowsapps" ||
           !lowercase(file.filename().string()).starts_with("python");
}

}  // namespace puri::os
