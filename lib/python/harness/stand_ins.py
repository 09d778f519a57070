"""Stands in for what a program imports or calls that has no bearing on its search."""

import builtins
import fractions
import math
import os
import queue
import re
import sys
import threading
import time
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import FunctionType, ModuleType
from typing import Any

import meter
from numpy_parts import NUMPY
from substitutes import substitute_for

# These only show things, so every use of them does nothing.
DRAWING = {
    *"tkinter Tkinter customtkinter ttkbootstrap turtle pygame pgzrun pyglet pyxel arcade raylib pyray".split(),
    *"matplotlib pylab seaborn plotly graphviz PIL curses IPython ipywidgets".split(),
    *"colorama termcolor rich tabulate graphics winsound ColabTurtle tqdm imageio".split(),
    # Contest entries tune the interpreter with these, which changes no answer.
    "pypyjit", "resource",
}
# So do these functions and decorators, whatever module they are from.
SHOWS = re.compile(r"^(draw|show|print|plot|render|display|animate|visuali[sz]e|(n?jit|timeit|timed|profile|line|window|\w*(visuali[sz]er|drawer|renderer))$)", re.IGNORECASE)
# A maze may be made of coloured texts, which must stay apart.
WORKING_PARTS = {"numpy": NUMPY, "termcolor": {"colored": lambda text, *colours, **named: str(text)}}
# What the program is taken to be part of, so that a relative import finds something.
PACKAGE = "your_package"
# A window's event loop never ends by itself.
MAX_DRAWING_CALLS = 5000
# A search may draw its whole maze a few times.
SEARCH_FRAMES = 4
# LeetCode runs a solution with the names of these modules already imported.
IMPLICIT = "typing collections heapq math itertools functools bisect copy string sys queue".split()

# The names that the program uses and never defines, which `import *` must be what gives it.
unbound: list[str] = []
drawing_calls = 0
# Outside a search, an event passes for any kind, so that a window's loop quits. Inside, for none.
is_searching = False


def open_window(for_search: bool = False) -> None:
    global drawing_calls, is_searching
    drawing_calls, is_searching = 0, for_search


class Absent:
    """Anything from a module that is not here. It may be named, but using it ends the run."""

    def __init__(self, module: str = "", *given: Any, **named: Any) -> None:
        # A subclass may call this again, as in `Turtle.__init__(self)`.
        self.__dict__.setdefault("_module", module)

    def _use(self, *given: Any, **named: Any) -> Any:
        meter.lacks("module", self._module)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return Drawing(self._module) if SHOWS.search(name) else self

    __call__ = _use

    def __mro_entries__(self, bases: tuple) -> tuple:
        use = self._use

        def inherit(instance: Any, name: str) -> Any:
            # The judge asks after special methods too, and that is no use of the module.
            if name.startswith("__"):
                raise AttributeError(name)
            return use()

        return (type("Base", (), {"__init__": lambda *given, **named: use() and None, "__getattr__": inherit}),)

    def __or__(self, other: Any) -> Any:
        return self

    __ror__ = __or__


class Drawing(Absent):
    """Anything from a module that only draws."""

    def _use(self, *given: Any, **named: Any) -> Any:
        global drawing_calls
        drawing_calls += 1
        if drawing_calls > MAX_DRAWING_CALLS * (SEARCH_FRAMES if is_searching else 1):
            meter.lacks("window", self._module)
        return self

    def __call__(self, *given: Any, **named: Any) -> Any:
        is_decorating = len(given) == 1 and type(given[0]) is FunctionType
        return given[0] if is_decorating else self._use()

    def __iter__(self) -> Any:
        # As in `figure, axes = subplots()`.
        return iter((self._use(), self))

    def __add__(self, other: Any) -> Any:
        return other

    __radd__ = __add__

    def __format__(self, format: str = "") -> str:
        return ""

    __str__ = __format__

    def __bool__(self) -> bool:
        return False


_USES = "getitem setitem enter sub rsub mul rmul truediv floordiv lt gt le ge neg"
for _kind, _uses in (Absent, _USES + " add radd iter bool eq"), (Drawing, _USES):
    for _use in _uses.split():
        setattr(_kind, f"__{_use}__", _kind._use)
Drawing.__eq__ = lambda drawing, other: drawing is other and not is_searching
Drawing.__hash__ = object.__hash__
Drawing.__int__ = Drawing.__index__ = lambda drawing: 1
Drawing.__deepcopy__ = Absent.__deepcopy__ = lambda stand_in, memo: stand_in
Drawing.__exit__ = lambda *given: None


class _Finder:
    """Comes first for the modules that draw, and last for all others."""

    def __init__(self, is_last: bool) -> None:
        self.is_last = is_last

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        # Importing counts as no work, but can take a slow machine seconds.
        meter.beat()
        top = name.partition(".")[0]
        is_absent = top == PACKAGE or self.is_last and top in imported and top not in sys.stdlib_module_names
        return ModuleSpec(name, self, is_package=True) if top in DRAWING or is_absent else None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        top = module.__name__.removeprefix(f"{PACKAGE}.").partition(".")[0]
        stand_in = (Drawing if top in DRAWING else Absent)(top)
        vars(module).update(WORKING_PARTS.get(module.__name__, {}))
        module.__getattr__ = lambda name: (
            unbound if name == "__all__" else top not in DRAWING and substitute_for(name, top) or getattr(stand_in, name)
        )


# What the program itself imports. The standard library must still see its own imports fail.
imported: set[str] = set()


def is_missing(value: Any) -> bool:
    """Whether it stands for a module that does more than draw, or for something from one."""
    if type(value) is ModuleType:
        is_stand_in = isinstance(getattr(value, "__loader__", None), _Finder)
        return is_stand_in and value.__name__.partition(".")[0] not in {*DRAWING, *WORKING_PARTS}
    return type(value) is Absent


def absent_among(modules: set[str]) -> list[str]:
    return sorted(name for name in modules if name in DRAWING or name not in sys.stdlib_module_names)


def implicit_names(unbound: list[str]) -> dict[str, Any]:
    modules = {name: import_module(name) for name in reversed(IMPLICIT)}
    every = {name: value for module in modules.values() for name, value in vars(module).items()}
    every |= modules | {"xrange": range}
    return {name: every[name] for name in unbound if name in every}


def pygame_zero_names(unbound: list[str]) -> dict[str, Any]:
    """Pygame Zero's runner defines these, so a script written for it imports nothing."""
    if "Actor" not in unbound and "screen" not in unbound:
        return {}
    given = "Actor Rect animate clock images keyboard keys mouse music screen sounds".split()
    return {name: Drawing("pgzrun") for name in unbound if name in given}


sys.meta_path.insert(0, _Finder(is_last=False))
sys.meta_path.append(_Finder(is_last=True))
# Pauses that animate a search would add up to minutes over all the test mazes.
time.sleep = lambda seconds: None
os.system = lambda command: 0
# Contest sites and older courses still run Pythons that have these.
fractions.gcd, time.clock = math.gcd, time.perf_counter
# Its examples would be taken for the program's own, and it is slow to import.
sys.modules["doctest"] = ModuleType("doctest")
sys.modules["doctest"].__getattr__ = Drawing("doctest").__getattr__
builtins.exit = builtins.quit = sys.exit
# Contest entries start a thread only to get a deeper stack.
threading.stack_size = lambda size=0: 0
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
# With no other thread, waiting on an empty queue is waiting for ever.
_get = queue.Queue.get
queue.Queue.get = lambda waiting, block=True, timeout=None: (
    meter.overrun() if block and timeout is None and not waiting._qsize() else _get(waiting, False)
)
