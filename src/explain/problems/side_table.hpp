// The teaching method for squares, run on a board as it streams by. It keeps the parts worth showing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

#include "io/row_sink.hpp"

namespace puri::explain {

/// A part of the table. Row 0 and column 0 of the table are its border of zeros, so the board counts from 1.
struct Excerpt {
    std::uint64_t top = 0;
    std::size_t left = 0;
    std::vector<std::vector<std::uint32_t>> sides;

    [[nodiscard]] std::size_t rows() const { return sides.size(); }
    [[nodiscard]] std::size_t columns() const { return sides.front().size(); }
};

class SideTable final : public io::RowSink {
public:
    /// The most rows and columns of the board that an excerpt has, besides the row and column before them.
    static constexpr std::size_t max_shown = 10;
    static constexpr std::uint32_t max_specimen_side = 4;

    struct Best {
        std::uint32_t side = 0;
        std::uint64_t row = 0;
        std::size_t column = 0;
    };

    void begin(std::size_t width) override;
    void add_row(PackedRow row) override;

    [[nodiscard]] std::size_t width() const { return width_; }
    [[nodiscard]] std::uint64_t height() const { return height_; }
    [[nodiscard]] const Best& best() const { return best_; }

    /// The part around the best cell, which is the whole table if that is small.
    [[nodiscard]] const Excerpt& around_best() const { return around_best_; }

    /// The first square of the greatest side up to max_specimen_side. Empty if no cell is 1.
    [[nodiscard]] const Excerpt& specimen() const { return specimen_; }

private:
    [[nodiscard]] Excerpt excerpt(std::uint64_t top, std::size_t left, std::size_t columns) const;
    void follow_best();

    std::size_t width_ = 0;
    std::uint64_t height_ = 0;
    std::deque<std::vector<std::uint32_t>> recent_;
    Best best_;
    Excerpt around_best_, specimen_;
};

}  // namespace puri::explain
