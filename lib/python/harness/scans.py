"""Charges for going through a list that keeps growing, which Python does with no loop turn to count."""

import ast
from collections import deque
from types import FrameType

from symbols import name_of
from syntax import nodes_in

# So many items are free to go through, which is far more than a search of a tiny case keeps.
COMPARING, COPYING = 1000, 4000
# The work for each further item, at each of the meter's checks.
RATE = 10
CALLS = dict.fromkeys(("count", "index", "max", "min", "remove", "set", "sort", "sorted", "sum"), COMPARING)
CALLS |= dict.fromkeys(("copy", "insert", "list", "tuple"), COPYING)
FRAMES = 3

# By the name of a variable or a field.
_free: dict[str, int] = {}
_lengths: dict[str, int] = {}


def _gone_through(node: ast.AST) -> list[tuple[ast.AST, int | None]]:
    match node:
        case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[items]):
            return [(items, COMPARING)]
        case ast.BinOp(op=ast.Add(), left=left, right=right):
            return [(left, COPYING), (right, COPYING)]
        case ast.Subscript(slice=ast.Slice(), value=items) | ast.Starred(value=items):
            return [(items, COPYING)]
        case ast.Call(func=ast.Attribute(attr=name, value=items)) | ast.Call(func=ast.Name(id=name), args=[items]):
            return [(items, CALLS.get(name))]
    return []


def watch(tree: ast.Module) -> None:
    found = [(name_of(items), free) for node in nodes_in(tree) for items, free in _gone_through(node)]
    _free.clear()
    _free.update(sorted(filter(all, found), reverse=True))


def forget() -> None:
    _lengths.clear()


def work_in(frame: FrameType) -> int:
    """A list that has stopped growing is free, since it may have been gone through only once."""
    scopes = [frame.f_globals]
    for _ in range(FRAMES):
        if frame.f_globals is scopes[0]:
            scopes += [frame.f_locals, getattr(frame.f_locals.get("self"), "__dict__", {})]
            frame = frame.f_back
    work = 0
    for name, free in _free.items():
        lengths = [len(items) for scope in scopes if type(items := scope.get(name)) in (list, deque, tuple)]
        if (length := max(lengths, default=0)) > _lengths.get(name, free):
            _lengths[name] = length
            work += RATE * (length - free)
    return work
