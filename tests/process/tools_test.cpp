#include "process/tools.hpp"

#include <gtest/gtest.h>

#include "process/frames.hpp"

namespace puri::testing {
namespace {

TEST(Tools, VersionsAreComparedByTheirNumbers) {
    EXPECT_TRUE(process::is_older_version("3.9", "3.12"));
    EXPECT_TRUE(process::is_older_version("jdk1.8.0_392", "corretto-17.0.9"));
    EXPECT_TRUE(process::is_older_version("Python39", "Python312"));
    EXPECT_FALSE(process::is_older_version("16.0.0", "16"));
    EXPECT_FALSE(process::is_older_version("7", "7"));
}

TEST(Frames, AMessageIsThereOnlyOnceItIsWhole) {
    for (const std::size_t size : {0U, 1U, 255U, 256U, 70'000U}) {
        const std::string message(size, '\0');
        const std::string frame = process::framed(message);
        for (const std::size_t arrived : {std::size_t{0}, std::size_t{3}, frame.size() - 1})
            EXPECT_EQ(process::first_message_in(frame.substr(0, arrived)), std::nullopt);
        EXPECT_EQ(process::first_message_in(frame + process::framed("next")), message);
    }
    EXPECT_EQ(process::framed("a"), std::string("\0\0\0\1a", 5));
}

}  // namespace
}  // namespace puri::testing
