// Runs a C or C++ program or function, in a forked copy of this process for each case. See src/check/run/reply.hpp.
// A solution's global variables may be called read, write, wait or fork, so those are reached by other names.
#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier)
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>
#include <unwind.h>

#include "puri_driver.h"

enum { prompts = 3, messages = 4, max_arguments = 8, kept_frames = 24, frames_when_deep = 500 };

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker and glibc choose these names
extern const char __executable_start[], __etext[];
pid_t __fork(void);
int __real_main(int count, char** words, char** environment);
int __wrap_main(int count, char** words, char** environment);
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

static char prompt[4096];
static char* arguments[max_arguments + 2];
static int argument_count;

void puri_driver_send(const char* message, size_t size) {
    for (long sent = 0; size > 0 && (sent = syscall(SYS_write, messages, message, size)) > 0; size -= (size_t)sent)
        message += sent;
}

struct Trace {
    char text[16 + (20 * kept_frames)];
    size_t size;
    int frames, kept;
};

static _Unwind_Reason_Code add_frame(struct _Unwind_Context* context, void* data) {
    struct Trace* trace = data;
    int is_exact = 0;
    _Unwind_Ptr address = _Unwind_GetIPInfo(context, &is_exact);
    address -= is_exact ? 0 : 1;  // a return address is just after its call
    if (address >= (_Unwind_Ptr)__executable_start && address < (_Unwind_Ptr)__etext && trace->kept < kept_frames) {
        trace->size += (size_t)snprintf(trace->text + trace->size, sizeof trace->text - trace->size, " %lx", address);
        ++trace->kept;
    }
    return ++trace->frames < frames_when_deep ? _URC_NO_REASON : _URC_END_OF_STACK;
}

// The signal comes again as this returns, and then ends the process.
static void report_crash(int number) {
    struct Trace trace = {"frames 0", 8, 0, 0};
    _Unwind_Backtrace(add_frame, &trace);
    if (trace.frames == frames_when_deep && number == SIGSEGV) trace.text[7] = '1';
    puri_driver_send(trace.text, trace.size + 1);
    fflush_unlocked(stdout);  // its last debug prints
    syscall(SYS_kill, syscall(SYS_getpid), number);
}

static void watch_for_crashes(void) {
    static char spare_stack[1 << 16];
    const stack_t stack = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
    sigaltstack(&stack, NULL);
    const struct sigaction action = {.sa_handler = report_crash, .sa_flags = (int)(SA_ONSTACK | SA_RESETHAND)};
    const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL};
    for (size_t i = 0; i < sizeof crashes / sizeof *crashes; ++i) sigaction(crashes[i], &action, NULL);
}

static int await_prompt(void) {
    const long size = syscall(SYS_read, prompts, prompt, sizeof prompt - 1);
    argument_count = 1;
    for (long at = 0; at + 1 < size && argument_count <= max_arguments; at += (long)strlen(prompt + at) + 1)
        arguments[argument_count++] = prompt + at;
    arguments[argument_count] = NULL;
    return size > 0;
}

// Runs before the solution's global variables are made, and returns only in a copy.
__attribute__((constructor(101))) static void serve(void) {
    watch_for_crashes();
    while (await_prompt()) {
        const pid_t copy = __fork();
        if (copy == 0) {
            puri_driver_send("start", sizeof "start");
            return;
        }
        int status = 0;
        struct rusage usage;
        if (copy < 0 || syscall(SYS_wait4, copy, &status, 0, &usage) < 0) break;
        char ending[64];
        const int size = snprintf(ending, sizeof ending, "%s %d %ld", WIFSIGNALED(status) ? "signal" : "exit",
                                  WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status), usage.ru_maxrss);
        puri_driver_send(ending, (size_t)size + 1);
    }
    _exit(1);
}

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
int __wrap_main(int count, char** words, char** environment) {
    (void)count;
    arguments[0] = words[0];
    if (puri_driver_call == NULL) return __real_main(argument_count, arguments, environment);
    puri_driver_call(arguments[1]);
    return 0;
}
