#include "os/linux/offline_library.hpp"

#include <dlfcn.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstring>
#include <string_view>

namespace puri::os {

LoadedLibrary load_library(const std::string& name) {
    if (void* handle = ::dlopen(name.c_str(), RTLD_LAZY | RTLD_LOCAL)) return {handle};
    const std::string_view why = ::dlerror();
    const bool is_absent = why.starts_with(name + ':') && why.ends_with(std::strerror(ENOENT));
    return {nullptr, std::string(is_absent ? "" : why)};
}

void* symbol_in(void* library, const char* name) {
    return ::dlsym(library, name);
}

bool forbid_sockets() {
    std::array<sock_filter, 4> steps{{{BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, nr)},
                                      {BPF_JMP | BPF_JEQ | BPF_K, 0, 1, SYS_socket},
                                      {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | EACCES},
                                      {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW}}};
    const sock_fprog filter{steps.size(), steps.data()};
    return ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

}  // namespace puri::os
