// The best side k grows by at most 1 a row. So each row asks one question: are there k + 1 neighbouring columns that
// are all k + 1 high? The first row to say yes has the top-most such square, and its first run the left-most.
// A height that has reached k + 1 keeps pace with k from then on, so it does no harm that heights saturate.
#include <algorithm>
#include <puri/square.hpp>

#include "core/bits.hpp"
#include "core/mask_checks.hpp"
#include "core/skyline.hpp"

namespace puri {

class SquareScanner::State {
public:
    explicit State(std::size_t width) : width_(core::checked_width(width)), skyline_(width), tall_(width) {}

    void add_rows(MaskView rows) {
        core::require_rows(rows, width_);
        for (std::size_t y = 0; y < rows.height && width_ > 0; ++y) {
            const std::uint8_t* upcoming = core::row_of(rows, std::min(y + 1, rows.height - 1)).data();
            skyline_.add_row(core::row_of(rows, y), upcoming, next_side(), tall_);
            finish_row();
        }
    }

    void add_row(PackedRow row) {
        core::require_row(row, width_);
        skyline_.add_row(row, next_side(), tall_);
        finish_row();
    }

    [[nodiscard]] Rect best() const { return best_; }

private:
    [[nodiscard]] std::size_t next_side() const { return best_.width + 1; }

    void finish_row() {
        ++rows_;
        const std::size_t side = next_side();
        if (const auto run = tall_.find_run(side)) {
            best_ = {run->begin, rows_ - side, side, side};
            if (side == skyline_.ceiling()) skyline_.widen();
        }
    }

    std::size_t width_;
    std::size_t rows_ = 0;
    core::Skyline skyline_;
    core::BitRow tall_;
    Rect best_{};
};

SquareScanner::SquareScanner(std::size_t width) : state_(std::make_unique<State>(width)) {}
SquareScanner::SquareScanner(SquareScanner&& other) noexcept = default;
SquareScanner& SquareScanner::operator=(SquareScanner&& other) noexcept = default;
SquareScanner::~SquareScanner() = default;

void SquareScanner::add_rows(MaskView rows) {
    state_->add_rows(rows);
}

void SquareScanner::add_row(PackedRow row) {
    state_->add_row(row);
}

Rect SquareScanner::best() const noexcept {
    return state_->best();
}

Rect largest_square(MaskView mask) {
    SquareScanner scanner(mask.width);
    scanner.add_rows(mask);
    return scanner.best();
}

}  // namespace puri
