find_program(PURI_NODE node NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(packages ${PROJECT_SOURCE_DIR}/node_modules)
if(NOT EXISTS ${packages}/binaryen/bin/wasm-opt)
    message(FATAL_ERROR "The playground needs its npm packages. Run: scripts/install-packages web")
endif()

# conda-forge's Binaryen is too old for its Emscripten, and cannot suspend code that has exceptions. npm's can, but
# lacks one tool.
set(binaryen ${CMAKE_CURRENT_BINARY_DIR}/binaryen)
file(MAKE_DIRECTORY ${binaryen}/bin)
file(CREATE_LINK ${packages}/binaryen/bin/wasm-opt ${binaryen}/bin/wasm-opt SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/build/emscripten/bin/wasm-emscripten-finalize
    ${binaryen}/bin/wasm-emscripten-finalize SYMBOLIC)

add_executable(puri_engine engine/bindings.cpp)
puri_configure_target(puri_engine)
set_target_properties(puri_engine PROPERTIES OUTPUT_NAME puri SUFFIX .mjs
    CXX_LINKER_LAUNCHER "${CMAKE_COMMAND};-E;env;EM_BINARYEN_ROOT=${binaryen}")
target_link_libraries(puri_engine PRIVATE puri_playground embind)
# Asyncify takes any call through a pointer for one that may wait for a case, and doubles the code of all that leads to
# one. This lists the functions that never do. None of them may call back into the search.
set(never_suspended ${CMAKE_CURRENT_SOURCE_DIR}/engine/never_suspended.txt)
# The two warnings are about that Binaryen. Above -O2, it renames imports in a way that this Emscripten cannot follow,
# so small code is asked for with an option of its own.
target_link_options(puri_engine PRIVATE -O2 -sBINARYEN_EXTRA_PASSES=--shrink-level=2 -Wno-emcc -Wno-version-check
    -sASYNCIFY -sASYNCIFY_STACK_SIZE=262144 -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH -sDYNAMIC_EXECUTION=0
    -sENVIRONMENT=worker -sEXPORT_ES6 -sFILESYSTEM=0 -sASYNCIFY_REMOVE=@${never_suspended})
set_target_properties(puri_engine PROPERTIES LINK_DEPENDS ${never_suspended})

# For tests/web/same_cases.test.mjs. At -O0 the link needs no Binaryen pass. With assertions, Emscripten would build a
# second C library for it.
add_executable(print_digests ${PROJECT_SOURCE_DIR}/tests/catalogue/print_digests.cpp)
puri_configure_target(print_digests)
set_target_properties(print_digests PROPERTIES SUFFIX .cjs)
target_link_libraries(print_digests PRIVATE puri_problems)
target_link_options(print_digests PRIVATE
    -O0 -sASSERTIONS=0 -Wno-emcc -Wno-version-check -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH)

add_custom_target(site ALL
    COMMAND ${PURI_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/build.mjs static ${PROJECT_BINARY_DIR}/site $<TARGET_FILE_DIR:puri_engine>
    DEPENDS puri_engine
    VERBATIM)
