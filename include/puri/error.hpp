#pragma once

#include <stdexcept>

namespace puri {

/// Thrown for every bad argument. `what()` names the cause in English.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace puri
