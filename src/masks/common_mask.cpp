#include "masks/common_mask.hpp"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <functional>
#include <string>
#include <utility>

#include "io/output.hpp"
#include "os/file_writing.hpp"
#include "text/display.hpp"
#include "text/phrases/images.hpp"
#include "text/phrases/system.hpp"

namespace puri::masks {
namespace {

os::File nameless_file() {
    const std::string folder = os::temporary_folder();
    os::File file(os::create_nameless_file(folder));
    if (!file.is_open()) throw Failure(say::cannot_write(printable(folder), system_reason(errno)));
    return file;
}

}  // namespace

void CommonMask::begin(std::size_t width) {
    size_ = {width, 0};
    if (first_) return;
    constexpr std::size_t page_words = std::size_t{1} << 19;
    row_words_ = packed_words(width);
    page_rows_ = 1 + (page_words / row_words_);
    words_.resize(page_rows_ * row_words_);
}

void CommonMask::add_row(PackedRow row) {
    const std::size_t y = size_.height++;
    if (!first_) {
        std::ranges::copy(row, row_at(y).begin());
    } else if (size_.width == first_->width && y < first_->height) {
        const std::span<std::uint64_t> common = row_at(y);
        std::ranges::transform(common, row, common.begin(), std::bit_and());
    }
}

void CommonMask::end() {
    if (!first_) {
        first_ = size_;
        first_name_ = name_;
    }
    if (size_.width != first_->width || size_.height != first_->height)
        throw Failure(say::sizes_differ(name_, size_.width, size_.height, first_name_, first_->width, first_->height));
    if (const std::optional<io::MapPlace> place = std::exchange(place_, {})) compare_place(*place);
}

void CommonMask::compare_place(const io::MapPlace& place) {
    if (!first_place_) {
        first_place_ = place;
        first_placed_name_ = name_;
    }
    // Some formats give a pixel's centre, and others its corner.
    const auto differs = [](double start, double step, double first_start, double first_step, std::size_t pixels) {
        const double at_the_end = start - first_start + ((step - first_step) * static_cast<double>(pixels));
        return std::max(std::abs(start - first_start), std::abs(at_the_end)) > 0.75 * std::abs(first_step);
    };
    const io::MapPlace& first = *first_place_;
    if (!doubt_ && (differs(place.x, place.pixel_width, first.x, first.pixel_width, size_.width) ||
                    differs(place.y, place.pixel_height, first.y, first.pixel_height, size_.height)))
        doubt_ = say::places_differ(name_, first_placed_name_);
}

void CommonMask::give_to(io::RowSink& sink) {
    sink.expect_rows(size_.height);
    sink.begin(size_.width);
    for (std::size_t y = 0; y < size_.height; ++y) sink.add_row(row_at(y));
    sink.end();
}

std::span<std::uint64_t> CommonMask::row_at(std::size_t y) {
    if (y / page_rows_ != page_) turn_to(y / page_rows_);
    return std::span(words_).subspan(y % page_rows_ * row_words_, row_words_);
}

// A page past the file's end is about to be written whole, so it does not matter that nothing is read for it.
void CommonMask::turn_to(std::size_t page) {
    if (!file_.is_open()) file_ = nameless_file();
    const std::span bytes(reinterpret_cast<char*>(words_.data()), words_.size() * sizeof(std::uint64_t));
    const Text folder = printable(os::temporary_folder());
    if (!os::seek(file_.descriptor(), page_ * bytes.size()))
        throw Failure(say::cannot_write(folder, system_reason(errno)));
    io::write_all(file_.descriptor(), {bytes.data(), bytes.size()}, folder);
    if (os::read_at(file_.descriptor(), bytes, page * bytes.size()) < 0)
        throw Failure(say::cannot_read(folder, system_reason(errno)));
    page_ = page;
}

}  // namespace puri::masks
