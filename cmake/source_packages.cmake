# Debian has these two only as shared libraries for Linux, so a download builds them from its source packages.
set(sources ${PROJECT_SOURCE_DIR}/build/sources)
if(NOT EXISTS ${sources}/yaml-cpp OR NOT EXISTS ${sources}/cpp-httplib)
    message(FATAL_ERROR "A download needs the sources of two libraries. Run: scripts/install-sources")
endif()

file(GLOB yaml_sources ${sources}/yaml-cpp/src/*.cpp)
add_library(yaml_cpp STATIC ${yaml_sources})
add_library(yaml-cpp::yaml-cpp ALIAS yaml_cpp)
target_include_directories(yaml_cpp SYSTEM PUBLIC ${sources}/yaml-cpp/include)
# It reads a few lines a run, and its warnings are not ours to mend.
target_compile_options(yaml_cpp PRIVATE -O0 -w)
set_target_properties(yaml_cpp PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_library(httplib::httplib INTERFACE IMPORTED GLOBAL)
target_include_directories(httplib::httplib INTERFACE ${sources}/cpp-httplib)
target_link_libraries(httplib::httplib INTERFACE $<$<PLATFORM_ID:Windows>:ws2_32>)
