// Every number that decides how far a search goes.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include "check/run/outcome.hpp"

namespace puri::check {

/// The counts decide which cases are run, so one seed gives one search on any machine. The times only keep a slow
/// program from making the user wait for ever, and the report says when one of them ran out.
struct Budget {
    /// Different small inputs, which the Python generators share.
    std::size_t small_cases = 10'000;
    /// The same for a problem of the catalogue, whose inputs cost next to nothing to make.
    std::size_t catalogue_cases = 20'000;
    /// The same for generators in other languages, each of whose cases costs a process.
    std::size_t seeds = 3'000;
    /// Ends the small cases early where they are not small. Eight bytes, or one random number, count as one.
    std::uint64_t small_work = 2'000'000;
    /// The same for each later phase.
    std::uint64_t large_work = 1'200'000;
    std::size_t largest_cases = 12;
    /// These many are run whatever the work and the time.
    std::size_t least_small_cases = 10, least_largest_cases = 3;
    /// After a failure that cannot be replayed, so many more cases are searched for a shorter one.
    std::size_t cases_before_shrinking = 300, cases_instead_of_shrinking = 3'000;
    /// A step of shrinking ends after so many bytes of candidates in a row have not helped, but tries at least so many.
    std::size_t bytes_in_vain = 500'000, least_in_vain = 24;
    /// Multiplies the inputs of each middle size.
    std::size_t rounds = 1;

    /// Inputs up to this size share a process, in batches of up to `batch_cases`.
    std::size_t shared_bytes = std::size_t{64} << 10U;
    std::size_t batch_cases = 256;

    Seconds small_time{10}, growing_time{5}, largest_time{8};
    /// For the inputs beyond the judge, until the solution has shown that it can bear the costliest of them.
    Seconds beyond_time{1};
    Seconds shrink_time{10};
    /// A small case gets this much before it is run again under the real limit.
    Seconds short_limit{1};
    /// A case that is too slow is shrunk for `slow_shrink_time`, and each candidate is given up after `brief_limit`.
    Seconds slow_shrink_time{2}, brief_limit{0.1};
    /// A smaller input is confirmed to be too slow only if the verdict will still come within this time.
    Seconds slow_verdict_time{13};
    /// For the whole search for a fix, apart from compiling, and for finding the line where the time goes.
    Seconds fix_time{5}, profile_time{1.2};

    /// With `effort` times as many cases. Less effort never means less time.
    [[nodiscard]] Budget with_effort(double effort) const {
        Budget more = *this;
        const auto scale = [effort]<class Count>(Count& count) {
            count = static_cast<Count>(std::ceil(static_cast<double>(count) * effort));
        };
        for (std::size_t* count :
             {&more.small_cases, &more.catalogue_cases, &more.seeds, &more.largest_cases, &more.rounds})
            scale(*count);
        for (std::uint64_t* work : {&more.small_work, &more.large_work}) scale(*work);
        for (Seconds* time : {&more.small_time, &more.growing_time, &more.largest_time, &more.beyond_time,
                              &more.shrink_time, &more.fix_time})
            *time *= std::max(effort, 1.0);
        return more;
    }

    /// For one of several generators.
    [[nodiscard]] Budget shared_among(std::size_t generators) const {
        return with_effort(1 / static_cast<double>(generators));
    }
};

/// The unit of Budget::small_work.
[[nodiscard]] constexpr std::uint64_t work_of(std::size_t bytes, std::uint64_t random_numbers = 0) {
    return (bytes / 8) + random_numbers;
}

}  // namespace puri::check
