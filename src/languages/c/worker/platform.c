/* The clock, the null device and the size of an allocation on each system. Included by worker.c. */

#if defined(_WIN32)

#define WIN32_LEAN_AND_MEAN
#include <malloc.h>
#include <windows.h>
#define NULL_DEVICE "NUL"
#define get_block_size _msize

/* MinGW has clock_gettime only in its optional POSIX threads library. */
static long long read_clock_ticks(void) {
    LARGE_INTEGER ticks;
    QueryPerformanceCounter(&ticks);
    return ticks.QuadPart;
}

static double get_clock_frequency(void) {
    LARGE_INTEGER frequency;
    QueryPerformanceFrequency(&frequency);
    return (double)frequency.QuadPart;
}

#else

#include <time.h>
#define NULL_DEVICE "/dev/null"
#if defined(__APPLE__)
#include <malloc/malloc.h>
#define get_block_size malloc_size
/* This is mach_absolute_time, with steps of at most 42 ns. CLOCK_MONOTONIC has steps of 1 µs. */
#define TIMER_CLOCK CLOCK_UPTIME_RAW
#else
#include <malloc.h>
#define get_block_size malloc_usable_size
#define TIMER_CLOCK CLOCK_MONOTONIC
#endif

static long long read_clock_ticks(void) {
    struct timespec now;
    clock_gettime(TIMER_CLOCK, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

static double get_clock_frequency(void) { return 1e9; }

#endif
