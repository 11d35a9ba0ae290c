"""Lists a function's bytecode, plain and specialised, and traces the start of one call."""

import dis
import inspect
import reprlib
import sys
import textwrap
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

MAX_TRACED_STEPS = 200
# CPython specialises a function after a few calls, and tries again after a few dozen.
WARMUP_CALL_COUNT = 100


def build_xray(
    namespace: dict[str, Any], function_name: str, warmup_names: list[str]
) -> dict[str, Any]:
    """Lists the function before any call, and after calls of each function in `warmup_names`."""
    for name in (function_name, *warmup_names):
        if not callable(namespace.get(name)):
            raise NameError(f"no earlier `python setup` block defines the function {name!r}")
    function = inspect.unwrap(namespace[function_name])
    code = function.__code__
    listings = {"plain": build_listing(code, is_adaptive=False)}
    if sys.version_info >= (3, 11):
        for name in warmup_names:
            # A copy of a code object has none of its specialisations.
            function.__code__ = code.replace()
            for _ in range(WARMUP_CALL_COUNT):
                namespace[name]()
            listings[name] = build_listing(function.__code__, is_adaptive=True)
    function.__code__ = code.replace()
    return {
        "source": textwrap.dedent(inspect.getsource(code)).rstrip(),
        "listings": listings,
        "steps": trace_steps(function.__code__, namespace[warmup_names[0]]) if warmup_names else [],
    }


def build_listing(code: CodeType, is_adaptive: bool) -> dict[str, Any]:
    """Returns the instructions as `LINE | TEXT`, and the index range of the first loop."""
    options: dict[str, Any] = {"adaptive": True} if is_adaptive else {}
    instructions = list(dis.get_instructions(code, **options))
    index_by_offset = {instruction.offset: index for index, instruction in enumerate(instructions)}
    line_by_offset = {
        offset: line for start, end, line in code.co_lines() for offset in range(start, end, 2)
    }
    rows = []
    loop_range = None
    for index, instruction in enumerate(instructions):
        argument = instruction.argrepr or ("" if instruction.arg is None else instruction.arg)
        if "JUMP" in instruction.opname or "FOR_ITER" in instruction.opname:
            target_index = index_by_offset.get(instruction.argval, index)
            argument = f"to {target_index}"
            if target_index < index and loop_range is None:
                loop_range = [target_index, index]
        elif isinstance(instruction.argval, CodeType):
            argument = f"<code {instruction.argval.co_name}>"
        line = line_by_offset.get(instruction.offset)
        relative_line = line - code.co_firstlineno + 1 if line else 0
        rows.append(f"{relative_line} | {instruction.opname} {argument}".rstrip())
    return {"repeats": loop_range, "instructions": rows}


def trace_steps(code: CodeType, caller: Callable[[], object]) -> list[str]:
    """Runs `caller`, and returns `INDEX | VARIABLES` for each step of its first call of `code`."""
    instructions = dis.get_instructions(code)
    index_by_offset = {instruction.offset: index for index, instruction in enumerate(instructions)}
    steps: list[str] = []
    traced_frame: FrameType | None = None

    def trace_event(frame: FrameType, event: str, _: object) -> Any:
        nonlocal traced_frame
        if event == "call" and frame.f_code is code and traced_frame is None:
            traced_frame = frame
            frame.f_trace = trace_event
            frame.f_trace_opcodes = True
        if frame is not traced_frame or len(steps) == MAX_TRACED_STEPS:
            return None
        if event == "opcode" and frame.f_lasti in index_by_offset:
            variables = (
                f"{name} = {format_value(value)}" for name, value in frame.f_locals.items()
            )
            steps.append(f"{index_by_offset[frame.f_lasti]} | {', '.join(variables)}")
        return trace_event

    # CPython 3.12 reports opcodes only if some frame requested them before tracing began.
    sys._getframe().f_trace_opcodes = True
    sys.settrace(trace_event)
    try:
        caller()
    finally:
        sys.settrace(None)
    return steps


def format_value(value: object) -> str:
    """Returns a short representation that contains no memory address."""
    text = reprlib.repr(value)
    return f"<{type(value).__name__}>" if text.startswith("<") else text
