# Only the parts that hold a parser report their coverage to the fuzzer, since that slows the rest in the tests.
foreach(part check io languages masks native text)
    target_compile_options(puri_${part} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()

find_package(ZLIB REQUIRED)
file(GLOB targets CONFIGURE_DEPENDS *.cpp)
add_executable(puri_fuzz ${targets})
puri_configure_target(puri_fuzz)
set_target_properties(puri_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(puri_fuzz PRIVATE puri_masks puri_native ZLIB::ZLIB -fsanitize=fuzzer)
