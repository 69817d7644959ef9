#include "check/search/schedule.hpp"

#include <algorithm>
#include <utility>

namespace puri::check {
namespace {

// Generators could go on for ever, so each phase is over this long after the search began.
constexpr Seconds deadline_of(Phase phase) {
    if (phase <= Phase::tiny) return Seconds(1.5);
    if (phase <= Phase::small) return Seconds(5);
    return Seconds(phase == Phase::growing ? 6.5 : 8.5);
}

constexpr Phase after(Phase phase) {
    return static_cast<Phase>(static_cast<int>(phase) + 1);
}

}  // namespace

Schedule::Schedule(std::vector<std::unique_ptr<CaseSource>> sources, Clock clock, bool skims)
    : clock_(std::move(clock)), start_(clock_()), latest_(sources.size() - 1), skims_(skims) {
    for (std::unique_ptr<CaseSource>& source : sources) entries_.push_back({std::move(source)});
}

std::optional<Case> Schedule::next(Phase last) {
    for (; phase_ <= last; phase_ = after(phase_)) {
        for (std::size_t asked = 0; asked < entries_.size(); ++asked) {
            Entry& entry = entries_[latest_ = (latest_ + 1) % entries_.size()];
            if (entry.next_phase > phase_) continue;
            const bool overdue = (skims_ ? 2 : 1) * (clock_() - start_) > deadline_of(phase_);
            const int passed_over = skims_ && overdue && phase_ <= Phase::small && phase_ != Phase::example ? 15 : 0;
            for (int i = 0; i < passed_over && entry.source->next(phase_, overdue); ++i) {
            }
            if (std::optional<Case> found = entry.source->next(phase_, overdue)) {
                ++entry.cases;
                return found;
            }
            entry.next_phase = after(phase_);
        }
    }
    return std::nullopt;
}

void Schedule::drop_source() {
    entries_[latest_].next_phase = Phase::given;
    --entries_[latest_].cases;
}

double Schedule::share_done() const {
    double done = 0;
    double planned = 1;
    for (const Entry& entry : entries_) {
        done += static_cast<double>(entry.cases);
        planned += static_cast<double>(entry.source->planned());
    }
    return std::min(std::max(done / planned, (clock_() - start_) / deadline_of(Phase::largest)), 0.99);
}

std::vector<SourceCount> Schedule::counts() const {
    std::vector<SourceCount> counts;
    for (const Entry& entry : entries_) {
        if (entry.cases > 0 && !entry.source->name().empty()) counts.push_back({entry.source->name(), entry.cases});
    }
    return counts;
}

std::vector<Text> Schedule::warnings() const {
    std::vector<Text> all;
    for (const Entry& entry : entries_) std::ranges::copy(entry.source->warnings(), std::back_inserter(all));
    return all;
}

}  // namespace puri::check
