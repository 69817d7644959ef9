#pragma once

#include <string>

#include "catalogue/catalogue.hpp"
#include "text/style.hpp"

namespace puri::catalogue {

/// The task, the rules, an example, the method and the traps of an entry that has a description.
[[nodiscard]] std::string article_on(const Entry& entry, const Screen& screen);

}  // namespace puri::catalogue
