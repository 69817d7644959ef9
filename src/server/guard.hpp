// Who may reach the server. It runs code, so that is only its own page, in a browser that was given the secret.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "server/http.hpp"

namespace puri::server {

/// An input may have 32 MB, and JSON makes it longer.
inline constexpr std::size_t max_request_bytes = std::size_t{64} << 20U;

/// Where a page trades the key in its address for the secret. It is the only POST that needs no secret.
inline constexpr std::string_view entrance = "/enter";

/// The secret or the ticket that a request bears. Empty if it has none.
[[nodiscard]] std::string_view key_in(const RequestHead& head);

/// Why a request is refused, if it is. The page's own files run nothing, so getting one needs no secret.
[[nodiscard]] std::optional<HttpStatus> refusal_of(const RequestHead& head, std::string_view secret);

/// They keep other sites from framing the page, from loading its files, and from learning its address.
[[nodiscard]] Headers protective_headers();

}  // namespace puri::server
