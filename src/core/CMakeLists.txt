add_library(puri_core STATIC
    bit_mask.cpp
    bits.cpp
    fraction.cpp
    mask_steps.cpp
    rect.cpp
    skyline.cpp
    square.cpp
    top_rects.cpp
    tree.cpp
    vector_target.cpp
    version.cpp)
add_library(puri::puri ALIAS puri_core)
set_target_properties(puri_core PROPERTIES OUTPUT_NAME puri EXPORT_NAME puri POSITION_INDEPENDENT_CODE ON)
# Highway includes a source file again for each vector target, so they cannot be joined.
set_target_properties(puri_core PROPERTIES UNITY_BUILD OFF)
puri_configure_target(puri_core)
target_compile_features(puri_core PUBLIC cxx_std_20)
target_compile_definitions(puri_core PRIVATE PURI_VERSION="${PROJECT_VERSION}")
target_include_directories(puri_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
if(CMAKE_CROSSCOMPILING)
    target_sources(puri_core PRIVATE big_fraction_without_gmp.cpp diagonal_without_gmp.cpp)
else()
    find_package(hwy 1.0.3 CONFIG REQUIRED)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(PURI_GMP REQUIRED IMPORTED_TARGET GLOBAL gmpxx)
    target_sources(puri_core PRIVATE big_fraction.cpp diagonal.cpp)
    target_link_libraries(puri_core PRIVATE PkgConfig::PURI_GMP)
endif()
# Only its headers: see vector_target.hpp. Without its library, Highway's assertions cannot be on.
target_include_directories(puri_core SYSTEM PRIVATE $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(puri_core PRIVATE HWY_IS_DEBUG_BUILD=0)
# Only x86's targets are chosen among at run time.
if(EMSCRIPTEN OR NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86|AMD64|amd64|i.86")
    target_compile_definitions(puri_core PRIVATE HWY_COMPILE_ONLY_STATIC)
endif()

# The headers here are for this project's own parts, and not for those who link puri::puri.
puri_view_of(core view)
target_include_directories(puri_core PRIVATE ${view})
add_library(puri_core_internals INTERFACE)
target_include_directories(puri_core_internals INTERFACE ${view})
