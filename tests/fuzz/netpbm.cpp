#include "fuzz.hpp"

void puri::fuzz::fuzz_netpbm(std::string_view bytes) {
    read_as_mask("P", bytes);
}
