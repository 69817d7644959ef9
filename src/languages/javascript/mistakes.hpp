// The playground runs JavaScript too, so this and the driver must not need Linux.
#pragma once

#include "check/advice/mistakes.hpp"

namespace puri::languages {

[[nodiscard]] check::UsualMistakes javascript_mistakes();

}  // namespace puri::languages
