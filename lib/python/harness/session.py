"""Loads the reader's program and calls its function. Requests and replies are JSON text."""

import ast
import json
import linecache
import random
import sys
import time
from types import ModuleType
from typing import Callable

import meter
from arguments import maze_values, tree_values
from cells import Grid, example_size
from entries import Entry, find_entries
from recorder import Recorder, name_pairs
from streams import NoInput, Output
from values import FILENAME, failure, frames_of, is_deliberate, plain, shown

RECURSION_LIMIT = 1000
# Imported before the snapshot is taken, so that no run spends its time compiling them.
USUAL_MODULES = ("collections", "copy", "dataclasses", "functools", "heapq", "queue", "typing")

for usual in USUAL_MODULES:
    __import__(usual)

_sleep = time.sleep
# Pauses that animate a search would add up to minutes over all the test mazes.
time.sleep = lambda seconds: _sleep(seconds) if seconds > 1 else None


class Session:
    def __init__(self, emit: Callable[[str], None]) -> None:
        self.emit = emit
        self.entries: list[Entry] = []
        self.pairs: set[tuple[str, str]] = set()

    def handle(self, text: str) -> str:
        request = json.loads(text)
        return json.dumps(getattr(self, request.pop("do"))(**request))

    def load(self, source: str, task: str, limit: dict, recording: dict) -> dict:
        """Runs the whole program as a script, and lists the functions that might be the answer."""
        self.task = task
        linecache.cache[FILENAME] = (len(source), None, source.splitlines(True), FILENAME)
        try:
            tree = ast.parse(source, FILENAME)
            code = compile(tree, FILENAME, "exec")
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return {"end": "raised", "error": failure(error), "work": 0, "entries": []}
        self.tree, self.pairs, self.definitions = tree, name_pairs(tree), None
        self.code = code
        meter.watch(code)
        return self.run_script(limit, recording)

    def run_script(self, limit: dict, recording: dict | None = None) -> dict:
        namespace = self.new_namespace()

        def script() -> None:
            try:
                exec(self.code, namespace)
            except SystemExit:
                pass

        outcome = self.run(script, limit, recording, None, ends_when_full=False)
        if outcome.get("error", {}).get("type") == "EOFError":
            # Contest entries read their input first, and define the search below.
            self.run_each(self.without_examples(""), namespace, limit)
        self.entries = find_entries(namespace, self.task)
        entries = [
            {"name": entry.name, "isMain": entry.is_main, "roles": list(entry.roles.values())}
            for entry in self.entries
        ]
        return outcome | {"entries": entries, "exampleSize": example_size(namespace)}

    def reload(self, entry: str, limit: dict) -> bool:
        """Starts afresh without the statements that try the function out, so that it is unused."""
        if self.definitions is None:
            self.definitions = self.without_examples(entry.rpartition(".")[2])
        namespace = self.new_namespace()
        self.run_each(self.definitions, namespace, limit)
        entries = find_entries(namespace, self.task)
        is_defined = any(found.name == entry for found in entries)
        if is_defined:
            self.entries = entries
        return is_defined

    def run_each(self, statements: list, namespace: dict, limit: dict) -> None:
        """A statement that fails does not keep the next from running."""
        for code in statements:
            self.run(lambda: exec(code, namespace), limit, None, None)

    def without_examples(self, entry: str) -> list:
        callers, codes = {entry}, []
        for statement in self.tree.body:
            calls = (node.func for node in ast.walk(statement) if isinstance(node, ast.Call))
            tries_it = any(getattr(f, "id", getattr(f, "attr", None)) in callers for f in calls)
            if tries_it and isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
                callers.add(statement.name)
            elif tries_it:
                continue
            codes.append(compile(ast.Module([statement], []), FILENAME, "exec"))
            meter.watch(codes[-1])
        return codes

    def new_namespace(self) -> dict:
        sys.setrecursionlimit(RECURSION_LIMIT)
        sys.modules["__main__"] = module = ModuleType("__main__")
        return vars(module)

    def call(self, entry: str, given: dict, limit: dict, recording: dict | None = None) -> dict:
        """Calls the function on its own copy of a maze or a board."""
        found = next(candidate for candidate in self.entries if candidate.name == entry)
        is_maze = self.task == "maze"
        build, subject = (maze_values, "maze") if is_maze else (tree_values, "board")
        values = build(given)
        grid = None
        if is_maze and recording:
            values["maze"] = grid = Grid(values["maze"])
        longest = len(given["cells"]) + 10 if is_maze else 20

        def answer() -> dict:
            try:
                value = found.call(values)
            except Exception as error:
                if given.get("raisesForNoWay") and is_deliberate(error):
                    return {"value": None, "shown": shown(error)}
                raise
            data = plain(value, longest)
            # Reading an iterator uses it up, so its items are shown in its place.
            return {"value": data, "shown": shown(data if hasattr(value, "__next__") else value)}

        outcome = self.run(answer, limit, recording, grid)
        return outcome | {"mutated": values[subject] != build(given)[subject]}

    def run(
        self,
        action: Callable[[], dict | None],
        limit: dict,
        recording: dict | None,
        grid: Grid | None,
        ends_when_full: bool = True,
    ) -> dict:
        sys.stdout = sys.stderr = output = Output()
        sys.stdin = NoInput()
        random.seed(0)
        depth = sys.getrecursionlimit()
        recorder = None
        if recording:
            when_full = meter.stop if ends_when_full else lambda: sys.settrace(None)
            recorder = Recorder(self.emit, output, self.pairs, recording, when_full, grid)
        meter.start(limit["work"], limit["seconds"])
        caught = None
        try:
            sys.settrace(recorder and recorder.on_call)
            outcome = {"end": "returned"} | (action() or {})
        except BaseException as error:
            caught = error
        finally:
            sys.settrace(None)
        # A function that lowers the limit to suit a tiny maze must leave room for this code.
        sys.setrecursionlimit(max(depth, sys.getrecursionlimit()))
        if meter.overrun:
            outcome = {"end": "overrun", "frames": frames_of(caught) if caught else []}
        elif caught:
            outcome = {"end": "raised", "error": failure(caught)}
        outcome["work"] = meter.work
        if recorder:
            outcome["rest"] = {
                "cut": recorder.is_full,
                "printed": output.take(),
                "flooded": output.room < 0,
            }
        return outcome
