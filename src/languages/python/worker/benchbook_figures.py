"""Saves matplotlib figures as a notebook shows them. It never imports matplotlib first."""

import io
import sys
from typing import Any


def render_figure(figure: Any) -> str:
    """Returns `figure` as an SVG document whose bounds include every label."""
    document = io.StringIO()
    # With fixed element IDs and no date, the same figure always gives the same text.
    with sys.modules["matplotlib"].rc_context({"svg.hashsalt": "benchbook"}):
        figure.savefig(document, format="svg", bbox_inches="tight", metadata={"Date": None})
    return "\n".join(line.rstrip() for line in document.getvalue().splitlines())


class FigureCollector:
    """Renders and closes each figure that is shown. Create it before pyplot is imported."""

    def __init__(self) -> None:
        self.documents: list[str] = []
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        """An import hook that finds no module, and redirects `show` as pyplot starts to load."""
        if name == "matplotlib.pyplot":
            backend_bases = __import__("matplotlib.backend_bases").backend_bases
            backend_bases.FigureManagerBase.show = lambda manager: self.add_figure(
                manager.canvas.figure
            )

    def add_figure(self, figure: Any) -> None:
        self.documents.append(render_figure(figure))
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            pyplot.close(figure)

    def collect_documents(self) -> list[str]:
        """Returns an SVG document for each figure that was shown, and then for each open one."""
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            for figure_number in pyplot.get_fignums():
                self.add_figure(pyplot.figure(figure_number))
        return self.documents
