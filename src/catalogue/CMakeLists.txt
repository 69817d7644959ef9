puri_add_part(catalogue)
puri_optimise_lightly(puri_catalogue -O1)
target_link_libraries(puri_catalogue PUBLIC puri_check)

if(NOT EMSCRIPTEN)
    add_subdirectory(problems)
endif()
