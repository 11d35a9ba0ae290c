// Included before a chapter's C++ code. It includes standard headers only for the `memory` and `agree`
// options, so that the chapter's own configuration macros otherwise take effect.
#pragma once

// These undefine the names that worker.h redirects, so they must come first.
#ifdef BB_MEMORY
#include <cstdlib>
#include <stdlib.h>
#endif

#include "worker.h"

#ifdef BB_MEMORY
namespace std {
using ::bb_aligned_alloc;
using ::bb_calloc;
using ::bb_free;
using ::bb_malloc;
using ::bb_realloc;
} // namespace std
#endif

#define BB_INLINE inline __attribute__((always_inline))

#ifdef BB_AGREE
#include "result.hpp"
#endif

namespace bb {

template <bool> struct IsScalar {};

// Uses a copy, so that the variable itself can stay in a register.
template <class Value> BB_INLINE void use_value(const Value &value, IsScalar<true>) {
    auto copy = value;
    bb_use(copy);
}

template <class Value> BB_INLINE void use_value(const Value &value, IsScalar<false>) {
    bb_use(__builtin_addressof(value));
}

} // namespace bb

// Tells the optimiser that a value, and whatever it points to, is used.
template <class Value> BB_INLINE void keep(const Value &value) {
    bb::use_value(value, bb::IsScalar<!__is_class(Value) && !__is_union(Value)>());
#ifdef BB_AGREE
    if (__builtin_expect(bb_is_inspecting, 0) && bb_begin_result()) bb::store_result(value);
#endif
}
