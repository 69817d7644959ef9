// The checker's types that this part works with throughout.
#pragma once

#include "check/run/platform.hpp"

namespace puri::native {

using check::BuildOrder;
using check::Executor;
using check::Job;
using check::Outcome;
using check::Role;
using check::Seconds;
using check::Verdict;

}  // namespace puri::native
