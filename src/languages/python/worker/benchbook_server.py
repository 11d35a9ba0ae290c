"""Sets up the process as a script's. It reads one request a line, and writes one response a line.

A timer imports almost nothing, so that a benchmark of an import finds no module already loaded.
"""

from __future__ import annotations

import os
import sys

import benchbook_children
from benchbook_code import ChapterCode
from benchbook_imports import disable_bytecode_cache, import_worker_module, set_import_path
from benchbook_worker import Worker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class ChapterLoader:
    """The `__loader__` of `__main__`, from which `inspect` gets the source of a class."""

    def __init__(self, path: str) -> None:
        self.path = path

    def get_source(self, _: str) -> str:
        with open(self.path, encoding="utf-8") as file:
            return file.read()


def initialise_main_module(namespace: dict[str, Any], job: dict[str, Any]) -> None:
    disable_bytecode_cache(job["repository"])
    loader = ChapterLoader(job["file"])
    # A spawned child finds this module by the name in `__spec__`.
    spec = type(__spec__)("benchbook_main", loader)  # type: ignore[arg-type]
    namespace.update(__file__=job["script"], __doc__=None, __loader__=loader, __spec__=spec)
    sys.argv[:] = [job["script"]]


def initialise_spawned_child(namespace: dict[str, Any]) -> None:
    job, point = benchbook_children.read_child_state()
    initialise_main_module(namespace, job)
    benchbook_children.ErrorLog(job)
    worker = Worker(job, namespace)
    if "BENCHBOOK_FILE_LOG" in os.environ:
        import_worker_module("benchbook_files").install_audit_hook(worker.repository)
    benchbook_children.replay_in_child(ChapterCode(job), namespace, point)


def create_worker(role: str, job: dict[str, Any], namespace: dict[str, Any]) -> Any:
    if role == "timer":
        return Worker(job, namespace)
    if role == "run":
        return import_worker_module("benchbook_script").ScriptWorker(job, namespace)
    return import_worker_module("benchbook_preflight").PreflightWorker(job, namespace)


def main(namespace: dict[str, Any]) -> None:
    sys.dont_write_bytecode = bool(sys.flags.dont_write_bytecode)
    if namespace["__name__"] != "__main__":
        initialise_spawned_child(namespace)
        return
    with open(sys.argv[1], encoding="utf-8") as file:
        # This parses the job without importing `json`.
        job = eval(file.read(), {"true": True, "false": False, "null": None})
    job["repository"] = os.path.abspath(job["repository"])
    job["script"] = os.path.abspath(job["script"])
    initialise_main_module(namespace, job)
    benchbook_children.write_child_state(job, {})

    # The protocol moves to private descriptors, so that the code cannot read or write it.
    requests = os.fdopen(os.dup(0), "rb")
    response_descriptor = os.dup(1)
    role = os.environ.pop("BENCHBOOK_ROLE")
    null_descriptor = os.open(os.devnull, os.O_RDWR)
    os.dup2(null_descriptor, 0)
    os.dup2(2 if role == "run" else null_descriptor, 1)
    os.write(response_descriptor, b"benchbook worker\n")

    set_import_path()
    error_log = benchbook_children.ErrorLog(job)
    worker = create_worker(role, job, namespace)
    process_id = os.getpid()
    request: list[str] = ["ready"]
    while request:
        failure = None
        try:
            handler = getattr(worker, f"handle_{request[0]}")
            value = handler(*map(int, request[1:2]), *request[2:])
        except BaseException as error:
            # A child from `os.fork` ends as it would in a script, and never responds.
            if os.getpid() != process_id:
                raise
            failure_module = import_worker_module("benchbook_failure")
            failure = failure_module.describe_exception(error, job["file"])
        if os.getpid() != process_id:
            return
        # The failure of a thread is often the cause of one in the main thread.
        failure = error_log.read_error() or failure
        response = f"error {failure}" if failure else f"ok {'null' if value is None else value}"
        os.write(response_descriptor, f"{response}\n".encode())
        request = requests.readline().decode().split()
