#include "check/problem/named_text.hpp"

#include "check/run/executor.hpp"
#include "text/display.hpp"
#include "text/phrases/check_folders.hpp"

namespace puri::check {

std::string read_input(const NamedText& file) {
    std::string text = file.bytes > max_input_bytes ? "" : file.read(max_input_bytes + 1);
    if (std::max(file.bytes, text.size()) > max_input_bytes)
        throw Failure(say::input_too_large(printable(file.name), max_input_bytes >> 20U));
    return text;
}

}  // namespace puri::check
