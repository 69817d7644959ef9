#include "masks/orientation.hpp"

#include <algorithm>
#include <vector>

#include "masks/bytes.hpp"

namespace puri::masks {
namespace {

class Turning final : public io::RowSink {
public:
    Turning(io::RowSink& next, unsigned orientation)
        : next_(&next),
          swaps_axes_(swaps_axes(orientation)),
          right_first_(orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8),
          bottom_first_(orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7) {}

    void begin(std::size_t width) override { stored_ = BitMask(width); }
    void add_row(PackedRow row) override { stored_.add_row(row); }

    void end() override {
        next_->begin(swaps_axes_ ? stored_.height() : stored_.width());
        swaps_axes_ ? give_columns() : give_rows();
        stored_ = BitMask(0);
        next_->end();
    }

private:
    [[nodiscard]] PackedRow row_in_turn(std::size_t y) const {
        return stored_.row(bottom_first_ ? stored_.height() - 1 - y : y);
    }

    void give_rows() {
        std::vector<std::uint64_t> mirrored(packed_words(stored_.width()));
        for (std::size_t y = 0; y < stored_.height(); ++y) {
            if (right_first_) {
                std::ranges::fill(mirrored, 0);
                io::for_each_one(row_in_turn(y),
                                 [&](std::size_t x) { io::set_bit(mirrored, stored_.width() - 1 - x); });
            }
            next_->add_row(right_first_ ? mirrored : row_in_turn(y));
        }
    }

    // A word's 64 columns at a time.
    void give_columns() {
        const std::size_t words = packed_words(stored_.width());
        for (std::size_t turn = 0; turn < words; ++turn) {
            const std::size_t word = right_first_ ? words - 1 - turn : turn;
            std::vector columns(std::min<std::size_t>(64, stored_.width() - (64 * word)),
                                std::vector<std::uint64_t>(packed_words(stored_.height())));
            for (std::size_t y = 0; y < stored_.height(); ++y)
                io::for_each_one(row_in_turn(y).subspan(word, 1), [&](std::size_t x) { io::set_bit(columns[x], y); });
            if (right_first_) std::ranges::reverse(columns);
            for (const auto& column : columns) next_->add_row(column);
        }
    }

    io::RowSink* next_;
    bool swaps_axes_, right_first_, bottom_first_;
    BitMask stored_{0};
};

}  // namespace

// The block is a small TIFF file: a byte order, where its first directory is, and there a count of 12-byte entries.
unsigned orientation_in_exif(std::string_view block) {
    constexpr std::uint32_t orientation_tag = 274;
    constexpr std::uint32_t long_type = 4;
    if (block.starts_with("Exif")) block.remove_prefix(std::min<std::size_t>(6, block.size()));
    const auto number = [block](std::size_t at, std::size_t size) {
        return (block.starts_with("MM") ? big_endian : little_endian)(block.substr(std::min(at, block.size()), size));
    };
    const std::size_t directory = number(4, 4);
    for (std::size_t entry = 0; entry < number(directory, 2); ++entry) {
        const std::size_t at = directory + 2 + (12 * entry);
        if (number(at, 2) == orientation_tag) return number(at + 8, number(at + 2, 2) == long_type ? 4 : 2);
    }
    return as_stored_orientation;
}

std::unique_ptr<io::RowSink> as_shown(io::RowSink& next, unsigned orientation) {
    return std::make_unique<Turning>(next, orientation);
}

}  // namespace puri::masks
