#include "server/http.hpp"

#include <httplib.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <utility>

#include "os/privacy.hpp"
#include "text/words.hpp"

namespace puri::server {
namespace {

constexpr const char* loopback = "127.0.0.1";

class HttplibListener final : public Listener {
public:
    explicit HttplibListener(Handlers handlers) : handlers_(std::move(handlers)) {
        using Outcome = httplib::Server::HandlerResponse;
        // A check holds a thread until it ends, and so does a connection that a browser opens ahead of need.
        server_.new_task_queue = [] { return new httplib::ThreadPool(16); };
        server_.set_keep_alive_timeout(2);
        // The unread body of a refused request must never be taken for a second request.
        server_.set_keep_alive_max_count(1);
        server_.set_tcp_nodelay(true);
        server_.set_socket_options([](auto socket) { os::keep_port_exclusive(static_cast<std::uintptr_t>(socket)); });
        server_.set_default_headers({handlers_.in_every_response.begin(), handlers_.in_every_response.end()});
        server_.set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& reply) {
            std::optional<Response> response = handlers_.screen(head_of(request));
            if (!response) return Outcome::Unhandled;
            fill(reply, std::move(*response));
            return Outcome::Handled;
        });
        server_.Post(".*", [this](const httplib::Request& request, httplib::Response& reply) {
            fill(reply, handlers_.post(head_of(request), request.body));
        });
    }
    HttplibListener(const HttplibListener&) = delete;
    HttplibListener& operator=(const HttplibListener&) = delete;

    ~HttplibListener() override {
        is_closing_ = true;
        server_.stop();
        if (listening_.valid()) listening_.wait();
    }

    [[nodiscard]] bool listen(Port port) {
        if (port == 0) {
            port_ = static_cast<Port>(std::max(server_.bind_to_any_port(loopback), 0));
        } else if (server_.bind_to_port(loopback, port)) {
            port_ = port;
        }
        if (port_ == 0) return false;
        listening_ = std::async(std::launch::async, [this] { server_.listen_after_bind(); });
        // Until it runs, stop() would do nothing.
        while (!server_.is_running()) {
            if (listening_.wait_for(std::chrono::milliseconds(1)) == std::future_status::ready) return false;
        }
        return true;
    }

    [[nodiscard]] Port port() const override { return port_; }

private:
    [[nodiscard]] RequestHead head_of(const httplib::Request& request) const {
        RequestHead head{port_, request.method, request.path};
        for (const auto& [name, value] : request.headers) {
            const auto [entry, is_first] = head.headers.try_emplace(lowercase(name), value);
            if (!is_first) entry->second += "," + value;
        }
        return head;
    }

    void fill(httplib::Response& reply, Response response) const {
        reply.status = static_cast<int>(response.status);
        if (response.stream) {
            const auto provide = [this, stream = std::move(response.stream)](std::size_t, httplib::DataSink& sink) {
                stream([&](std::string_view piece) { return !is_closing_ && sink.write(piece.data(), piece.size()); });
                sink.done();
                return true;
            };
            reply.set_chunked_content_provider(response.content_type, provide);
        } else if (!response.body.empty()) {
            // Any other body would be compressed, where the library can. That takes a second for the page's script.
            const std::size_t size = response.body.size();
            reply.set_content_provider(
                size, response.content_type,
                [body = std::move(response.body)](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
                    return offset < body.size() && sink.write(&body[offset], std::min(length, body.size() - offset));
                });
        }
    }

    Handlers handlers_;
    Port port_ = 0;
    std::atomic<bool> is_closing_ = false;
    httplib::Server server_;
    std::future<void> listening_;
};

}  // namespace

std::string host_of(Port port) {
    return std::string(loopback) + ':' + std::to_string(port);
}

std::string origin_of(Port port) {
    return "http://" + host_of(port);
}

std::unique_ptr<Listener> Listener::on(Port port, Handlers handlers) {
    auto listener = std::make_unique<HttplibListener>(std::move(handlers));
    return listener->listen(port) ? std::move(listener) : nullptr;
}

std::optional<std::string> post_to(Port port, const std::string& path, const Headers& headers) {
    constexpr std::size_t most_bytes = 1024;
    httplib::ClientImpl client(loopback, port);
    // Windows takes two seconds to find that nobody listens.
    client.set_connection_timeout(std::chrono::milliseconds(500));
    client.set_read_timeout(std::chrono::seconds(3));

    std::string body;
    httplib::Request request;
    request.method = "POST";
    request.path = path;
    request.headers = {headers.begin(), headers.end()};
    request.content_receiver = [&](const char* bytes, std::size_t size, auto /*offset*/, auto /*total*/) {
        return body.append(bytes, size).size() <= most_bytes;
    };
    const httplib::Result result = client.send(request);
    if (!result || result->status != static_cast<int>(HttpStatus::ok)) return std::nullopt;
    return body;
}

}  // namespace puri::server
