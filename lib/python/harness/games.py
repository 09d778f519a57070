"""Finds what a game's search depends on: its parameters, its objects, and the state that it reads."""

import ast
import inspect
import re
from collections import defaultdict
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import Any, Iterator

import meter
from arrays import Array
from game_words import rules_taken
from lifting import lifted_loops
from stand_in_game import lend
from stand_ins import Drawing
from survey import definitions, parameters_of
from symbols import name_of
from syntax import nodes_in
from values import FILENAME, plain

# Enough to lay out a board or a window, and too little to play a game.
SET_UP_WORK = 2000
MAX_NESTING = 2
LONGEST = 12
TABLES = (ast.List, ast.ListComp, ast.Dict, ast.DictComp)
STEP = re.compile(r"(depth|level|ply|d) (?:([-+])=|= \1 ([-+])) 1")
# Given for a parameter that is only there to be drawn on.
WINDOW = Drawing("tkinter")


def is_own(kind: Any) -> bool:
    return isinstance(kind, type) and kind.__module__ == "__main__"


def make(kind: type, /, **given: Any) -> Any:
    """An instance, as far as its constructor gets before it fails or waits for a player."""
    made = None
    with meter.aside(SET_UP_WORK):
        if issubclass(kind, tuple):
            return kind(**given)
        made = kind.__new__(kind)
        made.__init__(**given)
    return made


def _plain(value: Any) -> Any:
    """Something from a module that is not here ends any run that looks into it, and has no value."""
    with meter.aside(SET_UP_WORK):
        return plain(value, LONGEST)
    return {}


def refilled(held: Any, board: Any) -> Any:
    """Changes a board in place where it can, since a default argument or a field may hold it too."""
    if type(held) is not type(board) or type(held) not in (list, dict, Array) or held is board:
        return board
    if type(held) is list:
        held[:] = board
    elif type(held) is dict:
        held |= board
    elif held.shape == board.shape:
        held[:] = board
    else:
        return board
    return held


def _bindings(target: ast.AST, value: ast.AST) -> Iterator[tuple[str, ast.AST]]:
    if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
        for pair in zip(target.elts, value.elts):
            yield from _bindings(*pair)
    elif name_of(target):
        yield from ((name_of(target), branch) for branch in _branches(value))


def _branches(value: ast.AST) -> list[ast.AST]:
    return _branches(value.body) + _branches(value.orelse) if isinstance(value, ast.IfExp) else [value]


def _updated(node: ast.AST) -> ast.AST | None:
    """The variable that a statement such as `moves.append(cell)` or `sums[row] += 1` changes."""
    if isinstance(node, ast.Call) and name_of(node.func) in ("append", "add", "remove", "discard"):
        target = getattr(node.func, "value", None)
    else:
        target = node.target if isinstance(node, ast.AugAssign) else None
    while isinstance(target, ast.Subscript):
        target = target.value
    return target


class Uses:
    """What the source does with each name. An expression comes with the function that it is in."""

    def __init__(self, tree: ast.Module) -> None:
        self.assigned, self.compared, self.passed = defaultdict(list), defaultdict(list), defaultdict(list)
        self.members, self.fields, self.locals = defaultdict(set), defaultdict(set), defaultdict(set)
        self.reads, self.names, self.shared = defaultdict(set), defaultdict(set), defaultdict(set)
        self.placed, self.changed, self.parameters = defaultdict(list), defaultdict(set), {}
        self.consulted, self.indexed = defaultdict(set), set()
        # By function and name, what a statement such as `depth += 1` has made of that name.
        self.stepped: dict[tuple[str, str], ast.AST] = {}
        # Where a name is only added to, which is no use of what it holds.
        self.updates: set[ast.AST] = set()
        self.tree = tree
        self.scopes = scopes = {f: (f"{owner}.{f.name}" if owner else f.name) for owner, f in definitions(tree)}
        for owner, function in definitions(tree):
            callee = owner if function.name == "__init__" else function.name
            self.parameters[callee] = {p["name"]: p["default"] for p in parameters_of(owner, function)}
        todo = [(tree, "")]
        for node, within in todo:
            self._note(node, within)
            todo += [(child, scopes.get(child, within)) for child in ast.iter_child_nodes(node)]

    def _note(self, node: ast.AST, within: str) -> None:
        if step := isinstance(node, (ast.Assign, ast.AugAssign)) and STEP.fullmatch(ast.unparse(node)):
            self.stepped.setdefault((within, step[1]), ast.parse(f"{step[1]} {step[2] or step[3]} 1", mode="eval").body)
        if updated := _updated(node):
            self.changed[within].add(name_of(updated))
            self.updates.add(updated)
        elif isinstance(getattr(node, "ctx", None), ast.Load) and node not in self.updates:
            self.consulted[within].add(name_of(node))
        if isinstance(node, ast.arg) or isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            self.locals[within].add(getattr(node, "arg", "") or node.id)
        elif isinstance(node, (ast.Name, ast.Attribute)):
            (self.names if isinstance(node, ast.Name) else self.reads)[within].add(name_of(node))
            if isinstance(node, ast.Attribute):
                owner = name_of(node.value)
                self.members[owner if isinstance(node.value, ast.Name) else f".{owner}"].add(node.attr)
                if name_of(node.value) == "self" and isinstance(node.ctx, ast.Store):
                    self.fields[within.partition(".")[0]].add(node.attr)
        elif isinstance(node, ast.Subscript) and isinstance(node.value, ast.Name):
            self.indexed.add(node.value.id)
        elif isinstance(node, ast.Global):
            self.fields[""].update(node.names)
            self.shared[within].update(node.names)
        elif isinstance(node, (ast.Assign, ast.AnnAssign, ast.Return)) and node.value:
            for target in getattr(node, "targets", [getattr(node, "target", ast.Name("return"))]):
                if isinstance(target, ast.Subscript):
                    self.placed[within].append((node.value, within))
                for name, value in _bindings(target, node.value):
                    self.assigned[name].append((value, within))
        elif isinstance(node, ast.Compare):
            for one, other in (node.left, node.comparators[0]), (node.comparators[0], node.left):
                self.compared[name_of(one)].append((other, within))
        elif isinstance(node, ast.Call) and (callee := name_of(node.func)) in self.parameters:
            self.placed[within] += [(value, within) for value in node.args]
            for name, value in [*zip(self.parameters[callee], node.args), *((k.arg, k.value) for k in node.keywords)]:
                if within.rpartition(".")[2] == callee:
                    value = self.stepped.get((within, name_of(value)), value)
                self.passed[callee, name] += [(branch, within) for branch in _branches(value)]


@lru_cache(maxsize=1)
def _uses_in(source: str) -> Uses:
    return Uses(ast.Module(ast.parse(source).body + lifted_loops(source).body))


class Inputs:
    """Builds the objects that a call of `entry` needs, and describes them as `Inputs` of tree/inputs.ts."""

    def __init__(self, source: str, namespace: dict, entry: str, reach: list[str]) -> None:
        self.uses, self.namespace = _uses_in(source), namespace
        among = lambda uses: set().union(*(uses[name] for name in reach))
        self.reads = among(self.uses.reads)
        self.tracked = among(self.uses.changed) & among(self.uses.consulted)
        self.classes = {name: kind for name, kind in namespace.items() if is_own(kind)}
        self.objects: dict[str, Any] = {}
        self.set_up: list[str] = []
        self.variables: list[dict] = []
        self.built: list[dict] = []
        self.entry = entry
        self.rules = rules_taken(self.uses.tree, [f for f, name in self.uses.scopes.items() if name in reach], namespace)
        self.seen: set[int] = set()
        owner, _, function = entry.rpartition(".")
        if owner in self.classes:
            self.build("_self", owner, 0)
        for name, default in self.uses.parameters[function].items():
            is_built = self.parameter(function, name, f"_given_{name}", 0)
            described = self.variable("parameter", f"_given_{name}", name, function)
            if is_built:
                self.built.append(self.variables.pop())
            elif default:
                described["value"] = _plain(next(iter(self.evaluate(default)), None))
        for path, made in list(self.objects.items()):
            self.look_into(path, made, 0)
        uses = self.uses
        used = set().union(*(uses.names[name] - uses.locals[name] | uses.shared[name] for name in reach))
        for name in sorted(used & (uses.locals[""] | uses.fields[""])):
            self.state(f"globals()[{name!r}]", name, namespace, 0)

    def describe(self) -> dict:
        every = (each for uses in (self.uses.assigned, self.uses.passed) for found in uses.values() for each in found)
        is_table = lambda node: any(isinstance(part, TABLES) or name_of(part) in ("list", "zeros", "full") for part in nodes_in(node))
        tables = self.expressions([each for each in every if is_table(each[0])])
        placed = self.expressions(sorted(self.uses.placed[self.entry], key=lambda each: each[0].lineno))
        values = lambda expressions: [each["value"] for each in expressions if "value" in each]
        found = {"setUp": self.set_up, "variables": self.variables, "objects": self.built, "rules": self.rules}
        return found | {"tables": values(tables), "placed": values(placed)}

    def parameter(self, callee: str, name: str, path: str, depth: int) -> bool:
        """Builds an argument that is used as one of the program's own objects."""
        if len({each["text"] for each in self.expressions(self.uses.passed[callee, name]) if "value" in each and each["within"] == self.entry}) > 1:
            # The search passes one of two objects, as it might two players.
            return False
        # It may be kept in a field of the same name, unless it is a plain table.
        kept = set() if name in self.uses.indexed else self.uses.members[f".{name}"]
        wanted = (self.uses.members[name] | kept) - set(dir(list)) - set(dir(dict)) - set(dir(str))
        has = lambda kind: len(wanted & {*dir(self.classes[kind]), *self.uses.fields[kind], *self.signature(kind)})
        kind = max(self.classes, key=has, default=None)
        is_object = kind is not None and kind != callee and 2 * has(kind) > len(wanted) and depth < MAX_NESTING
        if is_object:
            self.build(path, kind, depth + 1)
        return is_object

    def signature(self, kind: str) -> dict[str, inspect.Parameter]:
        try:
            found = inspect.signature(self.classes[kind]).parameters
        except ValueError:
            return {}
        return {name: p for name, p in found.items() if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)}

    def build(self, path: str, kind: str, depth: int) -> None:
        given = {}
        for name, parameter in self.signature(kind).items():
            inner = f"{path}_{name}"
            if self.parameter(kind, name, inner, depth):
                given[name] = self.objects[inner]
                continue
            described = self.variable("constructor", inner, name, kind)
            usual = [each["text"] for each in described["given"] if "value" in each]
            if parameter.default is not parameter.empty:
                described["value"] = _plain(parameter.default)
            else:
                given[name] = next(iter(self.evaluate(usual[0]) if usual else []), WINDOW)
        arguments = ", ".join(f"{name!r}: {path}_{name}" for name in self.signature(kind))
        self.set_up.append(f"{path} = _games.make({kind}, **_games.supplied({{{arguments}}}))")
        self.objects[path] = make(self.classes[kind], **given)

    def look_into(self, path: str, owner: Any, depth: int) -> None:
        if id(owner) in self.seen or depth > MAX_NESTING:
            return
        self.seen.add(id(owner))
        kinds = [kind for kind in type(owner).__mro__ if is_own(kind)]
        held = {name: item for each in (*reversed(kinds), owner) for name, item in getattr(each, "__dict__", {}).items()}
        for name in sorted(self.reads & set(held).union(*(self.uses.fields[kind.__name__] for kind in kinds))):
            self.state(f"{path}.{name}", name, held, depth + 1)

    def state(self, path: str, name: str, held: dict, depth: int) -> None:
        value = held.get(name)
        if is_own(type(value)) and not isinstance(value, (int, str, tuple)):
            self.look_into(path, value, depth)
        elif not (callable(value) or inspect.isdatadescriptor(value)):
            described = self.variable("state", path, name)
            described |= {"value": _plain(value)} if name in held else {}
            described["isTracked"] = name in self.tracked

    def variable(self, kind: str, path: str, name: str, callee: str = "") -> dict:
        given = self.uses.passed[callee, name] if callee else self.uses.assigned[name]
        described = {"kind": kind, "path": path, "name": name, "given": self.expressions(given)}
        self.variables.append(described | {"compared": self.expressions(self.uses.compared[name])})
        return self.variables[-1]

    def expressions(self, found: list[tuple[ast.AST, str]]) -> list[dict]:
        """Each as text, and with its value if it has one away from its place."""
        described = []
        for node, within in found:
            local = self.uses.locals[within] - self.uses.fields[""] - {"self"} if within else set()
            names = [part for part in nodes_in(node) if isinstance(part, ast.Name)]
            free = {name.id for name in names} - {name.id for name in names if isinstance(name.ctx, ast.Store)}
            text = ast.unparse(node)
            values = [] if free & local or not self.is_harmless(node) else self.evaluate(text)
            described.append({"text": text, "within": within} | {"value": _plain(v) for v in values})
        return described

    def is_harmless(self, node: ast.AST) -> bool:
        """The program's own functions may move, so only those that take nothing are called."""
        calls = (part for part in nodes_in(node) if isinstance(part, ast.Call))
        return not any(self.uses.parameters.get(name_of(call.func)) for call in calls)

    def evaluate(self, text: str) -> list:
        """The value, or nothing if there is none."""
        code = meter.watched(compile(text, FILENAME, "eval"))
        with meter.aside(SET_UP_WORK):
            return [eval(code, self.namespace | {"self": self.objects.get("_self")})]
        return []


@contextmanager
def one_turn() -> Iterator[None]:
    """A player's move stands though the game then ends the program, or asks for the reply."""
    with suppress(SystemExit), meter.until_lacking("input"):
        yield


def supplied(arguments: dict) -> dict:
    """Leaves out those given as `...`, which keep their defaults."""
    return {name: value for name, value in arguments.items() if value is not ...}
