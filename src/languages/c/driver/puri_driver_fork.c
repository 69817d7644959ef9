// The quick way of Linux: a case that is alone, and each case of a program, gets a forked copy of this process.
#include <linux/sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "puri_driver_core.h"

// Gives 1 in the copy, and 0 here once that has ended.
static int fork_case(int sends_output) {
    puri_driver_send_text("start");
    // An edited source may start no process. This flag, which changes nothing else, shows that the fork is ours.
    const long copy = syscall(SYS_clone, CLONE_UNTRACED | SIGCHLD, 0L, 0L, 0L, 0L);
    if (copy == 0) return 1;
    int status = 0;
    struct rusage usage;
    if (copy < 0 || syscall(SYS_wait4, copy, &status, 0, &usage) < 0) _Exit(1);
    if (sends_output && status == 0) puri_driver_send_output();
    char ending[64];
    snprintf(ending, sizeof ending, "%s %d %ld", WIFSIGNALED(status) ? "signal" : "exit",
             WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status), usage.ru_maxrss);
    puri_driver_send_text(ending);
    return 0;
}

static int fork_alone(void) {
    return fork_case(0);
}

static int fork_in_batch(const char* input) {
    puri_driver_redirect(input);
    return fork_case(1);
}

int (*puri_driver_fork_alone)(void) = fork_alone;
int (*puri_driver_fork_in_batch)(const char* input) = fork_in_batch;
