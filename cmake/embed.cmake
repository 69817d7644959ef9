# Run as a script: writes OUTPUT, a source file that holds each of NAMES, which are files in FOLDER.
set(entries "")
foreach(name IN LISTS NAMES)
    file(READ ${FOLDER}/${name} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND entries "        {\"${name}\", \"${bytes}\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include <map>

#include \"assets/assets.hpp\"

std::string_view puri::asset(std::string_view name) {
    static const std::map<std::string_view, std::string_view> files{
${entries}    };
    return files.at(name);
}
")
