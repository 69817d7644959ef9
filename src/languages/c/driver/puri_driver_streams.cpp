// Leaves C++'s standard streams as a new process has them, for a program whose cases share one.
#include <cstdlib>
#include <iostream>
#include <limits>

namespace {

// It is made just before the solution's variables, for each case, and so is destroyed just after them.
class StandardStreams {
public:
    StandardStreams() {
        input_format_.copyfmt(std::cin);
        output_format_.copyfmt(std::cout);
    }
    StandardStreams(const StandardStreams&) = delete;
    StandardStreams& operator=(const StandardStreams&) = delete;

    ~StandardStreams() {
        std::cout.flush();
        if (std::getenv("PURI_SHARED") == nullptr) return;
        reset(std::cin, input_format_);
        std::cin.ignore(std::numeric_limits<std::streamsize>::max());
        std::cin.clear();
        reset(std::cout, output_format_);
    }

private:
    static void reset(std::ios& stream, const std::ios& format) {
        stream.copyfmt(format);
        stream.clear();
    }

    std::ios input_format_{nullptr}, output_format_{nullptr};
} standard_streams;

}  // namespace
