#pragma once

#include <functional>
#include <optional>
#include <puri/square.hpp>
#include <variant>
#include <vector>

#include "cli/mask_command.hpp"
#include "cli/progress.hpp"
#include "masks/mask.hpp"
#include "masks/preview.hpp"

namespace puri::cli {

struct MaskFacts {
    Text name;
    Size size{};
    std::uint64_t ones = 0;  ///< Unless the form is JSON, only enough to tell it from 0.
    std::vector<Text> notes;
};

/// Searches a mask as it is read, or for several results holds it.
class MaskSearch final : public io::RowSink {
public:
    /// The preview may be null.
    MaskSearch(const MaskJob& job, masks::Preview* preview) : job_(&job), preview_(preview) {}

    MaskFacts facts;

    /// The bar may be null.
    void read(io::Source source, const masks::MaskOptions& options, ProgressBar* bar);

    void expect_rows(std::uint64_t rows) override { expected_rows_ = rows; }
    void begin(std::size_t width) override;
    void add_row(PackedRow row) override;

    void for_each_result(const std::function<void(Rect)>& visit);

private:
    void show_progress(const io::Source& source, ProgressBar* bar) const;

    const MaskJob* job_;
    masks::Preview* preview_;
    std::variant<BitMask, SquareScanner, RectScanner> search_{BitMask(0)};
    std::optional<std::uint64_t> expected_rows_;
    std::size_t words_since_look_ = 0;
    std::function<void()> show_progress_;
};

}  // namespace puri::cli
