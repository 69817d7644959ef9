#include "os/windows/process/job.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace puri::os {
namespace {

// Every Job is nested in this one, which only counts.
HANDLE outer_job() {
    static auto* const job = ::CreateJobObjectW(nullptr, nullptr);
    return job;
}

}  // namespace

Seconds processor_time_of_jobs() {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION counts{};
    ::QueryInformationJobObject(outer_job(), JobObjectBasicAccountingInformation, &counts, sizeof counts, nullptr);
    return Ticks(counts.TotalUserTime.QuadPart + counts.TotalKernelTime.QuadPart);
}

Job::Job(const Launch& launch) : job_(owned(::CreateJobObjectW(nullptr, nullptr), "CreateJobObject")) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    DWORD& flags = limits.BasicLimitInformation.LimitFlags;
    flags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    // Only a backstop: this counts what is promised to a process, and judges count what it touches.
    if (!launch.may_reserve_anything) flags |= JOB_OBJECT_LIMIT_JOB_MEMORY;
    limits.JobMemoryLimit = (2 * launch.memory_bytes) + (std::size_t{4} << 30U);
    if (launch.is_confined) flags |= JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
    limits.BasicLimitInformation.ActiveProcessLimit = 1;
    require_call(::SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits) != 0,
                 "SetInformationJobObject");
}

bool Job::add(HANDLE process) {
    return ::AssignProcessToJobObject(outer_job(), process) != 0 &&
           ::AssignProcessToJobObject(job_.get(), process) != 0;
}

std::vector<ProcessId> Job::members() const {
    // JOBOBJECT_BASIC_PROCESS_ID_LIST, with room for more than one.
    struct {
        DWORD assigned, listed;
        std::array<ULONG_PTR, 1024> ids;
    } list{};
    ::QueryInformationJobObject(job_.get(), JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
    std::vector<ProcessId> ids(list.listed);
    std::transform(list.ids.begin(), list.ids.begin() + list.listed, ids.begin(),
                   [](ULONG_PTR id) { return static_cast<ProcessId>(id); });
    return ids;
}

void Job::kill() {
    constexpr DWORD patience_ms = 5000;
    std::vector<Handle> dying;
    for (const ProcessId id : members()) dying.emplace_back(::OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(id)));
    ::TerminateJobObject(job_.get(), 1);
    for (const Handle& process : dying) {
        if (process) ::WaitForSingleObject(process.get(), patience_ms);
    }
}

}  // namespace puri::os
