"""Detects a call that leaves its work for later, or that spends its time in a JIT compiler."""

import inspect
import io
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import islice
from typing import Any

# This many items are checked in a result that is a container.
CHECKED_ITEM_COUNT = 16
JAX_COMPILATION_EVENT = "/jax/core/compile/backend_compile_duration"


def is_lazy(result: object) -> bool:
    """Whether the work of `result` is yet to be done. Call it as soon as the call returns."""
    if isinstance(result, Iterator) and not isinstance(result, io.IOBase):
        return True
    if isinstance(result, dict | list | tuple):
        items = result.values() if isinstance(result, dict) else result
        return any(map(is_pending, islice(items, CHECKED_ITEM_COUNT)))
    return is_pending(result)


def is_pending(value: Any) -> bool:
    def has_methods(*names: str) -> bool:
        return all(callable(getattr(type(value), name, None)) for name in names)

    # A future of asyncio or concurrent.futures.
    if has_methods("done", "add_done_callback"):
        return not value.done()
    # A JAX array, which another thread computes.
    if has_methods("is_ready", "block_until_ready"):
        return not value.is_ready()
    # A Dask collection, or a container that may hold one.
    if has_methods("__dask_graph__"):
        return value.__dask_graph__() is not None
    # A query plan of Polars, Spark or DataFusion.
    is_query = has_methods("collect", "explain")
    return is_query or inspect.isawaitable(value) or inspect.isasyncgen(value)


class CompilationObserver:
    """Observes Numba and JAX, once the code has imported them."""

    def __init__(self) -> None:
        self.has_compiled = False
        self.is_observing_jax = False

    def handle_jax_event(self, event: str, *_: object, **__: object) -> None:
        self.has_compiled |= event == JAX_COMPILATION_EVENT

    @contextmanager
    def observe_call(self) -> Iterator[None]:
        """Sets `has_compiled` to whether the enclosed code compiled a function."""
        self.has_compiled = False
        if (monitoring := sys.modules.get("jax.monitoring")) and not self.is_observing_jax:
            monitoring.register_event_duration_secs_listener(self.handle_jax_event)
            self.is_observing_jax = True
        with ExitStack() as stack:
            numba_events = []
            # Numba also takes this lock to load a function from its disk cache.
            if events := sys.modules.get("numba.core.event"):
                recorder = stack.enter_context(events.install_recorder("numba:compiler_lock"))
                numba_events = recorder.buffer
            yield
            self.has_compiled |= bool(numba_events)
