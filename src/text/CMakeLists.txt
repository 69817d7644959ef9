if(NOT EMSCRIPTEN)
    find_package(fmt 9 CONFIG REQUIRED)
    find_package(nlohmann_json 3.11 CONFIG REQUIRED)
endif()

puri_add_part(text)
puri_optimise_lightly(puri_text -O1)
target_link_libraries(puri_text PUBLIC $<IF:$<BOOL:${PURI_PORTABLE}>,fmt::fmt-header-only,fmt::fmt> nlohmann_json::nlohmann_json)
