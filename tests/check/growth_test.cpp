#include "check/advice/growth.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <vector>

namespace puri::testing {
namespace {

// Each time is given for the largest input.
std::string growth_of(double solution, double exponent, double reference, int dimensions = 1) {
    std::vector<check::Timing> timings;
    for (std::size_t bytes = 4; bytes <= 1U << 20U; bytes *= 4) {
        const double share = std::pow(static_cast<double>(bytes) / (1U << 20U), exponent);
        timings.push_back({bytes, check::Seconds(0.001 + (solution * share)), check::Seconds(reference * share)});
    }
    const std::optional<check::Growth> growth = check::find_fast_growth(timings);
    return growth ? power_of_n(*growth, dimensions).in(Language::english) : "";
}

TEST(Growth, IsNamedOnlyWhenItIsClear) {
    EXPECT_EQ(growth_of(3, 2, 0.01), "n²");
    EXPECT_EQ(growth_of(3, 1.5, 0, 2), "n³");
    EXPECT_EQ(growth_of(3, 1.15, 0.01), "");
    EXPECT_EQ(growth_of(3, 2, 2), "");
    EXPECT_EQ(growth_of(0.1, 2, 0), "");
}

}  // namespace
}  // namespace puri::testing
