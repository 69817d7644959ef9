// How GDAL gets into the program. A self-contained puri is built with no_loader.cpp, and any other with loader.cpp.
#pragma once

#include "text/text.hpp"

namespace puri::masks::gdal {

/// The loaded library, or null if there is none. From then on, this thread is kept off the network.
[[nodiscard]] void* loaded_library();

/// Null if the library lacks it.
[[nodiscard]] void* address_of(const char* symbol);

/// What a user who has no GDAL should do.
[[nodiscard]] Text how_to_get_it();

}  // namespace puri::masks::gdal
