// What the compiler's checks for undefined behaviour call, where puri does without UBSan's library. The words are
// UBSan's.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "puri_driver_core.h"

struct CheckedType {
    uint16_t kind, width_and_sign;
    char quoted_name[];
};

// Only some checks have both types.
struct Check {
    const char* file;
    uint32_t line, column;
    const struct CheckedType *type, *other_type;
};

static unsigned bits_of(const struct CheckedType* type) {
    return 1U << (type->width_and_sign >> 1U);
}

// A value that is wider than a pointer comes by its address. Of 128 bits, only the lower half is shown.
static long long number_of(const struct CheckedType* type, uintptr_t value) {
    if (bits_of(type) > 8 * sizeof value) return *(const long long*)value;  // NOLINT(performance-no-int-to-ptr)
    const unsigned spare_bits = type->width_and_sign & 1U ? 64 - bits_of(type) : 0;
    return (long long)((unsigned long long)value << spare_bits) >> spare_bits;
}

static _Noreturn void fail_check(const struct Check* check, const char* format, ...) {
    char words[400];
    va_list values;
    va_start(values, format);
    vsnprintf(words, sizeof words, format, values);
    va_end(values);
    fprintf(stderr, "%s:%u:%u: runtime error: %s\n", check->file, check->line, check->column, words);
    abort();
}

static _Noreturn void overflow(const struct Check* check, uintptr_t left, char sign, uintptr_t right) {
    fail_check(check, "signed integer overflow: %lld %c %lld cannot be represented in type %s",
               number_of(check->type, left), sign, number_of(check->type, right), check->type->quoted_name);
}

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming,misc-use-internal-linkage): the compiler's
// names
void __ubsan_handle_add_overflow_abort(const struct Check* check, uintptr_t left, uintptr_t right) {
    overflow(check, left, '+', right);
}

void __ubsan_handle_sub_overflow_abort(const struct Check* check, uintptr_t left, uintptr_t right) {
    overflow(check, left, '-', right);
}

void __ubsan_handle_mul_overflow_abort(const struct Check* check, uintptr_t left, uintptr_t right) {
    overflow(check, left, '*', right);
}

void __ubsan_handle_negate_overflow_abort(const struct Check* check, uintptr_t value) {
    overflow(check, 0, '-', value);
}

void __ubsan_handle_divrem_overflow_abort(const struct Check* check, uintptr_t left, uintptr_t right) {
    if (number_of(check->type, right) == -1) overflow(check, left, '/', right);
    fail_check(check, "division by zero");
}

void __ubsan_handle_shift_out_of_bounds_abort(const struct Check* check, uintptr_t left, uintptr_t right) {
    const long long places = number_of(check->other_type, right);
    const long long value = number_of(check->type, left);
    const char* const type = check->type->quoted_name;
    if (places < 0) fail_check(check, "shift exponent %lld is negative", places);
    if (places >= bits_of(check->type))
        fail_check(check, "shift exponent %lld is too large for %u-bit type %s", places, bits_of(check->type), type);
    if (value < 0) fail_check(check, "left shift of negative value %lld", value);
    fail_check(check, "left shift of %lld by %lld places cannot be represented in type %s", value, places, type);
}

void __ubsan_handle_out_of_bounds_abort(const struct Check* check, uintptr_t index) {
    fail_check(check, "index %lld out of bounds for type %s", number_of(check->other_type, index),
               check->type->quoted_name);
}

void __ubsan_handle_type_mismatch_v1_abort(const struct Check* check) {
    fail_check(check, "use of null pointer of type %s", check->type->quoted_name);
}

void __ubsan_handle_missing_return(const struct Check* check) {
    fail_check(check, "execution reached the end of a value-returning function without returning a value");
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming,misc-use-internal-linkage)
