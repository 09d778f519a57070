"""Turns the reader's values and exceptions into bounded, plain data."""

import dis
import reprlib
import traceback
from collections.abc import Iterator, Mapping, MappingView, Sequence
from itertools import islice
from typing import Any

from cells import as_cell

FILENAME = "<your code>"
MAX_SHOWN = 240
MAX_FRAMES = 8
# Stands for infinity, which JSON lacks.
HUGE = 10**15


class _Short(reprlib.Repr):
    def repr_Row(self, row: list, level: int) -> str:
        return self.repr_list(row.copy(), level)

    repr_Grid = repr_Row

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
        return _short.repr(value)[:MAX_SHOWN]
    except Exception:
        return f"<{type(value).__name__}>"


def plain(value: Any, longest: int, depth: int = 3) -> Any:
    """JSON for an answer, which keeps False apart from 0. Anything unknown becomes `{}`."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, (int, float)):
        return max(-HUGE, min(value, HUGE)) if value == value else {}
    if isinstance(value, str):
        return value[: longest + MAX_SHOWN]
    if depth and isinstance(value, Mapping):
        entries = islice(value.items(), longest)
        return {"entries": [[plain(part, longest, depth - 1) for part in e] for e in entries]}
    if depth and isinstance(value, (Sequence, Iterator, MappingView)):
        # Only the outer two levels can be a path; anything deeper is a cell or noise.
        inner = longest if depth == 3 else 3
        return [plain(item, inner, depth - 1) for item in islice(value, longest)]
    return as_cell(value) or {}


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
    return {"type": type(error).__name__, "message": message[:MAX_SHOWN], "frames": frames}


def is_deliberate(error: BaseException) -> bool:
    """Whether the reader's own `raise` or `assert` made it."""
    trace = error.__traceback__
    while trace.tb_next:
        trace = trace.tb_next
    code = trace.tb_frame.f_code
    is_raise = code.co_code[trace.tb_lasti] == dis.opmap["RAISE_VARARGS"]
    return is_raise and code.co_filename == FILENAME
