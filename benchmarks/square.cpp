#include <puri/square.hpp>

#include "compare.hpp"
#include "masks.hpp"
#include "memory_speed.hpp"
#include "support/textbook.hpp"

namespace puri::benchmark {

void benchmark_square() {
    for (const MaskRecipe& recipe : mask_recipes()) {
        const testing::Mask mask = recipe.draw();
        compare("square, " + std::string(recipe.name), [&] { return describe(largest_square(mask.view())); },
                {{"summing the bytes", [&] { return std::to_string(sum_bytes(mask.pixels)); }, at_most(1.5)},
                 {"textbook table", [&] { return describe(textbook::largest_square(mask.view())); }, {}, true}});
    }
}

}  // namespace puri::benchmark
