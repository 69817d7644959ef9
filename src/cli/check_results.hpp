// What `check` prints and writes once its files are checked.
#pragma once

#include <span>

#include "check/report/report.hpp"
#include "cli/command.hpp"
#include "process/cache.hpp"

namespace puri::cli {

/// Everything but the opening of the report on a single file, which is out already.
[[nodiscard]] Status finish_check(const check::CheckCall& call, std::span<const check::CheckedFile> files,
                                  const Arguments& arguments, process::Cache& cache, Console& console);

}  // namespace puri::cli
