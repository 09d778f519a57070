"""Arrays of one or two axes that act as numpy's do. Any use that is not provided for ends the run."""

import math
import operator
from collections.abc import Sequence
from typing import Any, Callable, NoReturn

import meter

MAX_CELLS = 2_000_000
CELLS_PER_WORK = 20
SCALARS = (int, float, bool, str)
KINDS = {kind: kind for kind in (int, float, bool)} | {"int": int, "float": float, "bool": bool}
Cast = Callable[[Any], Any]


def needs_numpy(*given: Any) -> NoReturn:
    meter.lacks("module", "numpy")


def strictly(function: Callable) -> Callable:
    """An argument that is not provided for is no mistake of the program's."""
    def call(*given: Any, **named: Any) -> Any:
        try:
            return function(*given, **named)
        except (TypeError, ValueError, ArithmeticError):
            needs_numpy()

    return call


def cast_for(items: list, dtype: Any = None) -> Cast:
    """What turns a value into the array's own type."""
    kinds = set(map(type, items)) or {float}
    if dtype is None and kinds == {str}:
        width = max(1, *map(len, items))
        return lambda value: str(value)[:width]
    if dtype is not None:
        return isinstance(dtype, (type, str)) and KINDS.get(dtype) or needs_numpy()
    return next(kind for kind in (float, int, bool) if kind in kinds) if kinds <= KINDS.keys() else needs_numpy()


def filled(items: list, shape: tuple, cast: Cast | None = None) -> "Array":
    cast = cast or cast_for(items)
    meter.work += 1 + len(items) // CELLS_PER_WORK
    return Array(list(map(cast, items)), range(len(items)), shape, cast)


def array(given: Any, dtype: Any = None, copy: bool = True) -> "Array":
    if type(given) is Array:
        return filled(given.items(), given.shape, given._cast if dtype is None else cast_for(given.items(), dtype))
    is_line = lambda line: isinstance(line, (list, tuple, range, Array))
    if not is_line(given):
        needs_numpy()
    is_table = len(given) > 0 and all(is_line(row) and len(row) == len(given[0]) for row in given)
    items = [item for row in given for item in row] if is_table else list(given)
    if not all(type(item) in SCALARS for item in items):
        needs_numpy()
    return filled(items, (len(given), len(given[0])) if is_table else (len(given),), cast_for(items, dtype))


def as_array(given: Any) -> "Array":
    return given if type(given) is Array else array(given)


def _within(index: int, size: int) -> int:
    if not -size <= index < size:
        raise IndexError(f"index {index} is out of bounds for an axis of size {size}")
    return index % size


class _Table:
    """A list of rows as one list, through which each read still reaches the row."""

    def __init__(self, rows: list) -> None:
        self.rows, self.cols = rows, len(rows[0])

    def __getitem__(self, at: int) -> Any:
        return self.rows[at // self.cols][at % self.cols]

    def __setitem__(self, at: int, value: Any) -> None:
        self.rows[at // self.cols][at % self.cols] = value


def over(rows: list) -> "Array":
    """A view of a test's own table. It stores anything, since the program's might be of any type."""
    return Array(_Table(rows), range(len(rows) * len(rows[0])), (len(rows), len(rows[0])), lambda value: value)


class Array(Sequence):
    """Its items are those at some `places` of a `store`, which a view shares."""

    def __init__(self, store: Any, places: Sequence[int], shape: tuple, cast: Cast) -> None:
        self._store, self._places, self.shape, self._cast = store, places, shape, cast
        self._rows: dict[int, Array] = {}

    ndim = property(lambda self: len(self.shape))
    size = property(lambda self: len(self._places))

    def items(self) -> list:
        store = self._store
        meter.work += 1 + len(self._places) // CELLS_PER_WORK
        return [store[at] for at in self._places]

    def view(self, places: Sequence[int], *shape: int) -> "Array":
        return Array(self._store, places, shape or (len(places),), self._cast)

    def _row(self, row: int) -> "Array":
        if row not in self._rows:
            first = _within(row, self.shape[0]) * self.shape[1]
            self._rows[row] = self.view(self._places[first : first + self.shape[1]])
        return self._rows[row]

    def _picked(self, index: Any) -> tuple["Array", bool]:
        """The part that an index names, and whether numpy would give a copy of it."""
        parts = tuple(index) if isinstance(index, tuple) else (index,)
        if len(parts) > self.ndim:
            needs_numpy()
        if all(type(part) in (int, slice) for part in parts):
            lines = [self._row(row)._places for row in range(len(self))] if self.ndim == 2 else [self._places]
            down, across = (0, *parts) if self.ndim == 1 else (*parts, slice(None))[:2]
            if type(down) is int:
                return self.view(lines[down][across]), False
            if type(across) is int:
                return self.view([line[across] for line in lines[down]]), False
            cut = [line[across] for line in lines[down]]
            return self.view([at for line in cut for at in line], len(cut), len(range(self.shape[1])[across])), False
        lists = [as_array(part) for part in parts]
        if len(lists) == 1 and lists[0].shape == self.shape and lists[0]._cast is bool:
            return self.view([at for at, is_wanted in zip(self._places, lists[0].items()) if is_wanted]), True
        if len(lists) < self.ndim or any(each._cast is not int or each.shape != (len(lists[0]),) for each in lists):
            needs_numpy()
        return self.view([self._place(cell) for cell in zip(*lists)]), True

    def _place(self, cell: tuple) -> int:
        line = self._row(cell[0]) if len(cell) == 2 else self
        return line._places[_within(cell[-1], line.shape[0])]

    def _is_cell(self, index: Any) -> bool:
        return isinstance(index, tuple) and len(index) == len(self.shape) and type(index[0]) is type(index[-1]) is int

    def __getitem__(self, index: Any) -> Any:
        meter.work += 1
        if type(index) is int:
            return self._row(index) if len(self.shape) == 2 else self._store[self._places[_within(index, self.shape[0])]]
        if self._is_cell(index):
            return self._store[self._place(index)]
        part, is_copy = self._picked(index)
        return part.copy() if is_copy else part

    def __setitem__(self, index: Any, value: Any) -> None:
        cell = (index,) if type(index) is int else index
        if self._is_cell(cell) and type(value) in SCALARS:
            self._store[self._place(cell)] = self._cast(value)
            return
        part = needs_numpy() if self._is_cell(cell) else self._picked(index)[0]
        for at, item in zip(part._places, part._beside(value)):
            self._store[at] = self._cast(item)

    def _beside(self, other: Any) -> list:
        """What goes with each item: one value for all, one for each column, or one for each."""
        if type(other) in SCALARS:
            return [other] * self.size
        other = as_array(other)
        if other.shape not in (self.shape, self.shape[1:]):
            needs_numpy()
        return other.items() * (self.size // max(1, other.size))

    def __len__(self) -> int:
        return self.shape[0]

    def __iter__(self) -> Any:
        return map(self.__getitem__, range(len(self)))

    def __contains__(self, value: Any) -> bool:
        return any(map(operator.eq, self.items(), self._beside(value)))

    def __bool__(self) -> bool:
        if not meter.is_called_by_program():
            return self.size > 0
        return bool(self.item())

    def __repr__(self) -> str:
        return repr(self.tolist())

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not meter.is_called_by_program():
            raise AttributeError(name)
        needs_numpy()

    def item(self) -> Any:
        return self.items()[0] if self.size == 1 else needs_numpy()

    def tolist(self) -> list:
        return [row.items() for row in self] if self.ndim == 2 else self.items()

    def copy(self, memo: dict | None = None) -> "Array":
        return filled(self.items(), self.shape, self._cast)

    __copy__ = __deepcopy__ = copy
    __int__ = lambda self: int(self.item())
    __abs__ = lambda self: self.mapped(abs)
    __neg__ = lambda self: self.mapped(operator.neg)
    __invert__ = lambda self: self.mapped(operator.not_) if self._cast is bool else needs_numpy()
    __hash__ = None

    def mapped(self, function: Callable, *others: list) -> "Array":
        items = strictly(list)(map(function, self.items(), *others))
        return filled(items, self.shape, None if items else self._cast)

    def fill(self, value: Any) -> None:
        self[:] = value

    @strictly
    def astype(self, dtype: Any) -> "Array":
        return array(self, dtype)

    @strictly
    def reshape(self, *shape: Any) -> "Array":
        sides = shape if type(shape[0]) is int else shape[0]
        sides = [self.size // -math.prod(sides) if side == -1 else side for side in sides]
        if len(sides) > 2 or math.prod(sides) != self.size:
            needs_numpy()
        # Only items that lie in order can be given another shape without a copy.
        return self.view(self._places, *sides) if type(self._places) is range and self._places.step == 1 else self.copy().reshape(sides)

    def ravel(self) -> "Array":
        return self.reshape(-1)

    def flatten(self) -> "Array":
        return self.copy().ravel()

    def transpose(self) -> "Array":
        cols = self.shape[-1]
        return self.view([at for col in range(cols) for at in self._places[col::cols]], *self.shape[::-1])

    T = property(transpose)

    @strictly
    def diagonal(self) -> "Array":
        return self.view([self._place((at, at)) for at in range(min(self.shape))]) if self.ndim == 2 else needs_numpy()

    def trace(self) -> Any:
        return self.diagonal().sum()

    def nonzero(self) -> tuple:
        cells = [divmod(at, self.shape[-1]) for at, item in enumerate(self.items()) if item]
        return tuple(filled([cell[axis] for cell in cells], (len(cells),), int) for axis in (0, 1)[-self.ndim :])


def _reducing(function: Callable[[list], Any]) -> Callable:
    def method(self: Array, axis: int | None = None) -> Any:
        if axis is None or self.ndim == 1:
            return function(self.items())
        return array([function(line.items()) for line in (self.T, self)[axis]])

    return strictly(method)


def _operating(function: Callable, is_swapped: bool = False) -> Callable:
    def method(self: Array, other: Any) -> Any:
        # The judge compares what it sees too, and wants a yes or no.
        if function in (operator.eq, operator.ne) and not meter.is_called_by_program():
            return function(id(self), id(other))
        # Sums of truths are truths there.
        if self._cast is bool and function in (operator.add, operator.sub):
            needs_numpy()
        return self.mapped((lambda a, b: function(b, a)) if is_swapped else function, self._beside(other))

    return method


def _in_place(method: Callable) -> Callable:
    return lambda self, other: self.__setitem__(slice(None), method(self, other)) or self


REDUCTIONS = {"all": all, "any": any, "sum": sum, "prod": math.prod, "max": max, "min": min} | {
    "argmax": lambda items: items.index(max(items)),
    "argmin": lambda items: items.index(min(items)),
}
for _name, _function in REDUCTIONS.items():
    setattr(Array, _name, _reducing(_function))
for _name in "eq ne lt le gt ge".split():
    setattr(Array, f"__{_name}__", _operating(getattr(operator, _name)))
for _name in "add sub mul truediv floordiv mod pow and or".split():
    _function = getattr(operator, f"__{_name}__")
    setattr(Array, f"__{_name}__", _operating(_function))
    setattr(Array, f"__r{_name}__", _operating(_function, is_swapped=True))
    setattr(Array, f"__i{_name}__", _in_place(_operating(_function)))
for _name in "matmul rmatmul xor rxor lshift rshift divmod float pos round".split():
    setattr(Array, f"__{_name}__", needs_numpy)
