// A thread's stack has 512 KB on a Mac and 8 MB on Linux, and std::thread cannot ask for a size. So this program has
// a pthread_create() of its own, which its calls reach before the system's.
#include <dlfcn.h>
#include <pthread.h>

#include <cstddef>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the system's names are reserved ones
extern "C" int pthread_create(pthread_t* thread, const pthread_attr_t* given, void* (*run)(void*), void* argument) {
    static const auto create = reinterpret_cast<decltype(&pthread_create)>(::dlsym(RTLD_NEXT, "pthread_create"));
    if (given != nullptr) return create(thread, given, run, argument);
    pthread_attr_t roomy;
    ::pthread_attr_init(&roomy);
    ::pthread_attr_setstacksize(&roomy, std::size_t{8} << 20U);
    const int error = create(thread, &roomy, run, argument);
    ::pthread_attr_destroy(&roomy);
    return error;
}
