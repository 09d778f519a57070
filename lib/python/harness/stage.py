"""A program stopped just before its search, which can be put back as it was for each test."""

import builtins
import copy
import queue
from collections import Counter, deque
from collections.abc import Hashable
from enum import Enum
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any, Iterator

from arrays import Array
from cells import FIELDS
from stand_ins import Absent, Drawing
from values import FILENAME, MAX_EXAMPLE_SIDE, written

MAX_PLACES = 300
MAX_DEPTH = 3
LONGEST_NODE = 16
SCALARS = (int, float, str, bool, type(None))


def _codes(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _codes(constant)


def _is_own(kind: type) -> bool:
    return kind.__module__ == "__main__"


def _is_data(value: Any) -> bool:
    return not (callable(value) or isinstance(value, (ModuleType, Absent)) or hasattr(value, "__get__"))


def _is_table(value: Any) -> bool:
    return (
        type(value) is list and len(value) > 1
        and all(type(row) is list and row and type(row[0]) in SCALARS for row in value)
    )


def _axes(value: Any) -> list[str]:
    """The two fields of an object that is a cell, in the order that it sets them."""
    fields = getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
    for pair in FIELDS:
        if all(name in fields and type(getattr(value, name, None)) is int for name in pair):
            return [name for name in fields if name in pair]
    return []


def moved(cell: Any, first: int, second: int) -> Any:
    """A cell like this one, somewhere else."""
    if isinstance(cell, (tuple, list)):
        return getattr(cell, "_make", type(cell))((first, second))
    for name, number in zip(_axes(cell), (first, second)):
        object.__setattr__(cell, name, number)
    return cell


def members(kind: type[Enum], names: list[list[str]]) -> list[list[Enum]]:
    return [[kind[name] for name in row] for row in names]


def _is_pair(value: Any) -> bool:
    return isinstance(value, (tuple, list)) and len(value) == 2 and type(value[0]) is type(value[1]) is int


def _is_graph(value: Any) -> bool:
    """A dict from each node to its neighbours, with no costs."""
    if not isinstance(value, dict) or len(value) < 3:
        return False
    lists = value.values()
    return all(type(each) in (list, set, tuple) for each in lists) and any(lists) and all(
        isinstance(node, Hashable) and node in value for each in lists for node in each
    )


def _enclosure(cells: Any) -> dict:
    """The maze that some walls make, if they run all round it and so show its size."""
    walls = set(map(tuple, cells))
    rows, cols = (max((cell[axis] for cell in walls), default=0) + 1 for axis in (0, 1))
    if min(rows, cols) < 3 or max(rows, cols) > MAX_EXAMPLE_SIDE:
        return {}
    table = [[int((row, column) in walls) for column in range(cols)] for row in range(rows)]
    is_closed = all(table[0] + table[-1]) and all(row[0] and row[-1] for row in table)
    return {"size": [rows, cols], "written": written(table)} if is_closed else {}


def _described(value: Any) -> dict | None:
    # A size may have been measured on an image that is not here.
    if value is None or type(value) is Drawing:
        return {"kind": "unset"}
    if type(value) is int:
        return {"kind": "number", "value": value}
    if _is_pair(value):
        return {"kind": "cell", "value": list(value)}
    if type(value) is Array and value.ndim == 2 and value.size:
        whole = [[int(n) if type(n) is float and n.is_integer() else n for n in row] for row in value]
        found = _described(whole) or {}
        fill = {"fill": repr(value[0, 0])} if "fill" in found else {}
        return found | fill | {"isArray": True} if found.get("kind") == "table" else None
    if _is_own(type(value)) and (axes := _axes(value)):
        return {"kind": "cell", "value": [getattr(value, name) for name in axes]}
    if type(value) is list and value and type(value[0]) is list and value[0] and isinstance(value[0][0], Enum):
        names = [[getattr(item, "name", "") for item in row] for row in value]
        return (_described(names) or {"kind": "unset"}) | {"enumeration": type(value[0][0]).__qualname__}
    table = written(value)
    if _is_table(value):
        counts = Counter(repr(item) for row in value for item in row)
        fill, times = counts.most_common(1)[0]
        blank = {"fill": fill} if times == counts.total() else {}
        return {"kind": "table", "size": [len(value), len(value[0])], "written": table} | blank
    if table and table.get("rowType") in ("str", "tuple") and len(value[0]) > 2:
        return {"kind": "table", "size": [len(value), len(value[0])], "written": table}
    if _is_graph(value):
        return {"kind": "graph", "type": type(next(iter(value.values()))).__name__}
    if type(value) in (list, set, frozenset) and all(map(_is_pair, value)):
        return {"kind": "cells", "type": type(value).__name__, "value": len(value)} | _enclosure(value)
    return None


def _places(source: str, names: list[str], value: Any, depth: int) -> Iterator[dict]:
    if type(value) is MethodType:
        source, value = f"{source}.__self__", value.__self__
    if found := _described(value):
        yield {"source": source, "names": names, "id": id(value)} | found
    elif type(value) is str and len(value) <= LONGEST_NODE:
        yield {"source": source, "names": names, "id": id(value), "kind": "text", "value": value}
    if depth < MAX_DEPTH and type(value) in (list, deque) and len(value) == 1:
        # A frontier or a path that already holds the start.
        yield from _places(f"{source}[0]", [*names, ""], value[0], depth + 1)
    if depth < MAX_DEPTH and _is_own(type(value)):
        for name, field in getattr(value, "__dict__", {}).items():
            if name not in _axes(value):
                yield from _places(f"{source}.{name}", [*names, name], field, depth + 1)


def places_in(variables: dict, namespace: dict, wanted: list[str]) -> list[dict]:
    """Each table, cell and number in these variables and in the `wanted` globals."""
    found = [place for name, value in variables.items() for place in _places(name, [name], value, 0)]
    for name in wanted:
        if name in namespace or not hasattr(builtins, name):
            found += _places(f"globals()[{name!r}]", [name], namespace.get(name), 0)
    return found[:MAX_PLACES]


def _copied(values: list) -> list:
    """Copies that share among themselves what the originals share."""
    # This is many times faster than `deepcopy`, and tables are most of the data.
    holders = [values, *(vars(v).values() for v in values if _is_own(type(v)) and hasattr(v, "__dict__"))]
    memo = {id(t): [row[:] for row in t] for held in holders for t in held if _is_table(t)}
    copies = []
    for value in values:
        try:
            copies.append(copy.deepcopy(value, memo))
        except Exception:
            copies.append(value)
    return copies


def _copy_queue(original: queue.Queue, memo: dict) -> queue.Queue:
    made = type(original)(original.maxsize)
    made.queue = copy.deepcopy(original.queue, memo)
    return made


class Stage:
    def __init__(self, code: CodeType, namespace: dict, arguments: dict) -> None:
        self.namespace, self.names = namespace, list(arguments)
        self.globals = dict(namespace)
        used = {name for inner in _codes(code) for name in inner.co_names}
        classes = [v for v in namespace.values() if isinstance(v, type) and _is_own(v) and not issubclass(v, Enum)]
        held = [*namespace.values(), *(member for kind in classes for member in vars(kind).values())]
        self.caches = [m for m in held if not isinstance(m, Absent) and hasattr(type(m), "cache_clear")]
        # Wherever one call can leave something for the next: globals, classes and defaults.
        self.shared = [name for name, value in namespace.items() if name in used and _is_data(value)]
        self.attributes = [
            (kind, name) for kind in classes for name, value in vars(kind).items()
            if name[:1] != "_" and type(value) in (list, set, dict, deque, *SCALARS)
        ] + [
            (member, "__defaults__") for member in held
            if type(member) is FunctionType and member.__code__.co_filename == FILENAME
        ]
        self.saved = _copied([
            *arguments.values(),
            *(namespace[name] for name in self.shared),
            *(getattr(holder, name) for holder, name in self.attributes),
        ])

    def reset(self) -> dict:
        """Puts the namespace back, and gives new copies of the arguments."""
        copies = iter(_copied(self.saved))
        arguments = dict(zip(self.names, copies))
        self.namespace.clear()
        self.namespace.update(self.globals | dict(zip(self.shared, copies)))
        for (holder, name), value in zip(self.attributes, copies):
            setattr(holder, name, value)
        for cache in self.caches:
            cache.cache_clear()
        return arguments


queue.Queue.__deepcopy__ = _copy_queue
