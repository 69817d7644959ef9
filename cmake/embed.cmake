# Adds the rule for `output`, a source file that defines FUNCTION, which HEADER declares. That gives the text of each of
# FILES under its name and that of its folder.
function(puri_embed output)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "FUNCTION;HEADER" FILES)
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} "-DFILES=${given_FILES}" -DFUNCTION=${given_FUNCTION} -DHEADER=${given_HEADER}
            -DOUTPUT=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        DEPENDS ${given_FILES} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        VERBATIM)
    # It changes by itself, and its literals are longer than the standard promises to take.
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${output} PROPERTIES
        SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

# The rest is that rule.
if(NOT CMAKE_SCRIPT_MODE_FILE)
    return()
endif()
set(entries "")
foreach(file IN LISTS FILES)
    string(REGEX MATCH "[^/]+/[^/]+$" name ${file})
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND entries "        {\"${name}\", \"${bytes}\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"${HEADER}\"

const puri::EmbeddedFiles& ${FUNCTION}() {
    using namespace std::string_view_literals;
    static const EmbeddedFiles files{
${entries}    };
    return files;
}
")
