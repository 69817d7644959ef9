// A static program cannot load GDAL, and only Linux can keep it off the network.
#include "masks/gdal/loader.hpp"
#include "text/phrases/images.hpp"

namespace puri::masks::gdal {

void* loaded_library() {
    return nullptr;
}

void* address_of(const char* /*symbol*/) {
    return nullptr;
}

Text how_to_get_it() {
    return say::portable_has_no_gdal();
}

}  // namespace puri::masks::gdal
