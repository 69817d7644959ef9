#include "memory_speed.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "memory_speed.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace puri::benchmark::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

std::uint64_t sum(std::span<const std::uint8_t> bytes) {
    const hn::ScalableTag<std::uint8_t> d;
    const hn::Repartition<std::uint64_t, decltype(d)> wide;
    auto sums = hn::Zero(wide);
    std::size_t i = 0;
    for (; i + hn::Lanes(d) <= bytes.size(); i += hn::Lanes(d))
        sums = hn::Add(sums, hn::SumsOf8(hn::LoadU(d, &bytes[i])));
    std::uint64_t total = hn::GetLane(hn::SumOfLanes(wide, sums));
    for (; i < bytes.size(); ++i) total += bytes[i];
    return total;
}

void copy(std::span<const std::uint64_t> indices, Fraction* out) {
    for (std::size_t i = 0; i < indices.size(); ++i) out[i] = {indices[i], indices[i]};
}

}  // namespace
}  // namespace puri::benchmark::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace puri::benchmark {

HWY_EXPORT(sum);
HWY_EXPORT(copy);

std::uint64_t sum_bytes(std::span<const std::uint8_t> bytes) {
    return HWY_DYNAMIC_DISPATCH(sum)(bytes);
}

void move_bytes(std::span<const std::uint64_t> indices, std::span<Fraction> out) {
    HWY_DYNAMIC_DISPATCH(copy)(indices, out.data());
}

}  // namespace puri::benchmark
#endif
