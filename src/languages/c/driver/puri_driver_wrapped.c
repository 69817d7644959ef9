// Takes over main, exit and atexit through --wrap, an option of the linkers of Linux and MinGW.
#include <stdlib.h>

#include "puri_driver_core.h"

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming,misc-use-internal-linkage): the linker's names
int __real_main(int count, char** words, char** environment);

PURI_KEPT static char** main_environment;

int puri_driver_call_main(int count, char** words) {
    char* none[] = {NULL};
    return __real_main(count, words, main_environment != NULL ? main_environment : none);
}

int __wrap_main(int count, char** words, char** environment) {
    (void)count, (void)words;
    main_environment = environment;
    return puri_driver_enter();
}

void __wrap_exit(int status) {
    puri_driver_exit(status);
}

int __wrap_atexit(void (*handler)(void)) {
    return puri_driver_at_exit((void (*)(void*))handler, NULL);
}

int __wrap___cxa_atexit(void (*destroy)(void*), void* object, void* library) {
    (void)library;
    return puri_driver_at_exit(destroy, object);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming,misc-use-internal-linkage)
