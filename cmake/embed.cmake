# Run as a script: writes OUTPUT, a source file that holds each of FILES under its name and that of its folder.
set(entries "")
foreach(file IN LISTS FILES)
    string(REGEX MATCH "[^/]+/[^/]+$" name ${file})
    file(READ ${file} bytes HEX)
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
