#pragma once

#include <string_view>

namespace puri {

/// The library's version, as MAJOR.MINOR.PATCH.
[[nodiscard]] std::string_view version() noexcept;

/// The vector instructions chosen for this processor at run time, such as "AVX2" or "AVX-512".
[[nodiscard]] std::string_view vector_target() noexcept;

}  // namespace puri
