// The variables, constructors and stack of an executable on Linux.
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <unwind.h>

#include "puri_driver_core.h"

typedef void (*Constructor)(void);

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker chooses these names
extern const char __executable_start[], __etext[];
extern char _edata[], _end[];
extern const Constructor __init_array_start[], __init_array_end[];
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

// The driver is linked first, and each of these is its last section of that kind. So the solution's variables follow.
__attribute__((section(".data.puri_driver_end"), aligned(8), used)) static char end_of_our_data[8] = {1};
__attribute__((section(".bss.puri_driver_end"), aligned(8), used)) static char end_of_our_bss[8];

enum { page_bytes = 4096 };

static char* loaded_data;

// These are loops because AddressSanitizer refuses a memcpy or a memset across the gaps between variables.
static void copy_data(volatile char* to, const volatile char* from) {
    for (size_t i = 0; i < (uintptr_t)_edata - (uintptr_t)end_of_our_data; ++i) to[i] = from[i];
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

void puri_driver_save_variables(void) {
    loaded_data = malloc((uintptr_t)_edata - (uintptr_t)end_of_our_data);
    if (loaded_data == NULL) abort();
    copy_data(loaded_data, end_of_our_data);
}

void puri_driver_restore_variables(void) {
    copy_data(end_of_our_data, loaded_data);
    clear_bss();
}

__attribute__((constructor(101))) static void first_constructor(void) {
    puri_driver_serve();
}

void puri_driver_construct(void) {
    const Constructor* constructor = __init_array_start;
    while (*constructor++ != first_constructor) {
    }
    for (; constructor != __init_array_end; ++constructor) (*constructor)();
}

static _Unwind_Reason_Code add_unwound_frame(struct _Unwind_Context* context, void* trace) {
    int is_exact = 0;
    _Unwind_Ptr address = _Unwind_GetIPInfo(context, &is_exact);
    address -= is_exact ? 0 : 1;  // a return address is just after its call
    const int is_ours = address >= (_Unwind_Ptr)__executable_start && address < (_Unwind_Ptr)__etext;
    return puri_driver_add_frame(trace, is_ours ? address : 0) ? _URC_NO_REASON : _URC_END_OF_STACK;
}

// The unwinder finds its own way through a signal's handler.
void puri_driver_walk_stack(struct PuriTrace* trace, void* context) {
    (void)context;
    _Unwind_Backtrace(add_unwound_frame, trace);
}
