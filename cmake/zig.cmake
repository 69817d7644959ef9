# The toolchain of the macos preset: the zig that `scripts/install-packages macos` puts in build/zig. It has Clang,
# libc++, the system's C headers, and a linker that gives the ad-hoc signature without which Apple's chips run nothing.
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
set(zig ${root}/build/zig/bin/zig)
if(NOT EXISTS ${zig})
    message(FATAL_ERROR "The build for macOS needs zig. Run: scripts/install-packages macos")
endif()
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
set(CMAKE_CXX_COMPILER ${zig} c++ -target aarch64-macos.13.0)
set(CMAKE_AR ${zig})
set(CMAKE_CXX_ARCHIVE_CREATE "<CMAKE_AR> ar qcs <TARGET> <OBJECTS>")
set(CMAKE_CXX_ARCHIVE_FINISH "")
# CMake wants one, but uses it only for shared libraries.
set(CMAKE_INSTALL_NAME_TOOL false)
# Each link with other flags would build libc++ once more.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
