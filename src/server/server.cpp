#include "server/server.hpp"

#include <chrono>

#include "server/answer_stream.hpp"
#include "server/guard.hpp"
#include "server/page.hpp"
#include "text/phrases/open.hpp"
#include "text/words.hpp"

namespace puri::server {
namespace {

constexpr std::string_view invite_path = "/invite";
constexpr std::string_view calls_path = "/call/";

Invitation invitation_with(const Contact& contact, std::string_view ticket) {
    const std::string start = origin_of(contact.port) + "/#key=";
    return {start + contact.secret, start + std::string(ticket)};
}

// Only someone who has typed another name for the host is likely to read it.
Response refused(HttpStatus status) {
    const Text advice = say::use_the_printed_address();
    return {.status = status, .body = advice.in(Language::english) + '\n' + advice.in(Language::korean) + '\n'};
}

}  // namespace

std::optional<Invitation> invitation_from(const Contact& contact) {
    const std::optional<std::string> reply =
        post_to(contact.port, std::string(invite_path),
                {{"origin", origin_of(contact.port)}, {"authorization", "Bearer " + contact.secret}});
    if (!reply) return std::nullopt;
    std::string_view ticket = *reply;
    if (!is_same_token(take_word(ticket), contact.proof)) return std::nullopt;
    return invitation_with(contact, ticket);
}

bool Server::listen(Port port) {
    listener_ = Listener::on(
        port, {.screen = [this](const RequestHead& head) { return screen(head); },
               .post = [this](const RequestHead& head, const std::string& body) { return post(head, body); },
               .in_every_response = protective_headers()});
    return listener_ != nullptr;
}

Invitation Server::invitation() {
    return invitation_with(contact(), new_ticket());
}

std::optional<Response> Server::screen(const RequestHead& head) const {
    if (const std::optional<HttpStatus> status = refusal_of(head, keys_.secret())) return refused(*status);
    if (head.method != "POST") return file_of(*page_, head.path);
    return std::nullopt;
}

Response Server::post(const RequestHead& head, const std::string& body) {
    if (head.path == entrance) {
        const std::string_view key = key_in(head);
        const bool may_enter =
            is_same_token(key, keys_.secret()) || keys_.redeem(key, std::chrono::steady_clock::now());
        return may_enter ? Response{.body = keys_.secret()} : refused(HttpStatus::unauthorized);
    }
    if (head.path == invite_path) return {.body = proof_ + ' ' + new_ticket()};
    if (!head.path.starts_with(calls_path)) return {HttpStatus::not_found};
    return {.content_type = "application/x-ndjson",
            .stream = [this, call = head.path.substr(calls_path.size()), body](const Send& send) {
                stream_answer(call, body, means_, send);
            }};
}

std::string Server::new_ticket() {
    return keys_.issue_ticket(std::chrono::steady_clock::now());
}

}  // namespace puri::server
