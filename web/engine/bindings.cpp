// Gives src/playground to JavaScript. While a case runs in another worker, Asyncify suspends the search.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <chrono>

#include "playground/playground.hpp"

namespace {

std::string check_solution(const std::string& request, const emscripten::val& run, const emscripten::val& on_progress) {
    const puri::playground::Host host{
        .run = [&](const std::string& job,
                   std::string_view inputs) { return run(job, std::string(inputs)).await().as<std::string>(); },
        .on_progress = [&](const std::string& progress) { on_progress(progress); },
        .clock = [] { return puri::check::Seconds(std::chrono::steady_clock::now().time_since_epoch()); }};
    return puri::playground::check_solution(request, host);
}

}  // namespace

EMSCRIPTEN_BINDINGS(puri) {
    emscripten::function("check", check_solution);
    emscripten::function("explore", puri::playground::explore);
}
