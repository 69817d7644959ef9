// All targets are in one program, so that their headers are compiled once. PURI_FUZZ_TARGET chooses one.
#include <cstdlib>
#include <map>

#include "fuzz.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace puri::fuzz;
    static const std::map<std::string_view, void (*)(std::string_view)> targets{
        {"endings", fuzz_endings}, {"inputs", fuzz_inputs}, {"jpeg", fuzz_jpeg},       {"labels", fuzz_labels},
        {"netpbm", fuzz_netpbm},   {"npy", fuzz_npy},       {"numbers", fuzz_numbers}, {"png", fuzz_png},
        {"replies", fuzz_replies}, {"text", fuzz_text},     {"tiff", fuzz_tiff}};
    static const char* const name = std::getenv("PURI_FUZZ_TARGET");
    static const auto target = targets.at(name != nullptr ? name : "");
    target({data, size});
    return 0;
}
