// Passes a whole value to the functions of result.c, for the `agree` option. Sequences with equal items
// give the same result, whatever their types.
#pragma once

#if __cplusplus < 201703L
#error "the `agree` option needs C++17 or later"
#endif

#include <cstdlib>
#include <type_traits>
#include <utility>

namespace bb {

template <class Value> void add_value(const Value &value);

// `is_valid<Trait, Value>` is whether `Trait<Value>` names a type.
template <template <class> class Trait, class Value, class = void> constexpr bool is_valid = false;
template <template <class> class Trait, class Value>
constexpr bool is_valid<Trait, Value, std::void_t<Trait<Value>>> = true;

template <class Value> const Value &declare_value();
template <class Value> using RangeItem = std::decay_t<decltype(*declare_value<Value>().begin())>;
template <class Value> using StringTraits = typename Value::traits_type;
template <class Value> using HashFunction = decltype(declare_value<Value>().hash_function());
template <class Value> using BitFlip = decltype(std::declval<Value &>().flip());
template <class Value> using MappedType = typename Value::mapped_type;
template <class Value> using KeyOrder = decltype(declare_value<Value>() < declare_value<Value>());
template <class Value> using TupleSize = decltype(std::tuple_size<Value>::value);
// std::expected has no `reset`, and its error would not be compared.
template <class Value> using OptionalValue = decltype(std::declval<Value>().reset(), declare_value<Value>().value());
template <class Value> using ComplexPart = decltype(declare_value<Value>().imag());

template <std::size_t size> void add_literal(const char (&text)[size]) { bb_add_text(text, size - 1); }

template <class Number> void add_number(Number number) {
    if constexpr (std::is_enum_v<Number>) add_number(static_cast<std::underlying_type_t<Number>>(number));
    else if constexpr (sizeof number > sizeof(double)) bb_reject_value(0);
    else if constexpr (std::is_floating_point_v<Number>) bb_add_float(static_cast<double>(number));
    else if constexpr (std::is_signed_v<Number>) bb_add_signed(number);
    else bb_add_unsigned(number);
}

// Quotation marks are doubled, so that the end of each string is unambiguous.
template <class String> void add_string(const String &string) {
    add_literal("\"");
    for (char character : string) {
        if (character == '"') add_literal("\"");
        bb_add_text(&character, 1);
    }
    add_literal("\"");
}

// Writes the brackets and commas of one sequence.
class SequenceWriter {
    bool is_empty = true;

  public:
    SequenceWriter() { add_literal("["); }
    ~SequenceWriter() { add_literal("]"); }

    template <class Item> void add_item(const Item &item) {
        if (!std::exchange(is_empty, false)) add_literal(", ");
        add_value(item);
    }
};

template <class Range> void add_range(const Range &range) {
    SequenceWriter sequence;
    for (const auto &item : range) {
        // In libc++, the items of a std::vector<bool> are proxies.
        if constexpr (is_valid<BitFlip, Range>) sequence.add_item(static_cast<bool>(item));
        else sequence.add_item(item);
    }
}

template <class Container> const auto &get_key(const typename Container::value_type &item) {
    if constexpr (is_valid<MappedType, Container>) return item.first;
    else return item;
}

// Adds the items in the order of their keys, since that of a hash table depends on its history.
template <class Container> void add_unordered(const Container &container) {
    using Pointer = const typename Container::value_type *;
    Pointer *items = new Pointer[container.size()];
    std::size_t item_count = 0;
    for (const auto &item : container) items[item_count++] = __builtin_addressof(item);
    std::qsort(items, item_count, sizeof(Pointer), [](const void *left, const void *right) {
        const auto &left_key = get_key<Container>(**static_cast<const Pointer *>(left));
        const auto &right_key = get_key<Container>(**static_cast<const Pointer *>(right));
        return int{right_key < left_key} - int{left_key < right_key};
    });
    SequenceWriter sequence;
    for (std::size_t index = 0; index < item_count; index++) sequence.add_item(*items[index]);
    delete[] items;
}

template <class Tuple, std::size_t... indices> void add_tuple(const Tuple &tuple, std::index_sequence<indices...>) {
    using std::get;
    SequenceWriter sequence;
    (sequence.add_item(get<indices>(tuple)), ...);
}

template <class Container> void add_container(const Container &container) {
    using Item = RangeItem<Container>;
    // The items of a std::filesystem::path are paths.
    if constexpr (std::is_same_v<Item, Container>) bb_reject_value(0);
    else if constexpr (std::is_same_v<Item, char> && is_valid<StringTraits, Container>) add_string(container);
    else if constexpr (!is_valid<HashFunction, Container>) add_range(container);
    else if constexpr (is_valid<KeyOrder, typename Container::key_type>) add_unordered(container);
    else bb_reject_value(0);
}

template <class Value> void add_value(const Value &value) {
    if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
        add_number(value);
    } else if constexpr (std::is_array_v<Value>) {
        add_range(value);
    } else if constexpr (is_valid<RangeItem, Value>) {
        add_container(value);
    } else if constexpr (is_valid<TupleSize, Value>) {
        add_tuple(value, std::make_index_sequence<std::tuple_size_v<Value>>());
    } else if constexpr (is_valid<ComplexPart, Value>) {
        add_value(std::pair(value.real(), value.imag()));
    } else if constexpr (is_valid<OptionalValue, Value>) {
        if (value.has_value()) add_value(*value);
        else add_literal("nullopt");
    } else {
        bb_reject_value(0);
    }
}

// The time to traverse an object is not part of the call's time.
template <class Value> BB_INLINE void store_result(const Value &value) {
    if constexpr (std::is_arithmetic_v<Value>) {
        add_number(value);
    } else {
        bb_stop_timer();
        add_value(value);
        bb_start_timer();
    }
}

} // namespace bb
