#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace puri::languages {

struct JavaFeature {
    std::string name;
    int since;  ///< The version of Java that brought it.
};

/// The newest feature that javac's errors are about, if every one of them is about a feature newer than `version`.
[[nodiscard]] std::optional<JavaFeature> missing_java_feature(std::string_view errors, std::string_view version);

}  // namespace puri::languages
