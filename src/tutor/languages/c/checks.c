/* As much of the undefined-behaviour sanitizer's runtime as the judge uses, for the compilers
   that come without it: MinGW's GCC and the browser's Clang. It reports in the same words, and is
   built as C or as C++. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

struct place {
    const char *file;
    uint32_t line, column;
};

/* For an integer, `shape` is twice the logarithm of its bits, and one more if it is signed. */
struct type {
    uint16_t kind, shape;
    char name[1];
};

struct subscript {
    struct place place;
    const struct type *array, *index;
};

struct arithmetic {
    struct place place;
    const struct type *type;
};

/* Each place is reported once. */
static void report(struct place *place, const char *what, const char *type) {
    if (place->line == 0) return;
    fprintf(stderr, "%s:%u:%u: runtime error: %s%s\n", place->file, (unsigned)place->line,
            (unsigned)place->column, what, type);
    fflush(stderr);
    place->line = 0;
}

/* A value that is wider than a pointer is passed by its address. */
static long long number(const struct type *type, uintptr_t value) {
    unsigned bits = 1u << (type->shape >> 1);
    uint64_t word = bits > 8 * sizeof value ? *(const uint64_t *)value : value;
    unsigned spare = bits < 64 && (type->shape & 1) ? 64 - bits : 0;
    return (int64_t)(word << spare) >> spare;
}

void __ubsan_handle_out_of_bounds(void *data, void *index) {
    struct subscript *subscript = (struct subscript *)data;
    char what[64];
    sprintf(what, "index %.0f out of bounds for type ",
            (double)number(subscript->index, (uintptr_t)index));
    report(&subscript->place, what, subscript->array->name);
}

void __ubsan_handle_missing_return(void *place) {
    report((struct place *)place, "reached the end of a function without returning a value", "");
    exit(1);
}

/* Of the checks that call this, only the one for null pointers is turned on. */
void __ubsan_handle_type_mismatch_v1(void *place, void *pointer) {
    (void)pointer;
    report((struct place *)place, "use of null pointer", "");
}

void __ubsan_handle_load_invalid_value(void *place, void *value) {
    (void)value;
    report((struct place *)place, "load of a value which is not a valid value for type ", "'bool'");
}

void __ubsan_handle_divrem_overflow(void *data, void *left, void *right) {
    struct arithmetic *division = (struct arithmetic *)data;
    int is_by_zero = number(division->type, (uintptr_t)right) == 0;
    (void)left;
    report(&division->place, is_by_zero ? "division by zero" : "signed integer overflow", "");
}

void __ubsan_handle_negate_overflow(void *place, void *value) {
    (void)value;
    report((struct place *)place, "signed integer overflow", "");
}

#define OVERFLOW_OF(operation)                                                        \
    void __ubsan_handle_##operation##_overflow(void *place, void *left, void *right) { \
        (void)right;                                                                  \
        __ubsan_handle_negate_overflow(place, left);                                  \
    }
OVERFLOW_OF(add)
OVERFLOW_OF(sub)
OVERFLOW_OF(mul)

#ifdef __cplusplus
}
#endif
