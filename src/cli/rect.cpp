#include <puri/rect.hpp>

#include "cli/mask_command.hpp"
#include "cli/mask_options.hpp"
#include "text/phrases/command_line.hpp"
#include "text/phrases/images.hpp"
#include "text/words.hpp"

namespace puri::cli {
namespace {

// Two numbers, split by the same character as in the example.
template <class Pair>
std::optional<Pair> pair_in(const Arguments& arguments, std::string_view option, std::string_view example,
                            std::size_t least) {
    const std::optional<std::string> given = arguments.value(option);
    if (!given) return std::nullopt;
    const std::string text = lowercase(*given);
    const std::size_t split = text.find(example[example.find_first_not_of("0123456789")]);
    const std::optional<std::uint64_t> first = parse_digits(text.substr(0, split));
    const std::optional<std::uint64_t> second = parse_digits(split == std::string::npos ? "" : text.substr(split + 1));
    if (!first || !second || std::min(*first, *second) < least)
        arguments.reject(option, say::pair_wanted(example, least));
    return Pair{*first, *second};
}

Status run_rect(Arguments& arguments, Console& console) {
    const RectOptions options = with_margin_and_align(
        arguments, {.ratio = pair_in<Size>(arguments, "ratio", "16:9", 1),
                    .min_size = pair_in<Size>(arguments, "min-size", "640x480", 0).value_or(Size{1, 1}),
                    .contains = pair_in<Pixel>(arguments, "contains", "20,10", 0)});
    const auto why_none = [=](Size mask) {
        const Pixel pixel = options.contains.value_or(Pixel{0, 0});
        const bool inside = pixel.x < mask.width && pixel.y < mask.height;
        return inside ? say::nothing_fits() : say::pixel_outside(pixel.x, pixel.y, mask.width, mask.height);
    };
    return search_masks({options, arguments.whole_number("top", 1).value_or(1),
                         arguments.has("json") ? ResultForm::json : ResultForm::geometry, why_none},
                        arguments, console);
}

}  // namespace

Command rect_command() {
    return {.name = "rect",
            .operands = "[INPUT...]",
            .summary = say::rect_summary,
            .details = say::rect_details,
            .options = with_mask_options({{"ratio", "W:H", say::ratio_option},
                                          {"min-size", "WxH", say::min_size_option},
                                          {"contains", "X,Y", say::contains_option},
                                          {"top", "K", say::top_option}}),
            .examples = {"puri rect '[[0,1,1,1],[1,1,1,1]]'",
                         "puri rect '[[9,0,7],[8,3,7]]' --threshold 5 --top 2 --preview mask.png"},
            .run = run_rect};
}

}  // namespace puri::cli
