#include "masks/image.hpp"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <new>
#include <utility>

#include "masks/border.hpp"
#include "masks/samples.hpp"
#include "text/display.hpp"
#include "text/phrases/input.hpp"

namespace puri::masks {

void ImageJob::describe(ImageHeader header) {
    header_ = std::move(header);
    const bool turns = options_.auto_orient && is_turned(header_.orientation);
    if (header_.width > max_columns || (turns && swaps_axes(header_.orientation) && header_.height > max_columns))
        source_->fail(say::too_many_columns());
    if (header_.width == 0 || header_.height == 0) source_->fail(say::no_data());
    if (options_.background && 2 * header_.width > max_columns) source_->fail(say::too_wide_for_background());
    if (options_.by_index && header_.layout.palette.empty()) source_->fail(say::no_palette());
    if (options_.by_index && options_.pixels.operand >= static_cast<long double>(header_.layout.palette.size()))
        source_->fail(say::no_such_entry(header_.layout.palette.size() - 1));
    if (!has_known_samples(header_.layout)) fail_unsupported(say::sample_kind(header_.layout.bits));
    remark_on_orientation(header_.orientation);
    if (options_.background) remark_on_fuzz(*options_.background);
    if (header_.place && options_.common) sink_->expect_place(*header_.place);

    rule_ = make_rule();
    start_frame();
}

void ImageJob::start_frame() {
    const bool turns = options_.auto_orient && is_turned(header_.orientation);
    rows_ = 0;
    steps_.clear();
    if (turns) steps_.push_back(as_shown(*sink_, header_.orientation));
    if (options_.background) {
        steps_.push_back(without_border(turns ? *steps_.back() : *sink_, options_.pixels.invert,
                                        [this] { remark(say::no_border()); }));
    }
    sink_->expect_rows(header_.height);
}

std::unique_ptr<PixelRule> ImageJob::make_rule() const {
    return (options_.background ? near_colour_rule : PixelRule::make)(header_.layout, options_);
}

PackedRow ImageJob::convert(const std::uint8_t* stored, std::size_t count) {
    require_samples_in_range(stored, count);
    return rule_->convert(stored, count);
}

PackedRow ImageJob::read_pixels(std::size_t count) {
    const std::size_t part = 64 * (1 + ((std::size_t{64} << 10) / header_.layout.row_bytes(64)));
    words_.clear();
    for (std::size_t first = 0; first < count; first += part) {
        const std::size_t pixels = std::min(part, count - first);
        const std::uint8_t* stored = as_stored(take(header_.layout.row_bytes(pixels)));
        require_samples_in_range(stored, pixels);
        words_.resize(packed_words((first + pixels) * rule_->depth()));
        rule_->apply(stored, pixels, std::span(words_).subspan(first * rule_->depth() / 64));
    }
    return words_;
}

void ImageJob::require_samples_in_range(const std::uint8_t* stored, std::size_t count) {
    const PixelLayout& layout = header_.layout;
    const std::optional<std::uint64_t> limit =
        layout.palette.empty() ? layout.greatest_sample : layout.palette.size() - 1;
    if (!limit || layout.bits > 16 || *limit + 1 >= std::uint64_t{1} << layout.bits) return;
    std::uint16_t greatest = 0;
    if (layout.bits == 8 && layout.palette.empty()) {
        greatest = std::ranges::max(std::span(stored, count * layout.bands));
    } else {
        samples_.resize(count * layout.bands);
        decode_samples(layout, stored, std::span(samples_));
        const std::size_t step = layout.palette.empty() ? 1 : layout.bands;
        for (std::size_t i = 0; i < samples_.size(); i += step) greatest = std::max(greatest, samples_[i]);
    }
    if (greatest > *limit)
        fail_damaged((layout.palette.empty() ? say::above_max_value : say::outside_palette)(greatest, *limit));
}

void ImageJob::add_row(PackedRow row) {
    io::RowSink& next = steps_.empty() ? *sink_ : *steps_.back();
    if (rows_ == 0) next.begin(header_.width);
    next.add_row(header_.masks.empty() ? row : masked(row));
    if (++rows_ < header_.height) return;
    header_.masks.clear();
    next.end();
    if (const std::optional<Text> reason = rule_->why_empty()) remark(*reason);
    if (rule_->seen().has_ragged_bands) remark(say::bands_differ_at_the_border());
}

PackedRow ImageJob::masked(PackedRow row) {
    masked_.assign(row.begin(), row.end());
    for (const RowSupply& mask : header_.masks) {
        const PackedRow present = mask();
        for (std::size_t word = 0; word < masked_.size(); ++word)
            masked_[word] &= options_.background ? paired(present, word) | near_bits : present[word];
    }
    return masked_;
}

std::string_view ImageJob::take(std::size_t size) {
    const std::string_view bytes = source_->peek(size).substr(0, size);
    if (bytes.size() < size) fail_cut_off();
    source_->skip(size);
    return bytes;
}

void ImageJob::remark(const Text& text) {
    constexpr std::size_t max_remarks = 20;
    if (remarks_.size() == max_remarks || std::ranges::find(remarks_, text) != remarks_.end()) return;
    source_->note(source_->name() + ": " + remarks_.emplace_back(text));
}

void ImageJob::remark_on_orientation(unsigned orientation) {
    if (is_turned(orientation) && !options_.auto_orient) remark(say::shown_turned(orientation));
}

// Most people know the number from images of 8 bits.
void ImageJob::remark_on_fuzz(const Background& background) {
    const PixelLayout& layout = header_.layout;
    if (background.is_percentage || layout.number == PixelLayout::Number::floating_point || !layout.palette.empty())
        return;
    const unsigned bits = layout.bits - (layout.number == PixelLayout::Number::signed_integer ? 1 : 0);
    const std::uint64_t white = layout.full_scale.value_or(~std::uint64_t{0} >> (64 - std::max(bits, 1U)));
    if (white > 255 && background.fuzz > 0 && background.fuzz <= 255 &&
        200 * background.fuzz < static_cast<long double>(white))
        remark(say::fuzz_is_slight(grouped(white), std::max(std::llround(background.fuzz / 2.55L), 1LL)));
}

void ImageJob::remark_on_offset(std::int64_t x, std::int64_t y) {
    if (x != 0 || y != 0) remark(say::page_offset(x, y));
}

void ImageJob::remark_on_lossy_compression() {
    if (options_.background) {
        if (options_.background->fuzz == 0) remark(say::jpeg_needs_fuzz());
    } else if (options_.pixels.test == io::PixelOptions::Test::not_zero) {
        remark(say::jpeg_needs_threshold());
    }
}

void ImageJob::remark_on_frames(std::uint64_t count) {
    if (count > 1 && !options_.common) remark(say::first_of_frames(count));
}

void ImageJob::remark_on_animation(std::uint64_t count) {
    if (count <= 1) return;
    if (options_.common) source_->fail(say::animation_not_composed(count));
    remark(say::first_of_animation(count));
}

void ImageJob::fail_in_library(std::string_view message) const {
    if (errno == ENOMEM) throw std::bad_alloc();
    fail_damaged(printable(message));
}

void place_bits(PackedRow bits, std::size_t column, std::span<std::uint64_t> row) {
    const std::size_t shift = column % 64;
    for (std::size_t word = column / 64; const std::uint64_t part : bits) {
        row[word++] |= part << shift;
        if (shift > 0 && word < row.size()) row[word] |= part >> (64 - shift);
    }
}

}  // namespace puri::masks
