"""Logs the files and variables that a preflight process and its multiprocessing children access."""

import json
import os
import sys
from typing import Any

# The environment variable that passes the log's path to child processes.
LOG_PATH_VARIABLE = "BENCHBOOK_FILE_LOG"
WRITE_FLAGS = os.O_WRONLY | os.O_TRUNC | os.O_APPEND
# Passed to `os.access`, this tells the tracer that the path is the name of a variable.
VARIABLE_DESCRIPTOR = -4242


def install_audit_hook(repository: str) -> None:
    """Logs each later access to a path inside `repository`."""
    log_path = os.environ[LOG_PATH_VARIABLE]
    logged = {("written", log_path), ("read", log_path)}

    def log_event(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            access = "written" if arguments[2] & WRITE_FLAGS else "read"
        elif event in ("os.listdir", "os.scandir", "sqlite3.connect"):
            access = "visited"
        else:
            return
        if not isinstance(arguments[0], str | bytes | os.PathLike):
            return
        path = os.path.abspath(os.fsdecode(arguments[0]))
        if (
            path.startswith(repository)
            and (access, path) not in logged
            and not is_module_search(event)
        ):
            logged.add((access, path))
            with open(log_path, "a") as file:
                file.write(json.dumps([access, path]) + "\n")

    sys.addaudithook(log_event)
    if sys.platform == "linux":
        report_variable_lookups()


def report_variable_lookups() -> None:
    """Reports each name that is looked up in `os.environ`, which is a copy that no tracer sees."""
    environ_type: Any = type(os.environ)
    get_item = environ_type.__getitem__
    iterate = environ_type.__iter__
    reported_names = set()
    # A copy of the whole environment looks up the very strings that iteration gave it.
    iterated_names: dict[str, str] = {}

    def report_and_get_item(environ: Any, name: str) -> Any:
        if name not in reported_names and iterated_names.get(name) is not name:
            reported_names.add(name)
            os.access(name, os.F_OK, dir_fd=VARIABLE_DESCRIPTOR)
        return get_item(environ, name)

    def iterate_and_remember(environ: Any) -> Any:
        for name in iterate(environ):
            iterated_names[name] = name
            yield name

    environ_type.__getitem__ = report_and_get_item
    environ_type.__iter__ = iterate_and_remember


def is_module_search(event: str) -> bool:
    """Whether the import system is listing a directory, which does not make it a dependency."""
    return event == "os.listdir" and "importlib" in sys._getframe(2).f_code.co_filename


def read_log() -> dict[str, set[str]]:
    """Returns the logged paths for each kind of access."""
    paths: dict[str, set[str]] = {"read": set(), "visited": set(), "written": set()}
    with open(os.environ[LOG_PATH_VARIABLE], "a+") as file:
        file.seek(0)
        for access, path in map(json.loads, file):
            paths[access].add(path)
    return paths
