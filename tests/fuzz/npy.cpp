#include "fuzz.hpp"

void puri::fuzz::fuzz_npy(std::string_view bytes) {
    read_as_mask("\x93NUMPY", bytes);
}
