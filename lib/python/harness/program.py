"""The reader's source, compiled, and the ways to get a namespace out of it."""

import ast
import linecache
import sys
from functools import cached_property
from types import CodeType, ModuleType
from typing import Any, Callable

import animation
import meter
import scans
import stand_ins
from catcher import code_named
from lifting import PREFIX, lifted_loops, searches_in
from recorder import name_pairs
from releasing import release
from slots import HOOK, Marker
from survey import called_in, definitions, imported_by, top_level, unbound_in
from syntax import nodes_in
from values import FILENAME

RECURSION_LIMIT = 1000


def compiled(statements: list[ast.stmt]) -> CodeType:
    return meter.watched(compile(ast.Module(statements, []), FILENAME, "exec"))


def _gather_methods(tree: ast.Module) -> None:
    """Methods that were copied from a judge's site without their class get it back."""
    methods = [
        node for node in tree.body
        if isinstance(node, ast.FunctionDef) and [given.arg for given in node.args.args[:1]] == ["self"]
    ]
    names = {node.id for node in nodes_in(tree) if isinstance(node, ast.Name)}
    if methods and not names & {method.name for method in methods}:
        owner = ast.copy_location(ast.ClassDef("Solution", body=methods), methods[0])
        tree.body = [owner if node is methods[0] else node for node in tree.body if node not in methods[1:]]


def _skip_sample_tests(tree: ast.Module) -> None:
    """A common contest template puts its solution in `resolve`, and runs only tests of the samples."""
    if any(isinstance(node, ast.FunctionDef) and node.name == "resolve" and not node.args.args for node in tree.body):
        for node in nodes_in(tree):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "unittest.main":
                node.func, node.args, node.keywords = ast.copy_location(ast.Name("resolve", ast.Load()), node), [], []


class Program:
    def __init__(self, source: str, describe: Callable[[ast.Module], dict] = lambda tree: {}) -> None:
        self.source = source
        # How much text was compiled to make it.
        self.size = len(source)
        self.tree = tree = ast.parse(source, FILENAME)
        _gather_methods(tree)
        _skip_sample_tests(tree)
        scans.watch(tree)
        self.description = describe(tree)
        self.unbound, self.imported = unbound_in(tree), imported_by(tree)
        self.description["unbound"] = self.unbound
        self.description["absent"] = stand_ins.absent_among(self.imported)
        self.description["missing"] = [name for name in self.description["absent"] if name not in stand_ins.DRAWING]
        self.showing, self.marker = animation.only_showing(tree), Marker(tree)
        self.description["drawsSteps"] = animation.mark_frames(tree, self.showing)
        self.marker.mark_all(tree)
        self.description["slots"] = self.marker.slots
        self.code = compiled(tree.body)
        self.is_solution = any(owner.startswith("Solution") for owner, _ in definitions(tree))
        # By function, the statements that define the program without trying that function out.
        self.definitions: dict[str, list[CodeType]] = {}

    @cached_property
    def pairs(self) -> set[tuple[str, str]]:
        return name_pairs(self.tree)

    @cached_property
    def implicit(self) -> dict[str, Any]:
        return (stand_ins.implicit_names if self.is_solution else stand_ins.pygame_zero_names)(self.unbound)

    def function(self, name: str) -> CodeType | None:
        return code_named(self.code, name)

    def new_namespace(self, hook: Callable[[str, Any], Any] = lambda name, value: value) -> dict:
        linecache.cache[FILENAME] = (len(self.source), None, self.source.splitlines(True), FILENAME)
        stand_ins.unbound = [name for name in self.unbound if name not in self.implicit]
        stand_ins.imported = self.imported
        stand_ins.open_window()
        sys.setrecursionlimit(RECURSION_LIMIT)
        sys.argv = ["program.py", "input.txt"] if "argv" in self.source else ["program.py"]
        sys.modules["__main__"] = module = ModuleType("__main__")
        vars(module).update(self.implicit, __file__="program.py", __package__=stand_ins.PACKAGE, **{HOOK: hook})
        vars(module)[animation.HOOK] = animation.frame_limit(is_quiet=True)
        return vars(module)

    def defined(self, entry: str, allowed: int) -> dict:
        """A namespace in which `entry` has never been called. A statement that fails is left out."""
        namespace = self.new_namespace()
        for code in self.statements_for(entry).copy():
            meter.start(allowed)
            try:
                exec(code, namespace)
            except BaseException as error:
                release(error)
                self.definitions[entry].remove(code)
        return namespace

    def statements_for(self, entry: str) -> list[CodeType]:
        if entry not in self.definitions:
            self.definitions[entry] = self._without_calls_of(entry)
        return self.definitions[entry]

    def _without_calls_of(self, entry: str) -> list[CodeType]:
        name = entry.rpartition(".")[2]
        calls = [(f.name, called_in(f)) for _, f in definitions(self.tree)]
        callers, loops = {name, "main"}, []
        if name.startswith(PREFIX):
            callers, loops = {"main", *searches_in(self.tree)}, lifted_loops(self.source).body
        while more := {caller for caller, called in calls if called & callers} - callers:
            callers |= more
        return [
            compiled([statement])
            for statement in [*top_level(self.tree), *loops]
            if isinstance(statement, (ast.FunctionDef, ast.ClassDef)) or not called_in(statement) & callers
        ]
