"""Counts the work that the reader's code does, and stops it at a limit. It reads no clock."""

import sys
from contextlib import contextmanager
from types import CodeType
from typing import Any, Callable, Iterator

import lines_run
import scans
from values import FILENAME

monitoring = sys.monitoring
TOOL = 4
# Loop turns and calls: nothing runs for long without one, and neither depends on the machine.
EVENTS = monitoring.events.JUMP | monitoring.events.PY_START
BEAT_EVERY = 1000


class Stop(BaseException):
    """Not an Exception, so that `except Exception` lets it through."""


work = 0
# Why the run was stopped, as part of its outcome.
stopped: dict | None = None
# Tells the supervisor that the run is getting somewhere.
beat: Callable[[], Any] = lambda: None
_next_check = 0
_allowed = 0


def start(allowed: int) -> None:
    global work, stopped, _next_check, _allowed
    work, stopped, _allowed, _next_check = 0, None, allowed, min(allowed, BEAT_EVERY)
    scans.forget()


@contextmanager
def aside(allowed: int) -> Iterator[None]:
    """Runs a block on an allowance of its own. However it ends, the run around it goes on."""
    global work, stopped, _next_check, _allowed
    before = work, stopped, _next_check, _allowed
    start(allowed)
    try:
        yield
    except BaseException:
        pass
    work, stopped, _next_check, _allowed = before


def allow_only(more: int) -> None:
    global _allowed
    _allowed = min(_allowed, work + more)


def stop(reason: dict) -> None:
    """Ends the run now, and again at every loop turn if the code catches it."""
    global stopped, _next_check
    stopped, _next_check = stopped or reason, 0
    raise Stop


def overrun() -> None:
    stop({"end": "overrun"})


def lacks(kind: str, name: str = "") -> None:
    """Ends a run that wants something that the sandbox cannot give, which is not its fault."""
    stop({"end": "lacking", "lack": {"kind": kind, "name": name}})


@contextmanager
def until_lacking(kind: str) -> Iterator[None]:
    """Ends a block where it wants something of this kind, and not the run around it."""
    global stopped
    try:
        yield
    except Stop:
        if stopped.get("lack", {}).get("kind") != kind:
            raise
        stopped = None


def is_called_by_program() -> bool:
    """Whether the function that asks was called by the reader's code. The replay looks at objects too."""
    return sys._getframe(2).f_code.co_filename == FILENAME


def watched(code: CodeType) -> CodeType:
    monitoring.set_local_events(TOOL, code, EVENTS)
    lines_run.watch(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            watched(constant)
    return code


def _tick(code: CodeType, offset: int, target: int = 0) -> None:
    global work, _next_check
    work += 1
    if work > _next_check:
        work += scans.work_in(sys._getframe(1))
        if stopped or work > _allowed:
            overrun()
        _next_check = min(_allowed, work + BEAT_EVERY)
        beat()


monitoring.use_tool_id(TOOL, "meter")
monitoring.register_callback(TOOL, monitoring.events.JUMP, _tick)
monitoring.register_callback(TOOL, monitoring.events.PY_START, _tick)
