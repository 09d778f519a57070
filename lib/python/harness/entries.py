"""Finds the functions that could be the reader's answer, and how to call each."""

import inspect
import re
from dataclasses import dataclass
from types import CodeType
from typing import Any, Callable

from values import FILENAME

MAZE = re.compile(r"maze|grid|board|field|map|matrix|lab|meiro|迷路|^[mg]$", re.I)
START = re.compile(r"start|src|source|begin|origin|entr|スタート|^s$", re.I)
GOAL = re.compile(r"goal|end|exit|target|dest|dst|finish|ゴール|^[egt]$", re.I)
ROW = re.compile(r"(row|[rxyih]0?)$", re.I)
COLUMN = re.compile(r"(col|column|[cxyjw]0?)$", re.I)
TURN = re.compile(r"turn|player|mark|side|手番", re.I)
DEPTH = re.compile(r"depth|level|ply|深さ|^d$", re.I)
LIKELY = {
    "maze": re.compile(r"bfs|dfs|search|solve|short|path|reach|escape|find|dist|step", re.I),
    "tree": re.compile(r"count|nodes|depth|level|bfs|dfs|tree", re.I),
}


@dataclass
class Entry:
    name: str
    function: Callable
    # What each argument stands for, in order.
    roles: list[str]
    parameters: list[str]
    # The names that its body mentions.
    uses: set[str]
    line: int
    # Whether it takes a start and nothing else calls it, so that it can hardly be a helper.
    is_main: bool = False


def _maze_roles(names: list[str]) -> list[str] | None:
    if len(names) == 2:
        swapped = START.search(names[0]) and MAZE.search(names[1])
        return ["start", "maze"] if swapped else ["maze", "start"]
    if len(names) == 3 and ROW.search(names[1]) and COLUMN.search(names[2]):
        return ["maze", "row", "column"]
    if len(names) == 3 and GOAL.search(names[2]):
        return ["maze", "start", "goal"]
    return None


def _tree_roles(names: list[str]) -> list[str] | None:
    if len(names) == 1:
        return ["board"]
    if len(names) == 2 and TURN.search(names[1]):
        return ["board", "turn"]
    if len(names) == 2 and DEPTH.search(names[1]):
        return ["board", "zero"]
    return None


def _names_in(code: CodeType) -> set[str]:
    inner = (_names_in(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return set(code.co_names).union(*inner)


def _entry(name: str, function: Any, task: str) -> Entry | None:
    code = getattr(inspect.unwrap(function), "__code__", None)
    if code is None or code.co_filename != FILENAME:
        return None
    every = inspect.signature(function).parameters.values()
    positional = [p for p in every if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]
    required = sum(p.default is p.empty for p in positional)
    roles_of, fewest = (_maze_roles, 2) if task == "maze" else (_tree_roles, 1)
    parameters = [p.name for p in positional[: max(required, fewest)]]
    # A decorator's bare (*args) wrapper hides the real parameters.
    if not positional and any(p.kind == p.VAR_POSITIONAL for p in every):
        parameters = ["_"] * fewest
    roles = roles_of(parameters)
    return roles and Entry(name, function, roles, parameters, _names_in(code), code.co_firstlineno)


def _on_new_instance(owner: type, method: str) -> Callable:
    def call(*arguments: Any) -> Any:
        return getattr(owner(), method)(*arguments)

    call.__wrapped__ = getattr(owner.__new__(owner), method)
    return call


def _callables(namespace: dict) -> list[tuple[str, Any]]:
    found = []
    for name, value in list(namespace.items()):
        if not isinstance(value, type):
            found.append((name, value))
        elif value.__module__ == "__main__" and _needs_no_arguments(value):
            public = (member for member in vars(value) if member[0] != "_")
            methods = (member for member in public if inspect.isfunction(getattr(value, member)))
            found += [(f"{name}.{method}", _on_new_instance(value, method)) for method in methods]
    return [(name, value) for name, value in found if callable(value)]


def _needs_no_arguments(owner: type) -> bool:
    try:
        inspect.signature(owner).bind()
        return not inspect.isabstract(owner)
    except (TypeError, ValueError):
        return False


def find_entries(namespace: dict, task: str) -> list[Entry]:
    """The likeliest first. Names only choose what to try; answers decide everything else."""
    entries = [e for name, value in _callables(namespace) if (e := _entry(name, value, task))]
    asked_for = "bfs" if task == "maze" else "count_nodes"
    # Another search that works must not hide a broken one of the name that the page asks for.
    if any(entry.name == asked_for for entry in entries):
        entries = [e for e in entries if e.name == asked_for or asked_for in e.uses]

    def likelihood(entry: Entry) -> tuple:
        name = entry.name.rpartition(".")[2]
        is_helper = any(name in other.uses for other in entries if other is not entry)
        takes_start = any(START.search(parameter) for parameter in entry.parameters)
        is_named = bool(LIKELY[task].search(name))
        entry.is_main = takes_start and not is_helper
        score = 2 * takes_start + 2 * is_named - is_helper
        return (name == asked_for, score, asked_for in name.lower(), entry.line)

    return sorted(entries, key=likelihood, reverse=True)
