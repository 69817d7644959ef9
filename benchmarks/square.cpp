#include <puri/square.hpp>

#include "compare.hpp"
#include "masks.hpp"
#include "memory_speed.hpp"
#include "peers.hpp"
#include "support/textbook.hpp"

namespace puri::benchmark {

void benchmark_square() {
    for (const MaskRecipe& recipe : mask_recipes()) {
        const testing::Mask mask = recipe.draw();
        const bool worst = recipe.kind == MaskKind::worst_case;
        std::vector<Baseline> baselines{{"textbook table",
                                         [&] { return describe(textbook::largest_square(mask.view())); },
                                         worst ? faster_by(1) : Target(), true}};
        if (!worst) {
            baselines.push_back(
                {"summing the bytes", [&] { return std::to_string(sum_bytes(mask.pixels)); }, at_most(1.2)});
            add_square_peers(mask, baselines);
        }
        compare(
            "square, " + std::string(recipe.name), [&] { return describe(largest_square(mask.view())); }, baselines);
    }
}

}  // namespace puri::benchmark
