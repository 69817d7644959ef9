# The toolchain of the windows preset: Debian's MinGW, which `scripts/install-packages windows` installs.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
find_program(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
if(NOT CMAKE_CXX_COMPILER)
    message(FATAL_ERROR "The build for Windows needs MinGW. Run: scripts/install-packages windows")
endif()
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
