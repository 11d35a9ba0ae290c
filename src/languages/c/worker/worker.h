/* Included before a chapter's C or C++ code. In C it includes no header, so that the chapter's own
 * feature macros and includes take effect. */
#pragma once

#ifdef __cplusplus
#define BB_NOEXCEPT noexcept
extern "C" {
#else
#define BB_NOEXCEPT
#endif

/* The type of an integer parameter. `long` has only 32 bits on Windows. */
#if __SIZEOF_LONG__ == 8
typedef long bb_integer;
#else
typedef long long bb_integer;
#endif

/* Defined by the generated source. */
void bb_case(long long point_index);
void bb_empty(void);

extern long long bb_iterations;
int bb_await_batch(void);
void bb_start_timer(void);
void bb_stop_timer(void);

/* A `run` block's own `main` is compiled as `main`, so that it returns 0 by default, but is given the
 * symbol of bb_main. */
#define BB_STRINGIFY(text) #text
#define BB_SYMBOL(prefix, name) __asm__(BB_STRINGIFY(prefix) #name)
#define BB_MAIN_SYMBOL BB_SYMBOL(__USER_LABEL_PREFIX__, bb_main)
int bb_main(int argument_count, char **arguments);
/* Exits with the status that `entry_point` returns, unless that is 0. */
void bb_call_main(int (*entry_point)(int, char **));

/* Whether `keep` must store its argument as the call's result, with the functions of result.c. */
extern int bb_is_inspecting;
int bb_begin_result(void);
void bb_add_signed(long long number);
void bb_add_unsigned(unsigned long long number);
void bb_add_float(double number);
void bb_add_text(const char *text, __SIZE_TYPE__ length);
void bb_reject_value(int unused);

/* The counting wrappers of allocation.c. */
void *bb_malloc(__SIZE_TYPE__) BB_NOEXCEPT;
void *bb_calloc(__SIZE_TYPE__, __SIZE_TYPE__) BB_NOEXCEPT;
void *bb_realloc(void *, __SIZE_TYPE__) BB_NOEXCEPT;
void *bb_aligned_alloc(__SIZE_TYPE__, __SIZE_TYPE__) BB_NOEXCEPT;
void bb_free(void *) BB_NOEXCEPT;
/* <immintrin.h> declares this one again, and only gcc's does so with `noexcept`. */
#ifdef __clang__
#define BB_GCC_NOEXCEPT
#else
#define BB_GCC_NOEXCEPT BB_NOEXCEPT
#endif
int bb_posix_memalign(void **, __SIZE_TYPE__, __SIZE_TYPE__) BB_GCC_NOEXCEPT;

#ifdef __cplusplus
}
#endif

#ifdef BB_MEMORY
#define aligned_alloc bb_aligned_alloc
#define posix_memalign bb_posix_memalign
#define malloc bb_malloc
#define calloc bb_calloc
#define realloc bb_realloc
#define free bb_free
#endif

/* Tells the optimiser that any memory may have changed, so that it reuses no work between calls. */
#define bb_barrier() __asm__ volatile("" : : : "memory")
/* Tells the optimiser that a scalar variable may have changed. */
#define bb_hide(variable) __asm__ volatile("" : "+g"(variable))
/* Tells the optimiser that a scalar, and whatever it points to, is used. */
#define bb_use(value) __asm__ volatile("" : : "r,m"(value) : "memory")

#ifndef __cplusplus

#ifdef BB_AGREE
#define bb_select_by_type(value, if_signed, if_unsigned, if_float, otherwise)                      \
    _Generic((value), char: if_signed, signed char: if_signed, short: if_signed, int: if_signed,   \
        long: if_signed, long long: if_signed, _Bool: if_unsigned, unsigned char: if_unsigned,     \
        unsigned short: if_unsigned, unsigned: if_unsigned, unsigned long: if_unsigned,            \
        unsigned long long: if_unsigned, float: if_float, double: if_float, default: otherwise)
#define bb_store_result(value)                                                                     \
    if (__builtin_expect(bb_is_inspecting, 0) && bb_begin_result())                                \
    bb_select_by_type(value, bb_add_signed, bb_add_unsigned, bb_add_float, bb_reject_value)(       \
        bb_select_by_type(value, value, value, value, 0))
#else
#define bb_store_result(value) (void)0
#endif

#define keep(...)                                                                                  \
    __extension__({                                                                                \
        __auto_type bb_value = (__VA_ARGS__);                                                      \
        bb_use(bb_value);                                                                          \
        bb_store_result(bb_value);                                                                 \
    })

#endif
