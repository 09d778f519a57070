"""Turns the reader's values and exceptions into bounded, plain data."""

import dis
import reprlib
import traceback
from collections.abc import Generator, Iterator, Mapping, MappingView, Sequence
from enum import Enum
from itertools import islice
from typing import Any

from cells import as_cell

FILENAME = "<your code>"
MAX_SHOWN = 240
MAX_FRAMES = 8
# Stands for infinity, which JSON lacks.
HUGE = 10**15
MAX_EXAMPLE_SIDE = 128
MAX_EXAMPLE = MAX_EXAMPLE_SIDE**2
LISTS = (Sequence, Iterator, MappingView)
PARENTS = ("parent", "prev", "previous", "came_from", "predecessor", "camefrom", "cameFrom", "prior")


class _Short(reprlib.Repr):
    def repr_Row(self, row: list, level: int) -> str:
        return self.repr_list(row.copy(), level)

    repr_Grid = repr_Row

    def repr_TextRow(self, row: str, level: int) -> str:
        return self.repr_str(str(row), level)

    def repr_tuple(self, items: tuple, level: int) -> str:
        # Nearly every tuple is a cell, and this is far faster than the general case.
        if len(items) == 2 and type(items[0]) is type(items[1]) is int and max(items) < HUGE:
            return repr(items)
        return super().repr_tuple(items, level)

    def repr_set(self, cells: set, level: int) -> str:
        # Sorting a large set to show its first few members would cost more than the search.
        return super().repr_set(set(islice(cells, 40)), level)

    def repr_dict(self, table: dict, level: int) -> str:
        return super().repr_dict(dict(islice(table.items(), 40)), level)

    repr_defaultdict = repr_dict

    def repr_instance(self, value: object, level: int) -> str:
        if type(value).__repr__ is object.__repr__ and hasattr(value, "__dict__"):
            fields = islice(vars(value).items(), 4 if level > 1 else 0)
            inside = ", ".join(f"{name}={self.repr1(item, level - 2)}" for name, item in fields)
            return f"{type(value).__name__}({inside or '...'})"
        return super().repr_instance(value, level)


_short = _Short(
    maxlevel=3, maxtuple=10, maxlist=10, maxdeque=10, maxset=10, maxdict=6, maxstring=60,
    maxother=60,
)


def shown(value: object) -> str:
    try:
        if type(value) is int and abs(value) < HUGE:
            return str(value)
        text = _short.repr(value)
        return text if len(text) <= MAX_SHOWN else text[: MAX_SHOWN - 1] + "…"
    except Exception:
        return f"<{type(value).__name__}>"


def has_parent(node: Any) -> bool:
    return any(name in getattr(node, "__dict__", ()) for name in PARENTS)


def _chain(node: Any, longest: int) -> list | None:
    """The cells from the root down to a node that knows its parent."""
    link = next((name for name in PARENTS if hasattr(node, name)), None)
    chain = []
    while link and len(chain) < longest and (cell := as_cell(node)):
        chain.append(cell)
        node = getattr(node, link, None)
    return chain[::-1] or None


def plain(value: Any, longest: int, depth: int = 4) -> Any:
    """JSON for an answer, which keeps False apart from 0. Anything unknown becomes `{}`."""
    kind = type(value)
    if value is None or kind is bool or kind is int and -HUGE < value < HUGE:
        return value
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, (int, float)):
        return max(-HUGE, min(value, HUGE)) if value == value else {}
    if isinstance(value, str):
        return value[: 8 * longest + MAX_SHOWN]
    if not depth:
        return {}
    if kind is list or kind is tuple:
        # Tables and paths are most of what comes here, and need no copying.
        if len(value) <= longest and all(type(item) is int and -HUGE < item < HUGE for item in value):
            return value[:]
    elif isinstance(value, tuple) and hasattr(value, "_asdict") and not as_cell(value):
        value = value._asdict()
    elif not isinstance(value, (Mapping, *LISTS)) or has_parent(value):
        # The node at which a search ends may hold its distance or its path.
        is_record = depth == 4 and len(getattr(value, "__dict__", ())) > 2
        if found := depth > 2 and _chain(value, longest) or not is_record and as_cell(value):
            return found
        value = getattr(value, "__dict__", None) if depth == 4 else None
    if isinstance(value, Mapping):
        entries = islice(value.items(), longest)
        return {"entries": [[plain(part, longest, depth - 1) for part in e] for e in entries]}
    if isinstance(value, LISTS):
        return [plain(item, longest, depth - 1) for item in islice(value, longest)]
    return {}


def outline(value: Any) -> Any:
    """A list of events for an animation, such as `("visit", cell)`, ends in one of another kind, which has the answer."""
    if type(value) is not list or len(value) < 2 or not all(type(item) is tuple and item and type(item[0]) is str for item in value):
        return value
    first, last = value[0], value[-1]
    return value if [*map(type, first)] == [*map(type, last)] else {"events": first, "last": last}


def drained(steps: Generator, most: int) -> Any:
    """The answer of a search that yields: what it returns, its cells or numbers, or else its first and last yields."""
    items = []
    try:
        while len(items) < most:
            items.append(next(steps))
    except StopIteration as end:
        if end.value is not None:
            return end.value
    if all(as_cell(item) or not isinstance(item, (list, tuple, dict)) for item in items):
        return items
    return {"first": items[0], "last": items[-1]}


def written(value: Any) -> dict | None:
    """A small piece of an example, with its types: a number, a pair, a text, or a list of rows."""
    if type(value) in (int, str):
        return {"value": plain(value, MAX_EXAMPLE), "type": type(value).__name__}
    if type(value) not in (list, tuple) or not 0 < len(value) <= MAX_EXAMPLE_SIDE:
        return None
    rows = value if type(value[0]) in (list, tuple, str) else [value]
    for row in rows:
        is_row = type(row) is type(rows[0]) and len(row) <= MAX_EXAMPLE_SIDE
        if not is_row or not all(type(item) in (int, str, bool) for item in row):
            return None
    types = {"type": type(value).__name__, "rowType": type(value[0]).__name__}
    return {"value": plain(value, MAX_EXAMPLE)} | types


def frames_of(error: BaseException) -> list[dict]:
    """The reader's own frames, outermost first. A recursion's repeats are folded into one."""
    times: dict[tuple[int, str], int] = {}
    for frame, line in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename == FILENAME and line:
            place = (line, frame.f_code.co_name)
            times[place] = times.pop(place, 0) + 1
    frames = [{"line": line, "name": name, "times": count} for (line, name), count in times.items()]
    return frames[-MAX_FRAMES:]


def failure(error: BaseException) -> dict:
    frames = frames_of(error)
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        frames, message = [{"line": error.lineno or 1, "name": "<module>", "times": 1}], error.msg
    else:
        # This form carries Python's "Did you mean" suggestions.
        summary = traceback.TracebackException.from_exception(error, limit=0)
        message = next(summary.format_exception_only()).partition(": ")[2].strip()
    described = {"type": type(error).__name__, "message": message[:MAX_SHOWN], "frames": frames}
    return described | {"isDeliberate": _is_deliberate(error)}


def _is_deliberate(error: BaseException) -> bool:
    """Whether the reader's own `raise` or `assert` made it."""
    trace = error.__traceback__
    while trace.tb_next:
        trace = trace.tb_next
    code = trace.tb_frame.f_code
    is_raise = code.co_code[trace.tb_lasti] == dis.opmap["RAISE_VARARGS"]
    return is_raise and code.co_filename == FILENAME
