// What the page in web/ asks of puri. Requests and answers are JSON, as web/engine.js describes them. An answer to a
// request that cannot be met is {"error": words}.
#pragma once

#include <functional>
#include <string>

#include "check/search/shrink.hpp"

namespace puri::playground {

/// The page's side of a check.
struct Host {
    /// Runs one case of a program in a worker, and gives the record of it.
    std::function<std::string(const std::string& request, std::string_view input)> run;
    std::function<void(const std::string& progress)> on_progress;
    check::Clock clock;
};

[[nodiscard]] std::string check_solution(const std::string& request, const Host& host);

[[nodiscard]] std::string explore(const std::string& request);

}  // namespace puri::playground
