/* Prepares input and times calls. It reads one request a line, and writes one response a line.
 * This file and those that it includes are also compiled as C++.
 *
 * The generated function bb_case prepares the input, runs a batch of bb_iterations calls each time
 * that bb_await_batch returns 1, and then cleans up. */

/* worker.h redirects these to the counting wrappers, which need the originals. */
#undef aligned_alloc
#undef posix_memalign
#undef malloc
#undef calloc
#undef realloc
#undef free
/* The `flags` option may select a strict standard, which hides the system's own functions. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#ifndef _DARWIN_C_SOURCE
#define _DARWIN_C_SOURCE
#endif
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "platform.c"

#include "allocation.c"
#include "channel.c"
#include "result.c"

/* The clock's overhead is the lowest of several means. A mean resolves less than one step of the
 * clock, and the lowest has had no interrupt. */
#define OVERHEAD_ROUND_COUNT 4
#define OVERHEAD_READING_COUNT 64

long long bb_iterations;

static char verb[16] = "ready";
static int shows_output;
static long long point_index;
static long long remaining_fresh_calls;
static int is_input_new;
static long long start_ticks;
static long long elapsed_ticks;
/* The part of elapsed_ticks that reading the clock took, where each call is timed alone. */
static double overhead_ticks;

static int is_request(const char *expected) { return strcmp(verb, expected) == 0; }

/* Not inlined, so that measure_clock_overhead calls them as the generated code does. */
__attribute__((noinline)) void bb_start_timer(void) { start_ticks = read_clock_ticks(); }
__attribute__((noinline)) void bb_stop_timer(void) { elapsed_ticks += read_clock_ticks() - start_ticks; }

/* The ticks that the timer reads with nothing between its start and stop. */
static double measure_clock_overhead(void) {
    long long lowest_ticks = 0;
    for (int round_index = 0; round_index < OVERHEAD_ROUND_COUNT; round_index++) {
        for (int reading_index = 0; reading_index < OVERHEAD_READING_COUNT; reading_index++) {
            bb_start_timer();
            bb_stop_timer();
        }
        if (round_index == 0 || elapsed_ticks < lowest_ticks) lowest_ticks = elapsed_ticks;
        elapsed_ticks = 0;
    }
    return (double)lowest_ticks / OVERHEAD_READING_COUNT;
}

static void send_response(void) {
    double seconds = ((double)elapsed_ticks - overhead_ticks) / get_clock_frequency();
    fflush(stdout);
    if (is_request("time") || is_request("fresh") || is_request("empty"))
        fprintf(responses, "ok %.9e\n", seconds);
    else if (is_request("memory"))
        fprintf(responses, "ok %lld\n", peak_bytes);
    else if (is_request("inspect"))
        send_inspection(seconds);
    else
        fputs("ok null\n", responses);
    fflush(responses);
}

/* Sets verb and bb_iterations, and resets the readings of the previous request. */
static void read_request(void) {
    char line[256];
    if (!fgets(line, sizeof line, requests) || sscanf(line, "%15s %lld", verb, &bb_iterations) != 2) exit(0);
    elapsed_ticks = live_bytes = peak_bytes = 0;
    overhead_ticks = 0;
    result.is_present = result.is_rejected = 0;
    bb_is_inspecting = is_request("inspect");
    is_counting_allocations = is_request("memory");
}

/* Responds to the previous request and reads the next. Returns 1 if it needs a batch on the current
 * input, and 0 if that input must be cleaned up. */
int bb_await_batch(void) {
    int was_input_new = is_input_new;
    is_input_new = 0;
    if (remaining_fresh_calls > 0) {
        remaining_fresh_calls -= was_input_new;
        return was_input_new;
    }
    for (;;) {
        send_response();
        read_request();
        if (is_request("time") || is_request("inspect") || is_request("memory")) return 1;
        if (is_request("empty")) bb_empty();
        if (is_request("prepare")) point_index = bb_iterations;
        if (is_request("fresh")) {
            remaining_fresh_calls = bb_iterations;
            overhead_ticks = measure_clock_overhead() * (double)bb_iterations;
            bb_iterations = 1;
        }
        if (is_request("prepare") || is_request("fresh") || is_request("finish")) return 0;
    }
}

void bb_call_main(int (*entry_point)(int, char **)) {
    static char program_name[] = "run";
    static char *arguments[] = {program_name, NULL};
    int status = entry_point(1, arguments);
    if (status != 0) exit(status);
}

static void respond_at_exit(void) {
    if (is_request("finish")) send_response();
}

/* Runs before the constructors of the chapter's static objects, which may print. respond_at_exit is
 * therefore called after their destructors. */
__attribute__((constructor(101))) static void start_worker(void) {
    const char *role = getenv("BENCHBOOK_ROLE");
    shows_output = role && strcmp(role, "run") == 0;
    is_main_thread = 1;
    open_channel(shows_output);
    if (shows_output) atexit(respond_at_exit);
}

int main(void) {
    bb_await_batch();
    while (!is_request("finish")) {
        is_input_new = 1;
        bb_case(point_index);
    }
    if (!shows_output) send_response();
    return 0;
}
