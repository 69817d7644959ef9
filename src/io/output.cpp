#include "io/output.hpp"

#include <algorithm>
#include <cerrno>
#include <utility>

#include "os/file.hpp"
#include "text/phrases/system.hpp"

namespace puri::io {

void write_all(int descriptor, std::string_view bytes, const Text& name) {
    while (!bytes.empty()) {
        const std::ptrdiff_t size = os::write_some(descriptor, bytes);
        if (size >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(size));
        } else if (errno == EPIPE) {
            throw ClosedPipe();
        } else if (errno != EINTR) {
            throw Failure(say::cannot_write(name, system_reason(errno)));
        }
    }
}

Output& Output::operator<<(std::string_view text) {
    while (!text.empty()) {
        const std::string_view part = text.substr(0, capacity);
        std::ranges::copy(part, room_for(part.size()));
        size_ += part.size();
        text.remove_prefix(part.size());
    }
    return *this;
}

void Output::flush() {
    write_all(os::standard_output, {buffer_.data(), std::exchange(size_, 0)}, say::standard_output());
}

}  // namespace puri::io
