// The calls behind answer(), and the JSON that they share.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "playground/playground.hpp"

namespace puri::playground {

using nlohmann::json;

[[nodiscard]] json list_problems();
[[nodiscard]] json recognise(const json& request, const Host& host);
[[nodiscard]] json check_solution(const json& request, const Host& host);
/// These two take the request of a check that failed, with the `input` and the `failure` of its answer.
[[nodiscard]] json diagnose(const json& request, const Host& host);
[[nodiscard]] json trace(const json& request, const Host& host);
[[nodiscard]] json explore(const json& request);

/// The program that a request gives under the name of its role.
[[nodiscard]] check::NamedText program_in(const json& fields, const std::string& role);

[[nodiscard]] json words_of(const Text& text);

/// Bytes that are no UTF-8, as a solution may print them, are replaced.
[[nodiscard]] std::string written(const json& value);

}  // namespace puri::playground
