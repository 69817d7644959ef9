// Times puri and its baselines in turn, so that a noisy machine slows them alike, and prints the ratios.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace puri::benchmark {

/// Does the work once, and returns something of its result so that it cannot be left out.
using Work = std::function<std::string()>;

/// A bound on puri's time as a multiple of the baseline's. 0 for none.
struct Target {
    double time_ratio = 0;
};

constexpr Target at_most(double times_its_time) {
    return {times_its_time};
}

constexpr Target faster_by(double times) {
    return {1 / times};
}

struct Baseline {
    std::string name;
    Work work;
    Target target;
    bool same_answer = false;  ///< Whether a result other than puri's is worth a word.
};

/// Prints the best time of each, and puri's ratio to each baseline.
void compare(std::string_view title, const Work& ours, const std::vector<Baseline>& baselines);

void benchmark_square();
void benchmark_rect();
void benchmark_tree();
void benchmark_fraction();

}  // namespace puri::benchmark
