"""Triggers the specialisation that CPython 3.11 applies to a function on its eighth call.

Until then the function takes up to 1.5 times as long. The iterations of a `for` loop count as
calls, but those of a `while` loop do not. Eight long calls would take too much time, so each
call here is aborted at its first instruction.
"""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Importing `types` or `opcode` would shadow a book's module of that name.
Function: Any = type(lambda: None)
Code = type((lambda: None).__code__)
closure: Any = (lambda value: lambda: value)(0).__closure__
Cell = type(closure[0])
# Opcodes of CPython 3.11.
RESUME = 151
BACKWARD_CONDITIONAL_JUMPS = bytes(range(173, 177))
WARMUP_CALL_COUNT = 8


class CallAborted(Exception):
    """Raised by the trace function to end a call."""


def specialise_functions() -> None:
    codes = [item.__code__ for item in gc.get_objects() if type(item) is Function]
    for code in codes:
        for constant in code.co_consts:
            if type(constant) is Code:
                codes.append(constant)
    for code in filter(needs_specialisation, codes):
        make_aborted_calls(code)


def needs_specialisation(code: Any) -> bool:
    """Whether `code` is not yet specialised, has a `while` loop, and can be aborted safely."""
    opcodes = code._co_code_adaptive[::2]
    if RESUME not in opcodes or opcodes.translate(None, BACKWARD_CONDITIONAL_JUMPS) == opcodes:
        return False
    # A handler around the first instruction would catch `CallAborted` and run its code.
    handlers = code.co_exceptiontable
    return not handlers or bool(handlers[0] & 127 > opcodes.index(RESUME) + 1)


def make_aborted_calls(code: Any) -> None:
    cells = tuple(Cell() for _ in code.co_freevars)
    function = Function(code, {"__builtins__": {}}, None, (None,) * code.co_argcount, cells)
    function.__kwdefaults__ = dict.fromkeys(code.co_varnames)
    previous_tracer = sys.gettrace()
    for _ in range(WARMUP_CALL_COUNT):
        sys.settrace(abort_at_first_instruction)
        try:
            # Only generators and coroutines reach `send`. Asynchronous generators lack it.
            function().send(None)
        except (CallAborted, AttributeError):
            sys.settrace(previous_tracer)


def abort_at_first_instruction(frame: Any, event: str, _: object) -> Any:
    if event != "call":
        raise CallAborted
    frame.f_trace_opcodes = True
    return abort_at_first_instruction
