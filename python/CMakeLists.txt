# Python first, or pybind11 picks one of its own.
find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

pybind11_add_module(_native NO_EXTRAS native.cpp)
puri_configure_target(_native)
target_link_libraries(_native PRIVATE puri::puri)

if(SKBUILD)
    install(TARGETS _native DESTINATION puri)
else()
    # With this folder on PYTHONPATH, the module can be imported from the build.
    set_target_properties(_native PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/puri)
    foreach(file __init__.py _fractions.py _masks.py _trees.py)
        configure_file(puri/${file} puri/${file} COPYONLY)
    endforeach()
endif()
