"""Plain classes and functions, for a program that imports its own from a file that is not here."""

import math
import re
from collections import deque
from typing import Any, Callable

import meter
from cells import as_cell

# Whether the program has used one.
is_used = False
# The classes here whose objects may have been made into a chain.
linked: set[type] = set()


class _Substitute:
    """Whatever differs from one person's class to the next ends the run."""

    module = ""

    def __new__(cls, *given: Any, **named: Any) -> "_Substitute":
        global is_used
        is_used = True
        return super().__new__(cls)

    def _needs_module(self) -> Any:
        meter.lacks("module", self.module)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not meter.is_called_by_program():
            raise AttributeError(name)
        self._needs_module()


class _Queue(_Substitute):
    # The end that items are taken from.
    end = 0

    def __init__(self, capacity: int = 0) -> None:
        self._items = deque()
        if type(capacity) is not int:
            self._needs_module()

    def __len__(self) -> int:
        return len(self._items)

    def __repr__(self) -> str:
        return repr(list(self._items))

    def is_empty(self) -> bool:
        return not self._items

    def push(self, item: Any) -> None:
        self._items.append(item)

    def peek(self) -> Any:
        return self._items[self.end] if self._items else self._needs_module()

    def pop(self) -> Any:
        self.peek()
        return self._items.pop() if self.end else self._items.popleft()

    def contains_state(self, state: Any) -> bool:
        return any(node.state == state for node in self._items)

    size = __len__
    isEmpty = isempty = empty = esta_vacia = vacia = esta_vazia = vazia = est_vide = is_empty
    add = enqueue = put = apilar = encolar = empilhar = enfileirar = empiler = enfiler = push
    dequeue = get = remove = desapilar = desencolar = desempilhar = desenfileirar = depiler = defiler = pop
    top = peek


class _Stack(_Queue):
    end = -1


class _Record(_Substitute):
    """Has the fields that it is given by name."""

    def __init__(self, *given: Any, **named: Any) -> None:
        if given:
            self._needs_module()
        vars(self).update(named)


class _Node(_Record):
    """A cell and the node that it was reached from, in either order."""

    def __init__(self, *given: Any, **named: Any) -> None:
        cells = [item for item in given if isinstance(item, (tuple, list)) and as_cell(item)]
        parents = [item for item in given if item is None or isinstance(item, _Node)]
        if len(cells) + len(parents) < len(given) or len(cells) > 1:
            self._needs_module()
        linked.add(type(self))
        places = dict.fromkeys(("position", "pos", "state"), cells[0]) if cells else {}
        super().__init__(**places | {"parent": parents[0] if parents else None} | named)

    def __lt__(self, other: "_Node") -> bool:
        return self.f < other.f if "f" in vars(self).keys() & vars(other) else self._needs_module()


class Point(tuple):
    """Equal to the plain pair, so that either may be a key."""

    x = row = r = property(lambda point: point[0])
    y = col = column = c = property(lambda point: point[1])
    parent = None

    def __setattr__(self, name: str, value: Any) -> None:
        linked.add(Point)
        super().__setattr__(name, value)

    def set_parent(self, parent: "Point") -> None:
        self.parent = parent

    def __add__(self, step: tuple) -> "Point":
        return Point((self[0] + step[0], self[1] + step[1]))


def _of_numbers(count: int, function: Callable) -> Callable[[str, str], Callable]:
    """A function of so many numbers, which may come in pairs."""
    def substitute(name: str, module: str) -> Callable:
        def call(*given: Any, **named: Any) -> Any:
            global is_used
            numbers = [n for item in given for n in (item if isinstance(item, (tuple, list)) else [item])]
            if named or len(numbers) != count or not all(type(n) in (int, float) for n in numbers):
                meter.lacks("module", module)
            is_used = True
            return function(*numbers)

        return call

    return substitute


def _of_class(kind: type) -> Callable[[str, str], type]:
    return lambda name, module: type(name, (kind,), {"module": module})


SUBSTITUTES = {
    r"(Array|Linked|List|My)?Stack(Frontier)?|Pila|Pilha|Pile": _of_class(_Stack),
    r"(Array|Linked|List|Circ\w+|My)?Queue(Frontier)?|Cola|Fila|File": _of_class(_Queue),
    r"[A-Z]\w*(Error|Exception)": _of_class(Exception),
    r"[A-Z]?\w*(Result|Step|Stats|Metrics)": _of_class(_Record),
    r"(Search|Maze)?Node": _of_class(_Node),
    r"Point|Pos|Position|Coord|Coordinate|Location": _of_numbers(2, lambda *numbers: Point(numbers)),
    r"(?i:manhatt[ae]n\w*)": _of_numbers(4, lambda a, b, c, d: abs(a - c) + abs(b - d)),
    r"(?i:euclid\w*)": _of_numbers(4, lambda a, b, c, d: math.hypot(a - c, b - d)),
}


def substitute_for(name: str, module: str) -> Any:
    return next((make(name, module) for names, make in SUBSTITUTES.items() if re.fullmatch(names, name)), None)
