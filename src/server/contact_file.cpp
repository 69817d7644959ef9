#include "server/contact_file.hpp"

#include <fstream>
#include <string>

#include "io/output_file.hpp"
#include "text/display.hpp"

namespace puri::server {
namespace {

namespace fs = std::filesystem;

fs::path contact_path(const fs::path& folder, Port port) {
    return folder / ("port-" + std::to_string(port));
}

}  // namespace

ContactFile::ContactFile(const fs::path& folder, const Contact& contact) : path_(contact_path(folder, contact.port)) {
    // The folder is closed before the secret is in it. On Windows it is in the user's profile, which is closed already.
    std::error_code error;
    fs::create_directories(folder, error);
    if (!error) fs::permissions(folder, fs::perms::owner_all, error);
    if (error)
        throw Failure(printable(folder.string()) + ": " + system_reason(error.default_error_condition().value()));
    io::write_file(path_.string(), contact.secret + ' ' + contact.proof + '\n');
    fs::permissions(path_, fs::perms::owner_read | fs::perms::owner_write, error);
}

ContactFile::~ContactFile() {
    std::error_code found_stale_later;
    fs::remove(path_, found_stale_later);
}

std::optional<Contact> recorded_contact(const fs::path& folder, Port port) {
    Contact contact{port};
    std::ifstream file(contact_path(folder, port));
    return file >> contact.secret >> contact.proof ? std::optional(contact) : std::nullopt;
}

}  // namespace puri::server
