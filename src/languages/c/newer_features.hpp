#pragma once

#include <string>
#include <string_view>

#include "languages/build_folder.hpp"

namespace puri::languages {

/// Throws a Failure if the compiler's first error comes from a part of C++20 that it lacks.
void refuse_missing_cpp_feature(const BuildFolder& folder, const std::string& compiler, std::string_view errors);

}  // namespace puri::languages
