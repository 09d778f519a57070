"""As much of numpy as a search needs that only makes tables, and reads and writes their cells."""

import math
from collections.abc import Sequence
from itertools import product
from typing import Any, Callable

import meter

MAX_CELLS = 2_000_000
CELLS_PER_WORK = 20
KINDS = {kind: kind for kind in (int, float, bool)} | {"int": int, "float": float, "bool": bool}
WHOLE_ARRAY_USES = "eq ne lt gt le ge add radd iadd sub rsub mul rmul imul truediv neg invert and or"


def _needs_numpy(*given: Any) -> Any:
    meter.lacks("module", "numpy")


def _are_two_numbers(index: Any) -> bool:
    return type(index) in (tuple, list) and len(index) == 2 and type(index[0]) is type(index[1]) is int


def _is_cell(index: Any) -> bool:
    if type(index) is int:
        return False
    return isinstance(index, tuple) and _are_two_numbers(tuple(index)) or _needs_numpy()


def _only_for_cells(kind: type) -> type:
    """Whatever else an array can do ends the run."""
    def missing(array: Any, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        _needs_numpy()

    def barred(usual: Callable) -> Callable:
        return lambda *given: _needs_numpy() if meter.is_called_by_program() else usual(*given)

    kind.__getattr__ = missing
    for use in map("__{}__".format, WHOLE_ARRAY_USES.split()):
        setattr(kind, use, barred(getattr(kind, use, _needs_numpy)))
    return kind


@_only_for_cells
class _Row(list):
    """Turns what is stored into the array's own type, as numpy does."""

    def __init__(self, items: Any, cast: Callable[[Any], Any]) -> None:
        super().__init__(map(cast, items))
        self._cast = cast
        meter.work += len(self) // CELLS_PER_WORK

    def __getitem__(self, column: Any) -> Any:
        if type(column) is not int and meter.is_called_by_program():
            _needs_numpy()
        return super().__getitem__(column)

    def __setitem__(self, column: Any, value: Any) -> None:
        if type(column) is not int:
            _needs_numpy()
        super().__setitem__(column, self._cast(value))

    def copy(self, memo: dict | None = None) -> "_Row":
        return _Row(self, self._cast)

    __copy__ = __deepcopy__ = copy


@_only_for_cells
class Array(Sequence):
    """Has `shape` and `[row, column]`."""

    def __init__(self, rows: list) -> None:
        self._rows, self.shape = rows, (len(rows), len(rows[0]))

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Any:
        return iter(self._rows)

    def __getitem__(self, index: Any) -> Any:
        return self._rows[index[0]][index[1]] if _is_cell(index) else self._rows[index]

    def __contains__(self, value: Any) -> bool:
        return any(value in row for row in self._rows) if type(value) in (*KINDS, str) else _needs_numpy()

    def __setitem__(self, index: Any, value: Any) -> None:
        if not _is_cell(index):
            _needs_numpy()
        self._rows[index[0]][index[1]] = value

    def __repr__(self) -> str:
        return repr(self.tolist())

    def tolist(self) -> list:
        return [list(row) for row in self._rows]

    def copy(self, memo: dict | None = None) -> "Array":
        return Array([list(row) if type(row) is not _Row else row.copy() for row in self._rows])

    __copy__ = __deepcopy__ = copy


def _cast_for(items: list, dtype: Any) -> Callable[[Any], Any]:
    kinds = set(map(type, items))
    if dtype is not None:
        return isinstance(dtype, (type, str)) and KINDS.get(dtype) or _needs_numpy()
    if kinds == {str}:
        width = max(1, *map(len, items))
        return lambda value: str(value)[:width]
    return next(kind for kind in (float, int, bool) if kind in kinds) if kinds <= KINDS.keys() else _needs_numpy()


def array(rows: Any, dtype: Any = None) -> Array:
    is_table = isinstance(rows, (list, tuple, Array)) and len(rows) > 0 and all(
        isinstance(row, (list, tuple)) and len(row) == len(rows[0]) > 0 for row in rows
    )
    if not is_table:
        _needs_numpy()
    cast = _cast_for([item for row in rows for item in row], dtype)
    return Array([_Row(row, cast) for row in rows])


def full(shape: Any, fill_value: Any, dtype: Any = None) -> Array:
    if not _are_two_numbers(shape) or min(shape) < 1 or math.prod(shape) > MAX_CELLS:
        _needs_numpy()
    cast = _cast_for([fill_value], dtype)
    return Array([_Row([fill_value] * shape[1], cast) for _ in range(shape[0])])


def full_like(model: Any, fill_value: Any, dtype: Any = None) -> Array:
    model = array(model)
    return full(model.shape, fill_value, type(model[0, 0]) if dtype is None else dtype)


def _matches(table: Array, value: Any) -> Array:
    return Array([_Row((item == value for item in row), bool) for row in table]) if type(value) in (*KINDS, str) else _needs_numpy()


def argwhere(table: Array) -> list:
    found = [(r, c) for r, row in enumerate(array(table)) for c, item in enumerate(row) if item]
    return [_Row(cell, int) for cell in found]


Array.__eq__ = lambda table, value: _matches(table, value) if meter.is_called_by_program() else table is value


def array_equal(first: Any, second: Any) -> bool:
    if not (_are_two_numbers(first) and _are_two_numbers(second)):
        _needs_numpy()
    return list(first) == list(second)


def _of_number(function: Callable[[float], float]) -> Callable[[Any], float]:
    return lambda number: function(number) if type(number) in (int, float) else _needs_numpy()


def _strictly(function: Callable) -> Callable:
    """An argument that is not provided for is no mistake of the program's."""
    def call(*given: Any, **named: Any) -> Any:
        try:
            return function(*given, **named)
        except (TypeError, ValueError, OverflowError):
            _needs_numpy()

    return call


NUMPY = {"inf": math.inf, "ndarray": Array, "int32": int, "int64": int, "float64": float, "bool_": bool} | {
    name: _strictly(function)
    for name, function in {
        "array": array,
        "asarray": array,
        "matrix": array,
        "copy": array,
        "shape": lambda table: array(table).shape,
        "ndindex": lambda *shape: product(*map(range, shape if len(shape) > 1 else shape[0])),
        "argwhere": argwhere,
        "where": lambda table: tuple(_Row((cell[axis] for cell in argwhere(table)), int) for axis in (0, 1)),
        "full": full,
        "zeros": lambda shape, dtype=float: full(shape, 0, dtype),
        "ones": lambda shape, dtype=float: full(shape, 1, dtype),
        "full_like": full_like,
        "zeros_like": lambda model, dtype=None: full_like(model, 0, dtype),
        "array_equal": array_equal,
        "abs": _of_number(abs),
        "sqrt": _of_number(math.sqrt),
    }.items()
}
