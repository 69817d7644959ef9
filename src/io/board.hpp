#pragma once

#include "io/row_sink.hpp"
#include "io/source.hpp"

namespace puri::io {

/// Reads a board written as text, after an optional line "ROWS COLUMNS". It holds one row at a time.
void read_board(Source& source, RowSink& sink);

}  // namespace puri::io
