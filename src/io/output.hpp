#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <exception>
#include <span>
#include <string_view>
#include <vector>

#include "io/digits.hpp"
#include "text/text.hpp"

namespace puri::io {

/// Whoever was reading the output has stopped, as `head` does. That is no error.
class ClosedPipe : public std::exception {};

/// Writes every byte, or throws ClosedPipe or a Failure that gives `name`.
void write_all(int descriptor, std::string_view bytes, const Text& name);

/// Buffered standard output. Nothing is written on destruction, where a failure could not be reported.
class Output {
public:
    Output() : buffer_(capacity) {}

    Output& operator<<(std::string_view text);

    Output& operator<<(char byte) {
        *room_for(1) = byte;
        ++size_;
        return *this;
    }

    template <std::unsigned_integral Number>
    Output& operator<<(Number number) {
        size_ = static_cast<std::size_t>(write_number(room_for(max_number_bytes), number) - buffer_.data());
        return *this;
    }

    /// Writes number_of(item) for each item, with a separator between them.
    template <class Item, class NumberOf>
    void join(std::span<const Item> items, char separator, NumberOf number_of) {
        constexpr std::size_t batch = 256;
        for (std::size_t begin = 0; begin < items.size(); begin += batch) {
            char* end = room_for(batch * (max_number_bytes + 1));
            for (const Item item : items.subspan(begin, std::min(batch, items.size() - begin))) {
                end = write_number(end, number_of(item));
                *end++ = separator;
            }
            size_ = static_cast<std::size_t>(end - buffer_.data());
        }
        if (!items.empty()) --size_;
    }

    void flush();

private:
    static constexpr std::size_t capacity = std::size_t{64} << 10;

    char* room_for(std::size_t bytes) {
        if (size_ + bytes > capacity) flush();
        return buffer_.data() + size_;
    }

    std::vector<char> buffer_;
    std::size_t size_ = 0;
};

}  // namespace puri::io
