// What the page in web/ asks of puri. Requests and answers are JSON, as web/page/engine.js describes them.
#pragma once

#include <string>
#include <string_view>

#include "check/check.hpp"

namespace puri::playground {

/// The place where the page's programs run, and the terms on which they are judged there.
class Host {
public:
    virtual ~Host() = default;

    [[nodiscard]] virtual const check::Platform& platform() const = 0;

    /// The limits and the budget of a check, and who hears of its progress.
    [[nodiscard]] virtual check::CheckOrder order_for(const check::ProblemFacts& problem) const = 0;

    /// Throws a Failure if the verdict may be this place's fault, and not the solution's.
    virtual void require_fair(const check::NamedText& /*solution*/, const check::Report& /*report*/) const {}

    /// What the verdict is worth, and the limits behind it.
    [[nodiscard]] virtual Text small_print(const check::ProblemFacts& problem, const check::Report& report) const = 0;
};

/// The calls are "problems", "recognise", "check", "diagnose", "trace" and "explore". The answer to a request that
/// cannot be met is refusal(). One that the page would never make throws.
[[nodiscard]] std::string answer(std::string_view call, const std::string& request, const Host& host);

/// The answer {"error": words}.
[[nodiscard]] std::string refusal(const Text& reason);

/// What the page shows while it waits for an answer.
[[nodiscard]] std::string progress_message(const Text& activity, double share);

}  // namespace puri::playground
