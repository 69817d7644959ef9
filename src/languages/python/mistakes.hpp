// The playground runs Python too, so this and the driver must not need Linux.
#pragma once

#include "check/advice/mistakes.hpp"

namespace puri::languages {

[[nodiscard]] check::UsualMistakes python_mistakes();

}  // namespace puri::languages
