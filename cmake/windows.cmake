add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX)
# GCC aligns the stack to only 16 bytes on Windows, and would still spill AVX's registers with aligned moves.
# A part that is compiled as one unit has more sections than a plain object file holds.
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move;-Wa,-mbig-obj>")
# Every thread gets this stack, which is the 8 MB that it has on Linux.
add_link_options(-static LINKER:--stack,8388608 LINKER:--no-insert-timestamp $<$<CONFIG:Release>:-s>)

# The manifest and the version information, which every program of this build needs.
enable_language(RC)
configure_file(src/os/windows/puri.manifest puri.manifest @ONLY)
configure_file(src/os/windows/puri.rc puri.rc @ONLY)
add_library(puri_resources OBJECT ${PROJECT_BINARY_DIR}/puri.rc)
target_include_directories(puri_resources PRIVATE ${PROJECT_BINARY_DIR})
set_source_files_properties(${PROJECT_BINARY_DIR}/puri.rc PROPERTIES OBJECT_DEPENDS ${PROJECT_BINARY_DIR}/puri.manifest)
set_target_properties(puri_resources PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
