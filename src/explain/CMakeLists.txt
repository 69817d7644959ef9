puri_add_part(explain)
puri_optimise_lightly(puri_explain -Og)
target_link_libraries(puri_explain PUBLIC puri_io PRIVATE puri_assets puri_core_internals)
