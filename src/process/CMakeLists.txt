add_library(puri_process STATIC child.cpp interrupt.cpp keeper.cpp system.cpp usage.cpp)
puri_configure_target(puri_process)
target_link_libraries(puri_process PUBLIC puri_text)
