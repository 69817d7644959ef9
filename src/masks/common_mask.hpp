#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <puri/rect.hpp>
#include <vector>

#include "io/row_sink.hpp"
#include "os/file.hpp"
#include "text/text.hpp"

namespace puri::masks {

/// The pixels that are 1 in each of several masks, which arrive one after another. It holds a few megabytes of rows,
/// and keeps the rest in a temporary file.
class CommonMask final : public io::RowSink {
public:
    /// For the Failure that end() throws if a mask is of another size than the first.
    void name_next(Text name) { name_ = std::move(name); }

    void expect_place(const io::MapPlace& place) override { place_ = place; }
    void begin(std::size_t width) override;
    void add_row(PackedRow row) override;
    void end() override;

    void give_to(io::RowSink& sink);

    /// Set if two of the masks lie at different places on a map.
    [[nodiscard]] const std::optional<Text>& doubt() const { return doubt_; }

private:
    std::span<std::uint64_t> row_at(std::size_t y);
    void compare_place(const io::MapPlace& place);
    void turn_to(std::size_t page);

    Text name_, first_name_, first_placed_name_;
    std::optional<io::MapPlace> place_, first_place_;
    std::optional<Text> doubt_;
    std::optional<Size> first_;  // once it has ended
    Size size_{};                // of the mask that is arriving
    std::size_t row_words_ = 0, page_rows_ = 1, page_ = 0;
    std::vector<std::uint64_t> words_;
    os::File file_;
};

}  // namespace puri::masks
