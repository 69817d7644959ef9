// Open files, as descriptors that children do not inherit. Bytes pass unchanged, and paths are in UTF-8.
// A call that fails gives -1 or false, and sets errno.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace puri::os {

inline constexpr int standard_input = 0, standard_output = 1, standard_error = 2;

[[nodiscard]] int open_for_reading(const std::string& path);
[[nodiscard]] int open_again(int descriptor);
void close_file(int descriptor);

/// Waits for at least one byte. 0 is the end of the file.
[[nodiscard]] std::ptrdiff_t read_some(int descriptor, std::span<char> bytes);

/// Reads from anywhere in a regular file, and leaves the descriptor where it is.
[[nodiscard]] std::ptrdiff_t read_at(int descriptor, std::span<char> bytes, std::uint64_t offset);

/// Writes at least one byte. If the reader of a pipe has gone, errno is EPIPE.
[[nodiscard]] std::ptrdiff_t write_some(int descriptor, std::string_view bytes);

/// Nothing for a pipe, a device or a terminal.
[[nodiscard]] std::optional<std::uint64_t> size_of_regular_file(int descriptor);

/// Owns a file descriptor.
class File {
public:
    File() = default;
    explicit File(int descriptor) : descriptor_(descriptor) {}
    File(File&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
    File& operator=(File&& other) noexcept {
        std::swap(descriptor_, other.descriptor_);
        return *this;
    }
    ~File() {
        if (is_open()) close_file(descriptor_);
    }

    [[nodiscard]] bool is_open() const { return descriptor_ >= 0; }
    [[nodiscard]] int descriptor() const { return descriptor_; }

private:
    int descriptor_ = -1;
};

}  // namespace puri::os
