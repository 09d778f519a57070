"""A test maze for a search that expects an array of numpy's, but only reads and writes its cells."""

from collections.abc import Sequence
from typing import Any

import meter


def _is_cell(index: Any) -> bool:
    if type(index) is tuple and not all(type(number) is int for number in index):
        meter.lacks("module", "numpy")
    return type(index) is tuple


def zeros(shape: Any = None, *given: Any, **named: Any) -> "Array":
    """Makes only a board for tic-tac-toe."""
    if type(shape) not in (tuple, list) or list(shape) != [3, 3]:
        meter.lacks("module", "numpy")
    return Array([[0] * 3 for _ in range(3)])


class Array(Sequence):
    """Has `shape` and `[row, column]`. Whatever else an array can do ends the run."""

    def __init__(self, rows: list) -> None:
        self._rows, self.shape = rows, (len(rows), len(rows[0]))

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Any:
        return iter(self._rows)

    def __getitem__(self, index: Any) -> Any:
        return self._rows[index[0]][index[1]] if _is_cell(index) else self._rows[index]

    def __setitem__(self, index: Any, value: Any) -> None:
        if not _is_cell(index):
            self._needs_numpy()
        self._rows[index[0]][index[1]] = value

    def __repr__(self) -> str:
        return repr(self.tolist())

    def tolist(self) -> list:
        return [list(row) for row in self._rows]

    def copy(self, memo: dict | None = None) -> "Array":
        return Array(self.tolist())

    def _needs_numpy(self, *given: Any) -> Any:
        meter.lacks("module", "numpy")

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        self._needs_numpy()

    __copy__ = __deepcopy__ = copy
    __eq__ = __ne__ = __lt__ = __gt__ = __le__ = __ge__ = _needs_numpy
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __neg__ = __invert__ = _needs_numpy
