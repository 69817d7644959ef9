#include "os/windows/process/start.hpp"

#include <algorithm>
#include <cerrno>
#include <cstddef>

#include "os/windows/descriptors.hpp"
#include "os/windows/process/confinement.hpp"
#include "os/windows/wide_text.hpp"
#include "text/display.hpp"
#include "text/phrases/system.hpp"
#include "text/words.hpp"

namespace puri::os {
namespace {

// A program splits its own command line. By the rule of the C library, backslashes are special only before a quote.
std::wstring command_line_of(const std::vector<std::string>& arguments) {
    std::string line;
    for (const std::string& argument : arguments) {
        line += line.empty() ? "\"" : " \"";
        std::size_t backslashes = 0;
        for (const char letter : argument) {
            if (letter == '"') line.append(backslashes + 1, '\\');
            backslashes = letter == '\\' ? backslashes + 1 : 0;
            line += letter;
        }
        line.append(backslashes, '\\') += '"';
    }
    return to_utf16(line);
}

std::wstring environment_block_of(std::vector<std::string> variables) {
    std::ranges::sort(variables, {}, [](const std::string& variable) { return lowercase(variable); });
    std::wstring block;
    for (const std::string& variable : variables) block.append(to_utf16(variable)).push_back(L'\0');
    return block + L'\0';
}

// A compiler adds the extension to a program's name if it has none.
std::wstring file_of(const std::string& program) {
    std::error_code absent;
    return to_utf16(std::filesystem::is_regular_file(program, absent) ? program : program + ".exe");
}

// Other threads start children too, so each must be told which handles are its own.
class InheritedHandles {
public:
    explicit InheritedHandles(std::array<HANDLE, 3>& handles) {
        SIZE_T size = 0;
        ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
        bytes_.resize(size);
        require_call(
            ::InitializeProcThreadAttributeList(list(), 1, 0, &size) != 0 &&
                ::UpdateProcThreadAttribute(list(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                            static_cast<void*>(handles.data()), sizeof handles, nullptr, nullptr) != 0,
            "UpdateProcThreadAttribute");
    }
    InheritedHandles(const InheritedHandles&) = delete;
    InheritedHandles& operator=(const InheritedHandles&) = delete;
    ~InheritedHandles() { ::DeleteProcThreadAttributeList(list()); }

    [[nodiscard]] LPPROC_THREAD_ATTRIBUTE_LIST list() {
        return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(bytes_.data());
    }

private:
    std::vector<std::byte> bytes_;
};

}  // namespace

Handle start_in(Job& job, const Launch& launch, std::array<HANDLE, 3> standard_streams) {
    // A child inherits this, and then opens no window about a crash or a missing library.
    ::SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    InheritedHandles inherited(standard_streams);
    STARTUPINFOEXW startup{.StartupInfo = {.cb = sizeof startup,
                                           .dwFlags = STARTF_USESTDHANDLES,
                                           .hStdInput = standard_streams[0],
                                           .hStdOutput = standard_streams[1],
                                           .hStdError = standard_streams[2]},
                           .lpAttributeList = inherited.list()};
    // In a group of its own it does not hear Ctrl-C. Without a console, each process that it starts would open one.
    DWORD flags =
        CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT | CREATE_NEW_PROCESS_GROUP;
    if (launch.is_confined) {
        flags |= DETACHED_PROCESS;
        open_to_low_integrity(launch.folder);
    } else if (DWORD sharer = 0; ::GetConsoleProcessList(&sharer, 1) == 0) {
        flags |= CREATE_NO_WINDOW;
    }

    const std::wstring file = file_of(launch.arguments.at(0));
    std::wstring line = command_line_of(launch.arguments);
    std::wstring variables = environment_block_of(launch.variables);
    const Handle token = launch.is_confined ? low_integrity_token() : nullptr;
    PROCESS_INFORMATION started{};
    const BOOL has_started =
        token ? ::CreateProcessAsUserW(token.get(), file.c_str(), line.data(), nullptr, nullptr, TRUE, flags,
                                       variables.data(), launch.folder.c_str(), &startup.StartupInfo, &started)
              : ::CreateProcessW(file.c_str(), line.data(), nullptr, nullptr, TRUE, flags, variables.data(),
                                 launch.folder.c_str(), &startup.StartupInfo, &started);
    Handle process(started.hProcess);
    const Handle thread(started.hThread);
    if (has_started == 0 || !job.add(process.get())) {
        fail_with_errno();
        if (process) ::TerminateProcess(process.get(), 1);
        throw Failure(say::cannot_run(printable(launch.arguments[0]), system_reason(errno)));
    }
    ::ResumeThread(thread.get());
    return process;
}

}  // namespace puri::os
