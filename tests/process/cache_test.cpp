#include "process/cache.hpp"

#include <gtest/gtest.h>

#include "process/files.hpp"

namespace puri::testing {
namespace {

bool has(process::Cache& cache, std::string_view recipe) {
    const process::ScratchFolder into;
    return cache.restore(recipe, into.path()) && std::filesystem::file_size(into.path() / "program") == 1000;
}

TEST(Cache, DropsTheLeastRecentlyUsedPastItsBound) {
    const process::ScratchFolder home;
    const process::ScratchFolder products;
    os::write_scratch_file(products.path() / "program", std::string(1000, 'x'));
    process::Cache cache(home.path() / "cache", 2500);
    const auto store_long_ago = [&](std::string_view recipe, int hours) {
        const std::filesystem::path entry = cache.store(recipe, products.path()).value_or("").parent_path();
        std::filesystem::last_write_time(entry, std::filesystem::last_write_time(entry) - std::chrono::hours(hours));
    };
    store_long_ago("first", 2);
    store_long_ago("second", 1);
    EXPECT_TRUE(has(cache, "first"));
    EXPECT_TRUE(cache.store("third", products.path()));
    EXPECT_TRUE(has(cache, "first") && has(cache, "third"));
    EXPECT_FALSE(has(cache, "second"));
    EXPECT_FALSE(cache.trouble());
}

}  // namespace
}  // namespace puri::testing
