// Runs a C++ function on one case after another in this process. Before each, the solution's global and static
// variables get back the bytes that they were loaded with, and its constructors run again.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "puri_driver.h"

typedef void (*Constructor)(void);

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker and glibc choose these names
extern char _edata[], _end[];
extern const Constructor __init_array_start[], __init_array_end[];
int __real___cxa_atexit(void (*destroy)(void*), void* object, void* library);
int __wrap___cxa_atexit(void (*destroy)(void*), void* object, void* library);
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

// The driver is linked first, and each of these is its last section of that kind. So the solution's variables follow.
__attribute__((section(".data.puri_driver_end"), aligned(8), used)) static char end_of_our_data[8] = {1};
__attribute__((section(".bss.puri_driver_end"), aligned(8), used)) static char end_of_our_bss[8];

enum { page_bytes = 4096, max_destructors = 4096 };

static struct {
    void (*destroy)(void*);
    void* object;
} destructors[max_destructors];
static int destructor_count;
static char* loaded_data;

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
int __wrap___cxa_atexit(void (*destroy)(void*), void* object, void* library) {
    if (loaded_data == NULL) return __real___cxa_atexit(destroy, object, library);
    if (destructor_count < max_destructors) {
        destructors[destructor_count].destroy = destroy;
        destructors[destructor_count++].object = object;
    }
    return 0;
}

// These are loops because AddressSanitizer refuses a memcpy or a memset across the gaps between variables.
static void copy_bytes(volatile char* to, const volatile char* from, size_t size) {
    for (size_t i = 0; i < size; ++i) to[i] = from[i];
}

static void clear_words(uintptr_t begin, uintptr_t end) {
    for (; begin < end; begin += sizeof(uint64_t)) *(volatile uint64_t*)begin = 0;  // NOLINT(performance-no-int-to-ptr)
}

// Solutions declare tables of many megabytes and touch a few cells, so whole pages are handed back instead of cleared.
static void clear_bss(void) {
    const uintptr_t begin = (uintptr_t)end_of_our_bss;
    const uintptr_t end = (uintptr_t)_end;
    const uintptr_t first_page = (begin + page_bytes - 1) / page_bytes * page_bytes;
    const uintptr_t last_page = end / page_bytes * page_bytes;
    if (first_page < last_page && syscall(SYS_madvise, first_page, last_page - first_page, MADV_DONTNEED) == 0) {
        clear_words(begin, first_page);
        clear_words(last_page, end);
    } else {
        clear_words(begin, end);
    }
}

static void construct_after(Constructor last_run) {
    const Constructor* constructor = __init_array_start;
    while (*constructor++ != last_run) {
    }
    for (; constructor != __init_array_end; ++constructor) (*constructor)();
}

void puri_driver_run_batch(const char* inputs, size_t size, Constructor constructor) {
    const size_t data_bytes = (uintptr_t)_edata - (uintptr_t)end_of_our_data;
    if (loaded_data == NULL) {
        loaded_data = malloc(data_bytes);
        if (loaded_data == NULL) abort();
        copy_bytes(loaded_data, end_of_our_data, data_bytes);
    }
    for (const char* input = inputs; input <= inputs + size; input += strlen(input) + 1) {
        puri_driver_send("start", sizeof "start");
        construct_after(constructor);
        puri_driver_run_case(input);
        while (destructor_count > 0) {
            --destructor_count;
            destructors[destructor_count].destroy(destructors[destructor_count].object);
        }
        copy_bytes(end_of_our_data, loaded_data, data_bytes);
        clear_bss();
        puri_driver_send("exit 0", sizeof "exit 0");
    }
}
