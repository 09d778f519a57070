"""Finds the functions that could be the reader's answer, and how to call each."""

import inspect
import re
from annotationlib import Format
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from types import CodeType
from typing import Any, Callable

from roles import START, roles_of
from values import FILENAME

LIKELY = {
    "maze": re.compile(r"bfs|dfs|search|solve|short|path|reach|escape|find|dist|step", re.I),
    "tree": re.compile(r"count|nodes|depth|level|bfs|dfs|tree", re.I),
}
DISPLAY = re.compile(r"print|show|draw|display|visual|animat|test|demo", re.I)
HIDDEN = [inspect.Parameter(name, inspect.Parameter.POSITIONAL_ONLY) for name in ("a", "b")]


@dataclass
class Entry:
    name: str
    # Takes the value for each role.
    call: Callable[[dict], Any]
    # What each parameter stands for.
    roles: dict[str, str]
    # The names that its body mentions.
    uses: set[str]
    line: int
    # Whether it takes a start and nothing else calls it, so that it can hardly be a helper.
    is_main: bool = False


def _names_in(code: CodeType) -> set[str]:
    inner = (_names_in(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return set(code.co_names).union(*inner)


def _code_of(function: Any) -> CodeType | None:
    code = getattr(inspect.unwrap(function), "__code__", None) if callable(function) else None
    return code if code and code.co_filename == FILENAME else None


def _parameters(function: Callable) -> list[inspect.Parameter]:
    # Hints may use names that were never imported, which Python itself does not mind.
    every = list(inspect.signature(function, annotation_format=Format.STRING).parameters.values())
    named = [p for p in every if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    # A decorator's bare (*args) wrapper hides the real parameters.
    is_bare = every and not named and inspect.isfunction(function)
    return HIDDEN if is_bare else named


def _call(function: Callable, parameters: list[inspect.Parameter], given: dict) -> Any:
    """Passes arguments by position as far as it can, since a decorator may take no keywords."""
    passed = [p.name for p in parameters if p.name in given]
    leading = takewhile(lambda p: p.name in given and p.kind != p.KEYWORD_ONLY, parameters)
    positional = [given[p.name] for p in leading]
    return function(*positional, **{name: given[name] for name in passed[len(positional) :]})


def _entry(name: str, function: Callable, owner: type | None, task: str) -> Entry | None:
    """A method is called on a new instance, whose constructor may take some of the arguments."""
    code = _code_of(function)
    if code is None:
        return None
    own = _parameters(function)
    if own is HIDDEN and task == "tree":
        own = own[:1]
    built = _parameters(owner) if owner else []
    roles = roles_of(built + own, task)

    def call(values: dict) -> Any:
        given = {parameter: values[role] for parameter, role in roles.items()}
        target = getattr(_call(owner, built, given), name.split(".")[1]) if owner else function
        return _call(target, own, given)

    return roles and Entry(name, call, roles, _names_in(code), code.co_firstlineno)


def _callables(namespace: dict) -> Iterator[tuple[str, Any, type | None]]:
    for name, value in list(namespace.items()):
        if not isinstance(value, type):
            yield name, value, None
        elif value.__module__ == "__main__" and _can_be_built(value):
            for member in vars(value):
                if member[0] != "_" and inspect.isfunction(getattr(value, member, None)):
                    yield f"{name}.{member}", getattr(object.__new__(value), member), value


def _can_be_built(owner: type) -> bool:
    try:
        _parameters(owner)
        object.__new__(owner)
        return True
    except (TypeError, ValueError):
        return False


def find_entries(namespace: dict, task: str) -> list[Entry]:
    """The likeliest first. Names only choose what to try; answers decide everything else."""
    entries = [entry for found in _callables(namespace) if (entry := _entry(*found, task))]
    asked_for = "bfs" if task == "maze" else "count_nodes"
    # Another search that works must not hide a broken one of the name that the page asks for.
    if _code_of(namespace.get(asked_for)):
        entries = [e for e in entries if e.name == asked_for or asked_for in e.uses]

    def is_helper(entry: Entry) -> bool:
        name = entry.name.rpartition(".")[2]
        return any(name in other.uses for other in entries if other is not entry)

    def is_named(entry: Entry) -> bool:
        name = entry.name.rpartition(".")[2]
        return bool(LIKELY[task].search(name)) and not DISPLAY.search(name)

    def takes_start(entry: Entry) -> bool:
        return any(map(START.search, entry.roles))

    def likelihood(entry: Entry) -> tuple:
        score = 2 * takes_start(entry) + 2 * is_named(entry) - is_helper(entry)
        return entry.name == asked_for, score, asked_for in entry.name.lower(), entry.line

    for entry in entries:
        entry.is_main = takes_start(entry) and not is_helper(entry)
    # Nor may a helper that works hide a mistake in the search that calls it.
    has_search = any(entry.is_main and is_named(entry) for entry in entries)
    kept = [e for e in entries if not (has_search and is_helper(e)) or e.name == asked_for]
    return sorted(kept, key=likelihood, reverse=True)
