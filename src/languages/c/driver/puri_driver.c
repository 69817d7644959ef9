// Runs a C or C++ program or function. A case that is alone gets a forked copy of this process. See
// src/check/run/reply.hpp. A solution's global variables may be called read, write, wait or fork, so those are reached
// by other names.
#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier)
#include <fcntl.h>
#include <linux/sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>
#include <unwind.h>

#include "puri_driver.h"

enum { header_bytes = 4, max_arguments = 8, kept_frames = 24, frames_when_deep = 500 };

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker and glibc choose these names
extern const char __executable_start[], __etext[];
int __real_main(int count, char** words, char** environment);
int __wrap_main(int count, char** words, char** environment);
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

static char prompt[4096];
static char* arguments[max_arguments + 2];
static int argument_count, arguments_to_skip;

static int prompts, replies, spare_input, spare_output;

static void write_all(const char* bytes, size_t size) {
    for (long sent = 0; size > 0 && (sent = syscall(SYS_write, replies, bytes, size)) > 0; size -= (size_t)sent)
        bytes += sent;
}

// A short frame takes one write.
void puri_driver_send(const char* message, size_t size) {
    char start[512];
    --size;
    for (int i = 0; i < header_bytes; ++i) start[i] = (char)(size >> (8 * (header_bytes - 1 - i)));
    const size_t first = size < sizeof start - header_bytes ? size : sizeof start - header_bytes;
    memcpy(start + header_bytes, message, first);
    write_all(start, header_bytes + first);
    write_all(message + first, size - first);
}

static int open_file(const char* name, const char* ending, int flags) {
    char path[4096];
    (void)snprintf(path, sizeof path, "%s%s", name, ending);
    return (int)syscall(SYS_openat, AT_FDCWD, path, flags, 0600);
}

static void read_prompt(char* bytes, long size) {
    for (long got = 0; size > 0; size -= got, bytes += got) {
        got = syscall(SYS_read, prompts, bytes, size);
        if (got <= 0) _exit(1);
    }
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
    read_prompt(prompt, header_bytes);
    long size = 0;
    for (int i = 0; i < header_bytes; ++i) size = (size << 8) | (unsigned char)prompt[i];
    if (size > (long)sizeof prompt) _exit(1);
    read_prompt(prompt, size);
    argument_count = 1;
    for (long at = 0; at < size && argument_count <= max_arguments; at += (long)strlen(prompt + at) + 1)
        arguments[argument_count++] = prompt + at;
    arguments[argument_count] = NULL;
    return 1;
}

// A zero byte follows the file's own.
static char* read_whole(int descriptor, size_t* size) {
    *size = (size_t)syscall(SYS_lseek, descriptor, 0L, SEEK_END);
    char* const bytes = calloc(*size + 1, 1);
    if (bytes == NULL || syscall(SYS_pread64, descriptor, bytes, *size, 0L) != (long)*size) _exit(1);
    return bytes;
}

static char* read_inputs(size_t* size) {
    const int file = (int)syscall(SYS_openat, AT_FDCWD, arguments[1], O_RDONLY);
    char* const inputs = read_whole(file, size);
    syscall(SYS_close, file);
    return inputs;
}

static void send_output(void) {
    size_t size = 0;
    char* const output = read_whole(spare_output, &size);
    char* const message = malloc(sizeof "value " + size);
    if (message == NULL) _exit(1);
    memcpy(mempcpy(message, "value ", strlen("value ")), output, size);
    puri_driver_send(message, sizeof "value " + size);
    free(message);
    free(output);
}

// Gives 1 in the copy, which is to run the case, and 0 here once that has ended.
static int fork_case(int sends_output) {
    puri_driver_send("start", sizeof "start");
    // An edited source may start no process. This flag, which changes nothing else, shows that the fork is ours.
    const long copy = syscall(SYS_clone, CLONE_UNTRACED | SIGCHLD, 0L, 0L, 0L, 0L);
    if (copy == 0) return 1;
    int status = 0;
    struct rusage usage;
    if (copy < 0 || syscall(SYS_wait4, copy, &status, 0, &usage) < 0) _exit(1);
    if (sends_output && status == 0) send_output();
    char ending[64];
    const int size = snprintf(ending, sizeof ending, "%s %d %ld", WIFSIGNALED(status) ? "signal" : "exit",
                              WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status), usage.ru_maxrss);
    puri_driver_send(ending, (size_t)size + 1);
    return 0;
}

static void refill(int descriptor, const char* text, int standard) {
    if (*text != '\0') syscall(SYS_pwrite64, descriptor, text, strlen(text), 0L);
    syscall(SYS_ftruncate, descriptor, strlen(text));
    syscall(SYS_lseek, descriptor, 0L, SEEK_SET);
    syscall(SYS_dup3, descriptor, standard, 0);
}

// A program keeps too much state in the library for its cases to share a process, so each is still a forked copy.
static int fork_batch(const char* inputs, size_t size) {
    for (const char* input = inputs; input <= inputs + size; input += strlen(input) + 1) {
        refill(spare_input, input, STDIN_FILENO);
        refill(spare_output, "", STDOUT_FILENO);
        if (fork_case(1)) return 1;
    }
    return 0;
}

// Runs before the solution's global variables are made, and returns only in a copy.
__attribute__((constructor(101))) static void serve(void) {
    prompts = open_file(getenv("PURI_CHANNEL"), ".prompts", O_RDONLY);
    replies = open_file(getenv("PURI_CHANNEL"), ".replies", O_WRONLY);
    spare_input = open_file("dev/stdin", "", O_RDWR);
    spare_output = open_file("puri-output", "", O_RDWR | O_CREAT);
    watch_for_crashes();
    const int is_shared = getenv("PURI_SHARED") != NULL;
    while (await_prompt()) {
        if (!is_shared) {
            if (fork_case(0)) return;
            continue;
        }
        size_t size = 0;
        char* const inputs = read_inputs(&size);
        if (puri_driver_run_batch != NULL) {
            puri_driver_run_batch(inputs, size, serve);
        } else if (fork_batch(inputs, size)) {
            arguments_to_skip = 1;
            return;
        }
        free(inputs);
    }
    _exit(1);
}

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
int __wrap_main(int count, char** words, char** environment) {
    (void)count;
    arguments[arguments_to_skip] = words[0];
    if (puri_driver_run_case == NULL)
        return __real_main(argument_count - arguments_to_skip, arguments + arguments_to_skip, environment);
    size_t size = 0;
    puri_driver_run_case(read_inputs(&size));
    return 0;
}
