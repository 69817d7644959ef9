// The order of cases.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "check/problem/case_source.hpp"
#include "check/search/shrink.hpp"

namespace puri::check {

struct SourceCount {
    Text name;
    std::size_t cases = 0;
};

/// Goes through the phases, and in each takes a case from every source in turn.
class Schedule {
public:
    /// One that `skims` passes over most small cases after half of their phase's time, whatever their source says.
    Schedule(std::vector<std::unique_ptr<CaseSource>> sources, Clock clock, bool skims);

    /// Nothing once no source has a case for a phase up to `last`.
    std::optional<Case> next(Phase last = Phase::largest);

    /// Of the latest case.
    [[nodiscard]] Phase phase() const { return phase_; }

    void hear_time(Seconds time, Seconds limit) { entries_[latest_].source->hear_time(time, limit); }

    /// Asks the source of the latest case for no more.
    void drop_source();

    [[nodiscard]] double share_done() const;
    [[nodiscard]] std::vector<SourceCount> counts() const;
    [[nodiscard]] std::vector<Text> warnings() const;

private:
    struct Entry {
        std::unique_ptr<CaseSource> source;
        std::size_t cases = 0;
        Phase next_phase = Phase::exhaustive;  // it has no more for those before
    };

    std::vector<Entry> entries_;
    Clock clock_;
    Seconds start_;
    Phase phase_ = Phase::exhaustive;
    std::size_t latest_;
    bool skims_;
};

}  // namespace puri::check
