#include "native/process/cache.hpp"

#include <gtest/gtest.h>

#include "native/process/system.hpp"

namespace puri::testing {
namespace {

bool has(native::Cache& cache, std::string_view recipe) {
    const native::ScratchFolder into;
    return cache.restore(recipe, into.path()) && std::filesystem::file_size(into.path() / "program") == 1000;
}

TEST(Cache, DropsTheLeastRecentlyUsedPastItsBound) {
    const native::ScratchFolder home;
    const native::ScratchFolder products;
    native::write_scratch_file(products.path() / "program", std::string(1000, 'x'));
    native::Cache cache(home.path() / "cache", 2500);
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
