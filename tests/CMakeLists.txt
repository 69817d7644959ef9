find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
# The python3 on PATH may not see the distribution's packages.
find_program(PURI_TEST_PYTHON python3 HINTS /usr/bin REQUIRED)

# The test of the message tables reads every file in their folder, so that none can be forgotten.
file(GLOB phrase_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/text/phrases/*.hpp)
list(TRANSFORM phrase_files REPLACE "(.+)" "#include \"\\1\"\n")
string(JOIN "" phrase_includes ${phrase_files})
file(CONFIGURE OUTPUT all_phrases.hpp CONTENT "${phrase_includes}")
# A program of its own, since it gives the tables' macro another meaning.
add_executable(puri_text_tests text/display_test.cpp text/phrase_test.cpp)
set_target_properties(puri_text_tests PROPERTIES UNITY_BUILD OFF)
target_link_libraries(puri_text_tests PRIVATE puri_text GTest::gtest_main)

file(GLOB unit_tests CONFIGURE_DEPENDS */*_test.cpp)
list(FILTER unit_tests EXCLUDE REGEX "/text/[^/]+$")
add_executable(puri_unit_tests ${unit_tests})
target_link_libraries(puri_unit_tests
    PRIVATE puri_core_internals puri_server rapidcheck GTest::gmock_main)
# GoogleTest and RapidCheck take longer to compile than the tests do, so the tests make only two units.
set_target_properties(puri_unit_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(file IN LISTS unit_tests)
    if(file MATCHES "/(core|explain|io)/[^/]+$")
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP solvers)
    else()
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP checker)
    endif()
endforeach()

# The catalogue's proofs are many and short, so they run as three tests. catalogue_bounds and catalogue_searches are too
# slow for the sanitizers, which meet every generator and every mistake in catalogue_proofs.
add_executable(catalogue_proofs catalogue/proofs.cpp)
target_link_libraries(catalogue_proofs PRIVATE GTest::gtest_main)
set(on_the_largest *.LargestInputs*)
set(by_searching *.EachMistakeIsCaught*:*.FewSmallInputs*)
add_test(NAME catalogue_proofs COMMAND catalogue_proofs --gtest_brief=1 --gtest_filter=-${on_the_largest}:${by_searching})
add_test(NAME catalogue_searches COMMAND catalogue_proofs --gtest_brief=1 --gtest_filter=${by_searching})
add_test(NAME catalogue_bounds COMMAND catalogue_proofs --gtest_brief=1 --gtest_filter=${on_the_largest})
set_tests_properties(catalogue_proofs catalogue_searches catalogue_bounds PROPERTIES COST 100)
set_tests_properties(catalogue_searches catalogue_bounds PROPERTIES LABELS release-only)
add_executable(print_cases catalogue/print_cases.cpp)
add_executable(print_digests catalogue/print_digests.cpp)
foreach(target catalogue_proofs print_cases print_digests)
    puri_configure_target(${target})
    puri_optimise_lightly(${target} -O1)
    target_link_libraries(${target} PRIVATE puri_problems)
endforeach()
# Only tests of the release build read what these print.
set_target_properties(print_cases print_digests PROPERTIES EXCLUDE_FROM_ALL $<NOT:$<CONFIG:Release>>)

include(GoogleTest)
foreach(target puri_text_tests puri_unit_tests)
    puri_configure_target(${target})
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
    puri_optimise_lightly(${target} -Og)
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT RC_PARAMS=seed=1193)
endforeach()

# A label of release-only keeps a test out of the sanitizers' run.
function(add_pytest name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" LABEL ARGUMENTS)
    add_test(NAME ${name} COMMAND ${PURI_TEST_PYTHON} -B -m pytest ${test_ARGUMENTS}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT PURI_BUILD=${PROJECT_BINARY_DIR} COST 100 LABELS "${test_LABEL}")
endfunction()

add_pytest(cli ARGUMENTS cli -m "not slow")
add_pytest(limits ARGUMENTS cli -m slow LABEL release-only)
if(CMAKE_CXX_FLAGS_DEBUG MATCHES "-fsanitize")
    # Under sanitizers, optimising triples the time to compile. It pays only in the parts that handle whole inputs.
    foreach(part core io masks catalogue)
        target_compile_options(puri_${part} PRIVATE -Og)
    endforeach()
    # The time of check's tests goes to compilers and solutions, in which the sanitizers see nothing.
    set(fewer_cases --once)
endif()
file(GLOB check_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} check/test_*.py)
foreach(file IN LISTS check_tests)
    cmake_path(GET file STEM name)
    string(REPLACE test_ check_ name ${name})
    add_pytest(${name} ARGUMENTS ${file} -m "not slow" ${fewer_cases})
endforeach()
# To save time the sanitizers skip these, which mostly try more solutions on code of puri's that the others reach too.
set_tests_properties(check_as_the_judge check_files check_harm check_hints check_samples check_traps
    PROPERTIES LABELS release-only)
add_pytest(samples_in_full ARGUMENTS check/test_samples.py -m slow LABEL release-only)
add_pytest(check_in_full ARGUMENTS check --ignore check/test_samples.py -m slow LABEL release-only)
add_pytest(second_solutions ARGUMENTS catalogue/test_second_solutions.py -k "not largest_cases" LABEL release-only)
add_pytest(full_size_answers ARGUMENTS catalogue/test_second_solutions.py -k largest_cases LABEL release-only)
# These fill large tables, which is faster when malloc asks the kernel for huge pages.
set_property(TEST full_size_answers catalogue_bounds APPEND PROPERTY ENVIRONMENT GLIBC_TUNABLES=glibc.malloc.hugetlb=1)
# The longest tests start first, so that both cores are busy to the end.
set_tests_properties(check_in_full catalogue_bounds PROPERTIES COST 200)
add_pytest(manual ARGUMENTS docs LABEL release-only)
add_pytest(images ARGUMENTS io)
if(PURI_BUILD_PYTHON)
    add_pytest(python ARGUMENTS python -o pythonpath=${PROJECT_BINARY_DIR}/python)
endif()
add_pytest(package ARGUMENTS package LABEL release-only)

# posix/puri is the command with the files of src/os/macos in place of Linux's, so it checks with none of Linux's own
# calls. Its objects come before the libraries, and so are the ones that are linked.
if(CMAKE_BUILD_TYPE STREQUAL Release)
    file(GLOB_RECURSE macos_sources CONFIGURE_DEPENDS ../src/os/macos/*.cpp ../src/os/posix/*.cpp)
    list(FILTER macos_sources EXCLUDE REGEX "/thread_stacks.cpp$")  # Linux has such stacks already
    add_executable(puri_posix ${macos_sources} ../src/os/linux/offline_library.cpp $<TARGET_OBJECTS:puri_command>)
    puri_configure_target(puri_posix)
    set_target_properties(puri_posix PROPERTIES OUTPUT_NAME puri RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/posix)
    target_compile_options(puri_posix PRIVATE -Og)
    target_include_directories(puri_posix PRIVATE os/macos_on_linux)
    get_target_property(libraries puri_command LINK_LIBRARIES)
    list(FILTER libraries INCLUDE REGEX "^puri_")
    target_link_libraries(puri_posix PRIVATE ${libraries})
    # These are the tests in which the system matters.
    foreach(name batches containment fairness fixes harm samples steering verdicts)
        add_pytest(posix_${name} ARGUMENTS check/test_${name}.py -m "not slow and not linux_only" --once-a-language)
        set_tests_properties(posix_${name} PROPERTIES ENVIRONMENT PURI_BUILD=${PROJECT_BINARY_DIR}/posix)
    endforeach()
    add_pytest(posix_desktop ARGUMENTS os/test_macos_desktop.py)
    set_tests_properties(posix_desktop PROPERTIES ENVIRONMENT PURI_BUILD=${PROJECT_BINARY_DIR}/posix)
    add_pytest(apple_clang ARGUMENTS os/test_apple_clang.py)
    set_tests_properties(apple_clang PROPERTIES ENVIRONMENT PURI_BUILD=${PROJECT_BINARY_DIR}/posix)
endif()

# The readers lie below the walk-throughs, so this must not compile.
file(CONFIGURE OUTPUT upward_include.cpp CONTENT "#include \"explain/explain.hpp\"\n")
add_library(puri_upward_include OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/upward_include.cpp)
set_target_properties(puri_upward_include PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(puri_upward_include PRIVATE puri_io)
add_test(NAME layers COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target puri_upward_include)
set_tests_properties(layers PROPERTIES
    PASS_REGULAR_EXPRESSION "explain/explain.hpp.*(No such file|not found)" RUN_SERIAL ON LABELS release-only)

# The C and C++ drivers are built on the learner's machine. Building them here too puts them under the warnings and
# the linter. The files of the other systems are compiled by the tests of those.
enable_language(C)
file(GLOB driver_sources CONFIGURE_DEPENDS ../src/languages/c/driver/*.c ../src/languages/c/driver/*.cpp)
list(FILTER driver_sources EXCLUDE REGEX "_(macos|pe|windows|windows_timer)[.]c$")
add_library(puri_native_driver OBJECT ${driver_sources})
set_target_properties(puri_native_driver PROPERTIES UNITY_BUILD OFF)
file(CONFIGURE OUTPUT driven/solution.cpp CONTENT
    "#include <string>\ninline std::vector<double> solution(std::vector<std::string>, long, bool, double, char) { return {}; }\n")
target_include_directories(puri_native_driver SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/driven)
target_compile_definitions(puri_native_driver PRIVATE PURI_FUNCTION=solution PURI_FUNCTION_NAME="solution")
puri_configure_target(puri_native_driver)
