#pragma once

#include <memory>

#include "languages/build_folder.hpp"

namespace puri::languages {

/// Answers the requests `edits` and `edit` of check/advice/study.hpp for C or C++. It cannot tell which lines run.
[[nodiscard]] std::unique_ptr<Executor> start_gcc_study(const BuildOrder& order, const BuildSettings& settings);

}  // namespace puri::languages
