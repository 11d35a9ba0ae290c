"""The worker of a `run` block, which ends as a script does and shows what a notebook shows."""

import gc
import json
import sys
from contextlib import suppress
from typing import Any

from benchbook_code import RESULT_NAME
from benchbook_figures import FigureCollector
from benchbook_preflight import PreflightWorker, is_data

# A longer representation of the final expression is truncated.
MAX_DISPLAYED_LENGTH = 10_000


class ScriptWorker(PreflightWorker):
    def __init__(self, job: dict[str, Any], namespace: dict[str, Any]) -> None:
        super().__init__(job, namespace)
        self.figures = FigureCollector()

    def handle_inspect(self, _: int) -> str:
        try:
            self.code.run_code(self.code.body, self.namespace)
        except SystemExit as request:
            if request.code not in (None, 0):
                raise
        # This joins the threads that are not daemons, as the interpreter does before it exits.
        if threading := sys.modules.get("threading"):
            threading._shutdown()
        value = self.namespace.pop(RESULT_NAME, None)
        figure_type = getattr(sys.modules.get("matplotlib.figure"), "Figure", ())
        if isinstance(value, figure_type) and not self.list_figures():
            self.figures.add_figure(value)
        report = {"values": self.values, "units": self.units, "final_value": format_value(value)}
        return json.dumps(report)

    def list_figures(self) -> list[str]:
        return self.figures.collect_documents()

    def handle_finish(self, argument: int) -> None:
        super().handle_finish(argument)
        # The process is killed next, so this is the only chance for open files to be flushed.
        del self.setup_variables
        for name in reversed(list(self.namespace)):
            if not name.startswith("__") and is_data(self.namespace[name]):
                del self.namespace[name]
        gc.collect()
        sys.stdout.flush()


def format_value(value: object) -> str:
    """Returns the output for a final expression. A script does not fail if `repr` would."""
    if value is not None:
        with suppress(Exception):
            text = repr(value).encode(errors="replace").decode()
            ellipsis = "…" if len(text) > MAX_DISPLAYED_LENGTH else ""
            return f"{text[:MAX_DISPLAYED_LENGTH]}{ellipsis}\n"
    return ""
