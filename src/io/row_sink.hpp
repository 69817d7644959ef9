#pragma once

#include <cstddef>
#include <puri/mask.hpp>

namespace puri::io {

constexpr bool is_set(PackedRow row, std::size_t column) {
    return ((row[column / 64] >> (column % 64)) & 1U) != 0;
}

/// Receives a mask from top to bottom.
class RowSink {
public:
    RowSink() = default;
    RowSink(const RowSink&) = delete;
    RowSink& operator=(const RowSink&) = delete;
    virtual ~RowSink() = default;

    /// Called once, when the first row has been read whole.
    virtual void begin(std::size_t width) = 0;

    /// The bits past the width are 0.
    virtual void add_row(PackedRow row) = 0;
};

}  // namespace puri::io
