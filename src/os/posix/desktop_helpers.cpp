#include "os/posix/desktop_helpers.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <thread>

namespace puri::os {

bool start_detached(std::string program, std::string argument) {
    posix_spawn_file_actions_t streams;
    ::posix_spawn_file_actions_init(&streams);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        ::posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);

    // In a group of its own, it does not get the Ctrl-C that ends puri. Nor does it ignore the signals that puri does.
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
    sigset_t signals;
    sigemptyset(&signals);
    ::posix_spawnattr_setsigmask(&attributes, &signals);
    sigaddset(&signals, SIGPIPE);
    sigaddset(&signals, SIGXFSZ);
    ::posix_spawnattr_setsigdefault(&attributes, &signals);

    pid_t child = 0;
    const std::array<char*, 3> words{program.data(), argument.data(), nullptr};
    const bool is_started = ::posix_spawnp(&child, program.c_str(), &streams, &attributes, words.data(), environ) == 0;
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&streams);
    // It may last as long as the browser does, and would then be a zombie unless somebody waited for it.
    if (is_started) std::thread([child] { ::waitpid(child, nullptr, 0); }).detach();
    return is_started;
}

std::filesystem::path users_folder(const char* variable, const char* below_home) {
    const char* chosen = std::getenv(variable);
    if (chosen != nullptr && *chosen == '/') return std::filesystem::path(chosen) / "puri";
    const char* home = std::getenv("HOME");
    return std::filesystem::path(home != nullptr && *home != '\0' ? home : "/nonexistent") / below_home / "puri";
}

}  // namespace puri::os
