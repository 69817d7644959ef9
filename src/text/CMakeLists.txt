find_package(fmt 9 CONFIG REQUIRED)
find_package(nlohmann_json 3.11 CONFIG REQUIRED)

add_library(puri_text STATIC display.cpp phrase.cpp style.cpp text.cpp)
puri_configure_target(puri_text)
target_link_libraries(puri_text PUBLIC fmt::fmt nlohmann_json::nlohmann_json)
