# One program that needs no library, not even the C one, in a tarball.
if(CMAKE_CROSSCOMPILING)
    return()
endif()
find_package(PkgConfig REQUIRED)
pkg_check_modules(PURI_IMAGES REQUIRED libtiff-4 libpng libjpeg)
target_link_libraries(puri_masks PRIVATE ${PURI_IMAGES_STATIC_LIBRARIES})
target_link_options(puri_command PRIVATE -static)

install(TARGETS puri_command DESTINATION .)
install(FILES README.md README.ko.md docs/puri.1 scripts/completion.bash DESTINATION .)
foreach(package libc6 libstdc++6 libgmp-dev libhwy-dev libcli11-dev libfmt-dev nlohmann-json3-dev libyaml-cpp-dev libpng-dev libtiff-dev
        libjpeg62-turbo libwebp-dev liblerc-dev libjbig-dev libzstd-dev liblzma-dev libdeflate-dev zlib1g)
    file(REAL_PATH /usr/share/doc/${package}/copyright licence)
    install(FILES ${licence} DESTINATION licences RENAME ${package} OPTIONAL)
endforeach()

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME puri-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
include(CPack)
