#include "server/answer_stream.hpp"

#include <chrono>
#include <future>
#include <mutex>
#include <optional>
#include <thread>
#include <tuple>
#include <utility>

#include "process/interrupt.hpp"
#include "text/display.hpp"
#include "text/phrases/command_line.hpp"

namespace puri::server {
namespace {

// A search tells of its progress far more often than the page needs to hear of it.
class LatestProgress {
public:
    void set(const Text& activity, double share) {
        const std::scoped_lock lock(mutex_);
        latest_.emplace(activity, share);
    }

    [[nodiscard]] std::string take_line() {
        const std::scoped_lock lock(mutex_);
        const auto latest = std::exchange(latest_, std::nullopt);
        return latest ? R"({"progress":)" + playground::progress_message(latest->first, latest->second) + "}\n" : "\n";
    }

private:
    std::mutex mutex_;
    std::optional<std::pair<Text, double>> latest_;
};

std::string answer_once_done(std::string_view call, const std::string& request, const Means& means, const Send& send) {
    constexpr std::chrono::milliseconds between_lines(100);
    LatestProgress progress;
    std::packaged_task<std::string(std::stop_token)> work([&](std::stop_token stop) {
        const process::StoppableWork until_stopped(std::move(stop));
        const MachineHost host(means, [&](const Text& activity, double share) { progress.set(activity, share); });
        return playground::answer(call, request, host);
    });
    std::future<std::string> answer = work.get_future();
    const std::jthread worker(std::move(work));
    while (answer.wait_for(between_lines) != std::future_status::ready) {
        if (!send(progress.take_line())) throw process::Interrupted();
    }
    return answer.get();
}

}  // namespace

void stream_answer(std::string_view call, const std::string& request, const Means& means, const Send& send) {
    std::string answer;
    try {
        answer = answer_once_done(call, request, means, send);
    } catch (const process::Interrupted&) {
        return;
    } catch (const std::exception& error) {
        answer = playground::refusal(say::unexpected_error(printable(error.what())));
    } catch (const check::Unbuildable& failure) {
        answer = playground::refusal(failure.outcome.message + "\n" + failure.outcome.details);
    }
    std::ignore = send(R"({"answer":)" + answer + "}\n");
}

}  // namespace puri::server
