#include "io/source.hpp"

#include <algorithm>
#include <cerrno>
#include <utility>

#include "os/file.hpp"
#include "text/display.hpp"
#include "text/phrases/system.hpp"

namespace puri::io {
namespace {

constexpr std::size_t read_bytes = std::size_t{128} << 10;  // stays in the cache between the kernel and the reader

template <class Open>
Source opened(Text name, Open open) {
    os::File file(open());
    if (!file.is_open()) throw Failure(say::cannot_read(name, system_reason(errno)));
    return {std::move(name), std::move(file)};
}

}  // namespace

Source Source::open(const std::string& argument) {
    if (argument.starts_with('[')) return {say::literal_input(), argument};
    return argument == "-" ? opened(say::standard_input(), [] { return os::open_again(os::standard_input); })
                           : open_file(argument);
}

Source Source::open_file(const std::string& path) {
    Source source = opened(printable(path), [&] { return os::open_for_reading(path); });
    source.path_ = path;
    return source;
}

Source::Source(Text name, os::File file) : name_(std::move(name)), file_(std::move(file)), buffer_(padding_bytes) {}

Source::Source(Text name, std::string_view bytes)
    : name_(std::move(name)), ended_(true), buffer_(bytes.size() + padding_bytes), end_(bytes.size()) {
    std::ranges::copy(bytes, buffer_.begin());
}

bool Source::read_more() {
    if (ended_) return false;
    if (before_reading_) before_reading_();
    if (begin_ > 0) {
        std::ranges::copy(window(), buffer_.begin());
        discarded_ += begin_;
        end_ -= std::exchange(begin_, 0);
    }
    buffer_.resize(std::max(buffer_.size(), end_ + read_bytes + padding_bytes));

    std::ptrdiff_t size = -1;
    while (size < 0) {
        size = os::read_some(file_.descriptor(), {buffer_.data() + end_, read_bytes});
        if (size < 0 && errno != EINTR) throw Failure(say::cannot_read(name_, system_reason(errno)));
    }
    end_ += static_cast<std::size_t>(size);
    std::fill_n(buffer_.data() + end_, padding_bytes, '\0');
    ended_ = size == 0;
    return !ended_;
}

std::optional<std::uint64_t> Source::file_size() const {
    return os::size_of_regular_file(file_.descriptor());
}

std::string Source::bytes_at(std::uint64_t offset, std::size_t size) const {
    std::string bytes(size, '\0');
    bytes.resize(static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, os::read_at(file_.descriptor(), bytes, offset))));
    return bytes;
}

void Source::fail(const Text& cause) const {
    throw Failure(name_ + ": " + cause);
}

}  // namespace puri::io
