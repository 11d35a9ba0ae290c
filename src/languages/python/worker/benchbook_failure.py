"""Describes an exception in terms of the chapter's lines."""

import json
import os
import re
import traceback

HINTS: dict[type[BaseException], str] = {
    SystemExit: "a block must not exit its process, except a `run` block with status 0",
    EOFError: "a block has no standard input",
    ModuleNotFoundError: "list the package in chapters/requirements.txt",
}
# A line of IPython: a magic and its arguments, or a shell command.
IPYTHON_LINE = re.compile(r"\s*(?:\w+\s*=\s*)?(%%?\w+|!)((?: +-[nrp] *\d+| +-[oqtc]\b)*)(.*)")
TIMING_MAGICS = ("%time", "%timeit", "%%time", "%%timeit")
# Frames in files with these prefixes belong to the worker or to the import system.
HIDDEN_FILE_PREFIXES = ("benchbook_", "<frozen")
MAX_FRAMES = 8
MAX_MESSAGE_LENGTH = 500
MAX_DETAIL_LINES = 20
MAX_TRACE_LENGTH = 5000


def describe_exception(error: BaseException, chapter_path: str, origin: str = "") -> str:
    """Returns the JSON of an `error` response. `origin` names a thread, task or child process."""
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not os.path.basename(frame.filename).startswith(HIDDEN_FILE_PREFIXES)
    ]
    # Frames before the chapter's first are those of an event loop, or of a thread's start.
    start = next((index for index, f in enumerate(frames) if f.filename == chapter_path), 0)
    frames = frames[start:]
    chapter_lines = [frame.lineno for frame in frames if frame.filename == chapter_path]
    line_number = chapter_lines[-1] if chapter_lines else None
    frames = frames[-MAX_FRAMES:]
    text = str(error)
    hint = HINTS.get(type(error))
    if isinstance(error, SyntaxError) and error.filename == chapter_path:
        line_number = error.lineno
        text = error.msg
        hint = explain_ipython_syntax(error.text or "")

    message, *detail_lines = f"{type(error).__name__}: {text}".removesuffix(": ").splitlines()
    if origin:
        message = f"{origin} raised {message}"
    trace = detail_lines[:MAX_DETAIL_LINES]
    if len(frames) > 1:
        trace.append("traceback (most recent call last):")
        trace.extend(f"{f.filename}:{f.lineno}, in {f.name}\n    {f.line}" for f in frames)
    return json.dumps(
        {
            "message": message[:MAX_MESSAGE_LENGTH],
            "line": line_number,
            "trace": "\n".join(trace)[:MAX_TRACE_LENGTH],
            "hint": hint,
            "undefined_name": error.name if isinstance(error, NameError) else None,
        }
    )


def explain_ipython_syntax(line: str) -> str | None:
    if not (match := IPYTHON_LINE.match(line)):
        return None
    magic, _, statement = match.groups()
    if magic in TIMING_MAGICS:
        code = statement.strip() or "…"
        return (
            f"`{magic}` works only in IPython; time the code with a `bench` block:\n"
            f"```python bench NAME\n# preparation, which is not timed\n#| timed\n{code}\n```"
        )
    if magic == "!":
        return (
            "`!` works only in IPython; use a `sh run` block, or chapters/requirements.txt for pip"
        )
    return f"`{magic}` works only in IPython; a block is plain Python"
