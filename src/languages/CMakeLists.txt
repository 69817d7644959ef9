if(PURI_BUILD_COMMAND)
    puri_add_part(languages)
    target_link_libraries(puri_languages PUBLIC puri_process PRIVATE puri_assets)
else()
    # A browser has no compiler to start. It gets the tables of usual mistakes, and the drivers as files.
    puri_add_part(languages ONLY javascript/mistakes.cpp python/mistakes.cpp)
endif()
puri_optimise_lightly(puri_languages -Og)
target_link_libraries(puri_languages PUBLIC puri_check)
