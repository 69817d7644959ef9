#include "fuzz.hpp"

void puri::fuzz::fuzz_jpeg(std::string_view bytes) {
    read_as_mask("\xFF\xD8", bytes);
}
