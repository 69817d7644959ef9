find_package(JPEG REQUIRED)
find_package(PNG 1.6 REQUIRED)
find_package(Threads REQUIRED)
find_package(TIFF 4.5 REQUIRED)

puri_add_part(masks)
target_link_libraries(puri_masks
    PUBLIC puri_io
    PRIVATE puri_core_internals JPEG::JPEG PNG::PNG Threads::Threads TIFF::TIFF ${CMAKE_DL_LIBS})
