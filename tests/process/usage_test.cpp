#include <gtest/gtest.h>
#include <unistd.h>

#include <array>

#include "os/linux/process/proc.hpp"
#include "os/posix/process/family.hpp"
#include "process/child.hpp"
#include "process/files.hpp"
#include "process/memory.hpp"
#include "process/work_clock.hpp"

namespace puri::testing {
namespace {

TEST(Usage, FindsTheSameChildrenWithoutTheKernelsLists) {
    const os::Launch launch{.arguments = {"/bin/sleep", "99"}, .folder = "/"};
    const process::Child first(launch);
    const process::Child second(launch);
    std::vector<pid_t> listed = os::children_of(::getpid());
    std::ranges::sort(listed);
    EXPECT_EQ(listed.size(), 2U);
    EXPECT_EQ(os::children_by_scanning(::getpid()), listed);
}

TEST(Usage, OurOwnMemoryIsNeverTheChilds) {
    const std::string ballast(std::size_t{100} << 20U, 'x');
    process::Child child({.arguments = {"/bin/sleep", "99"}, .folder = "/", .memory_bytes = 32U << 20U});
    for (int look = 0; look < 1000; ++look) ASSERT_FALSE(child.is_over_memory());
    EXPECT_EQ(ballast.find('y'), std::string::npos);
}

TEST(Usage, PagesCountOnceEvenIfAProcessEndsBetweenTwoReadings) {
    constexpr std::array<pid_t, 2> family{1, 2};
    for (int ends_after = 0; ends_after <= 4; ++ends_after) {
        for (const pid_t ending : family) {
            int readings = 0;
            const auto share = [&](pid_t process) -> std::uint64_t {
                if (readings++ < ends_after) return 50;
                return process == ending ? 0 : 100;
            };
            EXPECT_FALSE(process::use_more_memory_than(family, 128, {[](pid_t) { return 100U; }, share}));
        }
    }
    const auto unshared = [](pid_t) { return 100U; };
    EXPECT_TRUE(process::use_more_memory_than(family, 128, {unshared, unshared}));
}

TEST(Usage, WatchesMemoryWhereTheKernelKeepsNoPeak) {
    const process::ScratchFolder proc;
    std::filesystem::create_directory(proc.path() / "7");
    os::write_scratch_file(proc.path() / "7/status", "Name:\tjava\nVmSize:\t9000 kB\nVmRSS:\t2048 kB\n");
    EXPECT_EQ(os::peak_bytes_in(proc.path() / "7"), 2U << 20U);
}

TEST(WorkClock, RunsAsFastAsTheWorkButNeverStands) {
    const auto ten_seconds_with = [](double processors) {
        os::Seconds real{};
        process::WorkClock clock([&] { return real; }, [&] { return processors * real; });
        real = os::Seconds(10);
        return clock.now().count();
    };
    EXPECT_DOUBLE_EQ(ten_seconds_with(0.5), 5);
    EXPECT_DOUBLE_EQ(ten_seconds_with(2), 10);
    EXPECT_DOUBLE_EQ(ten_seconds_with(0), 2);
}

}  // namespace
}  // namespace puri::testing
