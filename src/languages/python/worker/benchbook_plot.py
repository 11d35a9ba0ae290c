"""Gives a `plot` block its data, and saves the figure or animation that it draws."""

import importlib
import json
from types import SimpleNamespace
from typing import Any

from benchbook_figures import render_figure

# The encoder holds every frame in memory, and `FuncAnimation` without `frames` never ends.
MAX_FRAME_COUNT = 600
# This gives a figure of the default size 1.2 pixels for each of the page's.
ANIMATION_DPI = 128

# Holding an animation here also keeps one that the code did not assign from being collected.
animations: list[Any] = []


def start_plot(namespace: dict[str, Any], data_path: str) -> None:
    """Defines the variables in the file `data_path`, and makes matplotlib keep what is drawn."""
    with open(data_path, encoding="utf-8") as file:
        namespace.update(vars(json.load(file, object_hook=convert_object)))
    # A matplotlibrc of the host would make the result depend on who builds it.
    importlib.import_module("matplotlib").rcdefaults()
    vars(importlib.import_module("matplotlib.pyplot"))["show"] = lambda *_, **__: None

    animation_class = importlib.import_module("matplotlib.animation").Animation
    initialise = animation_class.__init__

    def register_animation(animation: Any, *arguments: Any, **keywords: Any) -> None:
        initialise(animation, *arguments, **keywords)
        animations.append(animation)

    animation_class.__init__ = register_animation


def convert_object(fields: dict[str, Any]) -> SimpleNamespace:
    return SimpleNamespace(**{name: replace_nulls(value) for name, value in fields.items()})


def replace_nulls(value: Any) -> Any:
    """Replaces each missing number by NaN, which matplotlib draws as a gap."""
    if isinstance(value, list):
        return [replace_nulls(item) for item in value]
    return float("nan") if value is None else value


def save_plot(image_path: str, animation_path: str) -> None:
    """Writes the figure as SVG. If it is animated, that is its last frame, and it is also a GIF."""
    pyplot = importlib.import_module("matplotlib.pyplot")
    figures = {animation._fig for animation in animations}
    figures.update(map(pyplot.figure, pyplot.get_fignums()))
    if len(figures) != 1 or len(animations) > 1:
        count = max(len(figures), len(animations))
        advice = "combine them with `plt.subplots`" if count else "do not call `plt.close`"
        raise ValueError(f"a plot must draw one figure, but this one has {count}; {advice}")
    for animation in animations:
        animation.save(
            animation_path, writer="pillow", dpi=ANIMATION_DPI, progress_callback=check_frame_index
        )
    with open(image_path, "w", encoding="utf-8", newline="\n") as file:
        file.write(render_figure(figures.pop()))
    pyplot.close("all")


def check_frame_index(frame_index: int, _frame_count: int | None) -> None:
    if frame_index >= MAX_FRAME_COUNT:
        raise ValueError(f"this animation exceeds the limit of {MAX_FRAME_COUNT} frames")
