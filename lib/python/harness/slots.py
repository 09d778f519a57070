"""Finds the expressions that spell out a program's example, so that a test can take their place."""

import ast
import copy
from collections import Counter

from survey import definitions, parameters_of
from symbols import name_of
from syntax import nodes_in

# The function that each slot is passed through.
HOOK = "__slot__"
SEQUENCES = (ast.List, ast.Tuple)
LITERAL_PARTS = (*SEQUENCES, ast.Dict, ast.Constant, ast.UnaryOp, ast.USub)
MAX_SLOTS = 200
MAX_TEXT = 2000


def _is_number(node: ast.AST) -> bool:
    """A whole number as an example writes it: `3`, `N` or `len(maze) - 1`."""
    if isinstance(node, ast.BinOp):
        return _is_number(node.left) and _is_number(node.right)
    if isinstance(node, ast.Call):
        return name_of(node.func) == "len"
    return isinstance(node, (ast.Name, ast.Attribute)) or _is_literal(node, int)


def _is_literal(node: ast.AST, kind: type) -> bool:
    return isinstance(node, ast.Constant) and type(node.value) is kind


def _is_row(node: ast.AST) -> bool:
    is_split = isinstance(node, ast.Call) and len(node.args) == 1 and _is_literal(node.args[0], str)
    # Sums such as `(row + 1, col)` are a cell's neighbours.
    is_listed = isinstance(node, SEQUENCES) and not any(isinstance(e, ast.BinOp) for e in node.elts)
    return is_listed or isinstance(node, ast.BinOp) or _is_literal(node, str) or is_split


def _kind_of(node: ast.AST) -> str | None:
    if _is_literal(node, str) and "\n" in node.value.strip():
        return "grid"
    if isinstance(node, SEQUENCES) and isinstance(node.ctx, ast.Load):
        if len(node.elts) == 2 and all(map(_is_number, node.elts)):
            return "pair"
        if node.elts and all(map(_is_row, node.elts)):
            return "grid"
    if isinstance(node, ast.Dict) or isinstance(node, ast.List) and len(node.elts) > 3:
        parts = nodes_in(node)
        if all(isinstance(part, LITERAL_PARTS) for part in parts):
            return "numbers" if sum(_is_literal(part, int) for part in parts) > 3 else None
    return "number" if _is_literal(node, int) else None


def _fixed_cell_of(node: ast.Subscript) -> str | None:
    """The name of the table, for `table[1][2]` or `table[1, 2]`."""
    is_nested = isinstance(node.value, ast.Subscript)
    indexes = [node.value.slice, node.slice] if is_nested else getattr(node.slice, "elts", ())
    if indexes and all(_is_literal(index, int) for index in indexes):
        return name_of(node.value.value if is_nested else node.value)


class Marker(ast.NodeTransformer):
    """Changes a tree so that each slot passes through the hook, and describes them in `slots`."""

    def __init__(self, tree: ast.Module) -> None:
        self.slots: list[dict] = []
        self.made: Counter = Counter()
        self.function = ""
        self.parameters = {
            owner if f.name == "__init__" else f.name: [p["name"] for p in parameters_of(owner, f)]
            for owner, f in definitions(tree)
        }
        # Names that may hold a function, as in `for search in (bfs, dfs)`.
        self.aliases = {
            node.id for node in nodes_in(tree)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        }
        # A grid that is changed at fixed places would not reach the search as it was given.
        self.patched = {
            _fixed_cell_of(node) for node in nodes_in(tree)
            if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store)
        }

    def before(self, line: int) -> "Marker":
        """As it was when it came to this line, to mark another version of the function there."""
        earlier = copy.copy(self)
        earlier.slots = [slot for slot in self.slots if slot["line"] < line]
        earlier.made = Counter(slot["name"].rpartition(" ")[0] for slot in earlier.slots)
        return earlier

    def mark_all(self, tree: ast.Module) -> None:
        ast.fix_missing_locations(self.generic_visit(tree))

    def mark(self, node: ast.expr, label: str, callee: str = "") -> ast.expr:
        if isinstance(node, ast.Call) and name_of(node.func) == "array" and node.args and _kind_of(node.args[0]) == "grid":
            node.args[0] = self.mark(node.args[0], label, callee)
            return node
        kind = _kind_of(node)
        if kind is None and label and not callee and self.function in ("", "main") and isinstance(node, (ast.Call, ast.ListComp)):
            kind, node = "made", super().visit(node)
            if len(self.slots) >= MAX_SLOTS:
                return node
        if kind is None or len(self.slots) >= MAX_SLOTS:
            return super().visit(node)
        # A repair may add a slot, which must not change the names of the others.
        family = f"{self.function} {callee} {label} {kind}"
        self.made[family] += 1
        name = f"{family} {self.made[family]}"
        self.slots.append({
            "name": name, "kind": kind, "label": label, "callee": callee, "within": self.function,
            "line": node.lineno, "isPatched": label in self.patched,
            "text": ast.unparse(node)[:MAX_TEXT],
        })
        call = ast.Call(ast.Name(HOOK, ast.Load()), [ast.Constant(name), node], [])
        return ast.copy_location(call, node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        outer, self.function = self.function, self.function or node.name
        given = node.args
        names = [p.arg for p in given.args][len(given.args) - len(given.defaults) :]
        if len(names) == len(given.defaults):
            given.defaults = [self.mark(d, n, node.name) for d, n in zip(given.defaults, names)]
        node.body = [self.visit(statement) for statement in node.body]
        self.function = outer
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        # An example is not written inside a search's loop, and the hook would slow it.
        return node

    def visit_Assign(self, node: ast.Assign | ast.AnnAssign) -> ast.AST:
        target = node.targets[0] if isinstance(node, ast.Assign) else node.target
        if ast.unparse(target) == "sys.stdin" and name_of(getattr(node.value, "func", None)) == "StringIO":
            keyboard = ast.Attribute(target.value, "__stdin__", ast.Load())
            node.value = ast.Call(ast.Attribute(keyboard, "in_place_of", ast.Load()), [node.value], [])
            return node
        if ast.unparse(target) == "sys.stdin" and name_of(getattr(node.value, "func", None)) == "open":
            # That file is the reader's input, like any other.
            return ast.copy_location(ast.Pass(), node)
        names = [name_of(part) for part in getattr(target, "elts", [target])]
        if len(names) > 1 and len(getattr(node.value, "elts", ())) == len(names):
            node.value.elts = [self.mark(*pair) for pair in zip(node.value.elts, names)]
        elif node.value:
            made = len(self.slots)
            node.value = self.mark(node.value, names[0])
            # As in `goal = Point(2, 3)`, where the variable says more than the parameters do.
            for slot in self.slots[made:]:
                slot["owner"] = names[0] if slot["callee"][:1].isupper() else ""
        return node

    visit_AnnAssign = visit_Assign

    def visit_Return(self, node: ast.Return) -> ast.AST:
        if node.value and _kind_of(node.value) == "grid":
            node.value = self.mark(node.value, self.function)
            return node
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        callee = name_of(node.func)
        if callee not in self.parameters and not callee[:1].isupper() and callee not in self.aliases:
            return self.generic_visit(node)
        names = self.parameters.get(callee, []) + [""] * len(node.args)
        node.func = self.visit(node.func)
        node.args = [self.mark(given, name, callee) for given, name in zip(node.args, names)]
        for keyword in node.keywords:
            keyword.value = self.mark(keyword.value, keyword.arg or "", callee)
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        if isinstance(node.value, ast.Call) and name_of(node.value.func) == "input":
            # With a prompt and no use for the reply, it only waits for Enter.
            return ast.copy_location(ast.Pass(), node) if node.value.args else node
        return node if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                part.value = self.visit(part.value)
        return node

    def visit_Match(self, node: ast.Match) -> ast.AST:
        return node

    def visit(self, node: ast.AST) -> ast.AST:
        if type(node) is ast.Name:
            return node
        if _kind_of(node) == "grid":
            return self.mark(node, "")
        return super().visit(node)
