"""One run of the reader's program, or of one of its functions."""

import random
import re
import sys
from collections import deque
from contextlib import nullcontext, suppress
from functools import lru_cache, reduce
from math import inf
from types import CodeType, FrameType, GeneratorType
from typing import Any, Callable

import animation
import meter
import posing
import stand_ins
import streams
import substitutes
from arrays import Array, array, over
from catcher import Catcher
from cells import Grid
from program import Program
from recorder import Recorder
from releasing import release
from stage import Stage, members, moved
from trees import Planter
from values import drained, failure, frames_of, has_parent, outline, plain, shown, written

MAX_KEPT = 32
YIELDS_PER_CELL = 20
# Of texts, only one by such a name may be the moves.
SPELT_PATH = re.compile(r"(?<!file)(?<!file_)(path|route|solution|moves)$", re.IGNORECASE)


@lru_cache(maxsize=256)
def _code_of(text: str, mode: str) -> CodeType:
    return compile(text, "<test>", mode)


def _value_of(text: str) -> Any:
    return eval(_code_of(text, "eval"), {"inf": inf})


def _kept(variables: dict, longest: int, wanted: list[str] | bool) -> dict:
    """Where an answer that is not returned may be: in an argument, on `self` or in a global."""
    fields = {
        f"self.{field}": item
        for name in ("self", "_self")
        for field, item in getattr(variables.get(name), "__dict__", {}).items()
    }
    data = [
        (name.lstrip("_"), value)
        for name, value in (fields | variables).items()
        if (isinstance(value, (list, tuple, dict, deque, int, float, Array)) or has_parent(value)
            or type(value) is str and SPELT_PATH.search(name))
        and (wanted is True or name.lstrip("_") in wanted)
    ]
    return {name: plain(value, longest) for name, value in data[:MAX_KEPT]}


class Run:
    """`request` is a `Request` of harness.ts."""

    def __init__(self, program: Program, request: dict, emit: Callable[[str], None]) -> None:
        self.program, self.request = program, request
        self.output = streams.connect(request.get("input"))
        self.given = {name: _value_of(text) for name, text in request.get("given", {}).items()}
        self.recorder = None
        if wanted := request.get("recording"):
            when_full = (lambda: sys.settrace(None)) if wanted.get("goesOn") else meter.overrun
            self.recorder = Recorder(emit, self.output, program.pairs, wanted, when_full)
            subject = self.given.get(request.get("subject"))
            if "size" in wanted and type(subject) is list and type(subject[0]) in (list, str):
                self.given[request["subject"]] = self.recorder.grid = Grid(subject)
        self.outcome: dict = {}
        self.locals: dict = {}

    def keep_locals(self, frame: FrameType, value: Any = None) -> None:
        if self.request.get("keepsLocals"):
            self.locals = {f"local.{name}": item for name, item in frame.f_locals.items()}

    def trace(self) -> None:
        sys.settrace(self.recorder and self.recorder.on_call)

    def answer(self, value: Any, variables: dict, code: CodeType | None, namespace: dict) -> dict:
        longest = self.request.get("longest", 20)
        data = plain(outline(value), longest)
        # Reading an iterator uses it up, so its items are shown in its place.
        answer = {"value": data, "shown": shown(data if hasattr(value, "__next__") else value)}
        if wanted := self.request.get("keeps"):
            shared = {name: namespace[name] for name in code.co_names if name in namespace} if code else {}
            answer["kept"] = _kept(variables | shared | self.locals, longest, wanted)
        return answer

    def script(self) -> None:
        """Runs from the top, with `given` in the slots, until the first call of `entry` returns."""
        namespace = self.program.new_namespace(self.given.get)
        code = self.program.function(self.request.get("entry", ""))
        planter = "numbers" in self.request and Planter(self.request["numbers"])

        def on_start(frame: FrameType) -> None:
            self.outcome["isOutside"] = False
            stand_ins.open_window(for_search=True)
            if planter:
                self.outcome["observed"] = planter.start(frame)
            # What the script was allowed for getting this far is not the function's to spend.
            meter.allow_only(self.request["entryLimit"])
            self.output.last = ""
            self.output.take()
            if self.recorder:
                self.trace()
                frame.f_trace = self.recorder.on_call(frame, "call", None)

        def on_return(frame: FrameType, value: Any) -> None:
            self.keep_locals(frame)
            arguments = {name: frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]}
            if planter:
                self.outcome["observed"] |= planter.finish(value)
            meter.stop({"end": "returned"} | self.answer(value, arguments, code, namespace))

        self.outcome["isOutside"] = code is not None
        with Catcher([code], on_start, on_return) if code else nullcontext():
            if not code:
                self.trace()
            try:
                exec(self.program.code, namespace)
            except AssertionError:
                # A script's own test is about the example that has been replaced.
                if code and not self.outcome["isOutside"]:
                    raise
                self.outcome["isOutside"] = True

    def example(self) -> None:
        """Runs the program as it is, noting what its slots hold and its functions are first given."""
        slots = self.outcome["slots"] = {}
        calls = self.outcome["calls"] = {}

        def hook(name: str, value: Any) -> Any:
            if name not in slots:
                slots[name] = written(value)
            return value

        def on_start(frame: FrameType) -> None:
            calls[frame.f_code.co_qualname] = {n: written(v) for n, v in frame.f_locals.items()}

        namespace = self.program.new_namespace(hook)
        namespace[animation.HOOK] = animation.frame_limit(is_quiet=False)
        names = [function["name"] for function in self.program.description["functions"]]
        with Catcher([code for code in map(self.program.function, names) if code], on_start):
            self.trace()
            exec(self.program.code, namespace)

    def stop_at_entry(self, hear: Callable[[Stage], None]) -> None:
        """Runs the program as it is, as far as its first call of `entry`."""
        namespace = self.program.new_namespace()
        code = self.program.function(self.request["entry"])

        def on_start(frame: FrameType) -> None:
            hear(Stage(self.program.code, namespace, {f"_{n}": v for n, v in frame.f_locals.items()}))
            meter.stop({"end": "returned"})

        with Catcher([code], on_start):
            exec(self.program.code, namespace)

    def drive(self, namespace: dict, arguments: dict) -> dict:
        """Runs `driver` on `given`, and gives its variables."""
        stand_ins.open_window(for_search=True)
        namespace[animation.HOOK] = animation.frame_limit(is_quiet=True)
        helpers = {"inf": inf, "moved": moved, "members": members, "as_array": array, "anything": stand_ins.Drawing("")}
        helpers |= {"posing_maze": posing.Maze, "holding": posing.holding}
        variables = arguments | self.given | helpers
        if subject := self.request.get("isArray") and self.request.get("subject"):
            variables[subject] = over(variables[subject])
        exec(_code_of(self.request["driver"], "exec"), namespace, variables)
        return {name: value for name, value in variables.items() if name not in helpers}

    def call(self, namespace: dict, arguments: dict) -> None:
        """Runs a `driver` that calls the function and puts the result in `_answer`."""
        first, *rest = self.request["entry"].split(".")
        function = reduce(lambda owner, name: getattr(owner, name, None), rest, namespace.get(first))
        code = getattr(function, "__code__", None)
        watched = [code] if code and self.request.get("keepsLocals") else []
        with Catcher(watched, lambda frame: None, self.keep_locals):
            self.trace()
            variables = self.drive(namespace, arguments)
            if type(steps := variables["_answer"]) is GeneratorType:
                variables["_answer"] = drained(steps, YIELDS_PER_CELL * self.request.get("longest", 20))
            sys.settrace(None)
        if (observed := variables.pop("_observed", None)) is not None:
            observed |= {f"kept.{name}": value for name, value in self.locals.items()}
            self.outcome["observed"] = {name: plain(value, 20) for name, value in observed.items()}
        self.outcome |= self.answer(variables.pop("_answer"), variables, code, namespace)
        if subject := self.request.get("subject"):
            self.outcome["mutated"] = self.given[subject] != _value_of(self.request["given"][subject])

    def perform(self, action: Callable[[], None]) -> dict:
        random.seed(0)
        depth = sys.getrecursionlimit()
        meter.start(self.request["limit"])
        caught = None
        try:
            with suppress(SystemExit):
                action()
            streams.finish()
        except BaseException as error:
            caught = error
        finally:
            sys.settrace(None)
        # A function that lowers the limit to suit a tiny maze must leave room for this code.
        sys.setrecursionlimit(max(depth, sys.getrecursionlimit()))
        outcome = {"end": "returned", "work": meter.work, "printed": self.output.last} | self.outcome
        if meter.stopped:
            outcome |= {"frames": frames_of(caught) if caught else []} | meter.stopped
        elif caught:
            outcome |= {"end": "raised", "error": failure(caught)}
        release(caught)
        if substitutes.is_used:
            outcome["hasStandIn"] = True
        if streams.read:
            outcome["read"] = streams.read
        if self.recorder:
            flooded = self.output.room < 0
            outcome["rest"] = {"cut": self.recorder.is_full, "printed": self.output.take(), "flooded": flooded}
        return outcome
