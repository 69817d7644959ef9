#include "os/tools.hpp"

namespace puri::os {

char path_list_separator() {
    return ':';
}

std::vector<std::string> file_names_of(std::string_view tool) {
    return {std::string(tool)};
}

}  // namespace puri::os
