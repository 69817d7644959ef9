#pragma once

#include "io/pixel_options.hpp"
#include "io/row_sink.hpp"
#include "io/source.hpp"

namespace puri::io {

/// Reads a board written as text, after an optional line "ROWS COLUMNS". It holds one row at a time.
/// Its cells are 0 and 1, unless the options say how to read other values.
void read_board(Source& source, RowSink& sink, const PixelOptions& options = {});

}  // namespace puri::io
