#include "languages/installing.hpp"

#include <array>
#include <string>

#include "os/tools.hpp"
#include "text/phrases/check.hpp"
#include "text/words.hpp"

namespace puri::languages {
namespace {

struct Download {
    std::string_view tools, product, site, winget_package, mac_command;
};

constexpr auto downloads = std::to_array<Download>(
    {{"javac java", "JDK", "adoptium.net", "EclipseAdoptium.Temurin.21.JDK", "brew install --cask temurin"},
     {"python3", "Python", "python.org", "Python.Python.3.13", "brew install python"},
     {"node", "Node.js", "nodejs.org", "OpenJS.NodeJS.LTS", "brew install node"},
     {"g++ gcc", "MinGW-w64", "winlibs.com", "BrechtSanders.WinLibs.POSIX.UCRT", ""},
     {"rustc", "Rust", "rustup.rs", "Rustlang.Rustup", "brew install rust"},
     {"go", "Go", "go.dev", "GoLang.Go", "brew install go"}});

}  // namespace

Text how_to_install(std::string_view tool, std::string_view package) {
    const std::string_view system = os::system_name();
    if (system == "linux") return say::tool_missing_on_linux(tool, package);
    for (const Download& download : downloads) {
        if (!is_one_of(tool, download.tools)) continue;
        const bool is_windows = system == "windows";
        if (!is_windows && download.mac_command.empty()) return say::apples_tools_missing(tool);
        const std::string command =
            is_windows ? "winget install " + std::string(download.winget_package) : std::string(download.mac_command);
        return say::download_missing(download.product, download.site, command);
    }
    return say::tool_missing(tool);
}

}  // namespace puri::languages
