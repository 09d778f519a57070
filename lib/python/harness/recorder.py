"""Records a run line by line. A step holds only what changed since the step before."""

import ast
import json
from itertools import chain, islice, pairwise
from math import inf
from time import monotonic
from types import FrameType, ModuleType
from typing import Any, Callable, Iterator

import cells
from cells import matches
from streams import Output
from stand_in_game import Game
from syntax import nodes_in
from values import FILENAME, shown

MAX_VARIABLES = 60
MAX_CELLS = 400
# However slow the machine, this many steps are recorded.
FIRST_STEPS = 600
UNSET = object()
SCALARS = {int, float, bool, str, tuple, complex, type(None)}


def name_pairs(tree: ast.AST) -> set[tuple[str, str]]:
    """Names bound one after the other, as a row and a column nearly always are."""
    bound = [
        (node.lineno, node.col_offset, node.arg if isinstance(node, ast.arg) else node.id)
        for node in nodes_in(tree)
        if isinstance(node, ast.arg)
        or isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    ]
    return set(pairwise(name for _, _, name in sorted(bound)))


def _is_data(name: str, value: Any) -> bool:
    return name[0] != "." and not (callable(value) or isinstance(value, ModuleType))


def _board(value: Any, marks: list) -> str | None:
    """A board in the program's own marks for O and X, as the page writes it."""
    if type(value) is Game:
        value = value._table
    if type(value) is dict:
        value = list(value.values())
    if type(value) is list and len(value) == 3 and all(type(row) is list for row in value):
        value = sum(value, [])
    if isinstance(value, (list, tuple, str)) and len(value) == 9:
        if all(type(mark) in SCALARS and type(mark) is not tuple for mark in value):
            return "".join("ox"[marks.index(mark)] if mark in marks else "-" for mark in value)
    return None


class Recorder:
    def __init__(
        self,
        emit: Callable[[str], None],
        output: Output,
        pairs: set[tuple[str, str]],
        wanted: dict,
        when_full: Callable[[], None],
    ) -> None:
        self.emit, self.output, self.pairs, self.when_full = emit, output, pairs, when_full
        # The clock only shortens a replay. A recording that an experiment reads has none.
        self.most, self.deadline = wanted["steps"], monotonic() + wanted.get("seconds", inf)
        self.rows, self.cols = wanted.get("size", (0, 0))
        self.marks = wanted.get("marks")
        self.grid: cells.Grid | None = None
        self.count = 0
        self.is_full = False
        # For each open call, its variables as last seen: name -> (value, snapshot, text).
        self.stack: list[dict[str, tuple] | None] = []
        self.last_depth = 0
        # Collections by the name they go by, so that recursion does not see them afresh.
        self.followed: dict[str, tuple] = {}
        self.places: dict[str, cells.Cell] = {}

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Callable | None:
        if frame.f_code.co_filename != FILENAME or self.is_full:
            return None
        self.stack.append(None)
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
        is_late = self.count > FIRST_STEPS and monotonic() > self.deadline
        if self.count >= self.most or is_late:
            self.is_full = True
            self.when_full()
        return self.on_line

    def step(self, frame: FrameType, leaves: bool) -> dict:
        step = {"line": frame.f_lineno or 1, "name": frame.f_code.co_name, "depth": len(self.stack)}
        named = (item for item in frame.f_locals.items() if item[0][:2] != "__")
        variables = dict(islice(named, MAX_VARIABLES))
        enters = self.stack[-1] is None
        if enters:
            self.stack[-1] = {}
        changed = self.changed_variables(variables)
        printed = self.output.take()
        changes = {"enters": enters, "leaves": leaves, "set": changed, "printed": printed}
        if self.marks:
            changes["board"] = self.board_in(frame, variables, changed)
        elif self.rows:
            # Back in a caller, every variable may name a different cell from the callee's.
            suspects = changed if len(self.stack) == self.last_depth else variables
            changes["at"] = self.moved(frame.f_code.co_name, variables, suspects)
            changes |= self.changed_cells(frame, variables)
        self.last_depth = len(self.stack)
        return step | {key: value for key, value in changes.items() if value}

    def board_in(self, frame: FrameType, variables: dict, changed: dict) -> str | None:
        """A local board that has just changed, or else one in a global or a field."""
        shared = (value for name, value in self.collections(frame, variables) if name not in variables)
        for value in chain((variables[name] for name in reversed(changed)), shared):
            if (board := _board(value, self.marks)) and board.strip("-"):
                return board
        return None

    def changed_variables(self, variables: dict) -> dict[str, str]:
        seen, changed = self.stack[-1], {}
        for name, value in variables.items():
            old, copy, old_text = seen.get(name, (UNSET, None, None))
            is_same = value is old and (
                type(value) in SCALARS if copy is None else matches(value, copy)
            )
            if is_same or not _is_data(name, value):
                continue
            text = shown(value)
            seen[name] = (value, cells.snapshot(value, self.rows), text)
            if text != old_text:
                changed[name] = text
        return changed

    def changed_cells(self, frame: FrameType, variables: dict) -> dict:
        changes: dict = {"added": {}}
        if self.grid:
            changes["looks"] = self.grid.looks[:MAX_CELLS]
            self.grid.looks.clear()
        for name, value in self.collections(frame, variables):
            old, before = self.followed.get(name, (UNSET, None))
            in_place = value is old
            if in_place and matches(value, before):
                continue
            after = cells.snapshot(value, self.rows)
            self.followed[name] = (value, after)
            added = cells.added_cells(before, after, self.rows, self.cols, in_place)[:MAX_CELLS]
            for way, cell in added:
                changes["added"].setdefault(f"{name}:{way}", []).append(cell)
            if in_place and added and cells.holds_twice(after, self.cols):
                changes["twice"] = True
            if in_place and (end := cells.end_taken(before, after)):
                changes["took"] = end
        return changes

    def collections(self, frame: FrameType, variables: dict) -> Iterator[tuple[str, Any]]:
        module = frame.f_globals
        shared = {name: module[name] for name in frame.f_code.co_names if name in module}
        for name, value in (shared | variables).items():
            if isinstance(value, cells.COLLECTIONS):
                yield name, value
            elif type(value) not in SCALARS and _is_data(name, value):
                # One level into objects, where a queue.Queue or the reader's class keeps its cells.
                for field, item in getattr(value, "__dict__", {}).items():
                    if isinstance(item, cells.COLLECTIONS):
                        yield f".{field}", item

    def moved(self, function: str, variables: dict, suspects: dict) -> dict[str, cells.Cell]:
        """The variables, alone or in pairs, that now name a different cell."""
        if not suspects:
            return {}
        places = {name: cells.as_cell(variables[name]) for name in suspects}
        for first, second in self.pairs:
            if (first in suspects or second in suspects) and first in variables:
                pair = (variables[first], variables.get(second))
                places[f"{first},{second}"] = cells.as_cell(pair)
        moved = {}
        for name, cell in places.items():
            if cell and self.places.get(key := f"{function}:{name}") != cell:
                self.places[key] = moved[key] = cell
        return moved
