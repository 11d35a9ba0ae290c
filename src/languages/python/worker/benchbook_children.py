"""The threads and multiprocessing children of a case: their failures, and what a child inherits.

They reach the worker through files beside BENCHBOOK_TMP, which are private to the worker.
"""

from __future__ import annotations

import _ast
import _thread
import os
import sys

from benchbook_code import DEFINITION_TYPES, ChapterCode, list_nodes, list_scopes
from benchbook_imports import import_worker_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PRIVATE_DIRECTORY = os.path.dirname(os.environ["BENCHBOOK_TMP"])
# Each line is the JSON of an `error` response.
ERROR_LOG_PATH = os.path.join(PRIVATE_DIRECTORY, "errors")
# The job and the current sweep point, as a Python literal.
CHILD_STATE_PATH = os.path.join(PRIVATE_DIRECTORY, "child-state")


class ErrorLog:
    """Collects the uncaught exceptions of a benchmark's threads and children.

    A script would only print them, as a `run` block does, but a benchmark's output is not shown.
    """

    def __init__(self, job: dict[str, Any]) -> None:
        self.job = job
        self.descriptor = os.open(ERROR_LOG_PATH, os.O_RDONLY | os.O_CREAT)
        if job["run"]:
            return
        # `threading` takes its hook from `_thread` when it is imported.
        vars(_thread)["_excepthook"] = self.report_thread_error
        if threading := sys.modules.get("threading"):
            vars(threading)["excepthook"] = self.report_thread_error
        self.watch_process_target()
        if sys.platform != "win32":
            os.register_at_fork(after_in_child=self.watch_process_target)

    def report_thread_error(self, arguments: Any) -> None:
        if not isinstance(arguments.exc_value, SystemExit):
            report_error(arguments.exc_value, self.job, "a thread")

    def watch_process_target(self) -> None:
        """In a child that multiprocessing is starting, reports an exception from `Process.run`."""
        if not (module := sys.modules.get("multiprocessing.process")):
            return
        original_bootstrap = module.BaseProcess._bootstrap

        def bootstrap(process: Any, *arguments: Any, **options: Any) -> Any:
            original_run = process.run

            def run() -> None:
                try:
                    original_run()
                except Exception as error:
                    report_error(error, self.job, "a child process")
                    raise

            process.run = run
            return original_bootstrap(process, *arguments, **options)

        module.BaseProcess._bootstrap = bootstrap

    def read_error(self) -> str | None:
        """Returns the first error that has been reported."""
        if not os.lseek(self.descriptor, 0, os.SEEK_END):
            return None
        with open(ERROR_LOG_PATH, encoding="utf-8") as file:
            return file.readline().strip()


def report_error(error: BaseException, job: dict[str, Any], origin: str) -> None:
    failure_module = import_worker_module("benchbook_failure")
    with open(ERROR_LOG_PATH, "a", encoding="utf-8") as file:
        file.write(failure_module.describe_exception(error, job["file"], origin) + "\n")


def write_child_state(job: dict[str, Any], point: dict[str, Any]) -> None:
    with open(CHILD_STATE_PATH, "w", encoding="utf-8") as file:
        file.write(repr((job, point)))


def read_child_state() -> Any:
    with open(CHILD_STATE_PATH, encoding="utf-8") as file:
        return eval(file.read())


def replay_in_child(code: ChapterCode, namespace: dict[str, Any], point: dict[str, Any]) -> None:
    """Gives a spawned child the chapter's functions, and the variables that they use.

    As in a script, code outside an `if __name__ == "__main__"` runs again. A block needs no such
    guard: then only its definitions run, unless its functions use its variables, in which case it
    runs silently up to the statement that starts a process.
    """
    job = code.job
    setups = [code.parse_statements(source) for source in job["setups"]]
    case = code.parse_statements(job["prepare"]) + code.parse_statements(job["body"])
    setup_statements = [statement for setup in setups for statement in setup]
    names = [node for node in list_nodes(case, enters_scopes=False) if isinstance(node, _ast.Name)]
    has_guard = any(node.id == "__name__" for node in names)
    variables = {node.id for node in names if isinstance(node.ctx, _ast.Store)}
    uses_variables = code.find_captured_names(list_scopes(setup_statements + case), variables)

    def run_statements(statements: list[Any], runs_all: bool) -> bool:
        """Returns False if statements were skipped."""
        for statement in statements:
            if runs_all or isinstance(statement, (*DEFINITION_TYPES, _ast.Import, _ast.ImportFrom)):
                try:
                    code.run_code(code.compile_statements([statement]), namespace)
                except RuntimeError as error:
                    # This is how multiprocessing refuses to start a process during this import.
                    if "bootstrapping phase" not in str(error):
                        raise
                    runs_all = False
        return runs_all

    has_run_setups = run_statements(setup_statements, runs_all=True)
    namespace.update(point)
    if has_guard:
        run_statements(case, has_run_setups)
        return
    stdout_descriptor = os.dup(1)
    with open(os.devnull, "wb") as null_file:
        os.dup2(null_file.fileno(), 1)
    run_statements(case, has_run_setups and bool(uses_variables))
    sys.stdout.flush()
    os.dup2(stdout_descriptor, 1)
    os.close(stdout_descriptor)
