// NumPy's format: a Python dictionary that describes the array, and then its bytes.
#include <algorithm>
#include <string>

#include "io/table/line.hpp"
#include "masks/image.hpp"
#include "text/display.hpp"
#include "text/phrases/input.hpp"
#include "text/words.hpp"

namespace puri::masks {
namespace {

std::string read_npy_header(ImageJob& job) {
    const int version = job.take(8)[6];
    if (version < 1 || version > 3) job.fail_unsupported(say::format_version(version));
    const std::size_t size = little_endian(job.take(version == 1 ? 2 : 4));
    if (size > std::size_t{1} << 20) job.fail_damaged(say::bad_field("HEADER_LEN", size));
    std::string header(job.take(size));
    std::ranges::replace(header, '"', '\'');
    return header;
}

// What follows a key, up to the first of `ends` after its first character.
std::string_view value_in(const ImageJob& job, std::string_view header, std::string_view key, std::string_view ends) {
    const std::size_t colon = header.find(':', header.find("'" + std::string(key) + "'"));
    const std::string_view rest = colon == std::string_view::npos ? "" : trimmed(header.substr(colon + 1));
    if (rest.empty()) job.fail_damaged(say::missing_field(key));
    return trimmed(rest.substr(0, rest.find_first_of(ends, 1)));
}

PixelLayout layout_for(const ImageJob& job, std::string_view quoted_type) {
    const std::string_view type = quoted_type.substr(1);
    const std::size_t kind = type.size() == 3 ? std::string_view("buif").find(type[1]) : std::string_view::npos;
    if (kind == std::string_view::npos || !is_digit(type[2])) job.fail_unsupported(say::array_type(in_quotes(type)));
    return {.number = static_cast<PixelLayout::Number>(std::max<std::size_t>(kind, 1) - 1),
            .bits = 8 * static_cast<unsigned>(type[2] - '0'),
            .big_endian = type[0] == '>',
            .full_scale = type[1] == 'b' ? std::optional(1) : std::nullopt};
}

// The file holds whole columns, each with its pixels of every frame, so all of it must be read before the first row is
// known.
void read_by_columns(ImageJob& job, const ImageHeader& header, std::uint64_t frames) {
    const std::size_t width = header.width;
    if (header.height > UINT64_MAX / 64 / frames) job.fail_cut_off();
    const std::uint64_t height = header.height * frames;
    job.describe(header);
    const std::size_t depth = job.rule().depth();
    std::vector<BitMask> strips;  // of a word each
    std::vector<std::uint64_t> strip;
    for (std::size_t x = 0; x < width; ++x) {
        const PackedRow column = job.read_pixels(height);
        strip.resize(height);
        io::for_each_one(column, [&](std::size_t bit) {
            strip[bit / depth] |= std::uint64_t{1} << (((x * depth) + (bit % depth)) % 64);
        });
        if ((x + 1) * depth % 64 != 0 && x + 1 < width) continue;
        BitMask& held = strips.emplace_back(64);
        for (std::uint64_t& word : strip) held.add_row(std::array{std::exchange(word, 0)});
    }
    std::vector<std::uint64_t> row(strips.size());
    for (std::uint64_t frame = 0; frame < frames; ++frame) {
        if (frame > 0) job.start_frame();
        for (std::uint64_t y = frame; y < height; y += frames) {
            std::ranges::transform(strips, row.begin(), [y](const BitMask& held) { return held.row(y).front(); });
            job.add_row(row);
        }
    }
}

}  // namespace

void read_npy(ImageJob& job) {
    const std::string header = read_npy_header(job);
    const PixelLayout layout = layout_for(job, value_in(job, header, "descr", "'"));
    const std::string_view order = value_in(job, header, "fortran_order", ",}");
    if (order != "True" && order != "False") job.fail_damaged(say::bad_field("fortran_order", in_quotes(order)));

    const std::string_view shape = value_in(job, header, "shape", ")").substr(1);
    std::vector<std::uint64_t> sizes;
    for (const std::string& word : io::words_of(shape)) {
        const std::optional<std::uint64_t> size = parse_digits(word.substr(0, word.find('L')));  // as Python 2 wrote it
        if (!size) job.fail_damaged(say::not_a_count(in_quotes(word)));
        sizes.push_back(*size);
    }
    while (sizes.size() > 2 && sizes.back() == 1) sizes.pop_back();
    while (sizes.size() > 2 && sizes.front() == 1 && sizes.back() > 4) sizes.erase(sizes.begin());
    const bool is_stack = sizes.size() == 3 && job.options().common;
    const bool has_channels_last = sizes.size() == 3 && sizes[2] <= std::max<std::uint64_t>(sizes[0], 4);
    if (sizes.size() != 2 && !is_stack)
        job.source().fail(
            say::array_shape(printable(shortened(shape, 60)), has_channels_last || sizes.size() != 3 ? 2 : 0));
    if (is_stack && sizes[2] <= 4 && sizes[0] > 4) job.remark(say::stack_or_colours(sizes[0], sizes[2]));
    const std::uint64_t frames = is_stack ? sizes.front() : 1;
    if (frames == 0) job.source().fail(say::no_data());

    const ImageHeader each{sizes.back(), sizes[sizes.size() - 2], layout};
    if (order == "True") {
        read_by_columns(job, each, frames);
        return;
    }
    for (std::uint64_t frame = 0; frame < frames; ++frame) {
        job.describe(each);
        for (std::uint64_t y = 0; y < each.height; ++y) job.add_row(job.read_pixels(each.width));
    }
}

}  // namespace puri::masks
