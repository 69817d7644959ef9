puri_add_part(check)
target_link_libraries(puri_check PUBLIC puri_explain)
