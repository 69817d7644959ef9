// The playground runs Python too, so this and the driver must not need Linux.
#pragma once

#include "check/advice/mistakes.hpp"

namespace puri::native {

[[nodiscard]] check::UsualMistakes python_mistakes();

}  // namespace puri::native
