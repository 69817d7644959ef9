// The options that the commands on masks share.
#pragma once

#include <puri/rect.hpp>
#include <vector>

#include "cli/arguments.hpp"
#include "masks/mask_options.hpp"

namespace puri::cli {

/// A command's own options among the shared ones.
[[nodiscard]] std::vector<Option> with_mask_options(std::vector<Option> options);

[[nodiscard]] masks::MaskOptions mask_options_in(const Arguments& arguments);

[[nodiscard]] RectOptions with_margin_and_align(const Arguments& arguments, RectOptions constraints);

}  // namespace puri::cli
