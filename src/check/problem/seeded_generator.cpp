#include "check/problem/seeded_generator.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>
#include <vector>

#include "check/problem/input_text.hpp"
#include "check/problem/problem.hpp"
#include "text/phrases/check_folders.hpp"

namespace puri::check {
namespace {

constexpr std::size_t min_seeds = 10;
constexpr std::size_t max_seeds = 4000;
constexpr std::size_t max_repeats_in_a_row = 200;
constexpr std::size_t batch_inputs = 16;
constexpr std::size_t batch_bytes = std::size_t{256} << 10U;

class SeededCases final : public CaseSource {
public:
    SeededCases(Text name, std::function<std::string(std::uint32_t)> generate, std::uint64_t seed)
        : name_(std::move(name)), generate_(std::move(generate)), seed_(seed) {}

    // Nothing is known of the sizes, so the time of the later phases goes to more seeds.
    std::optional<Case> next(Phase phase, bool overdue) override {
        if (phase != Phase::small && phase != Phase::growing) return std::nullopt;
        if (batch_.empty() && (!overdue || seeds_used_ < min_seeds)) fill_batch();
        if (batch_.empty() || (overdue && seeds_used_ - batch_.size() >= min_seeds)) return std::nullopt;
        Case shortest{std::move(batch_.back()), name_};
        batch_.pop_back();
        return shortest;
    }

    [[nodiscard]] Text name() const override { return name_; }
    [[nodiscard]] std::size_t planned() const override { return max_seeds; }

    [[nodiscard]] std::vector<Text> warnings() const override {
        if (seen_.size() == 1 && seeds_used_ >= min_seeds) return {say::generator_never_varies(name_)};
        return {};
    }

private:
    void fill_batch() {
        for (std::size_t bytes = 0; batch_.size() < batch_inputs && bytes < batch_bytes && seeds_used_ < max_seeds &&
                                    repeats_in_a_row_ < max_repeats_in_a_row;) {
            std::string input = generate_(seed_for_case(seed_, seeds_used_++));
            const bool is_new = seen_.insert(std::hash<std::string>()(input)).second;
            repeats_in_a_row_ = is_new ? 0 : repeats_in_a_row_ + 1;
            bytes += input.size();
            if (is_new) batch_.push_back(std::move(input));
        }
        std::ranges::stable_sort(batch_, std::ranges::greater(), &std::string::size);
    }

    Text name_;
    std::function<std::string(std::uint32_t)> generate_;
    std::uint64_t seed_;
    std::size_t seeds_used_ = 0, repeats_in_a_row_ = 0;
    std::vector<std::string> batch_;
    std::unordered_set<std::size_t> seen_;
};

}  // namespace

std::uint32_t seed_for_case(std::uint64_t seed, std::uint64_t index) {
    constexpr std::uint64_t stride = 100'003;  // more than a search uses, so two searches share no case
    return static_cast<std::uint32_t>((((seed - 1) * stride) + index + 1) % INT32_MAX);
}

std::unique_ptr<CaseSource> seeded_cases(const Text& name, std::function<std::string(std::uint32_t)> generate,
                                         std::uint64_t seed) {
    return std::make_unique<SeededCases>(name, std::move(generate), seed);
}

std::unique_ptr<CaseSource> seeded_generator(const Helper& generator, Form form, std::uint64_t seed) {
    const auto generate = [generator, form](std::uint32_t case_seed) {
        const Job job{.time_limit = helper_time_limit,
                      .max_answer_bytes = max_input_bytes,
                      .arguments = {std::to_string(case_seed)}};
        return printed_input(generator.name, generator.executor->run(job), form);
    };
    return seeded_cases(generator.name, generate, seed);
}

}  // namespace puri::check
