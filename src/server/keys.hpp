#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace puri::server {

/// 128 random bits, in hexadecimal.
[[nodiscard]] std::string new_token();

/// Its time does not depend on where the two differ.
[[nodiscard]] bool is_same_token(std::string_view given, std::string_view token);

/// What lets a client in. Any thread may use it.
class Keys {
public:
    using Time = std::chrono::steady_clock::time_point;
    static constexpr std::chrono::minutes ticket_life{2};

    /// It is good for the whole run.
    [[nodiscard]] const std::string& secret() const { return secret_; }

    /// A ticket can be traded for the secret once, and soon. A browser is started with one in place of the secret,
    /// since other users can read the arguments of a process for as long as it runs.
    [[nodiscard]] std::string issue_ticket(Time now);
    [[nodiscard]] bool redeem(std::string_view ticket, Time now);

private:
    struct Ticket {
        std::string token;
        Time expiry;
    };

    std::string secret_ = new_token();
    std::mutex mutex_;
    std::vector<Ticket> tickets_;
};

}  // namespace puri::server
