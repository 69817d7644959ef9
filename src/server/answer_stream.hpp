#pragma once

#include <string>
#include <string_view>

#include "server/http.hpp"
#include "server/machine_host.hpp"

namespace puri::server {

/// Carries out one call of the page, and sends lines of JSON: {"progress": …} or an empty line ten times a second, and
/// at last {"answer": …}. If a line cannot be sent, because Stop was pressed or the tab was closed, it ends the work
/// and its children. After Ctrl-C there is no answer.
void stream_answer(std::string_view call, const std::string& request, const Means& means, const Send& send);

}  // namespace puri::server
