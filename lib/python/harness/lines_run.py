"""Notes which of the reader's lines run. Each is heard only once, so this costs next to nothing."""

import sys
from types import CodeType

monitoring = sys.monitoring
TOOL = 1

_lines: set[int] = set()


def watch(code: CodeType) -> None:
    monitoring.set_local_events(TOOL, code, monitoring.events.LINE)


def take() -> list[int]:
    """The lines that have run since this was last called."""
    lines = list(_lines)
    _lines.clear()
    monitoring.restart_events()
    return lines


def _hear(code: CodeType, line: int) -> object:
    _lines.add(line)
    return monitoring.DISABLE


monitoring.use_tool_id(TOOL, "lines")
monitoring.register_callback(TOOL, monitoring.events.LINE, _hear)
