"""Compiles the timing loop around a case.

The case is written as module-level code. As in timeit, the loop is a function whose variables are
locals, except for those where other code could tell the difference.
"""

from __future__ import annotations

import _ast
import builtins
from itertools import repeat
from time import perf_counter_ns

from benchbook_code import (
    DEFINITION_TYPES,
    RESULT_NAME,
    ChapterCode,
    find_referenced_names,
    get_function_code,
    is_async,
    list_nodes,
    list_scopes,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import Any

    # Takes the iteration count. Returns the total nanoseconds, and the last call's result.
    TimingLoop = Callable[[int], tuple[int, Any]]

# Importing `types` would shadow a book's module of that name.
Function: Any = type(lambda: None)
# The case replaces `pass`.
LOOP_TEMPLATE = f"""
{RESULT_NAME} = None
__bb_start = __bb_clock()
for __bb_call in __bb_calls:
    pass
__bb_elapsed = __bb_clock() - __bb_start
"""
# The loop is inserted before `return`. The local variables are passed in and returned.
FUNCTION_TEMPLATE = """
{keyword} timed(__bb_calls, __bb_clock, {local_names}):
    global {global_names} __bb_unused
    return __bb_elapsed, {result_name}, ({local_names})
"""
# Built-in functions that reach the caller's variables by name when given this many arguments.
GLOBAL_ACCESSORS = {"globals": 0, "eval": 1, "exec": 1}
LOCAL_ACCESSORS = {"locals": 0, "vars": 0, "dir": 0}


class LoopBuilder:
    """Builds the loops of one case. The namespace must hold a prepared input."""

    def __init__(self, code: ChapterCode, namespace: dict[str, Any], setup_names: set[str]) -> None:
        self.code = code
        self.namespace = namespace
        self.setup_names = setup_names
        job = code.job
        other_source = "\n".join([*job["setups"], job["prepare"], job["cleanup"]])
        self.other_scopes = list_scopes(code.parse_statements(other_source))
        body = code.parse_statements(job["body"])
        self.body_nodes = list_nodes(body, enters_scopes=False)
        self.all_nodes = list_nodes(body + self.other_scopes, enters_scopes=True)

    def build_loop(self, source: str, keeps_result: bool) -> TimingLoop:
        """`source` is the case's body, or an empty statement to run in the same kind of loop."""
        body = [node for node in self.code.parse_statements(source) if not is_future_import(node)]
        if keeps_result:
            self.code.store_result(body)
        statements = self.code.parse_statements(LOOP_TEMPLATE)
        statements[2].body = body or statements[2].body
        if self.needs_module_level():
            return self.build_module_loop(self.code.compile_statements(statements))
        return self.build_function_loop(statements)

    def needs_module_level(self) -> bool:
        """Whether the code reaches variables by computed names, or is not valid in a function."""
        return any(is_call_of(node, GLOBAL_ACCESSORS) for node in self.all_nodes) or any(
            is_call_of(node, LOCAL_ACCESSORS) or is_module_level_import(node)
            for node in self.body_nodes
        )

    def build_module_loop(self, loop_code: CodeType) -> TimingLoop:
        def run_loop(iterations: int) -> tuple[int, Any]:
            self.namespace["__bb_calls"] = repeat(None, iterations)
            self.namespace["__bb_clock"] = perf_counter_ns
            self.code.run_code(loop_code, self.namespace)
            return self.namespace["__bb_elapsed"], self.namespace.pop(RESULT_NAME)

        return run_loop

    def build_function_loop(self, statements: list[Any]) -> TimingLoop:
        # A function cannot annotate a global name, unless the name is marked as parenthesised.
        for node in list_nodes(statements, enters_scopes=False):
            if isinstance(node, _ast.AnnAssign):
                node.simple = 0
        trial_code = self.compile_function(statements, [], set())
        assigned_names = {*trial_code.co_varnames, *trial_code.co_cellvars}
        assigned_names = {name for name in assigned_names if is_user_variable(name)}
        global_names = self.find_global_names(assigned_names)
        # These have a value before the case assigns them, or are needed after it.
        for name in assigned_names & {*vars(builtins), *self.code.cleanup.co_names}:
            self.namespace.setdefault(name, getattr(builtins, name, None))
        prepared_names = find_referenced_names(trial_code) - self.setup_names
        names = sorted(((prepared_names | assigned_names) - global_names) & self.namespace.keys())

        function_code = self.compile_function(statements, names, global_names)
        function = Function(function_code, self.namespace)
        code, namespace = self.code, self.namespace

        def run_loop(iterations: int) -> tuple[int, Any]:
            values = [namespace[name] for name in names]
            outcome = function(repeat(None, iterations), perf_counter_ns, *values)
            if is_async(function_code):
                outcome = code.run_coroutine(outcome)
            nanoseconds, result, values = outcome
            namespace.update(zip(names, values, strict=True))
            return nanoseconds, result

        return run_loop

    def find_global_names(self, assigned_names: set[str]) -> set[str]:
        """Returns the variables that must live in the module, given those that the case assigns."""
        names = self.code.find_captured_names(self.other_scopes, assigned_names)
        for node in self.all_nodes:
            if isinstance(node, _ast.Global):
                names.update(node.names)
        for node in self.body_nodes:
            match node:
                # `pickle` finds a function or class by its name in the module.
                case _ if isinstance(node, DEFINITION_TYPES):
                    names.add(node.name)
                # A local variable that has been deleted could not be returned.
                case _ast.Name(name, _ast.Del()) | _ast.ExceptHandler(name=str(name)):
                    names |= {name} & {
                        *self.namespace,
                        *vars(builtins),
                        *self.code.cleanup.co_names,
                    }
        return names

    def compile_function(
        self, statements: list[Any], local_names: list[str], global_names: set[str]
    ) -> CodeType:
        template = FUNCTION_TEMPLATE.format(
            keyword="async def" if is_async(self.code.body) else "def",
            local_names="".join(f"{name}," for name in local_names),
            global_names="".join(f"{name}," for name in global_names),
            result_name=RESULT_NAME,
        )
        function = self.code.parse_statements(template)[0]
        function.body[1:1] = statements
        code = get_function_code(self.code.compile_statements([function]))
        return code.replace(co_name="<module>")


def is_user_variable(name: str) -> bool:
    return name.isidentifier() and not name.startswith("__bb_")


def is_call_of(node: Any, argument_counts: dict[str, int]) -> bool:
    match node:
        case _ast.Call(_ast.Name(name), arguments, []):
            return argument_counts.get(name) == len(arguments)
    return False


def is_future_import(node: Any) -> bool:
    return isinstance(node, _ast.ImportFrom) and node.module == "__future__"


def is_module_level_import(node: Any) -> bool:
    """Whether `node` is the `*` of an import, or a `lazy import`."""
    return isinstance(node, _ast.alias) and node.name == "*" or bool(getattr(node, "is_lazy", 0))
