"""Counts the work that the reader's code does, and stops it at a limit."""

import sys
from time import monotonic
from types import CodeType

monitoring = sys.monitoring
TOOL = 4
# Loop turns and calls: nothing runs for long without one, and neither depends on the machine.
EVENTS = monitoring.events.JUMP | monitoring.events.PY_START
CLOCK_EVERY = 2000


class Overrun(BaseException):
    """Not an Exception, so that `except Exception` lets it through."""


work = 0
overrun = False
_next_check = 0
_deadline = 0.0


def start(allowed: int, seconds: float) -> None:
    """Lets code run until it has both done `allowed` work and taken `seconds`."""
    global work, overrun, _next_check, _deadline
    work, overrun, _next_check, _deadline = 0, False, allowed, monotonic() + seconds


def stop() -> None:
    """Ends the run now, and again at every loop turn if the code catches it."""
    global overrun, _next_check
    overrun, _next_check = True, 0
    raise Overrun


def watch(code: CodeType) -> None:
    monitoring.set_local_events(TOOL, code, EVENTS)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            watch(constant)


def _tick(code: CodeType, offset: int, target: int = 0) -> None:
    global work, _next_check
    work += 1
    if work > _next_check:
        if overrun or monotonic() >= _deadline:
            stop()
        _next_check = work + CLOCK_EVERY


monitoring.use_tool_id(TOOL, "meter")
monitoring.register_callback(TOOL, monitoring.events.JUMP, _tick)
monitoring.register_callback(TOOL, monitoring.events.PY_START, _tick)
