find_package(Threads REQUIRED)
if(NOT PURI_PORTABLE)
    find_package(yaml-cpp 0.7 CONFIG REQUIRED)
endif()
# Before 0.8 its target had no namespace.
set(yaml $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)

puri_add_part(native)
puri_optimise_lightly(puri_native -Og)
target_link_libraries(puri_native
    PUBLIC puri_languages puri_problems
    PRIVATE Threads::Threads ${yaml})
