include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/puri)

install(TARGETS puri_core EXPORT puri-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/puri TYPE INCLUDE)
install(EXPORT puri-targets NAMESPACE puri:: DESTINATION ${package_dir})
# Every release keeps the promises of the ones before it.
write_basic_package_version_file(puri-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/puri-config.cmake ${PROJECT_BINARY_DIR}/puri-config-version.cmake DESTINATION ${package_dir})

if(PURI_BUILD_COMMAND)
    install(TARGETS puri_command)
    install(FILES docs/puri.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES scripts/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME puri)
    include(cmake/debian.cmake)
endif()
