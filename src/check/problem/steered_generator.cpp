#include "check/problem/steered_generator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <sstream>
#include <unordered_set>
#include <utility>

#include "check/problem/input_text.hpp"
#include "check/problem/problem.hpp"
#include "check/problem/seeded_generator.hpp"
#include "text/display.hpp"
#include "text/phrases/check_folders.hpp"

namespace puri::check {
namespace {

struct Response {
    enum class Kind : std::uint8_t { done, abandoned, unsteerable };

    Kind kind = Kind::done;
    std::uint64_t draw_count = 0;
    bool held_back = false;
    RecordedInput recorded;
};

class Channel {
public:
    Channel(Helper generator, Form form) : generator_(std::move(generator)), form_(form) {}

    [[nodiscard]] const Text& name() const { return generator_.name; }

    [[nodiscard]] Response ask(const std::string& request, Seconds time_limit = helper_time_limit) const {
        // The record of the choices takes room too.
        const std::uint64_t room = request.starts_with("draw") || request.starts_with("plain") ? 1 : 8;
        Outcome outcome = generator_.executor->run({request, time_limit, room * max_input_bytes});
        Response response;
        if (outcome.verdict == Verdict::pass) {
            const std::size_t first_line = outcome.answer.find('\n');
            std::istringstream words(outcome.answer.substr(0, first_line));
            std::string kind;
            words >> kind >> response.draw_count >> response.held_back;
            if (kind != "done") return {kind == "abandoned" ? Response::Kind::abandoned : Response::Kind::unsteerable};
            for (Choice choice{}; words >> choice.site >> choice.value;) response.recorded.choices.push_back(choice);
            outcome.answer.erase(0, first_line + 1);
        }
        response.recorded.input = printed_input(generator_.name, outcome, form_);
        return response;
    }

    [[nodiscard]] std::optional<RecordedInput> drawn_for(const std::string& request) const {
        Response response = ask(request, 3 * helper_time_limit);
        return response.kind == Response::Kind::done ? std::optional(std::move(response.recorded)) : std::nullopt;
    }

private:
    Helper generator_;
    Form form_;
};

struct Plan {
    std::string_view style;
    std::uint64_t scale;
    std::optional<std::uint32_t> seed;  // the same one gives each call site the same habit at any scale
};

constexpr std::uint64_t full_scale = std::uint64_t{1} << 62U;
constexpr std::uint64_t first_small_cap = 4000;
constexpr std::size_t tiny_tries = 300;
constexpr std::size_t small_tries = 2500;
constexpr std::size_t largest_tries = 24;

// The first of these at each scale measures how many choices are usual there.
std::string_view style_for(std::size_t turn) {
    constexpr std::array<std::string_view, 5> styles{"anywhere", "top", "bottom", "rising", "falling"};
    return turn < styles.size() ? styles.at(turn) : "mixed";
}

class SteeredGenerator final : public CaseSource {
public:
    SteeredGenerator(const Helper& generator, Form form, std::uint64_t seed) : channel_(generator, form), seed_(seed) {}

    std::optional<Case> next(Phase phase, bool overdue) override {
        if (phase >= Phase::tiny && !std::exchange(examined_, true)) examine();
        if (std::exchange(phase_, phase) != phase) turn_ = 0;
        while (!plain_) {
            const std::optional<Plan> plan = next_plan(overdue);
            if (!plan) return std::nullopt;
            if (std::optional<Case> made = make(*plan)) return made;
        }
        return plain_->next(phase, overdue);
    }

    void hear_time(Seconds time, Seconds /*limit*/) override {
        // The slowest for its size, of those that are large enough to tell, is tried again at full size.
        constexpr std::size_t least_bytes = 2000;
        const double rate = time.count() / static_cast<double>(latest_bytes_);
        if (phase_ != Phase::growing || latest_bytes_ < least_bytes) return;
        if (latest_.scale == slowest_.scale ? rate > slowest_rate_ : latest_.scale < 5000 || slowest_rate_ == 0) {
            slowest_ = latest_;
            slowest_rate_ = rate;
        }
    }

    [[nodiscard]] Text name() const override { return channel_.name(); }
    [[nodiscard]] std::size_t planned() const override { return tiny_tries + small_tries; }

    [[nodiscard]] std::vector<Text> warnings() const override {
        if (!plain_) return {};
        std::vector<Text> all = plain_->warnings();
        if (all.empty()) all.push_back(say::generator_not_steered(name()));
        return all;
    }

private:
    // It can be steered if it choices from us, and from nowhere else: the same numbers must give the same input.
    void examine() {
        constexpr std::uint64_t trials = 4;
        bool choices = false;
        for (std::uint64_t trial = 0; trial < trials; ++trial) {
            const std::string request = fmt::format("draw {} anywhere 3 0 20000", seed_for_case(seed_, trial));
            const Response first = channel_.ask(request);
            if (first.kind == Response::Kind::unsteerable ||
                channel_.ask(request).recorded.input != first.recorded.input) {
                stop_steering();
                return;
            }
            choices = choices || first.draw_count > 0 || first.kind == Response::Kind::abandoned;
        }
        if (!choices) stop_steering();
    }

    void stop_steering() {
        const auto generate = [channel = channel_](std::uint32_t seed) {
            return channel.ask(fmt::format("plain {}", seed)).recorded.input;
        };
        plain_ = seeded_cases(name(), generate, seed_);
    }

    std::optional<Plan> next_plan(bool overdue) {
        const std::size_t turn = turn_++;
        // With no case so far, the cap on choices is still rising towards what the generator needs.
        const bool may_stop = overdue && !seen_.empty();
        const bool is_light = small_cap_ == first_small_cap;
        if (phase_ == Phase::tiny && turn < tiny_tries && (!may_stop || (turn < tiny_tries / 3 && is_light)))
            return Plan{"tiny", turn == 0 ? 0 : 1 + (turn * turn / (tiny_tries * tiny_tries / 5))};
        if (phase_ == Phase::small && turn < small_tries && (!may_stop || turn < (is_light ? 100 : 3))) {
            constexpr std::array<std::uint64_t, 8> scales{2, 3, 4, 5, 7, 10, 14, 20};
            return Plan{"mixed", scales.at(turn % std::min(scales.size(), 2 + (turn / 50)))};
        }
        if (phase_ == Phase::growing) return next_growing_plan(turn, overdue);
        if (phase_ == Phase::largest && turn == 1 && slowest_.seed) {
            turn_ = turn;
            return Plan{slowest_.style, full_scale, std::exchange(slowest_.seed, std::nullopt)};
        }
        if (phase_ == Phase::largest && turn < (overdue ? 3 : largest_tries)) return Plan{style_for(turn), full_scale};
        return std::nullopt;
    }

    // Each scale is four times the last, and gets fewer turns.
    std::optional<Plan> next_growing_plan(std::size_t turn, bool overdue) {
        if (turn == 1 && !held_back_) return std::nullopt;  // this scale is as large as the largest
        // The middle sizes only make a failure cheaper to find, so when they themselves take long they are left out.
        constexpr std::size_t cheap_bytes = 50'000;
        if (overdue && latest_bytes_ > cheap_bytes) return std::nullopt;
        if (turn >= (overdue ? 1 : std::clamp<std::size_t>(8000 / scale_, 2, 30))) {
            scale_ *= 4;
            turn_ = 1;
            turn = 0;
        }
        return scale_ < full_scale / 4 ? std::optional(Plan{style_for(turn), scale_}) : std::nullopt;
    }

    std::optional<Case> make(const Plan& plan) {
        const bool is_large = phase_ >= Phase::growing;
        std::uint64_t& usual = usual_draws_[plan.scale];
        const std::uint64_t large_cap = usual == 0 ? 0 : (8 * usual) + 1000;
        const std::uint64_t cap = is_large ? large_cap : small_cap_;
        const std::uint32_t seed = plan.seed.value_or(seed_for_case(seed_, requests_++));
        const std::string details = fmt::format(" {} {} {} {} {}", seed, plan.style, plan.scale, usual, cap);
        Response response = channel_.ask("draw" + details, (is_large ? 3 : 1) * helper_time_limit);

        if (response.kind == Response::Kind::unsteerable) stop_steering();
        if (response.kind == Response::Kind::abandoned && !is_large) note_abandoned();
        if (response.kind != Response::Kind::done) return std::nullopt;
        abandoned_in_a_row_ = 0;
        if (usual == 0) usual = response.draw_count;
        if (plan.style == style_for(0)) held_back_ = response.held_back;
        if (!seen_.insert(std::hash<std::string>()(response.recorded.input)).second) return std::nullopt;
        latest_ = {plan.style, plan.scale, seed};
        latest_bytes_ = response.recorded.input.size();
        return Case{std::move(response.recorded.input), name(), steering_for(details, seed)};
    }

    // One run that is given up was probably a retry loop fed with equal numbers. Many mean that the cap is too low.
    void note_abandoned() {
        constexpr std::uint64_t max_cap = 4'096'000;
        if (++abandoned_in_a_row_ < (seen_.empty() ? 4U : 32U)) return;
        if (small_cap_ >= max_cap) throw ProblemFault(say::generator_loops(name(), grouped(max_cap)));
        small_cap_ *= 4;
    }

    [[nodiscard]] Steering steering_for(const std::string& details, std::uint32_t seed) const {
        return {[channel = channel_, details] { return channel.drawn_for("record" + details); },
                [channel = channel_, seed](std::span<const Choice> choices) {
                    std::string request = fmt::format("replay {}", seed);
                    for (const Choice& choice : choices)
                        fmt::format_to(std::back_inserter(request), " {} {}", choice.site, choice.value);
                    return channel.drawn_for(request);
                }};
    }

    Channel channel_;
    std::uint64_t seed_;
    std::unique_ptr<CaseSource> plain_;
    bool examined_ = false, held_back_ = true;
    Phase phase_ = Phase::exhaustive;
    std::size_t turn_ = 0, requests_ = 0, abandoned_in_a_row_ = 0;
    std::uint64_t scale_ = 50, small_cap_ = first_small_cap;
    std::map<std::uint64_t, std::uint64_t> usual_draws_;  // by scale
    std::unordered_set<std::size_t> seen_;
    Plan latest_{}, slowest_{};
    std::size_t latest_bytes_ = 0;
    double slowest_rate_ = 0;
};

}  // namespace

std::unique_ptr<CaseSource> steered_generator(const Helper& generator, Form form, std::uint64_t seed) {
    return std::make_unique<SteeredGenerator>(generator, form, seed);
}

}  // namespace puri::check
