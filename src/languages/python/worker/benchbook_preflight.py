"""The instrumented worker, which reports what the code reads, changes, imports and returns."""

import ast
import gc
import json
import os
import sys
from collections.abc import Iterator
from time import perf_counter
from types import ModuleType
from typing import Any

import benchbook_files
import benchbook_values
import benchbook_xray
from benchbook_code import find_referenced_names
from benchbook_deferred import CompilationObserver, is_lazy
from benchbook_imports import import_worker_module
from benchbook_worker import Worker

# Importing `signal` itself would shadow a book's module of that name.
signal = __import__("_signal")
IS_FREE_THREADED = "free-threading" in sys.version
# Clock readings are counted until either of these limits is reached.
MAX_PROFILED_EVENTS = 300
MAX_PROFILED_CPU_SECONDS = 0.02
# Two readings are the timing loop's own, and two more may only measure an interval.
MAX_READINGS_WITHOUT_POLLING = 4
# Full collections further apart than this many times their own cost add too little to count.
MAX_COLLECTION_INTERVAL_RATIO = 40
MAX_COLLECTION_INTERVAL_SECONDS = 1.0
# Reads return an empty or zero value of one of these types at the end of their input.
READ_RESULT_TYPES = (bytes, bytearray, str, list, tuple, dict, int)


class ClockReadingCounter:
    """A context that counts calls into the `time` module among the first profile events."""

    def __init__(self, event_limit: int) -> None:
        self.remaining_events = event_limit
        self.reading_count = 0

    def count_event(self, frame: Any, event: str, function: Any) -> None:
        is_reading = event == "c_call" and getattr(function, "__module__", "") == "time"
        # An event loop reads the clock in each iteration, without waiting for it.
        self.reading_count += is_reading and frame.f_globals.get("__package__") != "asyncio"
        self.remaining_events -= 1
        if self.remaining_events <= 0:
            sys.setprofile(None)

    def __enter__(self) -> "ClockReadingCounter":
        # A loop that calls nothing has no events, and runs three times slower while profiled.
        if sys.platform != "win32":
            signal.signal(signal.SIGVTALRM, lambda *_: sys.setprofile(None))
            signal.siginterrupt(signal.SIGVTALRM, False)
            signal.setitimer(signal.ITIMER_VIRTUAL, MAX_PROFILED_CPU_SECONDS)
        sys.setprofile(self.count_event if self.remaining_events else None)
        return self

    def __exit__(self, *_: object) -> None:
        sys.setprofile(None)
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)


class VariableSnapshot:
    """The state of a namespace before a call. It holds no reference to the values."""

    def __init__(self, namespace: dict[str, Any]) -> None:
        self.fingerprints = benchbook_values.compute_fingerprints(namespace)
        self.object_ids = {name: id(namespace[name]) for name in self.fingerprints}
        self.iterator_names = {
            name for name, value in namespace.items() if isinstance(value, Iterator)
        }

    def describe_changes(self, namespace: dict[str, Any], source: str) -> dict[str, Any]:
        """Returns the fields of an inspection that say how `source` changed `namespace`."""
        before = self.fingerprints
        after = benchbook_values.compute_fingerprints(namespace)
        changed_types = {
            name: type(namespace.get(name)) for name in before if after.get(name) != before[name]
        }
        output_names = [
            name
            for name in find_write_only_names(source)
            if hasattr(changed_types.get(name), "strides")
        ]
        changed_names = [name for name in changed_types if name not in output_names]
        select_arrays = benchbook_values.select_array_summaries
        return {
            "changed_names": changed_names,
            "output_names": output_names,
            "changes_builtin": any(
                changed_types[name].__module__ == "builtins" for name in changed_names
            ),
            "rewrites_array": any(
                select_arrays(before[name]) - select_arrays(after.get(name, []))
                for name in changed_names
            ),
            "advances_iterator": any(name in self.iterator_names for name in changed_names),
            "rebinds_input": any(
                id(namespace.get(name)) != object_id for name, object_id in self.object_ids.items()
            ),
        }


class PreflightWorker(Worker):
    """A worker that also responds to the requests that need instrumentation."""

    def __init__(self, job: dict[str, Any], namespace: dict[str, Any]) -> None:
        super().__init__(job, namespace)
        self.chapter_directory = os.getcwd()
        self.initial_modules = set(sys.modules)
        log_path = os.path.dirname(os.environ["BENCHBOOK_TMP"]) + ".log"
        os.environ[benchbook_files.LOG_PATH_VARIABLE] = log_path
        benchbook_files.install_audit_hook(self.repository)
        self.compilations = CompilationObserver()
        self.compared_point_index: int | None = None
        # The heap size decides when full collections occur, and a timer lacks these modules.
        if not job["run"]:
            gc.freeze()

    def handle_prepare(self, point_index: int, *restored_names: str) -> None:
        super().handle_prepare(point_index, *restored_names)
        self.is_input_new = True

    def is_in_book(self, path: str) -> bool:
        return path.startswith(self.repository) and "site-packages" not in path

    def record(self, units: dict[str, str] | None = None, **values: Any) -> None:
        benchbook_values.check_units(units or {}, {**self.values, **values})
        convert_value = benchbook_values.convert_recorded_value
        super().record(units, **{name: convert_value(value) for name, value in values.items()})

    def count_cache_lookups(self) -> tuple[int, int]:
        """Returns the total hits and misses of the book's own `lru_cache` functions."""
        all_modules = list(sys.modules.values())
        modules = [module for module in all_modules if self.is_in_book(get_module_path(module))]
        classes = [value for value in self.namespace.values() if isinstance(value, type)]
        members = [value for owner in (*modules, *classes) for value in vars(owner).values()]
        statistics = [
            value.cache_info()
            for value in (*self.namespace.values(), *members)
            if type(value).__name__ == "_lru_cache_wrapper"
        ]
        return sum(info.hits for info in statistics), sum(info.misses for info in statistics)

    def handle_inspect(self, _: int) -> str:
        source = self.job["body"]
        snapshot = VariableSnapshot(self.namespace)
        module_count = len(sys.modules)
        hits_before, misses_before = self.count_cache_lookups()
        # This compiles the loop, which must not be observed.
        self.run_loop(0, source, keeps_result=True)
        # The objects that were just created must not trigger a collection during the call.
        gc.collect(0)
        collections_before = count_collections()
        clock = ClockReadingCounter(MAX_PROFILED_EVENTS if self.is_input_new else 0)
        with self.compilations.observe_call(), clock:
            seconds, result = self.run_loop(1, source, keeps_result=True)
        # A free-threaded build has no young collections that would announce a full one.
        triggers_collection = IS_FREE_THREADED or count_collections() != collections_before
        # A database cursor with no columns has nothing to fetch.
        if isinstance(result, Iterator) and getattr(result, "description", ()) is None:
            result = None
        is_result_lazy = is_lazy(result)
        self.is_input_new = False
        imports_module = len(sys.modules) > module_count
        changes = snapshot.describe_changes(self.namespace, source)
        hits, misses = self.count_cache_lookups()

        # A statement that changes rows has no hidden effect, since the database counts them. Its
        # first call is slower only because the statement is compiled.
        changed_values = map(self.namespace.get, changes["changed_names"])
        changes_rows = any(map(benchbook_values.is_database, changed_values))
        inspection = {
            **changes,
            "time": seconds,
            "setup_names": self.find_setup_inputs(),
            "is_command": result is None and not changes_rows,
            "is_result_empty": result is None or type(result) in READ_RESULT_TYPES and not result,
            "is_lazy": is_result_lazy,
            "compiles": self.compilations.has_compiled,
            "is_cache_hit": hits > hits_before and misses == misses_before,
            "imports_module": imports_module,
            "triggers_collection": triggers_collection,
            "polls_clock": clock.reading_count > MAX_READINGS_WITHOUT_POLLING
            and not imports_module,
            "result": self.describe_result(result),
            "values": self.values,
            "units": self.units,
        }
        return json.dumps(inspection)

    def describe_result(self, result: object) -> Any:
        """Only the first result at each point is compared."""
        is_first = self.compared_point_index != self.point_index
        self.compared_point_index = self.point_index
        if not self.job["agree"] or not is_first or result is None:
            return None
        return import_worker_module("benchbook_results").describe_result(result)

    def list_figures(self) -> list[str]:
        return []

    def find_setup_inputs(self) -> list[str]:
        """Returns the setup's variables that the case refers to, except callables and modules."""
        names = find_referenced_names(self.code.body) & self.setup_variables.keys()
        return [name for name in sorted(names) if is_data(self.setup_variables[name])]

    def handle_period(self, step: int) -> int | None:
        """Counts the calls from one full collection to the next, in multiples of `step`."""
        start = perf_counter()
        gc.collect()
        interval = MAX_COLLECTION_INTERVAL_RATIO * (perf_counter() - start)
        deadline = perf_counter() + min(interval, MAX_COLLECTION_INTERVAL_SECONDS)
        full_collections = count_collections()[-1]
        call_count = 0
        while perf_counter() < deadline:
            self.time_body(step)
            call_count += step
            if count_collections()[-1] > full_collections:
                return call_count
        return None

    def handle_xray(self, _: int) -> str:
        return json.dumps(benchbook_xray.build_xray(self.namespace, **self.job["xray"]))

    def handle_report(self, _: int) -> str:
        figures = self.list_figures()
        module_paths = {
            name: get_module_path(module)
            for name, module in list(sys.modules.items())
            if name not in self.initial_modules
        }
        external_modules = {
            name.partition(".")[0]
            for name, path in module_paths.items()
            if path and not self.is_in_book(path)
        }
        accessed_paths = benchbook_files.read_log()
        accessed_paths["read"].update(module_paths.values())
        report = {
            **{access: self.select_book_paths(paths) for access, paths in accessed_paths.items()},
            "modules": sorted(external_modules - sys.stdlib_module_names),
            "figures": figures,
        }
        return json.dumps(report)

    def select_book_paths(self, paths: set[str]) -> list[str]:
        """Returns those of `paths` that are in the book, relative to the chapter's directory."""
        book_paths = filter(self.is_in_book, paths)
        return sorted(os.path.relpath(path, self.chapter_directory) for path in book_paths)


def count_collections() -> list[int]:
    """Counts the collections of each generation. Those of the last are full collections."""
    counts = [generation["collections"] for generation in gc.get_stats()]
    # Every collection of a free-threaded build is a full one, whichever generation it counts in.
    return [sum(counts)] if IS_FREE_THREADED else counts


def is_data(value: object) -> bool:
    return not callable(value) and not isinstance(value, ModuleType)


def find_write_only_names(source: str) -> set[str]:
    """Returns the names that `source` uses only as it uses `y` in `y[:] = x` or `out=y`."""
    written_names = set()
    read_names = set()
    for parent in ast.walk(ast.parse(source)):
        for node in ast.iter_child_nodes(parent):
            match parent, node:
                case ast.Subscript(ctx=ast.Store()) | ast.keyword("out"), ast.Name(name):
                    written_names.add(name)
                case _, ast.Name(name):
                    read_names.add(name)
    return written_names - read_names


def get_module_path(module: object) -> str:
    return str(getattr(module, "__dict__", {}).get("__file__") or "")
