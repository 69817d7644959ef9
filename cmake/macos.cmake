# At -O0 and -Og, zig would turn on UBSan, and it always adds debugging information.
add_compile_options(-fno-sanitize=undefined -g0)
# A fused multiply-add rounds otherwise than x86 does, and one seed must make the same cases everywhere.
add_compile_options(-ffp-contract=off)
# Stripping afterwards would break the signature.
add_link_options(-fno-sanitize=undefined $<$<CONFIG:Release>:-s> LINKER:-dead_strip)
