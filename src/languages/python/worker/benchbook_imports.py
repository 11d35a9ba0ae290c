"""Keeps the worker's imports and those of the book apart."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WORKER_DIRECTORY = os.path.dirname(__file__)


def set_import_path() -> None:
    """Puts the working directory first, and the worker's last, where spawned children need it."""
    other_directories = [directory for directory in sys.path if directory != WORKER_DIRECTORY]
    sys.path[:] = [os.getcwd(), *other_directories, WORKER_DIRECTORY]


def import_worker_module(name: str) -> Any:
    """Imports a module of the worker, without letting the book's modules shadow its imports."""
    original_path = sys.path[:]
    other_directories = [directory for directory in original_path if directory != os.getcwd()]
    sys.path[:] = [WORKER_DIRECTORY, *other_directories]
    try:
        return __import__(name)
    finally:
        sys.path[:] = original_path


def disable_bytecode_cache(directory: str) -> None:
    """Stops the book's modules in `directory` from being loaded from or saved to `__pycache__`.

    Python would miss an edit that keeps a file's size and, to the second, its modification time.
    """
    loader = sys.modules["_frozen_importlib_external"].SourceFileLoader
    original_path_stats = loader.path_stats

    def get_path_stats(self: object, path: str) -> Any:
        if path.startswith(directory) and "site-packages" not in path and ".benchbook" not in path:
            raise OSError
        return original_path_stats(self, path)

    loader.path_stats = get_path_stats
