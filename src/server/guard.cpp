#include "server/guard.hpp"

#include "server/keys.hpp"
#include "text/words.hpp"

namespace puri::server {
namespace {

// A body in chunks, or a compressed one, could be of any size.
std::optional<HttpStatus> refusal_of_body(const RequestHead& head, std::size_t most_bytes) {
    const std::optional<std::uint64_t> bytes = parse_digits(head.header("content-length").value_or(""));
    if (!bytes || head.header("transfer-encoding") || head.header("content-encoding"))
        return HttpStatus::length_required;
    return *bytes > most_bytes ? std::optional(HttpStatus::content_too_large) : std::nullopt;
}

}  // namespace

std::string_view key_in(const RequestHead& head) {
    std::string_view credentials = head.header("authorization").value_or("");
    return take_word(credentials) == "Bearer" ? credentials : "";
}

std::optional<HttpStatus> refusal_of(const RequestHead& head, std::string_view secret) {
    // Another site can have its own name resolve to 127.0.0.1, but the browser then sends that name.
    if (head.header("host") != host_of(head.port)) return HttpStatus::forbidden;
    // A browser names the page behind every POST, and behind a GET whose answer another site wants to read.
    const bool is_get = head.method == "GET" || head.method == "HEAD";
    const std::optional<std::string_view> origin = head.header("origin");
    if ((origin || !is_get) && origin != origin_of(head.port)) return HttpStatus::forbidden;
    if (is_get) return std::nullopt;
    if (head.method != "POST") return HttpStatus::method_not_allowed;
    if (head.path == entrance) return refusal_of_body(head, 0);
    if (!is_same_token(key_in(head), secret)) return HttpStatus::unauthorized;
    return refusal_of_body(head, max_request_bytes);
}

Headers protective_headers() {
    // CodeMirror writes its own styles.
    return {{"content-security-policy",
             "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'; "
             "frame-ancestors 'none'"},
            {"cross-origin-opener-policy", "same-origin"},
            {"cross-origin-resource-policy", "same-origin"},
            {"referrer-policy", "same-origin"},
            {"x-content-type-options", "nosniff"},
            {"cache-control", "no-store"}};
}

}  // namespace puri::server
