puri_add_part(io)
target_link_libraries(puri_io PUBLIC puri_core puri_os PRIVATE puri_core_internals)
