#include "check/problem/faults.hpp"

#include "check/input/arguments.hpp"
#include "text/display.hpp"
#include "text/phrases/check_folders.hpp"

namespace puri::check {

Text quoted_input(std::string_view input) {
    constexpr std::size_t max_lines = 6;
    const std::vector<std::string_view> lines = lines_of(input);
    Text text = "\n" + say::the_input_was();
    for (std::size_t i = 0; i < std::min(lines.size(), max_lines); ++i)
        text += "\n    " + printable(shortened(lines[i], 72));
    return lines.size() > max_lines ? text + "\n    …" : text;
}

Text account_of(const Outcome& outcome) {
    return outcome.details.empty() ? outcome.message : outcome.message + "\n" + outcome.details;
}

Text failure_of(const Text& helper, const Outcome& outcome, std::string_view input) {
    return say::helper_failed(helper, account_of(outcome)) + quoted_input(input);
}

Text misfit_of(const Text& origin, std::string_view reference, const Text& misfit) {
    return say::input_misfits_reference(origin, printable(reference)) + "\n" + misfit;
}

}  // namespace puri::check
