#include "process/child.hpp"

#include <thread>
#include <utility>

#include "os/scratch.hpp"
#include "process/frames.hpp"
#include "process/interrupt.hpp"
#include "process/memory.hpp"

namespace puri::process {
namespace {

constexpr std::chrono::milliseconds look_interval = Stopwatch::look_interval;

// Gives the number of bytes that it drops.
std::size_t keep_only_the_end(std::string& text) {
    constexpr std::size_t kept_bytes = std::size_t{1} << 20;
    const std::size_t dropped = text.size() > 2 * kept_bytes ? text.size() - kept_bytes : 0;
    text.erase(0, dropped);
    return dropped;
}

}  // namespace

void Child::prompt(const std::vector<std::string>& words) {
    std::string prompt;
    for (const std::string& word : words) prompt.append(word).push_back('\0');
    process_.prompt(framed(prompt));
}

Event Child::wait(const WaitLimits& limits) {
    if (limits.expects_many && !first_message_in(unread_.replies))
        std::this_thread::sleep_for(std::chrono::microseconds(600));
    for (bool busy = true;; busy = read(limits, look_interval)) {
        throw_if_interrupted();
        if (!limits.expects_many && first_message_in(unread_.replies)) read(limits, {});  // its prints came before it
        if (has_flooded(limits)) return {Event::Kind::too_much_output};
        if (const std::optional<std::string_view> message = first_message_in(unread_.replies)) {
            Event event{Event::Kind::message, 0, std::string(*message)};
            unread_.replies.erase(0, frame_header_bytes + event.message.size());
            return event;
        }
        if (const std::optional<os::Exit> exit = process_.exit()) {
            if (busy) continue;
            return {exit->is_signal ? Event::Kind::signalled : Event::Kind::exited, exit->code, {}, exit->peak_bytes};
        }
        if (Clock::now() - last_look_ < look_interval || stopwatch_.elapsed() < look_interval / 2) continue;
        if (const std::optional<Event::Kind> excess = look(limits)) return {*excess};
    }
}

// Returns whether there was news.
bool Child::read(const WaitLimits& limits, std::chrono::milliseconds wait) {
    const bool has_news = process_.read(unread_, wait);
    if (!limits.keeps_all_output) dropped_output_bytes_ += keep_only_the_end(unread_.output);
    dropped_error_bytes_ += keep_only_the_end(unread_.errors);
    return has_news;
}

bool Child::has_flooded(const WaitLimits& limits) const {
    return dropped_output_bytes_ + unread_.output.size() > limits.output_bytes ||
           dropped_error_bytes_ + unread_.errors.size() > limits.error_bytes ||
           unread_.replies.size() > limits.message_bytes;
}

// At the limits that it takes a call to the system to see.
std::optional<Event::Kind> Child::look(const WaitLimits& limits) {
    if (is_over_memory()) return Event::Kind::out_of_memory;
    if (limits.draft_of_message != nullptr && os::size_so_far(*limits.draft_of_message) > limits.message_bytes)
        return Event::Kind::too_much_output;
    stopwatch_.look(family_, limits.time);
    if (stopwatch_.charged() > limits.time || stopwatch_.elapsed() > 5 * limits.time) return Event::Kind::out_of_time;
    return std::nullopt;
}

bool Child::is_over_memory() {
    last_look_ = Clock::now();
    family_ = process_.family();
    return use_more_memory_than(family_, memory_bytes_);
}

Printed Child::take_output() {
    dropped_output_bytes_ = dropped_error_bytes_ = 0;
    return {std::exchange(unread_.output, {}), std::exchange(unread_.errors, {})};
}

void Child::kill_strays(bool keep_own_children) {
    if (std::exchange(family_, {}).size() > 1) process_.kill_strays(keep_own_children);
}

}  // namespace puri::process
