// The largest rectangle in a mask so narrow that vectors do not pay. It tries every window of columns, but seldom:
// a window's height grows by at most 1 a row, so each search also tells how many rows can pass before the next.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "core/contest.hpp"
#include "core/mask_checks.hpp"

namespace puri::core {

class NarrowRects {
public:
    static constexpr std::size_t max_width = 8;

    explicit NarrowRects(std::size_t width) : width_(width) {}

    void add_rows(MaskView rows, Contest& contest) {
        for (std::size_t y = 0; y < rows.height; ++y) {
            add([row = row_of(rows, y)](std::size_t x) { return row[x] != 0; }, contest);
        }
    }

    void add_row(std::uint64_t bits, Contest& contest) {
        add([bits](std::size_t x) { return ((bits >> x) & 1U) != 0; }, contest);
    }

    /// Enters the rectangles that end at the latest row.
    void search(Contest& contest) {
        // By width, the window that reaches highest.
        std::array<std::size_t, max_width> highest{};
        highest.fill(rows_);
        for (std::size_t left = 0; left < width_; ++left) {
            for (std::size_t right = left, top = 0; right < width_; ++right) {
                top = std::max(top, tops_[right]);
                highest[right - left] = std::min(highest[right - left], top);
                contest.enter({left, top, right + 1 - left, rows_ - top});
            }
        }
        if (contest.best().area() != known_area_) {
            known_area_ = contest.best().area();
            for (std::size_t i = 0; i < width_; ++i) needed_heights_[i] = (known_area_ + i) / (i + 1);
        }
        next_search_ = Contest::hopeless;
        for (std::size_t i = 0; i < width_; ++i) next_search_ = std::min(next_search_, highest[i] + needed_heights_[i]);
    }

private:
    void add(auto is_one, Contest& contest) {
        if (rows_ >= next_search_) [[unlikely]] {
            bool blocks = false;
            for (std::size_t x = 0; x < width_; ++x) blocks |= !is_one(x) && tops_[x] < rows_;
            if (blocks) search(contest);
        }
        const std::size_t rows = ++rows_;
        // Arithmetic, because a branch here is a coin toss on noise.
        for (std::size_t x = 0; x < width_; ++x)
            tops_[x] = std::max(tops_[x], rows * static_cast<std::size_t>(!is_one(x)));
    }

    std::size_t width_;
    std::size_t rows_ = 0, next_search_ = 0, known_area_ = 0;
    std::array<std::size_t, max_width> tops_{};  // of each column, the row below its latest 0
    std::array<std::size_t, max_width> needed_heights_{};
};

}  // namespace puri::core
