# The headers of this folder are the interface, and each system has a folder that implements them.
if(WIN32)
    set(system windows)
elseif(APPLE)
    set(system macos)
else()
    set(system linux)
endif()

set(folders ${system})
if(NOT WIN32)
    list(APPEND folders posix)
endif()
list(TRANSFORM folders APPEND /*.cpp OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
if(EMSCRIPTEN)
    set(sources posix/file.cpp posix/shell.cpp)  # a browser has no processes and no desktop
elseif(PURI_PORTABLE)
    list(FILTER sources EXCLUDE REGEX "/offline_library.cpp$")  # a static program cannot load one
endif()

puri_add_part(os ONLY ${sources})
puri_optimise_lightly(puri_os -Og)
target_link_libraries(puri_os PUBLIC puri_text PRIVATE ${CMAKE_DL_LIBS})
if(WIN32)
    target_link_libraries(puri_os PRIVATE ole32 shell32 ws2_32 INTERFACE $<TARGET_OBJECTS:puri_resources>)
    target_link_options(puri_os INTERFACE LINKER:--wrap=mbrtowc)  # see narrow_paths.cpp
    add_dependencies(puri_os puri_resources)
endif()
