"""Finds the short constants in a program, which may stand for a wall, the floor or an end."""

import ast
import re
from typing import Any, Iterator

from syntax import nodes_in

MAX_SYMBOL_LENGTH = 8
COLOUR = re.compile(r"\x1b\[[\d;]*m")
# The modules that these come from give no colour here.
PALETTES = {"Fore", "Back", "Style"}
SHOWS = re.compile("draw|print|show|label|text|plot|render", re.IGNORECASE)


def name_of(node: ast.AST) -> str:
    """The last part of a name such as `self.solve`."""
    return getattr(node, "id", None) or getattr(node, "attr", "")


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


def symbols_in(node: ast.AST, constants: dict[str, Any]) -> Iterator[Any]:
    if isinstance(node, (ast.Tuple, ast.List, ast.Set)):
        for part in node.elts:
            yield from symbols_in(part, constants)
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
    for node in nodes_in(tree):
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
    for node in nodes_in(tree):
        if isinstance(node, ast.If) and isinstance(test := node.test, ast.Compare) and isinstance(test.ops[0], ast.Eq):
            if isinstance(found := node.body[0], ast.Assign) and isinstance(found.value, (ast.Tuple, ast.List)):
                target = getattr(found.targets[0], "elts", found.targets)[0]
                yield from ((name_of(target), symbol) for symbol in symbols_in(test.comparators[0], constants))


def _compared(tree: ast.Module, constants: dict[str, Any]) -> list:
    """The short constants that the program tests values against, in order and with repeats."""
    tested, truths = [], []
    own = {node.name for node in nodes_in(tree) if isinstance(node, (ast.FunctionDef, ast.ClassDef))}
    for node in nodes_in(tree):
        if isinstance(node, ast.Compare) and not isinstance(node.ops[0], (ast.Lt, ast.LtE, ast.Gt, ast.GtE)):
            is_among = isinstance(node.ops[0], (ast.In, ast.NotIn)) and isinstance(node.left, ast.Subscript)
            # In `cell in " E"` each character is a symbol, and the two together are none.
            letters = is_among and _text_of(node.comparators[0], constants)
            tested += map(ast.Constant, letters[:MAX_SYMBOL_LENGTH]) if letters else [node.left, *node.comparators]
            # Only for `is` does a table of 1 and 0 differ from one of True and False.
            if isinstance(node.ops[0], (ast.Is, ast.IsNot)) and isinstance(node.left, ast.Subscript):
                truths += [symbol for symbol in symbols_in(node.comparators[0], constants) if type(symbol) is bool]
        elif isinstance(node, ast.Call) and name_of(node.func) in ("index", "find", "count"):
            tested += node.args[:1]
        elif isinstance(node, ast.Call):
            # As in `locate(maze, "S")`. A letter that is handed to a library may be a label or a mode.
            is_finder = re.search("find|locate|pos", name_of(node.func))
            if not is_finder and (name_of(node.func) not in own or SHOWS.search(name_of(node.func))):
                continue
            is_text = lambda n: isinstance(n, ast.Constant) and isinstance(n.value, str)
            tested += [n for n in node.args[not is_finder :] if is_text(n) and n.value.isalpha() and len(n.value) == 1]
    found = (symbol for node in tested for symbol in symbols_in(node, constants))
    return truths + [symbol for symbol in found if symbol is None or _is_short(symbol)]


def _cell_tests(tree: ast.Module, constants: dict[str, Any]) -> Iterator[Any]:
    """What a cell of a table is tested against. For `cell < 0` that is -1."""
    for node in nodes_in(tree):
        if isinstance(node, ast.Compare) and isinstance(getattr(node.left, "value", None), ast.Subscript):
            for symbol in filter(_is_short, symbols_in(node.comparators[0], constants)):
                if isinstance(node.ops[0], (ast.Eq, ast.NotEq)):
                    yield symbol
                elif symbol == 0 and isinstance(node.ops[0], (ast.Lt, ast.GtE)):
                    yield -1


def describe_symbols(tree: ast.Module) -> dict:
    constants = _constants(tree)
    named = [*constants.items(), *_found_symbols(tree, constants)]
    tested = {"compared": _compared(tree, constants), "inCells": list(dict.fromkeys(_cell_tests(tree, constants)))}
    return tested | {"constants": [each for each in named if _is_symbol(each[1])]}
