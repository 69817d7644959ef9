// How a second start finds the first.
#pragma once

#include <filesystem>
#include <optional>

#include "server/server.hpp"

namespace puri::server {

/// While it lives, a file in the folder has the contact of a running server. Only this user can read it.
class ContactFile {
public:
    /// Makes the folder if need be, and takes away others' access to it. Throws a Failure.
    ContactFile(const std::filesystem::path& folder, const Contact& contact);
    ContactFile(const ContactFile&) = delete;
    ContactFile& operator=(const ContactFile&) = delete;
    ~ContactFile();

private:
    std::filesystem::path path_;
};

/// What such a file says of the port. A run that was killed leaves its file behind, so the contact may be stale.
[[nodiscard]] std::optional<Contact> recorded_contact(const std::filesystem::path& folder, Port port);

}  // namespace puri::server
