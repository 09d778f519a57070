"""Describes a program from its syntax. The judge uses this only to choose what to try."""

import ast
import builtins
from typing import Iterator

from symbols import describe_symbols, name_of, symbols_in
from syntax import nodes_in

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LOOPS = (ast.While, ast.For)
IMPORTS = (ast.Import, ast.ImportFrom)
INFINITY = {"float", "math", "inf", "INF"}


def called_in(node: ast.AST) -> set[str]:
    nodes = nodes_in(node)
    # The built-in `print` is not a method that a maze has by that name.
    calls = [part for part in nodes if isinstance(part, ast.Call) and getattr(part.func, "id", "") != "print"]
    # As in `value_of = min_value if is_max else max_value`.
    picked = [branch for part in nodes if isinstance(part, ast.IfExp) for branch in (part.body, part.orelse)]
    keys = [given.value for call in calls for given in call.keywords if given.arg == "key"]
    mapped = [call.args[0] for call in calls if name_of(call.func) in ("map", "filter") and call.args]
    return {name_of(called) for called in [*(call.func for call in calls), *keys, *mapped, *picked]}


def definitions(tree: ast.Module) -> Iterator[tuple[str, ast.FunctionDef]]:
    """Each function and method that can be called from outside, with its class if any."""
    for statement in top_level(tree):
        if isinstance(statement, FUNCTIONS):
            yield "", statement
        elif isinstance(statement, ast.ClassDef):
            yield from ((statement.name, m) for m in statement.body if isinstance(m, FUNCTIONS))


def top_level(tree: ast.Module) -> Iterator[ast.stmt]:
    for statement in tree.body:
        is_guard = isinstance(statement, ast.If) and "__name__" in ast.unparse(statement.test)
        yield from statement.body if is_guard else [statement]


def parameters_of(owner: str, function: ast.FunctionDef) -> list[dict]:
    given = function.args
    positional = given.posonlyargs + given.args
    defaults = [None] * (len(positional) - len(given.defaults)) + given.defaults
    described = [
        {"name": p.arg, "default": d and ast.unparse(d), "isKeyword": p in given.kwonlyargs}
        for p, d in zip(positional + given.kwonlyargs, defaults + given.kw_defaults)
    ]
    is_static = "staticmethod" in map(name_of, function.decorator_list)
    return described[1:] if owner and not is_static else described


def _return_labels(function: ast.FunctionDef) -> dict[str, str]:
    """By place in a returned tuple ("" for the whole), the first expression written there."""
    labels: dict[str, str] = {}
    for node in nodes_in(function):
        if isinstance(node, ast.Return) and node.value:
            is_several = isinstance(node.value, (ast.Tuple, ast.List))
            for place, part in enumerate(node.value.elts) if is_several else [("", node.value)]:
                if {inner.id for inner in nodes_in(part) if isinstance(inner, ast.Name)} - INFINITY:
                    labels.setdefault(str(place), ast.unparse(part))
    return labels


def _is_empty(function: ast.FunctionDef) -> bool:
    return all(
        isinstance(s, ast.Pass) or isinstance(s, ast.Expr) and isinstance(s.value, ast.Constant)
        for s in function.body
    )


def _options_of(parameter: str, nodes: list[ast.AST]) -> list[str]:
    def is_parameter(node: ast.AST) -> bool:
        # As in `method.lower()`.
        called = getattr(getattr(node, "func", None), "value", node)
        return isinstance(called, ast.Name) and called.id == parameter

    tests = [node for node in nodes if isinstance(node, ast.Compare) and is_parameter(node.left)]
    words = (word for test in tests for word in symbols_in(test.comparators[0], {}))
    return list(dict.fromkeys(word for word in words if type(word) is str and len(word) > 1))


def _is_in_table(node: ast.Subscript, nodes: list[ast.AST]) -> bool:
    """Whether it is either half of `table[row][column]`."""
    return isinstance(node.value, ast.Subscript) or any(isinstance(n, ast.Subscript) and n.value is node for n in nodes)


def _takes_for_number(node: ast.AST, parameter: str) -> bool:
    if isinstance(node, ast.arg):
        return node.arg == parameter and getattr(node.annotation, "id", "") == "int"
    is_ordered = isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.Lt, ast.LtE, ast.Gt, ast.GtE))
    return is_ordered and any(getattr(side, "id", "") == parameter for side in [node.left, *node.comparators])


def _uses_of(parameter: str, nodes: list[ast.AST]) -> list[str]:
    uses = set()
    for node in nodes:
        if isinstance(node, ast.Attribute) and name_of(node.value) == parameter:
            uses.add(node.attr)
        if isinstance(node, ast.Subscript) and name_of(node.slice) == parameter and _is_in_table(node, nodes):
            uses.add("index")
        if isinstance(node, ast.BinOp) and name_of(node.left) == parameter and type(getattr(node.right, "value", 0)) is str:
            uses.add("+text")
        if _takes_for_number(node, parameter):
            uses.add("number")
        owner, items = node, ""
        while isinstance(owner, ast.Subscript):
            owner, items = owner.value, items + "[]"
        if items and name_of(owner) == parameter:
            uses.add(items + "=" * isinstance(node.ctx, ast.Store))
    return sorted(uses)


def _globals_of(function: ast.FunctionDef, nodes: list[ast.AST]) -> list[str]:
    names = [node for node in nodes if isinstance(node, ast.Name)]
    local = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    local |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    local |= {node.name for node in nodes if isinstance(node, FUNCTIONS)}
    local -= {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    return sorted({node.id for node in names} - local)


def _holds_recursion(function: ast.FunctionDef, nodes: list[ast.AST]) -> bool:
    calls = {node.name: called_in(node) for node in nodes if isinstance(node, FUNCTIONS) and node is not function}
    # Those that are left once every function that calls none of them has gone are in a cycle.
    while ends := [name for name, called in calls.items() if not called & calls.keys()]:
        for name in ends:
            del calls[name]
    return bool(calls)


def _tries_every_branch(nodes: list[ast.AST]) -> bool:
    """Whether a recursion has no way to stop early: no result, no flag and no exit."""
    statements = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for function in (node for node in nodes if isinstance(node, FUNCTIONS)):
        inside = nodes_in(function)
        calls = [node for node in inside if isinstance(node, ast.Call) and name_of(node.func) == function.name]
        flags = (
            node for node in inside
            if isinstance(node, ast.Assign) and name_of(node.targets[0]) and getattr(node.value, "value", 0) is True
        )
        stops = called_in(function) & {"exit", "quit"} or any(isinstance(node, ast.Raise) for node in inside)
        if calls and statements.issuperset(calls) and not any(flags) and not stops:
            return True
    return False


def _function(owner: str, function: ast.FunctionDef) -> dict:
    nodes = nodes_in(function)
    return {
        "name": f"{owner}.{function.name}" if owner else function.name,
        "parameters": [
            p | {"options": _options_of(p["name"], nodes), "uses": _uses_of(p["name"], nodes)}
            for p in parameters_of(owner, function)
        ],
        "calls": sorted(called_in(function)),
        "loops": any(isinstance(node, LOOPS) for node in nodes),
        "holdsRecursion": _holds_recursion(function, nodes),
        "triesEveryBranch": _tries_every_branch(nodes),
        "isEmpty": _is_empty(function),
        "returns": _return_labels(function),
        "globals": _globals_of(function, nodes),
        "lines": [function.lineno, function.end_lineno],
    }


def imported_by(tree: ast.Module) -> set[str]:
    """Leaves out an import for which the program has another ready."""
    names, optional = set(), set()
    for node in nodes_in(tree):
        if node in optional:
            continue
        if isinstance(node, ast.Try):
            if any(all(isinstance(s, IMPORTS) for s in handler.body) for handler in node.handlers):
                optional |= set(node.body)
        elif isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            names.add(node.module or "")
    return {name.partition(".")[0] for name in names}


def unbound_in(tree: ast.Module) -> list[str]:
    used, bound = set(), set(vars(builtins))
    for node in nodes_in(tree):
        if isinstance(node, ast.Name):
            (used if isinstance(node.ctx, ast.Load) else bound).add(node.id)
        elif isinstance(node, ast.alias):
            bound.add((node.asname or node.name).partition(".")[0])
        else:
            bound.add(getattr(node, "name", None) or getattr(node, "arg", None))
    return sorted(name for name in used - bound if not name.startswith("__"))


def survey(tree: ast.Module) -> dict:
    return {"functions": [_function(*found) for found in definitions(tree)]} | describe_symbols(tree)
