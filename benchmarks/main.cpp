#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <puri/version.hpp>
#include <span>
#include <string_view>

#include "compare.hpp"

namespace {

struct Group {
    std::string_view name;
    void (*run)();
};

}  // namespace

// Runs the groups named as arguments, or all of them.
int main(int count, char** words) {
    using namespace puri::benchmark;
    const std::array groups{Group{"square", benchmark_square}, Group{"rect", benchmark_rect},
                            Group{"tree", benchmark_tree}, Group{"fraction", benchmark_fraction}};
    const std::vector<std::string_view> wanted(words + 1, words + count);
    fmt::print("puri {} on {}, one thread, best of up to 50 runs\n", puri::version(), puri::vector_target());
    for (const auto& [name, run] : groups) {
        if (!wanted.empty() && std::ranges::find(wanted, name) == wanted.end()) continue;
        fmt::print("\n");
        run();
    }
}
