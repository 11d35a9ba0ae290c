// The C worker, with what only C++ needs: stream output, uncaught exceptions, and `new` and `delete`.

#define COMPARABLE_TYPES_HINT                                                                      \
    "end the case by keeping a number, string, container, tuple or optional; for a struct, keep "  \
    "`std::tie` of its members"
#include "worker.c"

#include <cxxabi.h>
#include <exception>
#include <new>
#include <typeinfo>

#ifdef BB_RUN

#include <iostream>

// After `sync_with_stdio(false)`, std::cout has a buffer of its own. It is flushed after the chapter's static
// objects are destroyed, and before respond_at_exit.
__attribute__((constructor(102))) static void register_stream_flush() {
    atexit([] { std::cout.flush(); });
}

#endif

#ifdef __cpp_exceptions

// Runs on the thread that threw. Only the first of several such threads responds.
[[noreturn]] static void report_uncaught_exception() {
    static bool is_reporting;
    while (__atomic_exchange_n(&is_reporting, true, __ATOMIC_RELAXED)) sleep(1);
    const std::type_info *type = abi::__cxa_current_exception_type();
    if (!type) send_failure("the code called `std::terminate`", "a `std::thread` must be joined or detached");

    const char *type_name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    const char *description = "";
    try {
        throw;
    } catch (const std::exception &exception) {
        description = exception.what();
    } catch (...) {
    }
    char message[1024];
    snprintf(message, sizeof message, "uncaught exception of type `%s`%s%s", type_name ? type_name : type->name(),
             *description ? ": " : "", description);
    send_failure(message, nullptr);
}

__attribute__((constructor(102))) static void install_terminate_handler() {
    std::set_terminate(report_uncaught_exception);
}

#endif

// The standard library implements the array and `nothrow` forms with these.
#ifdef BB_MEMORY

static void *require_block(void *block) {
#ifdef __cpp_exceptions
    if (!block) throw std::bad_alloc();
#else
    if (!block) abort();
#endif
    return block;
}

void *operator new(size_t size) { return require_block(bb_malloc(size ? size : 1)); }
void operator delete(void *block) noexcept { bb_free(block); }
void operator delete(void *block, size_t) noexcept { bb_free(block); }

#ifdef __cpp_aligned_new

// Windows has no aligned allocation that `free` accepts, so the block is padded, and its address is
// stored before the aligned part.
void *operator new(size_t size, std::align_val_t alignment) {
    size_t mask = (static_cast<size_t>(alignment) - 1) | (alignof(void *) - 1);
    void **block = static_cast<void **>(operator new(sizeof(void *) + mask + size));
    size_t padding_bytes = -reinterpret_cast<size_t>(block + 1) & mask;
    void **aligned = block + 1 + padding_bytes / sizeof(void *);
    aligned[-1] = block;
    return aligned;
}

void operator delete(void *aligned, std::align_val_t) noexcept {
    if (aligned) bb_free(static_cast<void **>(aligned)[-1]);
}

void operator delete(void *aligned, size_t, std::align_val_t alignment) noexcept {
    operator delete(aligned, alignment);
}

#endif
#endif
