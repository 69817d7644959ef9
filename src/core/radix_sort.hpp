// A stable sort of records by an unsigned member `key`, most significant bits first.
// One pass deals the records into buckets that fit the cache. Each bucket is dealt again, on the bits in which its
// own keys differ, until the groups are so small that an insertion sort has next to nothing to move.
// Time O(n) for keys of a fixed width, however they are spread.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace puri::core {

/// Maps a key to a bucket by the top bits of its distance from the least key.
class Digit {
public:
    Digit(std::uint64_t least, std::uint64_t greatest, int bits)
        : least_(least),
          shift_(std::max(0, static_cast<int>(std::bit_width(greatest - least)) - bits)),
          buckets_((*this)(greatest) + 1) {}

    [[nodiscard]] std::size_t operator()(std::uint64_t key) const { return (key - least_) >> shift_; }
    [[nodiscard]] std::size_t buckets() const { return buckets_; }

private:
    std::uint64_t least_;
    int shift_;
    std::size_t buckets_;
};

/// Writes source(0), source(1), … to `out`, grouped by bucket, and leaves in `ends` where each bucket ends.
template <class Record, class Source>
void deal(const Source source, const Digit digit, std::span<Record> out, std::vector<std::uint32_t>& ends) {
    ends.assign(digit.buckets(), 0);
    for (std::size_t i = 0; i < out.size(); ++i) ++ends[digit(source(i).key)];
    std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), std::uint32_t{0});
    for (std::size_t i = 0; i < out.size(); ++i) {
        const Record record = source(i);
        out[ends[digit(record.key)]++] = record;
    }
}

/// Sorts one bucket after another, keeping its buffers between them.
template <class Record>
class BucketSorter {
public:
    void sort(std::span<Record> bucket) {
        if (bucket.size() > small_group) pending_.push_back(bucket);
        while (!pending_.empty()) {
            const std::span<Record> group = pending_.back();
            pending_.pop_back();
            split(group);
        }
        insertion_sort(bucket);
    }

private:
    static constexpr std::size_t small_group = 24;
    static constexpr int max_bits = 15;

    void split(std::span<Record> group) {
        auto least = group.front().key;
        auto greatest = least;
        for (const Record& record : group) {
            least = std::min(least, record.key);
            greatest = std::max(greatest, record.key);
        }
        if (least == greatest) return;

        copy_.assign(group.begin(), group.end());
        const int bits = std::min(max_bits, static_cast<int>(std::bit_width(group.size())) + 1);
        deal([records = copy_.data()](std::size_t i) { return records[i]; }, Digit(least, greatest, bits), group,
             ends_);

        std::uint32_t begin = 0;
        for (const std::uint32_t end : ends_) {
            if (end - begin > small_group) pending_.push_back(group.subspan(begin, end - begin));
            begin = end;
        }
    }

    static void insertion_sort(std::span<Record> records) {
        for (std::size_t i = 1; i < records.size(); ++i) {
            if (records[i - 1].key <= records[i].key) continue;
            const Record moving = records[i];
            std::size_t slot = i;
            for (; slot > 0 && records[slot - 1].key > moving.key; --slot) records[slot] = records[slot - 1];
            records[slot] = moving;
        }
    }

    std::vector<std::span<Record>> pending_;
    std::vector<Record> copy_;
    std::vector<std::uint32_t> ends_;
};

/// Fills `out` with source(0), source(1), … in the order of their keys, none of which is above `greatest_key`.
template <class Record, class Source>
void radix_sort(const Source source, std::uint64_t greatest_key, std::span<Record> out) {
    constexpr int bucket_size_bits = 10;
    constexpr int max_bits = 11;  // more streams of writes than this overflow the cache
    const int bits = std::clamp(static_cast<int>(std::bit_width(out.size())) - bucket_size_bits, 1, max_bits);
    std::vector<std::uint32_t> ends;
    deal(source, Digit(0, greatest_key, bits), out, ends);

    BucketSorter<Record> sorter;
    std::uint32_t begin = 0;
    for (const std::uint32_t end : ends) {
        sorter.sort(out.subspan(begin, end - begin));
        begin = end;
    }
}

}  // namespace puri::core
