#pragma once

#include <optional>
#include <string>

#include "check/run/platform.hpp"
#include "playground/playground.hpp"

namespace puri::playground {

/// Runs Python and JavaScript in the page's workers.
class Browser final : public check::Platform {
public:
    /// `time_for_tiny_input` is for a problem on which no right solution can need more for a tiny input, so that an
    /// endless loop need not take the whole limit.
    explicit Browser(const Host& host, std::optional<check::Seconds> time_for_tiny_input = {})
        : host_(&host), time_for_tiny_input_(time_for_tiny_input) {}

    [[nodiscard]] check::LanguageFacts language_of(const std::string& file) const override;
    [[nodiscard]] check::Program build(const check::BuildOrder& order) const override;
    [[nodiscard]] check::Seconds now() const override { return host_->clock(); }

private:
    const Host* host_;
    std::optional<check::Seconds> time_for_tiny_input_;
};

}  // namespace puri::playground
