#include "fuzz.hpp"

void puri::fuzz::fuzz_tiff(std::string_view bytes) {
    read_as_mask("II", bytes);
}
