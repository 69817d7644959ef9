#include "process/tools.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iterator>
#include <utility>

#include "os/tools.hpp"
#include "text/words.hpp"

namespace puri::process {
namespace {

namespace fs = std::filesystem;

std::string_view search_path() {
    const char* path = std::getenv("PATH");
    return path != nullptr ? path : "/usr/bin:/bin";
}

std::vector<fs::path> folders_on_the_path() {
    std::vector<fs::path> folders;
    for (std::string_view rest = search_path(); !rest.empty();) {
        std::string folder(take_word(rest, os::path_list_separator()));
        std::erase(folder, '"');  // Windows allows them around a name with spaces
        folders.emplace_back(folder);
    }
    return folders;
}

// The newest first.
std::vector<fs::path> folders_starting_with(const fs::path& parent, std::string_view start) {
    std::vector<fs::path> found;
    std::error_code absent;
    for (fs::directory_iterator item(parent, absent), end; item != end; item.increment(absent)) {
        if (item->path().filename().string().starts_with(start)) found.push_back(item->path());
    }
    std::ranges::sort(found);
    std::ranges::stable_sort(found, [](const fs::path& newer, const fs::path& older) {
        return is_older_version(older.filename().string(), newer.filename().string());
    });
    return found;
}

std::vector<fs::path> folders_matching(const fs::path& pattern) {
    std::vector<fs::path> matches{fs::path()};
    for (const fs::path& part : pattern) {
        const std::string name = part.string();
        for (const fs::path& parent : std::exchange(matches, {})) {
            if (name.ends_with('*')) {
                std::ranges::move(folders_starting_with(parent, name.substr(0, name.size() - 1)),
                                  std::back_inserter(matches));
            } else {
                matches.push_back(parent / part);
            }
        }
    }
    return matches;
}

std::optional<fs::path> find_in(const std::vector<fs::path>& folders, std::string_view tool) {
    for (const fs::path& folder : folders) {
        for (const std::string& name : os::file_names_of(tool)) {
            if (os::is_installed_tool(folder / name)) return fs::absolute(folder / name).make_preferred();
        }
    }
    return std::nullopt;
}

std::vector<std::uint64_t> numbers_in(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    std::vector<std::uint64_t> numbers;
    for (std::size_t start = 0; (start = text.find_first_of(digits)) != std::string_view::npos;) {
        const std::size_t end = std::min(text.find_first_not_of(digits, start), text.size());
        numbers.push_back(parse_digits(text.substr(start, end - start)).value_or(0));
        text.remove_prefix(end);
    }
    return numbers;
}

}  // namespace

std::optional<fs::path> find_program(std::string_view name) {
    if (const fs::path path(name); path.has_parent_path())
        return find_in({path.parent_path()}, path.filename().string());
    if (std::optional<fs::path> found = find_in(folders_on_the_path(), name)) return found;
    if (const char* java_home = std::getenv("JAVA_HOME"); java_home != nullptr && *java_home != '\0') {
        if (std::optional<fs::path> found = find_in({fs::path(java_home) / "bin"}, name)) return found;
    }
    for (const fs::path& pattern : os::usual_tool_folders()) {
        if (std::optional<fs::path> found = find_in(folders_matching(pattern), name)) return found;
    }
    return std::nullopt;
}

bool is_older_version(std::string_view first, std::string_view second) {
    return numbers_in(first) < numbers_in(second);
}

std::vector<std::string> variables_for(const fs::path& program, const fs::path& folder, Environment environment) {
    std::vector<std::string> variables = std::move(environment.set);
    variables.insert(variables.end(), {"LC_ALL=C.UTF-8", "NO_COLOR=1"});
    for (const char* name : {"TMPDIR=", "TMP=", "TEMP="}) variables.push_back(name + folder.string());

    // A tool that is not on the PATH must still find its own parts.
    const std::vector<fs::path> searched = folders_on_the_path();
    const bool is_searched = std::ranges::find(searched, program.parent_path()) != searched.end();
    variables.push_back("PATH=" + (is_searched ? "" : program.parent_path().string() + os::path_list_separator()) +
                        std::string(search_path()));

    // These say where tools are installed: on any system, under a version manager, and on Windows.
    environment.inherited.insert(environment.inherited.end(),
                                 {"HOME", "LD_LIBRARY_PATH", "DEVELOPER_DIR", "ASDF_DATA_DIR", "MISE_DATA_DIR",
                                  "APPDATA", "LOCALAPPDATA", "PATHEXT", "SystemDrive", "SystemRoot", "USERPROFILE"});
    for (const char* name : environment.inherited) {
        if (const char* value = std::getenv(name)) variables.push_back(std::string(name) + '=' + value);
    }
    return variables;
}

}  // namespace puri::process
