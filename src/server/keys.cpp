#include "server/keys.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "os/privacy.hpp"

namespace puri::server {

std::string new_token() {
    std::array<unsigned char, 16> bytes{};
    os::fill_unpredictably(bytes);
    return fmt::format("{:02x}", fmt::join(bytes, ""));
}

bool is_same_token(std::string_view given, std::string_view token) {
    if (given.size() != token.size()) return false;
    volatile int difference = 0;  // so that the compiler cannot end the loop early
    for (std::size_t i = 0; i < token.size(); ++i) difference = difference | (given[i] ^ token[i]);
    return difference == 0;
}

std::string Keys::issue_ticket(Time now) {
    const std::scoped_lock lock(mutex_);
    tickets_.push_back({new_token(), now + ticket_life});
    return tickets_.back().token;
}

bool Keys::redeem(std::string_view ticket, Time now) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(tickets_, [&](const Ticket& each) { return each.expiry < now; });
    return std::erase_if(tickets_, [&](const Ticket& each) { return is_same_token(ticket, each.token); }) > 0;
}

}  // namespace puri::server
