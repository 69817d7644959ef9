#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "check/problem/named_text.hpp"
#include "check/run/platform.hpp"
#include "playground/playground.hpp"

namespace puri::playground {

/// The program that a request gives under the name of its role.
[[nodiscard]] check::NamedText program_in(const nlohmann::json& fields, const std::string& role);

/// Runs Python and JavaScript in the page's workers.
class Browser final : public check::Platform {
public:
    explicit Browser(const Host& host) : host_(&host) {}

    [[nodiscard]] check::LanguageFacts language_of(const std::string& file) const override;
    [[nodiscard]] check::Program build(const check::BuildOrder& order) const override;
    /// A worker has no files and no processes, and the page's policy keeps it off the network.
    [[nodiscard]] std::optional<Text> why_edits_are_unsafe(const check::BuildOrder& /*solution*/) const override {
        return std::nullopt;
    }
    [[nodiscard]] check::Seconds now() const override { return host_->clock(); }

private:
    const Host* host_;
};

}  // namespace puri::playground
