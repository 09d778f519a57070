"""Makes a function of a loop that chooses a move in the middle of a game, so that a test can call it."""

import ast
from functools import lru_cache
from typing import Iterator

from survey import FUNCTIONS, called_in, definitions
from syntax import nodes_in

PREFIX = "loop_at_line_"
ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
LEAVES_LOOP = (ast.Return, ast.Yield, ast.While, *FUNCTIONS)
BLOCKS = ("body", "orelse", "finalbody")


def _names(nodes: list[ast.AST], context: type) -> list[str]:
    found = (part for node in nodes for part in nodes_in(node) if isinstance(part, ast.Name))
    return list(dict.fromkeys(name.id for name in found if isinstance(name.ctx, context)))


def _choice_in(loop: ast.For) -> tuple[str, list[str]] | None:
    """For `if score > best: best, move = score, cell`, the names `best` and `move`."""
    for node in nodes_in(loop):
        if isinstance(node, ast.If) and isinstance(node.test, ast.Compare) and isinstance(node.test.ops[0], ORDERINGS):
            kept = _names([each for each in node.body if isinstance(each, ast.Assign)], ast.Store)
            best = [name for name in kept if name in _names([node.test], ast.Load)]
            if len(best) == 1 < len(kept):
                return best[0], [name for name in kept if name != best[0]]
    return None


def _loops_in(block: list[ast.stmt], before: list[ast.Assign]) -> Iterator[tuple[ast.For, list[ast.Assign]]]:
    """Each `for`, outermost first, with the assignments that come before it in the same turn."""
    for statement in block:
        if isinstance(statement, ast.Assign):
            before = [*before, statement]
        elif not isinstance(statement, (*FUNCTIONS, ast.ClassDef)):
            if isinstance(statement, ast.For):
                yield statement, before
            is_loop = isinstance(statement, (ast.For, ast.While))
            for inner in BLOCKS:
                yield from _loops_in(getattr(statement, inner, []), [] if is_loop else before)


def _set_up_for(loop: ast.For, before: list[ast.Assign], searches: set[str]) -> list[ast.Assign]:
    """What the loop needs of those assignments. The board, and whatever a player types, are left to be given."""
    given = _names([call for call in nodes_in(loop) if isinstance(call, ast.Call) and called_in(call) & searches], ast.Load)
    wanted, kept = {*_names([loop], ast.Load), *_choice_in(loop)[1]}, []
    for statement in reversed(before):
        names = set(_names(statement.targets, ast.Store))
        is_plain = isinstance(statement.value, (ast.Constant, ast.UnaryOp, ast.Attribute)) or called_in(statement) == {"float"}
        if names & wanted and "input" not in called_in(statement) and (is_plain or names.isdisjoint(given)):
            kept.insert(0, statement)
            wanted = wanted - names | set(_names([statement.value], ast.Load))
    return kept


def _lifted(loop: ast.For, set_up: list[ast.Assign], scope: ast.FunctionDef | None, owner: str) -> ast.stmt:
    body = [*set_up, loop]
    shared = {name for node in nodes_in(scope or loop) if isinstance(node, ast.Global) for name in node.names}
    local = {*_names([scope], ast.Store), *(given.arg for given in scope.args.args)} - shared if scope else set()
    taken = [name for name in _names(body, ast.Load) if name in local - {*_names(body, ast.Store), "self"}]
    text = f"def {PREFIX}{loop.lineno}({', '.join(['self'] * bool(owner) + taken)}): return {', '.join(_choice_in(loop)[1])}"
    [function] = ast.parse(text).body
    ast.increment_lineno(function, loop.end_lineno - 1)
    function.body[:0], function.lineno = body, body[0].lineno - 1
    if not owner:
        return function
    return ast.fix_missing_locations(ast.ClassDef(owner, [ast.Name(owner, ast.Load())], body=[function]))


def searches_in(tree: ast.Module) -> set[str]:
    """The functions that call themselves, or one that calls them back."""
    called = {function.name: called_in(function) for _, function in definitions(tree)}
    return {name for name in called if any(name in called.get(other, ()) for other in called[name])}


@lru_cache(maxsize=1)
def lifted_loops(source: str) -> ast.Module:
    """Each keeps its lines. That of a method comes in a subclass with its class's name."""
    tree = ast.parse(source)
    searches = searches_in(tree)
    scopes = [("", None, tree.body), *((owner, f, f.body) for owner, f in definitions(tree) if f.name not in searches)]
    lifted = []
    for owner, scope, block in scopes:
        for loop, before in _loops_in(block, []):
            is_whole = "input" not in called_in(loop) and not any(isinstance(n, LEAVES_LOOP) for n in nodes_in(loop))
            if is_whole and called_in(loop) & searches and _choice_in(loop):
                set_up = _set_up_for(loop, before, searches)
                if _choice_in(loop)[0] in _names(set_up, ast.Store):
                    lifted.append(_lifted(loop, set_up, scope, owner))
    return ast.Module(lifted, [])
