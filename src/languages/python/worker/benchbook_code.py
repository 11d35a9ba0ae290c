"""Parses, compiles and runs the parts of a case as if they were one script."""

from __future__ import annotations

import _ast

from benchbook_imports import import_worker_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from types import CodeType
    from typing import Any

# Flags of a code object, which `inspect` and `__future__` name.
CO_COROUTINE = 0x80
CO_FUTURE_ANNOTATIONS = 0x1000000
# Holds the value of the last statement. Change detection skips names with this prefix.
RESULT_NAME = "__bb_result"
DEFINITION_TYPES = (_ast.FunctionDef, _ast.AsyncFunctionDef, _ast.ClassDef)
# Nodes whose code has a scope of its own, and can run after the statement that contains them.
SCOPE_TYPES = (*DEFINITION_TYPES, _ast.Lambda, _ast.GeneratorExp)


class ChapterCode:
    """The setups, preparation, body and cleanup of a case. Each can have top-level `await`."""

    def __init__(self, job: dict[str, Any]) -> None:
        self.job = job
        self.future_flags = 0
        self.setups = [self.compile_part(source) for source in job["setups"]]
        self.prepare = self.compile_part(job["prepare"])
        self.body = self.compile_part(job["body"], stores_result=job["run"])
        self.cleanup = self.compile_part(job["cleanup"])
        self.event_loop = None
        if any(map(is_async, [*self.setups, self.prepare, self.body, self.cleanup])):
            self.event_loop = import_worker_module("benchbook_async").EventLoop(job)

    def parse_statements(self, source: str) -> list[Any]:
        tree: Any = compile(source, self.job["file"], "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
        return list(tree.body)

    def compile_statements(self, statements: list[Any]) -> CodeType:
        module: Any = _ast.Module(statements, [])
        flags = self.future_flags | _ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        code: CodeType = compile(module, self.job["file"], "exec", flags, dont_inherit=True)
        return code

    def compile_part(self, source: str, stores_result: bool = False) -> CodeType:
        """With `stores_result`, a final expression without a semicolon is stored in RESULT_NAME."""
        statements = self.parse_statements(source)
        if stores_result and statements and is_displayed(statements[-1], source):
            self.store_result(statements)
        code = self.compile_statements(statements)
        # A `__future__` import applies to the later parts too.
        self.future_flags |= code.co_flags & CO_FUTURE_ANNOTATIONS
        return code

    def store_result(self, statements: list[Any]) -> None:
        """Makes the last of `statements` also assign its value, if it has one, to RESULT_NAME."""
        last = statements[-1] if statements else None
        if isinstance(last, _ast.Expr | _ast.Assign | _ast.AnnAssign) and last.value:
            assignment = self.parse_statements(f"{RESULT_NAME} = 0")[0]
            assignment.targets += getattr(last, "targets", [])
            assignment.targets += [last.target] if isinstance(last, _ast.AnnAssign) else []
            assignment.value = last.value
            statements[-1] = assignment

    def run_code(self, code: CodeType, namespace: dict[str, Any]) -> None:
        coroutine = eval(code, namespace)
        if is_async(code):
            self.run_coroutine(coroutine)

    def run_coroutine(self, coroutine: Any) -> Any:
        assert self.event_loop, "only code with top-level `await` gives a coroutine"
        return self.event_loop.run_coroutine(coroutine)

    def find_captured_names(self, scopes: list[Any], names: Iterable[str]) -> set[str]:
        """Returns those of the module's variables in `names` to which the `scopes` refer."""
        # The compiler resolves the names: a parameter that a nested scope uses becomes a cell.
        function = self.parse_statements(f"async def f({', '.join(names)}): ...")[0]
        function.body += [
            node
            if isinstance(node, _ast.stmt)
            else _ast.Expr(node, lineno=node.lineno, col_offset=node.col_offset)
            for node in scopes
        ]
        code = get_function_code(self.compile_statements([function]))
        return set(code.co_cellvars) & set(code.co_varnames[: code.co_argcount])


def is_async(code: CodeType) -> bool:
    return bool(code.co_flags & CO_COROUTINE)


def is_displayed(statement: Any, source: str) -> bool:
    """Whether a notebook would show the value of `statement`, the last in `source`."""
    line = source.encode().splitlines()[statement.end_lineno - 1]
    has_semicolon = line[statement.end_col_offset :].lstrip().startswith(b";")
    return isinstance(statement, _ast.Expr) and not has_semicolon


def get_function_code(module_code: CodeType) -> CodeType:
    """Returns the code of the only function that `module_code` defines."""
    code: CodeType = next(item for item in module_code.co_consts if hasattr(item, "co_names"))
    return code


def list_nodes(roots: list[Any], enters_scopes: bool) -> list[Any]:
    """Returns `roots` and their descendants. It stands in for `ast.walk`, which needs imports."""
    nodes = roots[:]
    for node in nodes:
        if enters_scopes or not isinstance(node, SCOPE_TYPES):
            for field in node._fields:
                value = getattr(node, field, None)
                children = value if isinstance(value, list) else [value]
                nodes += [child for child in children if isinstance(child, _ast.AST)]
    return nodes


def list_scopes(statements: list[Any]) -> list[Any]:
    """Returns the outermost functions, classes and generator expressions in `statements`."""
    nodes = list_nodes(statements, enters_scopes=False)
    return [node for node in nodes if isinstance(node, SCOPE_TYPES)]


def find_referenced_names(code: CodeType) -> set[str]:
    """Returns the global and attribute names in `code` and in the functions that it defines."""
    nested_codes = (constant for constant in code.co_consts if hasattr(constant, "co_names"))
    return set(code.co_names).union(*map(find_referenced_names, nested_codes))
