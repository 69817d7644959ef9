// Large working arrays. Fresh memory costs a page fault every 4 KB, which is as much as sorting what it holds;
// these ask for huge pages instead.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace puri::core {

template <class T>
void prefer_huge_pages([[maybe_unused]] T* data, [[maybe_unused]] std::size_t count) {
#ifdef __linux__
    constexpr std::size_t huge_page_bytes = std::size_t{2} << 20;
    void* start = data;
    std::size_t bytes = count * sizeof(T);
    if (std::align(huge_page_bytes, huge_page_bytes, start, bytes) != nullptr) {
        ::madvise(start, bytes / huge_page_bytes * huge_page_bytes, MADV_HUGEPAGE);  // only advice, so it may fail
    }
#endif
}

/// As reserve().
template <class T>
void reserve_big(std::vector<T>& values, std::size_t capacity) {
    if (capacity <= values.capacity()) return;
    std::vector<T> larger;
    larger.reserve(capacity);
    prefer_huge_pages(larger.data(), capacity);
    larger.assign(values.begin(), values.end());
    values.swap(larger);
}

template <class T>
std::vector<T> big_vector(std::size_t size, T value = {}) {
    std::vector<T> result;
    reserve_big(result, size);
    result.resize(size, value);
    return result;
}

/// As push_back(). It grows in long strides, since each costs a copy and room that is never written costs no memory.
template <class T>
inline void append_to_big(std::vector<T>& values, T value) {
    if (values.size() == values.capacity()) [[unlikely]]
        reserve_big(values, 4 * (values.size() + 4));
    values.push_back(value);
}

/// An array left uninitialised, so that the part never written costs no memory.
template <class T>
class Scratch {
public:
    explicit Scratch(std::size_t size) : data_(std::make_unique_for_overwrite<T[]>(size)), size_(size) {
        prefer_huge_pages(data_.get(), size);
    }

    [[nodiscard]] std::span<T> span() const noexcept { return {data_.get(), size_}; }

private:
    std::unique_ptr<T[]> data_;
    std::size_t size_;
};

}  // namespace puri::core
