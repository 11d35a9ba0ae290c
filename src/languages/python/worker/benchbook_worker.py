"""Prepares input and times calls."""

from __future__ import annotations

import atexit
import builtins
import os
import sys

from benchbook_children import write_child_state
from benchbook_code import ChapterCode
from benchbook_imports import import_worker_module
from benchbook_loop import LoopBuilder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from benchbook_loop import TimingLoop

# Idle OpenBLAS threads spin for 2 to the power of this variable, in cycles. The default of 28 is a
# tenth of a second, for which they would delay other processes.
BLAS_SPIN_VARIABLE = "OPENBLAS_THREAD_TIMEOUT"
BLAS_SPIN_EXPONENT = "24"


class Worker:
    """Runs one case without instrumentation. `handle_VERB` responds to the request `VERB`."""

    def __init__(self, job: dict[str, Any], namespace: dict[str, Any]) -> None:
        self.job = job
        self.namespace = namespace
        self.repository = os.path.join(job["repository"], "")
        self.needs_specialisation = sys.implementation.cache_tag == "cpython-311"
        self.point_index: int | None = None
        self.restored_names: list[str] = []
        self.timing_loops: dict[tuple[str, bool], TimingLoop] = {}
        self.values: dict[str, Any] = {}
        self.units: dict[str, str] = {}
        namespace["record"] = self.record
        self.initial_variables = dict(namespace)

    def record(self, units: dict[str, str] | None = None, **values: Any) -> None:
        self.values.update(values)
        self.units.update(units or {})

    def run_setups(self, namespace: dict[str, Any]) -> None:
        for setup in self.code.setups:
            self.code.run_code(setup, namespace)

    def handle_ready(self) -> None:
        # Everything is compiled once, so that recreated objects run code that is already
        # specialised, and first, so that a syntax error is reported before a long setup runs.
        self.code = ChapterCode(self.job)
        # OpenBLAS reads it on loading. What the timed code loads or starts must not see it.
        is_spin_inherited = BLAS_SPIN_VARIABLE in os.environ
        os.environ.setdefault(BLAS_SPIN_VARIABLE, BLAS_SPIN_EXPONENT)
        self.run_setups(self.namespace)
        if not is_spin_inherited:
            os.environ.pop(BLAS_SPIN_VARIABLE, None)
        self.setup_variables = dict(self.namespace)

    def handle_prepare(self, point_index: int, *restored_names: str) -> None:
        self.restored_names = [name for name in restored_names if name in self.setup_variables]
        if point_index != self.point_index:
            write_child_state(self.job, self.job["points"][point_index])
        self.prepare_input(point_index)

    def prepare_input(self, point_index: int) -> None:
        # If these were redefined for the same point, Numba would compile them in every call.
        previous = self.namespace.items() if point_index == self.point_index else ()
        numba_functions = {name: value for name, value in previous if is_numba_function(value)}
        self.run_cleanup()
        if self.restored_names:
            recreated = dict(self.initial_variables)
            self.run_setups(recreated)
            self.setup_variables.update(
                (name, recreated[name]) for name in self.restored_names if name in recreated
            )
        # Names are overwritten, not deleted: CPython's caches of globals depend on the keys.
        for name in self.namespace.keys() - self.setup_variables.keys():
            self.namespace[name] = getattr(builtins, name, None)
        self.namespace.update(self.setup_variables)
        self.namespace.update(self.job["points"][point_index])
        self.code.run_code(self.code.prepare, self.namespace)
        self.namespace.update(numba_functions)
        self.point_index = point_index

    def run_cleanup(self) -> None:
        if self.point_index is not None:
            self.point_index = None
            self.code.run_code(self.code.cleanup, self.namespace)

    def run_loop(
        self, iterations: int, source: str, keeps_result: bool = False
    ) -> tuple[float, Any]:
        """Returns the total time in seconds and, with `keeps_result`, the last call's result."""
        if (source, keeps_result) not in self.timing_loops:
            builder = LoopBuilder(self.code, self.namespace, set(self.setup_variables))
            self.timing_loops[source, keeps_result] = builder.build_loop(source, keeps_result)
        nanoseconds, result = self.timing_loops[source, keeps_result](iterations)
        return nanoseconds * 1e-9, result

    def time_body(self, iterations: int) -> float:
        return self.run_loop(iterations, self.job["body"])[0]

    def handle_time(self, iterations: int, untimed_calls: str) -> float:
        if untimed_calls != "0":
            self.time_body(int(untimed_calls))
        return self.time_body(iterations)

    def handle_specialise(self, _: int) -> None:
        if self.needs_specialisation:
            self.needs_specialisation = False
            import_worker_module("benchbook_specialise").specialise_functions()

    def handle_collect(self, _: int) -> None:
        __import__("gc").collect()

    def handle_empty(self, iterations: int) -> float:
        return self.run_loop(iterations, "pass")[0]

    def handle_fresh(self, iterations: int) -> float:
        point_index = self.point_index or 0
        seconds = 0.0
        for _ in range(iterations):
            self.prepare_input(point_index)
            # The first reading loads the clock's code into the caches. The second gives its cost.
            clock_overhead = min(self.handle_empty(1), self.handle_empty(1))
            seconds += self.time_body(1) - clock_overhead
        return seconds

    def handle_memory(self, _: int) -> int:
        # `tracemalloc` would import modules whose import the code may be measuring.
        tracemalloc = __import__("_tracemalloc")
        gc = __import__("gc")

        def measure_peak(source: str) -> int:
            self.run_loop(0, source, keeps_result=True)
            gc.collect()
            tracemalloc.start()
            try:
                self.run_loop(1, source, keeps_result=True)
                return int(tracemalloc.get_traced_memory()[1])
            finally:
                tracemalloc.stop()

        return max(measure_peak(self.job["body"]) - measure_peak("pass"), 0)

    def handle_finish(self, _: int) -> None:
        self.run_cleanup()
        if self.code.event_loop:
            self.code.event_loop.cancel_tasks()
        atexit._run_exitfuncs()
        sys.stdout.flush()


def is_numba_function(value: object) -> bool:
    # The `__module__` of a proxy class can be a property instead of a string.
    return callable(value) and str(type(value).__module__).startswith("numba.")
