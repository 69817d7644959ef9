# Every visitor downloads the engine, so it is compiled for size. Link-time optimisation would make it another 6%
# smaller, but is left off because it adds minutes to the build.
add_compile_options(-Oz -fwasm-exceptions -msimd128)
add_link_options(-fwasm-exceptions -msimd128)
# These leave out the code for types that the playground never formats.
target_compile_definitions(fmt::fmt INTERFACE FMT_USE_FLOAT=0 FMT_USE_LONG_DOUBLE=0 FMT_USE_INT128=0)
