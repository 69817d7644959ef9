#include "cli/mask_options.hpp"

#include <charconv>
#include <cmath>

#include "io/number.hpp"
#include "text/phrases/command_line.hpp"
#include "text/phrases/images.hpp"
#include "text/phrases/input.hpp"
#include "text/words.hpp"

namespace puri::cli {
namespace {

std::optional<long double> number_in(const Arguments& arguments, std::string_view option) {
    const std::optional<std::string> text = arguments.value(option);
    if (!text) return std::nullopt;
    const std::optional<long double> value = option == "nodata" ? io::parse_nodata(*text) : io::parse_real(*text);
    if (!value || (std::isnan(*value) && option != "nodata")) arguments.reject(option, say::a_number());
    return value;
}

std::optional<masks::Colour> parse_colour(std::string_view name) {
    if (name == "black") return masks::Colour{0, 0, 0};
    if (name == "white") return masks::Colour{255, 255, 255};
    if (name.size() != 7 || name.front() != '#') return std::nullopt;
    masks::Colour colour{};
    for (const char* digits = name.data() + 1; std::uint8_t& channel : colour) {
        if (std::from_chars(digits, digits + 2, channel, 16).ptr != digits + 2) return std::nullopt;
        digits += 2;
    }
    return colour;
}

std::optional<masks::Background> background_in(const Arguments& arguments) {
    const std::optional<std::string> name = arguments.value("background");
    if (!name && arguments.has("fuzz")) throw Failure(say::fuzz_needs_background());
    if (!name) return std::nullopt;
    const std::optional<masks::Colour> colour = parse_colour(lowercase(*name));
    if (!colour) arguments.reject("background", say::colour_wanted());
    const std::string amount = arguments.value("fuzz").value_or("0");
    const bool is_percentage = amount.ends_with('%');
    const std::optional<long double> fuzz = io::parse_real(amount.substr(0, amount.size() - (is_percentage ? 1 : 0)));
    if (!fuzz || std::isnan(*fuzz) || *fuzz < 0) arguments.reject("fuzz", say::fuzz_wanted());
    return masks::Background{*colour, *fuzz, is_percentage};
}

}  // namespace

std::vector<Option> with_mask_options(std::vector<Option> options) {
    options.insert(options.begin(), {"json", "", say::mask_json_option});
    options.insert(options.end(), {{"margin", "N", say::margin_option},
                                   {"align", "N", say::align_option},
                                   {"common", "", say::common_option},
                                   {"preview", "PNG", say::preview_option},
                                   {"threshold", "N", say::threshold_option},
                                   {"value", "N", say::value_option},
                                   {"any-value", "", say::any_value_option},
                                   {"index", "N", say::index_option},
                                   {"background", "COLOUR", say::background_option},
                                   {"fuzz", "N", say::fuzz_option},
                                   {"invert", "", say::invert_option},
                                   {"nodata", "V", say::nodata_option},
                                   {"min-alpha", "N", say::min_alpha_option},
                                   {"auto-orient", "", say::auto_orient_option}});
    return options;
}

masks::MaskOptions mask_options_in(const Arguments& arguments) {
    using Test = io::PixelOptions::Test;
    arguments.allow_one_of({"threshold", "value", "any-value", "index", "background"});
    io::PixelOptions pixels{.test = arguments.has("any-value") ? Test::any : Test::not_zero,
                            .invert = arguments.has("invert"),
                            .nodata = number_in(arguments, "nodata"),
                            .min_alpha = number_in(arguments, "min-alpha")};
    const std::optional<long double> index = arguments.whole_number("index", 0, 65'535);
    for (const auto& [operand, test] : {std::pair{number_in(arguments, "threshold"), Test::at_least},
                                        {number_in(arguments, "value"), Test::equal},
                                        {index, Test::equal}}) {
        if (!operand) continue;
        pixels.test = test;
        pixels.operand = *operand;
    }
    return {.pixels = pixels,
            .by_index = index.has_value(),
            .background = background_in(arguments),
            .auto_orient = arguments.has("auto-orient"),
            .common = arguments.has("common")};
}

RectOptions with_margin_and_align(const Arguments& arguments, RectOptions constraints) {
    constraints.margin = arguments.whole_number("margin", 0).value_or(0);
    constraints.align = arguments.whole_number("align", 1).value_or(1);
    return constraints;
}

}  // namespace puri::cli
