#include "io/table/bit_rows.hpp"

namespace puri::io {
namespace {

// With the stride a constant, the compiler turns this loop into vector code.
template <class Stride>
void gather(const char* text, Stride stride, std::span<std::uint8_t> cells) {
    for (std::size_t x = 0; x < cells.size(); ++x) cells[x] = static_cast<std::uint8_t>(text[x * stride] & 1);
}

template <std::size_t value>
constexpr std::integral_constant<std::size_t, value> constant;

}  // namespace

BitRowTemplate::BitRowTemplate(const RowPattern& pattern, std::size_t width)
    : pattern_(pattern), stride_(pattern.cells == 1 ? 1 : 1 + pattern.gap.size()), zeros_(pattern.lead + '0') {
    for (std::size_t x = 1; x < width; ++x) {
        zeros_.append(pattern.gap, 0, stride_ - 1).push_back('0');
    }
    zeros_ += pattern.tail;
    fixed_bits_.assign(zeros_.size(), '\xFF');
    for (std::size_t x = 0; x < width; ++x) fixed_bits_[pattern.lead.size() + (x * stride_)] = '\xFE';
}

bool BitRowTemplate::read(std::string_view text, std::span<std::uint8_t> cells) const {
    if (text.size() < zeros_.size()) return false;
    std::uint8_t differences = 0;
    for (std::size_t i = 0; i < zeros_.size(); ++i) {
        differences |= static_cast<std::uint8_t>((text[i] ^ zeros_[i]) & fixed_bits_[i]);
    }
    if (differences != 0) return false;

    const char* first = text.data() + pattern_.lead.size();
    switch (stride_) {
        case 1: gather(first, constant<1>, cells); break;
        case 2: gather(first, constant<2>, cells); break;
        default: gather(first, stride_, cells);
    }
    return true;
}

}  // namespace puri::io
