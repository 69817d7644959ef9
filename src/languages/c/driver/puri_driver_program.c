// Runs a program's cases in one process, where none can be forked.
#include <stdio.h>
#include <stdlib.h>

#include "puri_driver_core.h"

// A case may have closed a stream, or left some of its input in the buffer.
static void reset_streams(void) {
    if (ftell(stdin) < 0 && freopen(PURI_INPUT_FILE, "rb", stdin) == NULL) _Exit(1);
    if (ftell(stdout) < 0 && freopen(PURI_OUTPUT_FILE, "r+b", stdout) == NULL) _Exit(1);
    while (getchar() != EOF) {
    }
    clearerr(stdin);
}

static void run_program_in_batch(const char* input) {
    puri_driver_redirect(input);
    const int status = puri_driver_run_afresh(puri_driver_run_main, NULL);
    reset_streams();
    if (status == 0) puri_driver_send_output();
    puri_driver_send_status(status);
}

void (*puri_driver_run_in_batch)(const char* input) = run_program_in_batch;
