"""Answers the judge. Requests and replies are JSON text."""

import json
from typing import Callable

import lines_run
import meter
import streams
import substitutes
from games import Inputs
from lifting import lifted_loops
from program import Program
from run import Run
from stage import Stage, places_in
from survey import survey
from values import failure
from versions import version_of

# Imported before the snapshot is taken, so that no run spends its time compiling them.
USUAL_MODULES = "bisect collections copy dataclasses functools heapq queue string typing".split()

for usual in USUAL_MODULES:
    __import__(usual)


class Session:
    def __init__(self, emit: Callable[[str], None], beat: Callable[[], None]) -> None:
        self.emit, meter.beat, substitutes.is_used = emit, beat, False
        substitutes.linked.clear()
        self.programs: dict[str, Program] = {}
        # The function that the namespace was made for, and the namespace.
        self.defined: tuple[tuple, dict] = ((), {})
        self.stages: dict[tuple, Stage | None] = {}

    def handle(self, text: str) -> str:
        request = json.loads(text)
        streams.makes_replies = request.get("makesReplies", False)
        return json.dumps(getattr(self, request["do"])(request))

    def load(self, request: dict) -> dict:
        """Compiles the reader's own source, or under another `version` a repair of it."""
        version, source = request.get("version", ""), request["source"]
        streams.suit(source)
        try:
            self.programs[version] = version_of(self.programs[""], source) if version else Program(source, survey)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return {"error": failure(error)}
        return {"work": self.programs[version].size} if version else self.programs[""].description

    def example(self, request: dict) -> dict:
        run = Run(self.programs[""], request, self.emit)
        return run.perform(run.example)

    def lines(self, request: dict) -> list[int]:
        return lines_run.take()

    def loops(self, request: dict) -> list[dict]:
        return survey(lifted_loops(self.programs[""].source))["functions"]

    def inputs(self, request: dict) -> dict:
        streams.connect(None)
        program, entry = self.programs[""], request["entry"]
        namespace = program.defined(entry, request["limit"])
        return Inputs(program.source, namespace, entry, request["reach"]).describe()

    def run(self, request: dict) -> dict:
        program = self.programs[request.get("version", "")]
        if "driver" not in request:
            run = Run(program, request, self.emit)
            return run.perform(run.script)
        if "stage" in request:
            return self._on_stage(program, request, lambda run, *state: run.call(*state))
        if request.get("isFresh") or self.defined[0] != (program, request["entry"]):
            streams.connect(None)
            self.defined = (program, request["entry"]), program.defined(request["entry"], request["setUpLimit"])
        run = Run(program, request, self.emit)
        return run.perform(lambda: run.call(self.defined[1], {}))

    def places(self, request: dict) -> dict:
        """What a call could find its maze in, once `driver` has set it up."""
        def look(run: Run, namespace: dict, arguments: dict) -> None:
            run.outcome["places"] = places_in(run.drive(namespace, arguments), namespace, request["globals"])

        return self._on_stage(self.programs[""], request, look)

    def _on_stage(self, program: Program, request: dict, act: Callable[[Run, dict, dict], None]) -> dict:
        key = program, request["entry"], request["stage"], streams.makes_replies
        if key not in self.stages:
            self.stages[key] = None
            if request["stage"] == "watched":
                opening = Run(program, {"entry": request["entry"], **request["opening"]}, self.emit)
                opening.perform(lambda: opening.stop_at_entry(lambda stage: self.stages.update({key: stage})))
            else:
                streams.connect(None)
                namespace = program.defined(request["entry"], request["setUpLimit"])
                meter.start(request["setUpLimit"])
                self.stages[key] = Stage(program.code, namespace, {})
        if not (stage := self.stages[key]):
            return {"end": "returned", "work": 0, "printed": "", "isOutside": True}
        # Copying calls the program's own `__hash__` and `__eq__`.
        meter.start(request["setUpLimit"])
        arguments = stage.reset()
        run = Run(program, request, self.emit)
        return run.perform(lambda: act(run, stage.namespace, arguments))
