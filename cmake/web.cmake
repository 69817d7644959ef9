# Every visitor downloads the engine. Optimising at link time takes a minute, and makes it 6% smaller.
add_compile_options(-Oz -flto -fwasm-exceptions -msimd128)
add_link_options(-flto -fwasm-exceptions -msimd128)
# These leave out the code for types that the playground never formats.
target_compile_definitions(fmt::fmt INTERFACE FMT_USE_FLOAT=0 FMT_USE_LONG_DOUBLE=0 FMT_USE_INT128=0)
