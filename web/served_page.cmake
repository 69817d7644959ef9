# Adds the rule that builds the page of `puri open` in a folder, and gives its files. It needs no Emscripten.
function(puri_build_served_page folder result)
    find_program(PURI_NODE node NO_CMAKE_FIND_ROOT_PATH)
    if(NOT PURI_NODE OR NOT EXISTS ${PROJECT_SOURCE_DIR}/node_modules/esbuild)
        message(FATAL_ERROR "The page needs node and its npm packages. Run: scripts/install-packages page")
    endif()
    set(web ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${web}/* ${PROJECT_SOURCE_DIR}/assets/page/*)
    set(files appearance.js icon.svg index.html main.js notices.txt style.css)
    list(TRANSFORM files PREPEND ${folder}/)
    add_custom_command(OUTPUT ${files}
        COMMAND ${PURI_NODE} ${web}/build.mjs served ${folder}
        DEPENDS ${sources} ${PROJECT_SOURCE_DIR}/package-lock.json
        VERBATIM)
    set(${result} ${files} PARENT_SCOPE)
endfunction()
