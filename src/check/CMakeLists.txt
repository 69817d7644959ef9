add_library(puri_check STATIC
    check.cpp
    hint.cpp
    judge.cpp
    language.cpp
    languages/gcc.cpp
    languages/java.cpp
    languages/javascript.cpp
    languages/python.cpp
    problem.cpp
    problems/fraction.cpp
    problems/square.cpp
    problems/tree.cpp
    problems/tree_cases.cpp
    reply.cpp
    runner.cpp
    shrink.cpp
    workshop.cpp)
puri_configure_target(puri_check)
target_link_libraries(puri_check PUBLIC puri_io puri_process PRIVATE puri_assets)
