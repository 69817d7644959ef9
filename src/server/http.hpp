// As much of HTTP as the page needs, on the loopback interface alone.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace puri::server {

using Port = std::uint16_t;

/// Such as "127.0.0.1:12905".
[[nodiscard]] std::string host_of(Port port);

/// Such as "http://127.0.0.1:12905".
[[nodiscard]] std::string origin_of(Port port);

enum class HttpStatus : std::uint16_t {
    ok = 200,
    bad_request = 400,
    unauthorized = 401,
    forbidden = 403,
    not_found = 404,
    method_not_allowed = 405,
    length_required = 411,
    content_too_large = 413
};

/// The names are in lower case. The values of a header that is repeated are joined by commas.
using Headers = std::map<std::string, std::string, std::less<>>;

/// All of a request but its body.
struct RequestHead {
    Port port = 0;  ///< On which it came in.
    std::string method, path;
    Headers headers;

    [[nodiscard]] std::optional<std::string_view> header(std::string_view name) const {
        const auto found = headers.find(name);
        return found != headers.end() ? std::optional<std::string_view>(found->second) : std::nullopt;
    }
};

/// Sends a piece of a body. False once the client has gone, or the listener is closing.
using Send = std::function<bool(std::string_view piece)>;

struct Response {
    HttpStatus status = HttpStatus::ok;
    std::string content_type = "text/plain; charset=utf-8";
    std::string body;
    /// If set, it makes the body piece by piece. It must not throw.
    std::function<void(const Send& send)> stream;
};

/// Any number of threads may call these at once.
struct Handlers {
    /// Sees each request before its body is read. Only a POST for which it gives nothing goes on to `post`.
    std::function<std::optional<Response>(const RequestHead& head)> screen;
    std::function<Response(const RequestHead& head, const std::string& body)> post;
    Headers in_every_response;
};

/// Serves one request a connection, on threads of its own. Destruction waits for the requests under way.
class Listener {
public:
    /// Port 0 stands for any that is free. Null if the port cannot be had.
    [[nodiscard]] static std::unique_ptr<Listener> on(Port port, Handlers handlers);

    virtual ~Listener() = default;

    [[nodiscard]] virtual Port port() const = 0;
};

/// Makes a request with no body. Gives the body of a short, prompt and successful response, and else nothing.
[[nodiscard]] std::optional<std::string> post_to(Port port, const std::string& path, const Headers& headers);

}  // namespace puri::server
