"""Finds the calls with which a search shows each of its steps, so that a test can leave them out."""

import ast
from collections import Counter
from typing import Callable

from survey import FUNCTIONS, LOOPS, called_in
from symbols import name_of
from syntax import nodes_in

# The function that says whether such a call is to be made.
HOOK = "__shows__"
# A call that is made no more often than this may be showing the answer.
FIRST_FRAMES = 2
SCREENS = {"pygame", "plt", "screen", "stdscr", "win", "window", "canvas"}
EFFECTS = {
    *"add append appendleft clear discard extend insert pop popleft put get remove reverse".split(),
    *"setdefault sort update_neighbors heappush heappop shuffle setattr next input exit quit".split(),
}


def _root(node: ast.AST) -> str:
    while isinstance(node, (ast.Subscript, ast.Attribute)):
        node = node.value
    return getattr(node, "id", "")


def _has_effects(function: ast.FunctionDef) -> bool:
    nodes = nodes_in(function)
    own = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)} | SCREENS
    for node in nodes:
        if isinstance(node, (ast.Global, ast.Nonlocal, ast.Raise, ast.Yield, ast.YieldFrom)):
            return True
        if isinstance(node, (ast.Subscript, ast.Attribute)) and not isinstance(node.ctx, ast.Load):
            if _root(node) not in own:
                return True
        if isinstance(node, ast.Call) and name_of(node.func) in EFFECTS and _root(node.func) not in own:
            return True
    return False


def only_showing(tree: ast.Module) -> set[str]:
    """The functions that loop, themselves or through others, and change nothing."""
    def with_callers(names: set[str]) -> set[str]:
        while more := {name for name, called in calls if called & names} - names:
            names |= more
        return names

    functions = [node for node in nodes_in(tree) if isinstance(node, FUNCTIONS)]
    calls = [(f.name, called_in(f)) for f in functions]
    loops = {f.name for f in functions if any(isinstance(node, LOOPS) for node in nodes_in(f))}
    recursive = {name for name, called in calls if name in called}
    changing = {f.name for f in functions if _has_effects(f)}
    return with_callers(loops) - with_callers(changing | recursive)


def mark_frames(tree: ast.Module, showing: set[str]) -> bool:
    """Makes each call of those in a `while` loop or a recursion ask the hook first, and says if there is one."""
    repeated = [
        node for node in (nodes_in(tree) if showing else ())
        if isinstance(node, ast.While) or isinstance(node, FUNCTIONS) and node.name in called_in(node)
    ]
    frames = {
        node for outer in repeated for node in nodes_in(outer)
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call) and name_of(node.value.func) in showing
    }
    for frame in frames:
        asks = ast.Call(ast.Name(HOOK, ast.Load()), [ast.Constant(frame.lineno)], [])
        frame.value = ast.copy_location(ast.BoolOp(ast.And(), [asks, frame.value]), frame.value)
    return bool(frames)


def frame_limit(is_quiet: bool) -> Callable[[int], bool]:
    shown: Counter = Counter()

    def shows(line: int) -> bool:
        shown[line] += is_quiet
        return shown[line] <= FIRST_FRAMES

    return shows
