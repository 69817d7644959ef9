#include "server/page.hpp"

namespace puri::server {
namespace {

std::string content_type_of(std::string_view name) {
    if (name.ends_with(".html")) return "text/html";
    if (name.ends_with(".js")) return "text/javascript";
    if (name.ends_with(".css")) return "text/css";
    if (name.ends_with(".svg")) return "image/svg+xml";
    return "text/plain";
}

}  // namespace

Response file_of(const EmbeddedFiles& page, std::string_view path) {
    const auto found = page.find("page" + std::string(path == "/" ? "/index.html" : path));
    if (found == page.end()) return {HttpStatus::not_found};
    return {.content_type = content_type_of(found->first) + "; charset=utf-8", .body = std::string(found->second)};
}

}  // namespace puri::server
