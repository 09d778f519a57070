"""A maze as objects, for a search whose own classes are in another file or cannot be given a test."""

import json
from functools import cached_property
from types import FunctionType
from typing import Any, Callable

import meter
from stand_ins import Drawing
from substitutes import Point

# Top, right, bottom and left.
STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))
STEP_NAMES = ("up", "right", "down", "left")
# What a cell has until the search sets it.
UNSET = {"unmarked": False, "unlinked": None}
CONSTRUCTOR_WORK = 3000
# For a parameter that is none of the maze's business, such as a cell's width in pixels.
SOME_NUMBER = 10


def _nothing(*given: Any, **named: Any) -> None:
    pass


class _Posing:
    """Answers for each name in `_names` with what the judge has taken that name to mean."""

    _names: dict[str, tuple[str, bool]] = {}

    def _meaning(self, name: str) -> tuple[str, bool]:
        """The meaning, and whether the program calls it. A private name comes with its class's."""
        return self._names.get(name) or self._names.get(name[name.find("__") :], ("", False))

    def __getattr__(self, name: str) -> Any:
        meaning, is_called = self._meaning(name)
        if not meaning:
            raise AttributeError(name)
        value = _nothing if meaning == "shows" else self.member(meaning)
        return (lambda *given: value) if is_called and not callable(value) else value


class Sides(list):
    """A cell's four walls, by place or by name."""

    def __getitem__(self, side: Any) -> bool:
        return self.by_name[getattr(side, "name", side)] if type(side) is not int else super().__getitem__(side)

    def __contains__(self, side: Any) -> bool:
        return self[side]

    def get(self, side: Any, usual: Any = None) -> bool:
        return self[side]


class Cell(_Posing):
    def __init__(self, maze: "Maze", row: int, col: int) -> None:
        self._maze, self.row, self.col = maze, row, col

    def __repr__(self) -> str:
        # A field that holds another cell would go on to show all the rest.
        fields = (f"{name}={item}" for name, item in vars(self).items() if type(item) in (int, bool))
        return f"{type(self).__name__}({', '.join(fields)})"

    def _is_walled(self, side: int) -> bool:
        maze, (down, right) = self._maze, STEPS[side]
        return not (maze.is_floor(self.row, self.col) and maze.is_floor(self.row + down, self.col + right))

    def member(self, meaning: str) -> Any:
        maze, (kind, _, side) = self._maze, meaning.partition(" ")
        if kind in UNSET:
            return UNSET[kind]
        if side:
            return self._is_walled(int(side)) == (kind == "walled")
        if kind == "beside":
            return maze.neighbours(self)
        if kind == "sides":
            sides = Sides(map(self._is_walled, maze.style["sideOrder"]))
            sides.by_name = {name: self._is_walled(at) for name, at in maze.style["sideNames"].items()}
            return sides
        is_floor, place = maze.is_floor(self.row, self.col), maze.pair(self.row, self.col)
        return {
            "isWall": not is_floor, "isFloor": is_floor, "symbol": maze.symbols[self.row][self.col],
            "place": place, "first": place[0], "second": place[1], "row": self.row, "col": self.col,
        }[kind]


class Maze(_Posing, list):
    """Both the table and the object that holds it. `settings` is a `Posing` of posings.ts, as JSON."""

    def __init__(self, symbols: list, start: tuple, goal: tuple, settings: str, kind: type | None) -> None:
        style = json.loads(settings)
        self.symbols, self.style, self._names = symbols, style, style["members"]
        self.ends = start, goal
        self.items = symbols
        if fields := style["fields"]:
            plain = type("Cell", (Cell,), {"_names": fields})
            meter.work += len(symbols) * len(symbols[0])
            make = _maker(kind, plain) if kind else plain
            self.items = [[make(self, r, c) for c in range(len(row))] for r, row in enumerate(symbols)]
        super().__init__(map(list, zip(*self.items)) if style["isTurned"] else self.items)

    def is_inside(self, row: int, col: int) -> bool:
        return 0 <= row < len(self.symbols) and 0 <= col < len(self.symbols[0])

    def is_floor(self, row: int, col: int) -> bool:
        return self.is_inside(row, col) and self.symbols[row][col] != self.style["wall"]

    def pair(self, row: int, col: int) -> Point:
        return Point((col, row) if self.style["isXY"] else (row, col))

    def node(self, row: int, col: int) -> Any:
        """A place in the maze, as the search is given it."""
        return self.items[row][col] if self.style["nodes"] == "cells" else self.pair(row, col)

    def located(self, given: tuple) -> tuple[int, int]:
        """The row and column that some arguments begin with."""
        if isinstance(given[0], Cell):
            return given[0].row, given[0].col
        return self.pair(*(given[:2] if type(given[0]) is int else given[0]))

    def neighbours(self, *given: Any, **named: Any) -> list:
        row, col = self.located(given)
        beside = {name: (row + down, col + right) for name, (down, right) in zip(STEP_NAMES, STEPS)}
        nodes = {name: self.node(*cell) for name, cell in beside.items() if self.is_floor(*cell)}
        costs = [(node, 1) for node in nodes.values()]
        return {"moves": list(nodes.items()), "costs": costs}.get(self.style["nodes"], list(nodes.values()))

    def __getitem__(self, index: Any) -> Any:
        return self.at(index) if isinstance(index, tuple) else super().__getitem__(index)

    def at(self, *given: Any) -> Any:
        row, col = self.located(given)
        return self.items[row][col]

    def member(self, meaning: str) -> Any:
        return self._members[meaning]

    @cached_property
    def _members(self) -> dict[str, Any]:
        sizes = (len(self.symbols), len(self.symbols[0]))[:: -1 if self.style["swapsSizes"] else 1]
        return {
            "maze": self, "screen": Drawing(""), "rows": sizes[0], "cols": sizes[1], "side": sizes[0],
            "shape": self.pair(*sizes), "start": self.node(*self.ends[0]), "goal": self.node(*self.ends[1]),
            "neighbours": self.neighbours, "at": self.at, "cost": 1,
            "estimate": lambda a, b: abs(a[0] - b[0]) + abs(a[1] - b[1]),
            "isWall": lambda *given: not self.is_floor(*self.located(given)),
            "isFloor": lambda *given: self.is_floor(*self.located(given)),
            "isInside": lambda *given: self.is_inside(*self.located(given)),
            "isGoal": lambda *given: self.located(given) == self.ends[1],
        }


def _arguments_for(made: _Posing, constructor: Callable) -> dict:
    code = getattr(constructor, "__code__", None)
    names = code.co_varnames[1 : code.co_argcount] if code else ()
    required = names[: len(names) - len(getattr(constructor, "__defaults__", None) or ())]
    known = {name: made.member(meaning) for name in names if (meaning := made._meaning(name)[0])}
    return dict.fromkeys(required, SOME_NUMBER) | known


def _construct(made: _Posing, kind: type) -> None:
    """Runs the class's constructor without its methods, and drops the fields that a test is to set."""
    fields = vars(made)
    before = dict(fields)
    methods = [name for name, member in vars(kind).items() if type(member) is FunctionType]
    fields.update(dict.fromkeys(methods, _nothing))
    with meter.aside(CONSTRUCTOR_WORK):
        kind.__init__(made, **_arguments_for(made, kind.__init__))
    for name in list(fields):
        meaning = made._meaning(name)[0]
        if (meaning or name in methods) and meaning not in ("shows", *UNSET):
            del fields[name]
    fields.update(before)


def _maker(kind: type, plain: type) -> Callable[[Maze, int, int], Cell]:
    """Makes cells that have the methods of the program's own class."""
    both = type(kind.__name__, (kind, plain), {})

    def make(maze: Maze, row: int, col: int) -> Cell:
        cell = object.__new__(both)
        Cell.__init__(cell, maze, row, col)
        _construct(cell, kind)
        return cell

    return make


def holding(kind: type, maze: Maze) -> Any:
    """An object of the program's class, whose maze is this one."""
    members = {"_names": maze._names, "member": lambda _, meaning: maze.member(meaning)}
    made = object.__new__(type(kind.__name__, (_Posing, kind), members))
    _construct(made, kind)
    return made
