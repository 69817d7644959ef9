cmake_minimum_required(VERSION 3.25)
project(puri_example LANGUAGES CXX)

find_package(puri REQUIRED)

add_executable(solve solve.cpp)
target_link_libraries(solve PRIVATE puri::puri)
