/* Counts the bytes that one call allocates, on any thread. Included by worker.c. */

/* Set only for the `memory` request, so that timed calls do not pay for counting. */
static int is_counting_allocations;
static long long live_bytes;
static long long peak_bytes;

static void add_live_bytes(long long byte_count) {
    long long total = __atomic_add_fetch(&live_bytes, byte_count, __ATOMIC_RELAXED);
    long long peak = __atomic_load_n(&peak_bytes, __ATOMIC_RELAXED);
    while (total > peak &&
           !__atomic_compare_exchange_n(&peak_bytes, &peak, total, 1, __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {
    }
}

static void *count_allocation(void *block) {
    if (is_counting_allocations && block) add_live_bytes((long long)get_block_size(block));
    return block;
}

static void *count_deallocation(void *block) {
    if (is_counting_allocations && block) add_live_bytes(-(long long)get_block_size(block));
    return block;
}

void *bb_malloc(size_t size) BB_NOEXCEPT { return count_allocation(malloc(size)); }
void *bb_calloc(size_t count, size_t size) BB_NOEXCEPT { return count_allocation(calloc(count, size)); }
void bb_free(void *block) BB_NOEXCEPT { free(count_deallocation(block)); }

void *bb_realloc(void *block, size_t size) BB_NOEXCEPT {
    return count_allocation(realloc(count_deallocation(block), size));
}

#if !defined(_WIN32)
void *bb_aligned_alloc(size_t alignment, size_t size) BB_NOEXCEPT {
    return count_allocation(aligned_alloc(alignment, size));
}

int bb_posix_memalign(void **block, size_t alignment, size_t size) BB_GCC_NOEXCEPT {
    int error_code = posix_memalign(block, alignment, size);
    if (!error_code) count_allocation(*block);
    return error_code;
}
#endif
