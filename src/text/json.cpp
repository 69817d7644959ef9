#include "text/json.hpp"

#include <nlohmann/json.hpp>

namespace puri {

std::string json_string(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::optional<std::string> parse_json_string(std::string_view literal) {
    const nlohmann::json value = nlohmann::json::parse(literal, nullptr, false);
    return value.is_string() ? std::optional(value.get<std::string>()) : std::nullopt;
}

bool is_json(std::string_view text) {
    return nlohmann::json::accept(text);
}

std::string valid_utf8(std::string_view text) {
    return parse_json_string(json_string(text)).value_or("");
}

}  // namespace puri
