// Apple has deprecated sandbox-exec, and does not document its profiles. So it is used while it is there, and nothing
// relies on it alone.
#include <filesystem>

#include "os/posix/process/family.hpp"

namespace puri::os {

bool is_confinement_complete() {
    return false;
}

void prepare_confinement(Launch& launch) {
    constexpr const char* tool = "/usr/bin/sandbox-exec";
    constexpr const char* profile =
        "(version 1) (allow default) (deny file-write* network* process-fork) "
        R"((allow file-write* (subpath (param "FOLDER")) (literal "/dev/null")))";
    if (!std::filesystem::exists(tool)) return;
    launch.arguments.insert(launch.arguments.begin(), {tool, "-D", "FOLDER=" + launch.folder.string(), "-p", profile});
}

bool confine_to_working_folder() {
    return true;
}

}  // namespace puri::os
