"""What the reader's code has in place of a keyboard and a screen."""

import builtins
import io
import sys
from typing import Any

MAX_PRINTED = 20_000


class NoInput(io.TextIOBase):
    """Fails as `input()` does. An empty line would fail later, and for a puzzling reason."""

    def readline(self, size: int = -1) -> str:
        raise EOFError("EOF when reading a line")

    read = readline
    buffer = property(lambda self: self)


class Output(io.TextIOBase):
    """Keeps the start of what is printed and drops the rest."""

    def __init__(self) -> None:
        self.parts: list[str] = []
        self.room = MAX_PRINTED

    def write(self, text: str) -> int:
        if self.room > 0:
            self.parts.append(text[: self.room])
        self.room -= len(text)
        return len(text)

    def take(self) -> str:
        """What was printed since this was last called."""
        text = "".join(self.parts)
        self.parts.clear()
        return text


def _open_or_stdin(file: Any, *rest: Any, **options: Any) -> Any:
    return sys.stdin if file in (0, "/dev/stdin") else io.open(file, *rest, **options)


# Contest entries often read their input with `open(0)`.
builtins.open = _open_or_stdin
