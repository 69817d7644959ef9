find_package(Threads REQUIRED)
if(PURI_PORTABLE)
    find_library(yaml yaml-cpp REQUIRED NO_CACHE)  # its CMake package knows only the shared library
else()
    find_package(yaml-cpp 0.7 CONFIG REQUIRED)
    # Before 0.8 its target had no namespace.
    set(yaml $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
endif()

puri_add_part(native)
puri_optimise_lightly(puri_native -Og)
target_link_libraries(puri_native
    PUBLIC puri_languages puri_problems
    PRIVATE Threads::Threads ${yaml})
