"""Describes a program from its syntax. The judge uses this only to choose what to try."""

import ast
import builtins
import re
from typing import Any, Iterator

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LOOPS = (ast.While, ast.For)
IMPORTS = (ast.Import, ast.ImportFrom)
INFINITY = {"float", "math", "inf", "INF"}
MAX_SYMBOL_LENGTH = 8
COLOUR = re.compile(r"\x1b\[[\d;]*m")
# The modules that these come from give no colour here.
PALETTES = {"Fore", "Back", "Style"}


def name_of(node: ast.AST) -> str:
    """The last part of a name such as `self.solve`."""
    return getattr(node, "id", None) or getattr(node, "attr", "")


def called_in(node: ast.AST) -> set[str]:
    calls = [part for part in ast.walk(node) if isinstance(part, ast.Call)]
    keys = [given.value for call in calls for given in call.keywords if given.arg == "key"]
    mapped = [call.args[0] for call in calls if name_of(call.func) in ("map", "filter") and call.args]
    return {name_of(called) for called in [*(call.func for call in calls), *keys, *mapped]}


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
    for node in ast.walk(function):
        if isinstance(node, ast.Return) and node.value:
            is_several = isinstance(node.value, (ast.Tuple, ast.List))
            for place, part in enumerate(node.value.elts) if is_several else [("", node.value)]:
                if {inner.id for inner in ast.walk(part) if isinstance(inner, ast.Name)} - INFINITY:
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
    words = (word for test in tests for word in _symbols(test.comparators[0], {}))
    return list(dict.fromkeys(word for word in words if type(word) is str and len(word) > 1))


def _is_in_table(node: ast.Subscript, nodes: list[ast.AST]) -> bool:
    """Whether it is either half of `table[row][column]`."""
    return isinstance(node.value, ast.Subscript) or any(isinstance(n, ast.Subscript) and n.value is node for n in nodes)


def _uses_of(parameter: str, nodes: list[ast.AST]) -> list[str]:
    uses = set()
    for node in nodes:
        if isinstance(node, ast.Attribute) and name_of(node.value) == parameter:
            uses.add(node.attr)
        if isinstance(node, ast.Subscript) and name_of(node.slice) == parameter and _is_in_table(node, nodes):
            uses.add("index")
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
        inside = list(ast.walk(function))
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
    nodes = list(ast.walk(function))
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


def _text_of(node: ast.AST, constants: dict[str, Any]) -> str | None:
    """A text that is put together from constants, as a coloured symbol is."""
    if isinstance(node, (ast.JoinedStr, ast.BinOp)):
        is_sum = isinstance(node, ast.BinOp)
        parts = [_text_of(part, constants) for part in ([node.left, node.right] if is_sum else node.values)]
        return None if None in parts or is_sum and not isinstance(node.op, ast.Add) else "".join(parts)
    if isinstance(node, ast.FormattedValue):
        return _text_of(node.value, constants)
    if isinstance(node, ast.Call):
        return _text_of(node.args[0], constants) if name_of(node.func) == "colored" and node.args else None
    if isinstance(node, ast.Attribute) and name_of(node.value) in PALETTES:
        return ""
    value = node.value if isinstance(node, ast.Constant) else constants.get(name_of(node))
    return value if type(value) is str else None


def _symbols(node: ast.AST, constants: dict[str, Any]) -> Iterator[Any]:
    if isinstance(node, (ast.Tuple, ast.List, ast.Set)):
        for part in node.elts:
            yield from _symbols(part, constants)
    elif name_of(node) in constants:
        yield constants[name_of(node)]
    elif isinstance(node, (ast.Constant, ast.UnaryOp)):
        try:
            yield ast.literal_eval(node)
        except ValueError:
            pass
    elif text := _text_of(node, constants):
        yield text


def _constants(tree: ast.Module) -> dict[str, Any]:
    constants = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign):
            targets, values = (getattr(n, "elts", [n]) for n in (node.targets[0], node.value))
            for target, value in zip(targets, values) if len(targets) == len(values) else ():
                if isinstance(value, ast.Constant) and name_of(target):
                    constants.setdefault(name_of(target), value.value)
                elif name_of(target) and (text := _text_of(value, constants)):
                    constants.setdefault(name_of(target), text)
    return constants


def _is_short(value: Any) -> bool:
    return type(value) in (str, int) and len(COLOUR.sub("", str(value))) <= MAX_SYMBOL_LENGTH


def _is_symbol(value: Any) -> bool:
    return _is_short(value) and (type(value) is str or -10 < value < 10)


def _found_symbols(tree: ast.Module, constants: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """Each symbol that is searched for, under the name of the variable that its place goes to."""
    for node in ast.walk(tree):
        if isinstance(node, ast.If) and isinstance(test := node.test, ast.Compare) and isinstance(test.ops[0], ast.Eq):
            if isinstance(found := node.body[0], ast.Assign) and isinstance(found.value, (ast.Tuple, ast.List)):
                target = getattr(found.targets[0], "elts", found.targets)[0]
                yield from ((name_of(target), symbol) for symbol in _symbols(test.comparators[0], constants))


def _compared(tree: ast.Module, constants: dict[str, Any]) -> list:
    """The short constants that the program tests values against, in order and with repeats."""
    tested, truths = [], []
    for node in ast.walk(tree):
        if isinstance(node, ast.Compare) and not isinstance(node.ops[0], (ast.Lt, ast.LtE, ast.Gt, ast.GtE)):
            tested += [node.left, *node.comparators]
            if isinstance(node.ops[0], (ast.In, ast.NotIn)) and isinstance(node.left, ast.Subscript):
                tested += map(ast.Constant, (_text_of(node.comparators[0], constants) or "")[:MAX_SYMBOL_LENGTH])
            # Only for `is` does a table of 1 and 0 differ from one of True and False.
            if isinstance(node.ops[0], (ast.Is, ast.IsNot)) and isinstance(node.left, ast.Subscript):
                truths += [symbol for symbol in _symbols(node.comparators[0], constants) if type(symbol) is bool]
        elif isinstance(node, ast.Call) and name_of(node.func) in ("index", "find", "count"):
            tested += node.args[:1]
        elif isinstance(node, ast.Call):
            # As in `locate(maze, "S")`.
            is_text = lambda n: isinstance(n, ast.Constant) and isinstance(n.value, str)
            is_finder = re.search("find|locate|pos", name_of(node.func))
            tested += [n for n in node.args[not is_finder :] if is_text(n) and n.value.isalpha() and len(n.value) == 1]
    found = (symbol for node in tested for symbol in _symbols(node, constants))
    return truths + [symbol for symbol in found if symbol is None or _is_short(symbol)]


def imported_by(tree: ast.Module) -> set[str]:
    """Leaves out an import for which the program has another ready."""
    names, optional = set(), set()
    for node in ast.walk(tree):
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
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            (used if isinstance(node.ctx, ast.Load) else bound).add(node.id)
        elif isinstance(node, ast.alias):
            bound.add((node.asname or node.name).partition(".")[0])
        else:
            bound.add(getattr(node, "name", None) or getattr(node, "arg", None))
    return sorted(name for name in used - bound if not name.startswith("__"))


def survey(tree: ast.Module) -> dict:
    constants = _constants(tree)
    return {
        "functions": [_function(*found) for found in definitions(tree)],
        "compared": _compared(tree, constants),
        "constants": [named for named in [*constants.items(), *_found_symbols(tree, constants)] if _is_symbol(named[1])],
    }
