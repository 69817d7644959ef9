#include "process/files.hpp"

#include <cerrno>

#include "os/interrupt.hpp"
#include "process/interrupt.hpp"
#include "text/display.hpp"
#include "text/phrases/system.hpp"

namespace puri::process {

io::Source open_interruptibly(const std::string& path) {
    const int descriptor = os::open_without_waiting(path);
    if (descriptor < 0) throw Failure(say::cannot_read(printable(path), system_reason(errno)));
    io::Source source(printable(path), os::File(descriptor));
    source.before_reading([descriptor] {
        while (!os::await_input(descriptor, std::chrono::milliseconds(20))) throw_if_interrupted();
    });
    return source;
}

}  // namespace puri::process
