#pragma once

#include <cerrno>
#include <csetjmp>
#include <exception>
#include <string>
#include <tuple>

#include "masks/image.hpp"

namespace puri::masks {

/// libpng and libjpeg report errors by longjmp, and exceptions must not pass through them. This turns one into the
/// other.
class Guard {
public:
    explicit Guard(ImageJob& job) : job_(&job) {}

    /// Runs calls into the library. `calls` must own nothing that has a destructor.
    template <class Calls>
    void operator()(Calls calls) {
        errno = 0;
        if (setjmp(landing_) == 0) return calls();
        if (pending_) std::rethrow_exception(pending_);
        job_->fail_in_library(message_);
    }

    /// For the library's error callback.
    [[noreturn]] void fail(const char* message) {
        message_ = message;
        std::longjmp(landing_, 1);
    }

    /// For its other callbacks: runs our own code, which may throw.
    template <class Ours>
    void call_back(Ours ours) {
        try {
            return ours(*job_);
        } catch (...) {
            pending_ = std::current_exception();
        }
        std::longjmp(landing_, 1);
    }

private:
    ImageJob* job_;
    std::jmp_buf landing_{};
    std::string message_;
    std::exception_ptr pending_;
};

}  // namespace puri::masks
