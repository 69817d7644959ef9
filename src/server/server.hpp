// The server behind `puri open`. docs/open-reference.md describes its requests and its guards.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "assets/assets.hpp"
#include "server/http.hpp"
#include "server/keys.hpp"
#include "server/machine_host.hpp"

namespace puri::server {

/// All that it takes to use a running server.
struct Contact {
    Port port = 0;
    std::string secret;
    /// The server tells it only in return for the secret, so a stranger on the port cannot pass for that server.
    std::string proof;
};

/// The two addresses of a server's page. Each has its key in the fragment, which a browser sends to nobody.
struct Invitation {
    std::string for_the_user;
    std::string for_a_browser;  ///< It works once, so it may stand on a command line.
};

/// Nothing unless that very server answers. It may be in another process.
[[nodiscard]] std::optional<Invitation> invitation_from(const Contact& contact);

/// Destruction ends the checks under way, and their children.
class Server {
public:
    /// The page must outlive it.
    Server(const EmbeddedFiles& page, Means means) : page_(&page), means_(std::move(means)) {}

    /// Port 0 stands for any that is free. False if the port cannot be had, and another may then be tried.
    [[nodiscard]] bool listen(Port port);

    /// These two are for a server that listens.
    [[nodiscard]] Contact contact() const { return {listener_->port(), keys_.secret(), proof_}; }
    [[nodiscard]] Invitation invitation();

private:
    [[nodiscard]] std::optional<Response> screen(const RequestHead& head) const;
    [[nodiscard]] Response post(const RequestHead& head, const std::string& body);
    [[nodiscard]] std::string new_ticket();

    const EmbeddedFiles* page_;
    Means means_;
    Keys keys_;
    std::string proof_ = new_token();
    std::unique_ptr<Listener> listener_;  // last, since its threads use the rest
};

}  // namespace puri::server
