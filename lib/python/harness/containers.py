"""A plain stack and queue, for a program that imports its own from a file that is not here."""

import re
from collections import deque
from typing import Any

import meter

NAMES = re.compile(r"(?:Array|Linked|List|Circular|My)?(Stack|Queue)")
# Whether the program has made one.
is_used = False


class _Container:
    """What differs from one person's class to the next ends the run: other methods, and taking from nothing."""

    module = ""
    # The end that items are taken from.
    end = 0

    def __init__(self, capacity: int = 0) -> None:
        global is_used
        is_used, self._items = True, deque()
        if type(capacity) is not int:
            self._needs_module()

    def _needs_module(self) -> Any:
        meter.lacks("module", self.module)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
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

    size = __len__
    isEmpty = isempty = empty = is_empty
    enqueue = put = push
    dequeue = get = pop
    top = peek


def container_named(name: str, module: str) -> type | None:
    if found := NAMES.fullmatch(name):
        return type(name, (_Container,), {"module": module, "end": -1 if found[1] == "Stack" else 0})
