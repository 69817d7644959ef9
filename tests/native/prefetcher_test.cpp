#include "native/prefetcher.hpp"

#include <gtest/gtest.h>

#include "support/fakes.hpp"

namespace puri::testing {
namespace {

TEST(Prefetcher, GivesItsWorkOnlyToTheBatchThatItWasFor) {
    const auto echo =
        std::make_shared<FakeExecutor>([](const check::Job& job) { return answer(std::string(job.input)); });
    native::Prefetcher prefetcher(echo);
    const std::vector<std::string> later{"b", "c"};
    prefetcher.prefetch({.input = "a"}, later);
    EXPECT_EQ(prefetcher.run_batch({.input = "a"}, later).back().answer, "c");
    EXPECT_EQ(echo->runs, 3U);

    prefetcher.prefetch({.input = "a"}, later);
    EXPECT_EQ(prefetcher.run({.input = "z"}).answer, "z");
    prefetcher.prefetch({.input = "a"}, {});
    EXPECT_EQ(prefetcher.run({.input = "a", .needs_fresh_state = true}).answer, "a");
    EXPECT_EQ(echo->runs, 9U);
}

}  // namespace
}  // namespace puri::testing
