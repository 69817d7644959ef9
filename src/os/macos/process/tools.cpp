#include "os/tools.hpp"

#include <unistd.h>

#include <cstdlib>

#include "text/words.hpp"

namespace puri::os {

namespace fs = std::filesystem;

std::string_view system_name() {
    return "macos";
}

std::vector<fs::path> usual_tool_folders() {
    std::vector<fs::path> folders;
    if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0') {
        for (const char* folder : {"Library/Java/JavaVirtualMachines/*/Contents/Home/bin", ".jdks/*/bin",
                                   ".sdkman/candidates/*/current/bin", ".nvm/versions/node/*/bin", ".cargo/bin"})
            folders.push_back(fs::path(home) / folder);
    }
    folders.insert(folders.end(), {"/Library/Java/JavaVirtualMachines/*/Contents/Home/bin",
                                   "/opt/homebrew/opt/openjdk*/bin", "/opt/homebrew/bin", "/usr/local/bin",
                                   "/usr/local/go/bin", "/Library/Frameworks/Python.framework/Versions/*/bin",
                                   "/Applications/IntelliJ*/Contents/plugins/Kotlin/kotlinc/bin"});
    return folders;
}

// A Mac has these tools in /usr/bin from the start, as programs that look for the real ones or else open a window.
bool is_installed_tool(const fs::path& file) {
    if (::access(file.c_str(), X_OK) != 0 || is_directory(file)) return false;
    if (file.parent_path() != "/usr/bin" || is_symlink(file)) return true;
    const std::string name = file.filename();
    if (is_one_of(name, "java javac")) return false;
    return !is_one_of(name, "clang clang++ g++ gcc python3 atos") || fs::exists("/var/db/xcode_select_link") ||
           fs::exists("/Library/Developer/CommandLineTools/usr/bin") || fs::exists("/Applications/Xcode.app");
}

}  // namespace puri::os
