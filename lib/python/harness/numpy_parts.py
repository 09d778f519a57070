"""The functions of numpy that searches use on their tables."""

import math
from itertools import product
from typing import Any, Callable

from arrays import MAX_CELLS, REDUCTIONS, SCALARS, Array, array, as_array, cast_for, filled, needs_numpy, strictly

METHODS = [*REDUCTIONS, *"copy diagonal nonzero ravel reshape trace transpose".split()]


def full(shape: Any, fill_value: Any, dtype: Any = None) -> Array:
    shape = (shape,) if type(shape) is int else tuple(shape)
    if len(shape) not in (1, 2) or min(shape) < 1 or math.prod(shape) > MAX_CELLS:
        needs_numpy()
    return filled([fill_value] * math.prod(shape), shape, cast_for([fill_value], dtype))


def full_like(model: Any, fill_value: Any, dtype: Any = None) -> Array:
    model = as_array(model)
    return full(model.shape, fill_value, type(model.items()[0]) if dtype is None else dtype)


def arange(start: float, stop: float | None = None, step: float = 1) -> Array:
    start, stop = (0, start) if stop is None else (start, stop)
    if (count := math.ceil((stop - start) / step)) > MAX_CELLS:
        needs_numpy()
    return array([start + step * at for at in range(count)], type(start + stop + step))


def argwhere(table: Any) -> Array:
    axes = as_array(table).nonzero()
    return filled([index for cell in zip(*axes) for index in cell], (len(axes[0]), len(axes)), int)


def array_equal(first: Any, second: Any) -> bool:
    return as_array(first).tolist() == as_array(second).tolist()


def _by_method(name: str) -> Callable:
    def call(table: Any, *given: Any, **named: Any) -> Any:
        is_lone = name in REDUCTIONS and type(table) in SCALARS
        return getattr(as_array([table] if is_lone else table), name)(*given, **named)

    return call


def _of_each(function: Callable[[float], float]) -> Callable:
    return lambda given: function(given) if type(given) in SCALARS else as_array(given).mapped(function)


FUNCTIONS = {name: _by_method(name) for name in METHODS} | {
    "array": array,
    "asarray": lambda given, dtype=None: as_array(given) if dtype is None else array(given, dtype),
    "matrix": lambda rows, dtype=None: table if (table := array(rows, dtype)).ndim == 2 else needs_numpy(),
    "arange": arange,
    "full": full,
    "zeros": lambda shape, dtype=float: full(shape, 0, dtype),
    "ones": lambda shape, dtype=float: full(shape, 1, dtype),
    "full_like": full_like,
    "zeros_like": lambda model, dtype=None: full_like(model, 0, dtype),
    "shape": lambda table: as_array(table).shape,
    "ndindex": lambda *shape: product(*map(range, shape if len(shape) > 1 else shape[0])),
    "argwhere": argwhere,
    "where": _by_method("nonzero"),
    "count_nonzero": lambda table, axis=None: as_array(table).mapped(bool).sum(axis),
    "array_equal": array_equal,
    "diag": _by_method("diagonal"),
    "fliplr": lambda table: as_array(table)[:, ::-1],
    "flipud": lambda table: as_array(table)[::-1],
    "rot90": lambda table: as_array(table)[:, ::-1].T,
    "abs": _of_each(abs),
    "sign": _of_each(lambda number: (number > 0) - (number < 0)),
    "sqrt": _of_each(math.sqrt),
}

NUMPY = dict.fromkeys(("inf", "Inf", "Infinity"), math.inf) | {"ndarray": Array, "int32": int, "int64": int, "float64": float, "bool_": bool} | {
    name: strictly(function) for name, function in FUNCTIONS.items()
}
