// What the commands on masks share: several inputs, each searched as it is read, and the forms of a result.
#pragma once

#include <functional>
#include <memory>
#include <puri/rect.hpp>
#include <vector>

#include "cli/command.hpp"

namespace puri::cli {

/// A search through one mask.
class MaskSearch {
public:
    MaskSearch() = default;
    MaskSearch(const MaskSearch&) = delete;
    MaskSearch& operator=(const MaskSearch&) = delete;
    virtual ~MaskSearch() = default;

    virtual void add_row(PackedRow row) = 0;
    [[nodiscard]] virtual std::vector<Rect> results() = 0;
};

enum class ResultForm : std::uint8_t { area, geometry, json };

struct MaskJob {
    std::function<std::unique_ptr<MaskSearch>(std::size_t width)> start;
    ResultForm form;
    /// Why a mask with 1s has no result. Null if an empty rectangle is then the answer.
    std::function<Text(Size mask)> why_none;
};

/// A command's own options among those that search_masks() reads.
[[nodiscard]] std::vector<Option> with_mask_options(std::vector<Option> options);

/// Does the job for each INPUT. A bad one is reported, and does not stop the rest.
Status search_masks(const MaskJob& job, const Arguments& arguments, Console& console);

}  // namespace puri::cli
