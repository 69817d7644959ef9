find_package(Threads REQUIRED)

puri_add_part(process)
puri_optimise_lightly(puri_process -Og)
target_link_libraries(puri_process PUBLIC puri_io PRIVATE Threads::Threads)
