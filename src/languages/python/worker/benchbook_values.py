"""Converts Python values so that they can be recorded and checked for changes."""

import gc
import io
import math
import operator
import reprlib
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from types import CodeType, ModuleType
from typing import Any

UNITS = ("ns", "us", "µs", "ms", "s", "min", "h", "B", "kB", "MB", "GB", "TB", "KiB", "MiB", "GiB")
# A fingerprint samples about this many items of each container.
SAMPLED_ITEM_COUNT = 48
# It samples about this many elements of each string, array or buffer.
SAMPLED_ELEMENT_COUNT = 1021
# It covers at most this many objects for each variable.
MAX_FINGERPRINT_LENGTH = 400


def convert_recorded_value(value: Any) -> Any:
    """Converts an argument of `record` to JSON types."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple | range):
        return [convert_recorded_value(item) for item in value]
    if isinstance(value, str | int) or isinstance(value, float) and math.isfinite(value):
        return value
    raise TypeError(f"record takes finite numbers, strings and lists, not {reprlib.repr(value)}")


def check_units(units: dict[str, str], values: dict[str, Any]) -> None:
    for name, unit in units.items():
        if name not in values:
            raise ValueError(f"{name!r} has a unit but is not recorded")
        if any(part not in UNITS for part in unit.split("/")):
            raise ValueError(f"unknown unit {unit!r}; use {', '.join(UNITS)}, or two with /")


def compute_fingerprints(namespace: dict[str, Any]) -> dict[str, list[object]]:
    """Samples the contents of each variable, at a cost that does not depend on their size."""
    # The variables of an earlier point have been set to None.
    return {
        name: list(islice(summarise_objects(value), MAX_FINGERPRINT_LENGTH))
        for name, value in list(namespace.items())
        if value is not None and not name.startswith("__")
    }


def select_array_summaries(fingerprint: list[object]) -> set[object]:
    """Returns the items of `fingerprint` that describe arrays and buffers."""
    return {item for item in fingerprint if isinstance(item, tuple) and isinstance(item[1], bytes)}


def summarise_objects(root: Any) -> Iterator[object]:
    """Yields a comparable summary of each object that is reachable from `root`, breadth first."""
    queue = deque([root])
    visited_ids = set()
    while queue:
        value = queue.popleft()
        if value is None or isinstance(value, int):
            yield hash(value)
        elif isinstance(value, str | bytes):
            # Hashing the whole of a long string would cache its hash, which the call may be timing.
            yield hash((len(value), value[:: get_element_stride(len(value))]))
        elif isinstance(value, float):
            yield value.hex()
        elif isinstance(value, ModuleType | CodeType) or callable(value) and not is_database(value):
            yield 0
        elif id(value) not in visited_ids:
            visited_ids.add(id(value))
            summary, children = summarise_container(value)
            yield summary
            queue.extend(children)


def get_element_stride(length: int) -> int:
    return length // SAMPLED_ELEMENT_COUNT + 1


def is_database(value: object) -> bool:
    return hasattr(type(value), "total_changes")


def summarise_container(value: Any) -> tuple[object, list[Any]]:
    """Returns a summary of the object's own state, and a sample of the objects that it contains."""
    if isinstance(value, list | tuple):
        return len(value), [*value[:: len(value) // SAMPLED_ITEM_COUNT + 1], *value[-1:]]
    if isinstance(value, dict | set | deque):
        items = value.values() if isinstance(value, dict) else value
        return len(value), list(islice(items, SAMPLED_ITEM_COUNT))
    try:
        if isinstance(value, io.IOBase):
            return value.tell(), []
        if is_database(value):
            return value.total_changes, []
        if hasattr(value, "flat") and hasattr(value, "strides"):
            return (value.shape, value.flat[:: get_element_stride(value.size)].tobytes()), []
        with memoryview(value) as view:
            return (len(view), view[:: get_element_stride(len(view))].tobytes()), []
    except Exception:
        remaining_count = operator.length_hint(value) if isinstance(value, Iterator) else None
        generator_offset = getattr(getattr(value, "gi_frame", None), "f_lasti", None)
        # CPython creates `__dict__` on first access, which would look like a change by the call.
        if type(value).__dictoffset__:
            with suppress(AttributeError):
                object.__getattribute__(value, "__dict__")
        return (remaining_count, generator_offset), gc.get_referents(value)[:SAMPLED_ITEM_COUNT]
