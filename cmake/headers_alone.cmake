# In a build for another system, these libraries are only their headers. Each gets a folder of its own, since the rest
# of this machine's headers are not for that system.
function(puri_add_headers target header)
    find_path(${target}_parent ${header} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)
    cmake_path(GET header PARENT_PATH folder)
    set(view ${PROJECT_BINARY_DIR}/headers/${folder})
    file(MAKE_DIRECTORY ${view})
    file(CREATE_LINK ${${target}_parent}/${folder} ${view}/${folder} SYMBOLIC)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE ${view})
    target_compile_definitions(${target} INTERFACE ${ARGN})
endfunction()

# With a fixed separator, fmt needs no locale.
puri_add_headers(fmt::fmt fmt/format.h FMT_HEADER_ONLY FMT_STATIC_THOUSANDS_SEPARATOR=44)
puri_add_headers(hwy::hwy hwy/highway.h)
puri_add_headers(nlohmann_json::nlohmann_json nlohmann/json.hpp)
if(PURI_BUILD_COMMAND)
    puri_add_headers(CLI11::CLI11 CLI/App.hpp)
endif()
