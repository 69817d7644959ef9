#include "text/text.hpp"

#include <cerrno>
#include <system_error>

#include "text/phrases/system.hpp"

namespace puri {

Text join(std::span<const Text> parts, const Text& separator) {
    Text result;
    for (const Text& part : parts) {
        if (&part != parts.data()) result += separator;
        result += part;
    }
    return result;
}

// The C library translates these only where a Korean locale has been generated.
Text system_reason(int error_number) {
    switch (error_number) {
        case ENOENT: return say::no_such_file();
        case EACCES:
        case EPERM: return say::permission_denied();
        case EISDIR: return say::is_a_folder();
        case ENOTDIR: return say::not_a_folder();
        case ENOSPC: return say::disk_full();
        case EROFS: return say::read_only_disk();
        case EFBIG: return say::file_too_large();
        case ENOMEM: return say::out_of_memory();
        default: return say::system_error(std::generic_category().message(error_number));
    }
}

Text system_reason(const std::error_code& error) {
    const std::error_condition meaning = error.default_error_condition();
    return meaning.category() == std::generic_category() ? system_reason(meaning.value())
                                                         : say::system_error(error.message());
}

}  // namespace puri
