#include "os/desktop.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>

#include "os/file.hpp"
#include "os/posix/desktop_helpers.hpp"

namespace puri::os {
namespace {

// The start of a list such as ("ko-KR", "en-KR"). Asking Core Foundation would need Apple's SDK to build.
std::string preferred_languages() {
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0) return {};
    posix_spawn_file_actions_t streams;
    ::posix_spawn_file_actions_init(&streams);
    ::posix_spawn_file_actions_adddup2(&streams, ends[1], STDOUT_FILENO);
    ::posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    std::array<std::string, 4> words{"defaults", "read", "-g", "AppleLanguages"};
    const std::array<char*, 5> call{words[0].data(), words[1].data(), words[2].data(), words[3].data(), nullptr};
    pid_t child = 0;
    const bool is_started = ::posix_spawnp(&child, call[0], &streams, nullptr, call.data(), environ) == 0;
    ::posix_spawn_file_actions_destroy(&streams);
    close_file(ends[1]);
    if (is_started) ::waitpid(child, nullptr, 0);  // the list is far shorter than a pipe holds

    std::string list(64, '\0');
    list.resize(static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, read_some(ends[0], list))));
    close_file(ends[0]);
    return list;
}

}  // namespace

bool open_in_browser(const std::string& address) {
    return start_detached("open", address);
}

// Finder has Terminal run the program by its whole path, where a user would type "puri" or "./puri".
bool was_double_clicked(std::string_view called_as) {
    const char* terminal = std::getenv("TERM_PROGRAM");
    return called_as.starts_with('/') && terminal != nullptr && terminal == std::string_view("Apple_Terminal") &&
           ::isatty(STDIN_FILENO) == 1;
}

Language desktop_language() {
    const std::string list = preferred_languages();
    const std::size_t first = list.find_first_not_of("( \n\"");
    const std::size_t end = list.find_first_of("-\",\n", first);
    return first != std::string::npos && list.substr(first, end - first) == "ko" ? Language::korean : Language::english;
}

std::filesystem::path state_folder() {
    return users_folder("XDG_STATE_HOME", "Library/Application Support");
}

std::filesystem::path cache_folder() {
    return users_folder("XDG_CACHE_HOME", "Library/Caches");
}

}  // namespace puri::os
