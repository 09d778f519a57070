"""A program with one edit. Dozens are tried, so only the function that holds the edit is compiled."""

import ast
from os.path import commonprefix
from types import CodeType

import animation
import meter
from catcher import code_named
from lifting import PREFIX
from program import Program, compiled
from survey import definitions
from values import FILENAME


def _holding(code: CodeType, function: CodeType) -> CodeType:
    """The same code, with this function in the place of its namesake."""
    if (code.co_qualname, code.co_firstlineno) == (function.co_qualname, function.co_firstlineno):
        return function
    if not code_named(code, function.co_qualname):
        return code
    constants = (_holding(each, function) if type(each) is CodeType else each for each in code.co_consts)
    return meter.watched(code.replace(co_consts=tuple(constants)))


class _Patched(Program):
    def __init__(self, original: Program, source: str, function: CodeType, size: int) -> None:
        vars(self).update(vars(original))
        self.original, self.source, self.patch, self.size = original, source, function, size
        self.code, self.definitions = _holding(original.code, function), {}

    def _without_calls_of(self, entry: str) -> list[CodeType]:
        # A loop that is made into a function may be the one with the edit.
        if PREFIX in entry:
            return Program(self.source).statements_for(entry)
        return [_holding(code, self.patch) for code in self.original.statements_for(entry)]


def version_of(original: Program, source: str) -> Program:
    old, new = original.source.split("\n"), source.split("\n")
    first = len(commonprefix([old, new])) + 1
    last = len(old) - len(commonprefix([old[first - 1 :][::-1], new[first - 1 :][::-1]]))
    for owner, function in definitions(original.tree):
        top = min(node.lineno for node in [function, *function.decorator_list])
        is_inside = function.body[0].lineno <= first and max(first, last) <= function.end_lineno
        if is_inside and bool(owner) == bool(function.col_offset):
            header = [""] * (top - 2) + [f"class {owner}:" if owner else ""] * (top > 1)
            lines = new[top - 1 : function.end_lineno + len(new) - len(old)]
            tree = ast.parse("\n".join(header + lines), FILENAME)
            if len(tree.body) > 1 or owner and len(tree.body[0].body) > 1:
                break
            animation.mark_frames(tree, original.showing)
            original.marker.before(top).mark_all(tree)
            name = f"{owner}.{function.name}" if owner else function.name
            return _Patched(original, source, code_named(compiled(tree.body), name), sum(map(len, lines)))
    return Program(source)
