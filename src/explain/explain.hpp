#pragma once

#include <span>
#include <string_view>

#include "explain/walkthrough.hpp"
#include "io/source.hpp"

namespace puri::explain {

/// Each runs its problem's teaching method on the input, and records the steps.
[[nodiscard]] Walkthrough explain_tree(io::Source& source);
[[nodiscard]] Walkthrough explain_square(io::Source& source);
[[nodiscard]] Walkthrough explain_fraction(io::Source& source);

struct Lesson {
    std::string_view name, example;
    Walkthrough (*record)(io::Source& source);

    [[nodiscard]] Walkthrough explain(io::Source& source) const;
};

/// Throws a Failure that lists the problems if there is none of this name.
[[nodiscard]] const Lesson& lesson_for(std::string_view problem);

}  // namespace puri::explain
