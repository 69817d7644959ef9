// What the builds without GMP share: the playground, and the downloads for Windows and macOS.
#pragma once

#include <exception>

namespace puri::core {

/// A number, or an answer, does not fit 64 bits.
class NeedsGmp : public std::exception {};

}  // namespace puri::core
