"""Notices maze cells in whatever the reader's code reads and stores."""

from collections import deque
from collections.abc import Sequence
from typing import Any

Cell = tuple[int, int]

# Larger collections are shown but not followed: copying one at every line would take too long.
MAX_FOLLOWED = 20_000
COLLECTIONS = (list, deque, set, frozenset, dict, bytearray)
# The first two are only for speed.
LISTED = (tuple, list, Sequence)
FIELDS = (("row", "col"), ("row", "column"), ("r", "c"), ("x", "y"), ("i", "j"))
DIRECTIONS = {(-1, 0), (1, 0), (0, -1), (0, 1)}


class Row(list):
    """A maze row that notes each read, with the indexes as they were written."""

    __slots__ = ("grid",)

    def __getitem__(self, column: Any) -> Any:
        if type(column) is int:
            self.grid.looks.append((self.grid.row, column))
        return list.__getitem__(self, column)

    def __deepcopy__(self, memo: dict) -> list:
        return self.copy()


class TextRow(str):
    """The same for a row that is a string."""

    def __getitem__(self, column: Any) -> str:
        if type(column) is int:
            self.grid.looks.append((self.grid.row, column))
        return str.__getitem__(self, column)

    def __deepcopy__(self, memo: dict) -> str:
        return str(self)


class Grid(list):
    __slots__ = ("looks", "row")

    def __init__(self, rows: list) -> None:
        super().__init__(TextRow(row) if type(row) is str else Row(row) for row in rows)
        self.looks: list[Cell] = []
        self.row = 0
        for row in list.__iter__(self):
            row.grid = self

    def __getitem__(self, row: Any) -> Any:
        if type(row) is int:
            self.row = row
            if not -len(self) <= row < len(self):
                self.looks.append((row, 0))
        return list.__getitem__(self, row)

    def __iter__(self) -> Any:
        for self.row, row in enumerate(list.__iter__(self)):
            yield row

    def __deepcopy__(self, memo: dict) -> list:
        return [row.__deepcopy__(memo) for row in self.copy()]


def as_cell(value: Any) -> Cell | None:
    if type(value) is int:
        return None
    if isinstance(value, LISTED):
        is_pair = len(value) == 2 and type(value[0]) is type(value[1]) is int
        return tuple(value) if is_pair else None
    if isinstance(value, complex):
        return int(value.real), int(value.imag)
    fields = getattr(value, "__dict__", None)
    if fields is None and hasattr(type(value), "__slots__"):
        fields = {name: getattr(value, name, None) for name in value.__slots__}
    if type(fields) is dict:
        for pair in FIELDS:
            if pair[0] in fields and pair[1] in fields:
                # Either of x and y may be the row; it is the one that comes first.
                order = [name for name in fields if name in pair] if "x" in pair else pair
                return as_cell([fields[name] for name in order])
        pairs = [v for v in fields.values() if isinstance(v, LISTED)] + [[*fields.values()]]
        return next(filter(None, map(as_cell, pairs)), None)
    return None


def readings(item: Any, cols: int) -> dict[str, Cell]:
    """Each way to see a cell in a queue entry: (r, c, 3) and (3, r, c) look alike."""
    if type(item) is int:
        return {"flat": divmod(item, cols)}
    if cell := as_cell(item):
        return {"whole": cell}
    found = {}
    if isinstance(item, (tuple, list)) and item:
        ways = {"first": item[0], "last": item[-1], "head": item[:2], "tail": item[-2:]}
        if 2 < len(item) < 6:
            ways |= {"second": item[1], "middle": item[1:3]}
        found = {way: cell for way, part in ways.items() if (cell := as_cell(part))}
    return found


def matches(value: Any, copy: Any) -> bool:
    """Whether a collection is still as its snapshot has it. Most lines change none."""
    if type(copy) is int:
        return len(value) == copy
    return (list(value) if isinstance(value, (deque, bytearray)) else value) == copy


def snapshot(value: Any, rows: int) -> Any:
    """A copy to compare with at the next line, or None if the value is no collection."""
    if not isinstance(value, COLLECTIONS):
        return None
    if len(value) > MAX_FOLLOWED:
        return len(value)
    if isinstance(value, (set, frozenset)):
        return set(value)
    if isinstance(value, dict):
        return dict(value)
    items = list.copy(value) if isinstance(value, list) else list(value)
    if items and len(items) == rows and all(isinstance(row, (list, bytearray)) for row in items):
        fits = rows * len(items[0]) <= MAX_FOLLOWED
        return [row.copy() for row in items] if fits else len(items)
    return items


def _is_table(items: Any, rows: int, cols: int) -> bool:
    return len(items) == rows and all(
        isinstance(row, (list, bytearray)) and len(row) == cols for row in items
    )


def _differences(before: Any, after: Any) -> list[int]:
    return [at for at, (old, new) in enumerate(zip(before, after)) if old != new]


def added_cells(
    before: Any, after: Any, rows: int, cols: int, in_place: bool
) -> list[tuple[str, Cell]]:
    """The cells that a collection gained or a table changed, each with the way it was read."""
    if not isinstance(after, (list, set, dict)):
        return []
    if type(before) is not type(after):
        before = type(after)()
    if isinstance(after, list):
        if not in_place and _is_table(after, rows, cols):
            return []
        if _is_table(before, rows, cols) and _is_table(after, rows, cols):
            changed = _differences(before, after)
            return [("table", (r, c)) for r in changed for c in _differences(before[r], after[r])]
        if in_place and len(before) == len(after) == rows * cols:
            return [("table", divmod(at, cols)) for at in _differences(before, after)]
        if after[: len(before)] == before:
            new = after[len(before) :]
        elif end_taken(before, after):
            new = []
        else:
            known = set(map(id, before))
            new = [item for item in after if id(item) not in known]
    elif isinstance(after, dict):
        new = [key for key in after if key not in before or before[key] is not after[key]]
    else:
        new = after - before
    # A new list of numbers is more likely one queue entry than many flat indexes.
    items = (item for item in new if in_place or type(item) is not int)
    found = [pair for item in items for pair in readings(item, cols).items()]
    return [] if DIRECTIONS <= {cell for _, cell in found} else found


def end_taken(before: Any, after: Any) -> str | None:
    """Which end of a sequence just lost its entry, if that can be told."""
    if isinstance(before, list) and isinstance(after, list) and len(before) == len(after) + 1:
        front, back = before[1:] == after, before[:-1] == after
        if front != back:
            return "front" if front else "back"
    return None


def holds_twice(items: Any, cols: int) -> bool:
    """Whether a sequence's newest entry names a cell that it already holds."""
    if not isinstance(items, list) or len(items) < 2 or type(items[-1]) is int:
        return False
    newest = readings(items[-1], cols)
    # Repeats come in quick succession, so only the latest few are compared.
    return bool(newest) and any(readings(item, cols) == newest for item in items[-4:-1])
