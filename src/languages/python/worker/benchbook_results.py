"""Flattens the whole of a call's result, for the `agree` option."""

import dataclasses
import datetime
import hashlib
import numbers
import os
import reprlib
from array import array
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping, Set
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any

from benchbook_children import PRIVATE_DIRECTORY
from benchbook_deferred import is_pending

# A 64-bit float holds every integer up to this magnitude.
MAX_EXACT_INTEGER = 2**53


class UncomparableResult(Exception):
    """The result contains a value whose contents cannot be read."""


class FlatValue:
    """A value's numbers, and tokens for the rest. A list and an array of equal numbers match."""

    def __init__(self, *values: object) -> None:
        self.floats = array("d")
        # Each token starts with the count of the numbers that precede it.
        self.tokens: list[tuple[int, str, str]] = []
        # The numbers that `floats` holds only approximately.
        self.exact_numbers: list[tuple[int, str]] = []
        # The row labels of pandas objects, which other containers lack.
        self.row_labels: list[object] = []
        for value in values:
            self.add_value(value)

    def get_sort_key(self) -> tuple[Any, ...]:
        return self.tokens, self.floats, self.exact_numbers

    def add_token(self, kind: str, text: object) -> None:
        self.tokens.append((len(self.floats), kind, str(text)))

    def add_value(self, value: Any) -> None:
        value = self.convert_library_value(value)
        match value:
            case str():
                self.add_token("str", str.__str__(value))
            case bytes() | bytearray():
                self.add_token("bytes", hashlib.sha256(value).hexdigest())
            case numbers.Complex() if not isinstance(value, numbers.Real):
                self.add_number(value.real)
                self.add_number(value.imag)
            case numbers.Number():
                self.add_number(value)
            case Mapping():
                self.add_items([(key, value[key]) for key in sort_values(value)])
            case Set():
                self.add_items(sort_values(value))
            case list() | tuple() | deque() | range():
                self.add_items(value)
            case datetime.date() | datetime.time():
                self.add_token("time", value.isoformat())
            case datetime.timedelta():
                self.add_token("duration", f"{value.days} {value.seconds} {value.microseconds}")
                self.add_token("nanoseconds", getattr(value, "nanoseconds", 0))
            case None | ModuleType():
                self.add_token("constant", value)
            case type() | FunctionType() | BuiltinFunctionType():
                self.add_token("definition", f"{value.__module__}.{value.__qualname__}")
            case _:
                self.add_object(value)

    def convert_library_value(self, value: Any) -> Any:
        """Converts an array to nested lists, and a data frame to a list of named columns."""
        if type(value) in (str, int, float, tuple, list):
            return value
        if is_pending(value):
            raise UncomparableResult(f"`agree` cannot compare a lazy {type(value).__name__}")
        if hasattr(type(value), "iloc"):
            self.row_labels.append(value.index)
        for attribute, convert in LIBRARY_CONVERSIONS.items():
            if hasattr(type(value), attribute):
                return convert(value)
        return value

    def add_number(self, value: Any) -> None:
        try:
            approximation = float(value)
        except OverflowError:
            self.add_token("number", format_ratio(value))
            return
        if approximation != value and value == value:
            self.exact_numbers.append((len(self.floats), format_ratio(value)))
        self.floats.append(approximation)

    def add_items(self, items: Collection[Any]) -> None:
        self.add_token("items", len(items))
        item_types = set(map(type, items))
        are_numbers = item_types <= {bool, int, float}
        if are_numbers and (int not in item_types or max(map(abs, items)) <= MAX_EXACT_INTEGER):
            self.floats.extend(items)
        else:
            for item in items:
                self.add_value(item)

    def add_object(self, value: Any) -> None:
        """Adds the fields of a dataclass, or else the state that `pickle` would save."""
        type_name = type(value).__name__
        self.add_token("object", type_name)
        if dataclasses.is_dataclass(value):
            names = [field.name for field in dataclasses.fields(value) if field.compare]
            self.add_value({name: getattr(value, name) for name in names})
            return
        if isinstance(value, Iterator):
            raise UncomparableResult(f"`agree` cannot compare an iterator ({type_name})")
        try:
            reduction = value.__reduce_ex__(4)
        except Exception as error:
            raise UncomparableResult(
                f"`agree` cannot read the contents of a {type_name}"
            ) from error
        if isinstance(reduction, str):
            self.add_token("constant", reduction)
        else:
            self.add_items([[*part] if isinstance(part, Iterator) else part for part in reduction])


# The first attribute that a type has selects its conversion.
LIBRARY_CONVERSIONS: dict[str, Callable[[Any], Any]] = {
    # NumPy, PyTorch, JAX and a pandas series.
    "tolist": lambda value: value.tolist(),
    # A Polars series.
    "to_list": lambda series: series.to_list(),
    # Data frames of pandas, Polars and Arrow.
    "itertuples": lambda frame: [(name, column.tolist()) for name, column in frame.items()],
    "iter_columns": lambda frame: [(column.name, column) for column in frame.iter_columns()],
    "to_pydict": lambda table: list(table.to_pydict().items()),
    "to_pylist": lambda column: column.to_pylist(),
    # A sparse matrix of SciPy.
    "todok": lambda matrix: (matrix.shape, {k: v for k, v in matrix.todok().items() if v}),
    "__array__": lambda value: value.__array__().tolist(),
}


def sort_values(values: Collection[Any]) -> list[Any]:
    """Returns `values` in an order that depends only on their contents."""
    if set(map(type, values)) in ({str}, {int}):
        return sorted(values)
    return sorted(values, key=lambda value: FlatValue(value).get_sort_key())


def format_ratio(number: Any) -> str:
    # Decimal conversion of integers has a length limit.
    return "/".join(map(hex, number.as_integer_ratio()))


def compute_digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()


def abbreviate_value(value: object) -> str:
    try:
        return " ".join(reprlib.repr(value).split())
    except ValueError:
        return "a value with too many digits to show"


def describe_result(result: object) -> dict[str, Any]:
    """Writes the numbers of `result` to a file, and returns the other fields of a `CallResult`."""
    try:
        flat = FlatValue(result)
        labels = FlatValue(*flat.row_labels)
    except RecursionError:
        message = "`agree` cannot compare a value that is cyclic or very deeply nested"
        raise UncomparableResult(message) from None
    with open(os.path.join(PRIVATE_DIRECTORY, "floats"), "wb") as file:
        flat.floats.tofile(file)
    return {
        "rest": compute_digest(flat.tokens),
        "exact_digest": compute_digest(flat.exact_numbers),
        "label_digest": compute_digest(labels.get_sort_key()) if flat.row_labels else None,
        "shown": abbreviate_value(result),
    }
