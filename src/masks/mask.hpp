#pragma once

#include "io/row_sink.hpp"
#include "io/source.hpp"
#include "masks/mask_options.hpp"

namespace puri::masks {

/// Reads an image, an array or a board of text, whichever its first bytes show it to be. With `common`, the sink gets
/// each page or frame in turn. Remarks, such as why no pixel is 1, are the source's notes. Throws a Failure if any
/// part of the file is cut off or damaged.
void read_mask(io::Source& source, const MaskOptions& options, io::RowSink& sink);

}  // namespace puri::masks
