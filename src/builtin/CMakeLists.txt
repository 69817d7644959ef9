puri_add_part(builtin)
target_link_libraries(puri_builtin PUBLIC puri_check)
