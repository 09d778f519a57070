"""What the reader's code has in place of a keyboard, its files and a screen."""

import atexit
import builtins
import io
import os
import re
import sys
from typing import Any

import meter
from replies import reply_to

MAX_PRINTED = 20_000
CHARACTERS_PER_WORK = 40
MAX_READS_PAST_END = 1000
WORK_PER_FILE = 200

ASKS_FOR_FILE = re.compile(r"file|\.txt|ファイル", re.IGNORECASE)

_open = io.open
# The text that stands for standard input, and for any file that the program expects to find.
_input: str | None = None
# Which of the two the run has read.
read: dict | None = None
_reads_past_end = 0
_at_exit: list = []
# Whether a prompt that has no input is given a likely reply.
makes_replies = False
# Each is answered once, so that a menu does not go round for ever.
_answered: set[str] = set()
_splits_at_breaks = False


def suit(source: str) -> None:
    """A program that would take a last line break for an empty row was written for a file with none."""
    global _splits_at_breaks
    _splits_at_breaks = bool(re.search(r"""\.split\(["']\\n["']\)(?!\[: *-1\]|\s*\w+\.pop\(\))""", source))


def _text_of(kind: str, name: str = "") -> io.TextIOWrapper:
    global read
    if _input is None:
        meter.lacks(kind, name)
    read = read or {"kind": kind, "name": name}
    text = _input.removesuffix("\n") if kind == "file" and _splits_at_breaks else _input
    return io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8")


class Keyboard:
    """Opened on first use, so that `input = sys.stdin.readline` alone asks for nothing."""

    def __init__(self, is_binary: bool = False, opened: list | None = None) -> None:
        self._is_binary, self._opened = is_binary, [] if opened is None else opened

    def _stream(self) -> Any:
        if not self._opened:
            self._opened.append(_text_of("input"))
        return self._opened[0].buffer if self._is_binary else self._opened[0]

    def __getattr__(self, name: str) -> Any:
        if name == "buffer":
            return Keyboard(True, self._opened)
        return lambda *given, **named: getattr(self._stream(), name)(*given, **named)

    def readline(self, size: int = -1) -> Any:
        """A loop that waits for a line which the input lacks would otherwise seem never to end."""
        global _reads_past_end
        line = self._stream().readline(size)
        _reads_past_end += not line
        if _reads_past_end > MAX_READS_PAST_END:
            raise EOFError("EOF when reading a line")
        return line

    def __iter__(self) -> Any:
        return self._stream()

    def __next__(self) -> Any:
        return next(self._stream())

    def fileno(self) -> int:
        return 0

    def in_place_of(self, sample: io.StringIO) -> "Keyboard":
        """A sample that the program feeds itself is its input only when no other is given."""
        global _input
        _input = sample.read() if _input is None else _input
        return self

    mode = "r"


class Output(io.TextIOBase):
    """Keeps the start of what is printed for the replay, and the end for the answer."""

    def __init__(self) -> None:
        self.unshown: list[str] = []
        self.room = MAX_PRINTED
        self.last = ""
        self.errors, self.buffer = _Writer(self.show), _Writer(self.write)

    def show(self, text: str) -> int:
        if self.room > 0:
            self.unshown.append(text[: self.room])
        self.room -= len(text)
        return len(text)

    def write(self, text: str | bytes) -> int:
        text = text.decode() if isinstance(text, bytes) else text
        # Printing is slow, and a flood of it must come to its limit as soon as a loop would.
        meter.work += 1 + len(text) // CHARACTERS_PER_WORK
        self.last += text
        if len(self.last) > 2 * MAX_PRINTED:
            self.last = self.last[-MAX_PRINTED:]
        return self.show(text)

    def take(self) -> str:
        """What was printed since this was last called."""
        text = "".join(self.unshown)
        self.unshown.clear()
        return text

    def reconfigure(self, **settings: Any) -> None:
        pass

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        pass

    errors: Any = None
    mode = "w"


class _Writer(io.TextIOBase):
    def __init__(self, write: Any) -> None:
        self.write = write


def connect(text: str | None) -> Output:
    """Gives a run its own input and an empty screen."""
    global _input, read, _reads_past_end, _keyboard, _output
    _input, read, _reads_past_end = text, None, 0
    _keyboard, _output = Keyboard(), Output()
    sys.stdin, sys.stdout, sys.stderr = _keyboard, _output, _output.errors
    sys.__stdin__, sys.__stdout__ = _keyboard, _output
    _at_exit.clear()
    _answered.clear()
    return _output


def finish() -> None:
    """What Python does as a program ends. Templates for fast output print only then."""
    while _at_exit:
        _at_exit.pop()()
    getattr(sys.stdout, "flush", _output.flush)()


def _register(function: Any, *given: Any, **named: Any) -> Any:
    _at_exit.append(lambda: function(*given, **named))
    return function


def _read_line(prompt: object = "") -> str:
    """Leaves the prompt out, since it is no part of the answer."""
    if ASKS_FOR_FILE.search(str(prompt)) and not read:
        # The input is that file, whatever it is called.
        return "input.txt"
    asked = str(prompt) or _output.last.rstrip().rpartition("\n")[2]
    if makes_replies and _input is None and asked not in _answered and (reply := reply_to(asked)):
        _answered.add(asked)
        return reply
    line = sys.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")


def _is_missing(file: Any) -> bool:
    """A hidden file is some library's settings, and no part of the reader's input."""
    return not (isinstance(file, int) or os.path.exists(file) or os.path.basename(file)[:1] == ".")


def _open_any(file: Any, mode: str = "r", *rest: Any, **options: Any) -> Any:
    if file in (1, "/dev/stdout"):
        return _output
    if file in (0, "/dev/stdin"):
        stream = _keyboard._stream()
    elif "r" in mode and _is_missing(file):
        meter.work += WORK_PER_FILE
        stream = _text_of("file", os.path.basename(file))
    else:
        return _open(file, mode, *rest, **options)
    return stream.detach() if "b" in mode else stream


# The fastest templates go straight to the descriptors.
_read, _write = os.read, os.write
os.read = lambda file, size: _read(file, size) if file else _keyboard.buffer.read(size or -1)
os.write = lambda file, data: _output.write(data) if file == 1 else _write(file, data)
atexit.register = _register
builtins.input = _read_line
builtins.open = io.open = _open_any
