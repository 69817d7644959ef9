// Gives src/playground to JavaScript. While a case runs in another worker, Asyncify suspends the search.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <chrono>

#include "playground/browser.hpp"

namespace {

std::string answer(const std::string& call, const std::string& request, double slowdown, const emscripten::val& run,
                   const emscripten::val& on_progress) {
    const puri::playground::Browser browser(
        {.run = [&](const std::string& job,
                    std::string_view inputs) { return run(job, std::string(inputs)).await().as<std::string>(); },
         .on_progress = [&](const std::string& progress) { on_progress(progress); },
         .clock = [] { return puri::check::Seconds(std::chrono::steady_clock::now().time_since_epoch()); },
         .slowdown = slowdown});
    return puri::playground::answer(call, request, browser);
}

}  // namespace

EMSCRIPTEN_BINDINGS(puri) {
    emscripten::function("answer", answer);
}
