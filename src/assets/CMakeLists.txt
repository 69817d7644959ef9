set(folder ${PROJECT_SOURCE_DIR}/assets)
set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
file(GLOB files CONFIGURE_DEPENDS LIST_DIRECTORIES false ${folder}/*/* ${PROJECT_SOURCE_DIR}/src/languages/*/driver/*)
if(EMSCRIPTEN)
    set(files ${folder}/page/player.html)  # the site has the rest as files
endif()
add_custom_command(OUTPUT assets.cpp
    COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DOUTPUT=assets.cpp -P ${script}
    DEPENDS ${files} ${script}
    VERBATIM)

puri_add_part(assets assets.cpp)
set_target_properties(puri_assets PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
