// The variables, constructors and stack of an executable on macOS. The libraries are not part of it, so its data are
// the solution's, but for the driver's own section.
#define PURI_KEPT __attribute__((section("__DATA,__puri")))

#include <crt_externs.h>
#include <mach-o/loader.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/ucontext.h>
#include <unistd.h>

#include "puri_driver_core.h"

typedef void (*Constructor)(void);
typedef const struct section_64* Section;

extern const struct mach_header_64 _mh_execute_header;
int main(int count, char** words, char** environment);

// The linker makes this the entry. It binds the solution's calls to the three after it, and no library's.
int puri_driver_entry(void) {
    return puri_driver_enter();
}

void exit(int status) {
    puri_driver_exit(status);
}

int atexit(void (*handler)(void)) {
    return puri_driver_at_exit((void (*)(void*))handler, NULL);
}

int __cxa_atexit(void (*destroy)(void*), void* object, void* library) {
    (void)library;
    return puri_driver_at_exit(destroy, object);
}

// Sections

PURI_KEPT static Section code, data, constructors, zeroed[8];
PURI_KEPT static size_t zeroed_count;
PURI_KEPT static uintptr_t slide;
PURI_KEPT static char* loaded_data;

static char* start_of(Section section) {
    return (char*)(section->addr + slide);
}

static void note_section(Section section) {
    const uint32_t type = section->flags & SECTION_TYPE;
    if (strcmp(section->sectname, "__text") == 0) code = section;
    if (strcmp(section->sectname, "__data") == 0) data = section;
    if (type == S_MOD_INIT_FUNC_POINTERS || type == S_INIT_FUNC_OFFSETS) constructors = section;
    if (type == S_ZEROFILL && zeroed_count < sizeof zeroed / sizeof *zeroed) zeroed[zeroed_count++] = section;
}

static void find_sections(void) {
    const char* command = (const char*)(&_mh_execute_header + 1);
    for (uint32_t i = 0; i < _mh_execute_header.ncmds; ++i) {
        const struct segment_command_64* const segment = (const struct segment_command_64*)command;
        command += segment->cmdsize;
        if (segment->cmd != LC_SEGMENT_64) continue;
        if (strcmp(segment->segname, SEG_TEXT) == 0) slide = (uintptr_t)&_mh_execute_header - segment->vmaddr;
        for (uint32_t j = 0; j < segment->nsects; ++j) note_section((Section)(segment + 1) + j);
    }
}

// Variables

// Solutions declare tables of many megabytes and touch a few cells, so whole pages are mapped anew instead of cleared.
static void clear_section(Section section) {
    const size_t page_bytes = (size_t)getpagesize();
    char* const begin = start_of(section);
    const size_t head = -(uintptr_t)begin % page_bytes;
    const size_t pages = section->size > head ? (section->size - head) / page_bytes * page_bytes : 0;
    if (pages > 0 &&
        mmap(begin + head, pages, PROT_READ | PROT_WRITE, MAP_FIXED | MAP_PRIVATE | MAP_ANON, -1, 0) != MAP_FAILED) {
        memset(begin, 0, head);
        memset(begin + head + pages, 0, section->size - head - pages);
    } else {
        memset(begin, 0, section->size);
    }
}

void puri_driver_save_variables(void) {
    if (data == NULL) return;
    loaded_data = malloc(data->size);
    if (loaded_data == NULL) abort();
    memcpy(loaded_data, start_of(data), data->size);
}

void puri_driver_restore_variables(void) {
    if (data != NULL) memcpy(start_of(data), loaded_data, data->size);
    for (size_t i = 0; i < zeroed_count; ++i) clear_section(zeroed[i]);
}

// Constructors

// They run in the order of linking, and the driver is linked first.
__attribute__((constructor)) static void first_constructor(void) {
    find_sections();
    puri_driver_serve();
}

// Newer linkers list offsets instead of pointers.
void puri_driver_construct(void) {
    const int has_offsets = (constructors->flags & SECTION_TYPE) == S_INIT_FUNC_OFFSETS;
    const void* const list = start_of(constructors);
    int is_after_ours = 0;
    for (size_t i = 0; i < constructors->size / (has_offsets ? sizeof(uint32_t) : sizeof(Constructor)); ++i) {
        const Constructor constructor = has_offsets
                                            ? (Constructor)((uintptr_t)&_mh_execute_header + ((const uint32_t*)list)[i])
                                            : ((const Constructor*)list)[i];
        if (is_after_ours) constructor();
        is_after_ours |= constructor == first_constructor;
    }
    if (!is_after_ours) abort();  // puri then gives each case a process
}

int puri_driver_call_main(int count, char** words) {
    return main(count, words, *_NSGetEnviron());
}

// The stack

static int add_address(struct PuriTrace* trace, uintptr_t address) {
    return puri_driver_add_frame(trace, address - (uintptr_t)start_of(code) < code->size ? address - slide : 0);
}

// Apple's code always keeps the chain of frame pointers. A return address is just after its call.
void puri_driver_walk_stack(struct PuriTrace* trace, void* context) {
    const mcontext_t registers = ((const ucontext_t*)context)->uc_mcontext;
#ifdef __aarch64__
    add_address(trace, registers->__ss.__pc);
    add_address(trace, registers->__ss.__lr - 1);  // a function that calls none has no frame
    uintptr_t frame = registers->__ss.__fp;
#else
    add_address(trace, registers->__ss.__rip);
    uintptr_t frame = registers->__ss.__rbp;
#endif
    const uintptr_t top = (uintptr_t)pthread_get_stackaddr_np(pthread_self());
    const uintptr_t largest_stack = (uintptr_t)1 << 30U;
    for (uintptr_t last = top - largest_stack; frame > last && frame + 16 <= top; frame = *(const uintptr_t*)last) {
        if (!add_address(trace, ((const uintptr_t*)frame)[1] - 1)) return;
        last = frame;
    }
}
