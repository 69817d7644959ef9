# In the browser, the libraries are only their headers. Each gets a folder of its own, since the rest of the system's
# headers are not for WebAssembly.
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

# With a fixed separator, fmt needs no locale. The other settings leave out its code for types that puri never formats.
puri_add_headers(fmt::fmt fmt/format.h FMT_HEADER_ONLY FMT_STATIC_THOUSANDS_SEPARATOR=44
    FMT_USE_FLOAT=0 FMT_USE_LONG_DOUBLE=0 FMT_USE_INT128=0)
puri_add_headers(hwy::hwy hwy/highway.h)
puri_add_headers(nlohmann_json::nlohmann_json nlohmann/json.hpp)

# The first screen has to stay under 1 MB.
add_compile_options(-Oz -flto -fwasm-exceptions -msimd128)
add_link_options(-flto -fwasm-exceptions -msimd128)
