"""Records a run line by line. A step holds only what changed since the step before."""

import ast
import json
from itertools import pairwise
from time import monotonic
from types import FrameType, ModuleType
from typing import Any, Callable

import cells
from values import FILENAME, Output, shown

MAX_VARIABLES = 40
MAX_CELLS = 400
# However slow the machine, this many steps are kept.
MIN_STEPS = 300
UNSET = object()


def name_pairs(tree: ast.AST) -> set[tuple[str, str]]:
    """Names bound one after the other, as a row and a column nearly always are."""
    bound = [
        (node.lineno, node.col_offset, node.arg if isinstance(node, ast.arg) else node.id)
        for node in ast.walk(tree)
        if isinstance(node, ast.arg)
        or isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    ]
    return set(pairwise(name for _, _, name in sorted(bound)))


def _is_data(name: str, value: Any) -> bool:
    return name[:2] != "__" and name[0] != "." and not (
        callable(value) or isinstance(value, ModuleType)
    )


def _board(value: Any) -> str | None:
    if isinstance(value, (list, tuple, str)) and len(value) == 9:
        if all(type(mark) is str and mark in ("o", "x", "-") for mark in value):
            return "".join(value)
    return None


class Recorder:
    def __init__(
        self,
        emit: Callable[[str], None],
        output: Output,
        pairs: set[tuple[str, str]],
        limit: dict,
        when_full: Callable[[], None],
        grid: cells.Grid | None,
    ) -> None:
        self.emit, self.output, self.pairs, self.when_full = emit, output, pairs, when_full
        self.most, self.deadline = limit["steps"], monotonic() + limit["seconds"]
        self.grid = grid
        self.rows, self.cols = (len(grid), len(grid.copy()[0])) if grid else (0, 0)
        self.count = 0
        self.is_full = False
        # For each open call, its variables as last seen: name -> (value, snapshot, text).
        self.stack: list[dict[str, tuple]] = []
        # Collections by the name they go by, so that recursion does not see them afresh.
        self.followed: dict[str, tuple] = {}
        self.places: dict[str, cells.Cell] = {}

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Callable | None:
        if frame.f_code.co_filename != FILENAME or self.is_full:
            return None
        self.stack.append({})
        return self.on_line

    def on_line(self, frame: FrameType, event: str, argument: Any) -> Callable | None:
        if self.is_full:
            return None
        # A generator expression returns once per item, which would only repeat its line.
        if event == "line" or event == "return" and frame.f_code.co_name != "<genexpr>":
            try:
                self.emit(json.dumps(self.step(frame, event == "return")))
                self.count += 1
            except Exception:
                # An odd value, or no room left on the stack: the reader's code is not to blame.
                self.most = self.count
        if event == "return":
            self.stack.pop()
        if self.count >= self.most or self.count >= MIN_STEPS and monotonic() > self.deadline:
            self.is_full = True
            self.when_full()
        return self.on_line

    def step(self, frame: FrameType, leaves: bool) -> dict:
        step = {"line": frame.f_lineno or 1, "name": frame.f_code.co_name, "depth": len(self.stack)}
        named = [pair for pair in frame.f_locals.items() if _is_data(*pair)]
        variables = dict(named[:MAX_VARIABLES])
        changes = {
            "enters": not self.stack[-1],
            "leaves": leaves,
            "set": self.changed_variables(variables),
            "printed": self.output.take(),
        }
        if self.grid is None:
            boards = (_board(variables[name]) for name in reversed(changes["set"]))
            changes["board"] = next(filter(None, boards), None)
        else:
            changes |= self.changed_cells(frame, variables)
        return step | {key: value for key, value in changes.items() if value}

    def changed_variables(self, variables: dict) -> dict[str, str]:
        seen, changed = self.stack[-1], {}
        seen[""] = ()
        for name, value in variables.items():
            old, old_copy, old_text = seen.get(name, (UNSET, None, None))
            copy = cells.snapshot(value, self.rows)
            if value is old and copy == old_copy and not hasattr(value, "__dict__"):
                continue
            text = shown(value)
            seen[name] = (value, copy, text)
            if text != old_text:
                changed[name] = text
        return changed

    def changed_cells(self, frame: FrameType, variables: dict) -> dict:
        looks = self.grid.looks[:MAX_CELLS]
        self.grid.looks.clear()
        changes = {"looks": looks, "at": self.moved(frame.f_code.co_name, variables), "added": {}}
        for name, value in self.collections(frame, variables):
            old, before = self.followed.get(name, (UNSET, None))
            after = cells.snapshot(value, self.rows)
            self.followed[name] = (value, after)
            if after is None or after == before:
                continue
            in_place = value is old
            added = cells.added_cells(before, after, self.rows, self.cols, in_place)[:MAX_CELLS]
            for way, cell in added:
                changes["added"].setdefault(f"{name}:{way}", []).append(cell)
            if in_place and added and cells.holds_twice(after, self.cols):
                changes["twice"] = True
            if in_place and (end := cells.end_taken(before, after)):
                changes["took"] = end
        return changes

    def collections(self, frame: FrameType, variables: dict) -> list[tuple[str, Any]]:
        shared = {name: frame.f_globals.get(name) for name in frame.f_code.co_names}
        found = [pair for pair in (shared | variables).items() if _is_data(*pair)]
        # One level into objects, where a queue.Queue or the reader's own class keeps its cells.
        owners = [value for _, value in found if type(getattr(value, "__dict__", None)) is dict]
        fields = (pair for owner in owners for pair in vars(owner).items())
        return found + [(f".{name}", item) for name, item in fields]

    def moved(self, function: str, variables: dict) -> dict[str, cells.Cell]:
        """The variables, alone or in pairs, that now name a different cell."""
        places = {name: cells.as_cell(value) for name, value in variables.items()}
        for first, second in self.pairs:
            if first in variables and second in variables:
                places[f"{first},{second}"] = cells.as_cell((variables[first], variables[second]))
        moved = {}
        for name, cell in places.items():
            key = f"{function}:{name}"
            if cell and self.places.get(key) != cell:
                self.places[key] = moved[key] = cell
        return moved
