find_package(fmt CONFIG REQUIRED)
find_package(hwy CONFIG REQUIRED)

add_executable(puri_benchmark
    compare.cpp
    fraction.cpp
    main.cpp
    masks.cpp
    memory_speed.cpp
    square.cpp
    tree.cpp)
set_target_properties(puri_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_source_files_properties(memory_speed.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
puri_configure_target(puri_benchmark)
target_include_directories(puri_benchmark PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(puri_benchmark PRIVATE puri::puri fmt::fmt hwy::hwy)
