// The files of the page.
#pragma once

#include <string_view>

#include "assets/assets.hpp"
#include "server/http.hpp"

namespace puri::server {

/// Each is named "page/NAME". There are none unless the build has PURI_EMBED_PAGE. The build writes the definition.
[[nodiscard]] const EmbeddedFiles& built_in_page();

/// The response to a GET. Nothing is ever read from the disk.
[[nodiscard]] Response file_of(const EmbeddedFiles& page, std::string_view path);

}  // namespace puri::server
