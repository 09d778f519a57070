"""Finds the rules of the game that a search takes from another file, going by their names and uses."""

import ast
import re
from types import ModuleType
from typing import Any

from stand_ins import Drawing, is_missing
from symbols import name_of, symbols_in
from syntax import nodes_in

FREE = "(all|poss|possible|legal|valid|avail|available|allowed|empty|free|open|blank|remaining|next|generate|list|find)+"
CELL = "(move|action|position|pos|cell|square|sqr|spot|space|place|field|tile|slot|location|box|index|indice)"
MARK = f"({CELL}|turn|mark|marker|piece|token|letter|symbol|sign|value)"
GAME = "(game|board|state|node|grid|position)"
ASKS = f"(check|test)?(for|if)?(is|has)?{GAME}?(is|has)?"
# The first that fits is taken, once `get` and the underscores are gone.
MEANINGS = {
    "shows": r"(print|show|display|render|log)\w*|draw(board|grid)",
    "freeCount": f"(num|number|count|n)(of)?{FREE}{CELL}?s?|{FREE}{CELL}?s?count",
    "hasMoves": f"(has|is|are|any|there)+({FREE})?{CELL}(s(left|available)?|left)|({FREE})?{CELL}s?left",
    "moves": f"{FREE}{CELL}(s|es)(list)?|(action|move)s(list)?|availables?|empt(y|ies)|unmarked|movimi?entos\\w*",
    "children": f"({FREE})?(successors|children)|({FREE}|child){GAME}s",
    "isFree": f"(check)?(is)?{CELL}?(is)?(empty|free|valid|legal|available|possible){CELL}?|canmove|isspace",
    "undo": f"(undo|unmake|revert|takeback|remove|clear|reset|delete|erase)(last)?{MARK}|undo|unmove|unmark|unplay|pop",
    "play": f"(make|do|apply|play|take|perform|execute|place|mark|set|add|put|insert|simulate|forecast)(a)?{MARK}"
    f"|move|play|place|mark|push|apply|next(state)?|results?|(generate)?successor|child|transition",
    "copy": f"(deep|make)?(copy|clone){GAME}?|{GAME}copy",
    "over": f"{ASKS}(over|ended|end|finished|done|terminal|terminated|complete|endofgame)({GAME}|test)?|\\w*terminado",
    "drawn": f"{ASKS}a?(draw|drawn|tie|tied|stalemate)(game|check)?|\\w*empate",
    "full": f"{ASKS}(full|filled)(board)?(check)?|nomoves(left)?|allfilled|\\w*(lleno|cheio)",
    "lost": f"{ASKS}(lose|lost|loss|loser)",
    "winner": rf"(?!\w*(can|will|move|line|comb|count|score|window))\w*(win|won|victory|gan[aho]|vence|gagn)\w*"
    f"|check|finalstate|{GAME}?(status|outcome)",
    "score": f"(compute|calculate|static|terminal|final)?{GAME}?(utility|evaluate|evaluation|eval|score|value|reward|heuristic|payoff){GAME}?(function|value)?",
    "other": r"(opponent|other|opposite|enemy|inactive|switch|change|toggle|swap|flip)(player|turn|side|mark|symbol|of)?s?|nextturn",
    "turn": r"(current|curr|cur|next|active|whose)?(player|turn)+(mark|marker|symbol|tomove)?|(side)?to(move|play)",
    "new": "tictactoe(board|game|state)?",
    "at": f"{CELL}(at|value)?",
    "table": f"(current)?{GAME}+|cells|squares|spaces|field|matrix",
    "side": r"(board)?(size|n|dim|rows|cols|width|height)",
    "cross": r"(player)?x(player)?|cross",
    "nought": r"(player)?o(player)?|nought|circle",
    "blank": "blank",
    "infinity": r"inf|infinity",
}
# A search that takes none of these from elsewhere has its own rules.
RULES = {"moves", "hasMoves", "children", "over", "drawn", "full", "lost", "winner", "score"}
# What a name means where it is not called.
AS_FIELD = {"at": "table", "play": "winner"}
OF_TABLES = {name for kind in (list, dict, str, set) for name in dir(kind)}


def _meaning_of(name: str, is_called: bool) -> str | None:
    plain = name.replace("_", "").lower().removeprefix("get") or "cell"
    if name.lower() == "empty" and not is_called:
        return "blank"
    meaning = next((meaning for meaning, names in MEANINGS.items() if re.fullmatch(names, plain)), None)
    return meaning if is_called else AS_FIELD.get(meaning, meaning)


def _defined_in(tree: ast.Module) -> set[str]:
    """The methods and fields of the program's own classes."""
    names = set()
    for kind in (node for node in nodes_in(tree) if isinstance(node, ast.ClassDef)):
        names |= {getattr(each, "name", "") or name_of(getattr(each, "target", None) or getattr(each, "targets", [each])[0]) for each in kind.body}
        names |= {n.attr for n in nodes_in(kind) if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store) and name_of(n.value) == "self"}
    return names


def _use_of(node: ast.AST, parents: dict) -> str:
    call = parents[node]
    if getattr(call, "func", None) is not node:
        return "read" if isinstance(node.ctx, ast.Load) else "set"
    around = parents[call]
    if isinstance(around, (ast.Expr, ast.If)):
        return "done"
    return "unpacked" if isinstance(getattr(around, "target", None), ast.Tuple) else "called"


def _compared_with(node: ast.AST, nodes: list[ast.AST], parents: dict, constants: dict) -> list:
    """The constants that the result of a call is tested against, there or in a variable."""
    result = parents[node] if getattr(parents[node], "func", None) is node else node
    names = {name_of(each) for each in getattr(parents[result], "targets", [getattr(parents[result], "target", None)]) if each}
    tests = (n for n in nodes if isinstance(n, ast.Compare) and (n.left is result or name_of(n.left) in names - {""}))
    return [value for test in tests for value in symbols_in(test.comparators[0], constants)]


def rules_taken(tree: ast.Module, functions: list[ast.AST], namespace: dict) -> dict | None:
    """`Rules` of tree/inputs.ts, if these functions take any."""
    nodes = [node for function in functions for node in nodes_in(function)]
    parents = {child: node for node in nodes for child in ast.iter_child_nodes(node)}
    constants = {name: value for name, value in namespace.items() if value is None or type(value) in (int, str)}
    is_absent = lambda name: is_missing(namespace.get(name))
    own = _defined_in(tree) | OF_TABLES
    local = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    local = local - {node.arg for node in nodes if isinstance(node, ast.arg)} | {""}
    members: dict[str, dict[str, Any]] = {}
    lent, modules, holders, taken = set(), set(), set(), set()
    for node in nodes:
        name = name_of(node)
        if isinstance(node, ast.Attribute):
            owner = name_of(node.value)
            held = namespace.get(owner) if isinstance(node.value, ast.Name) else None
            if type(held) in (ModuleType, Drawing) and not is_missing(held) or owner == "self":
                continue
            is_taken = name not in own and owner not in local or is_absent(owner)
        elif isinstance(node, ast.Name) and is_absent(name) and not isinstance(parents[node], ast.Attribute):
            owner, is_taken = "", True
        else:
            continue
        use = _use_of(node, parents)
        meaning = _meaning_of(name, use not in ("read", "set"))
        # `Result.win` may be the program's own.
        if meaning and not (meaning in RULES and use == "read" and name in own and not is_taken):
            compared = _compared_with(node, nodes, parents, constants)
            # A `state` that is tested against marks says who has won.
            meaning = "winner" if meaning == "table" and compared else meaning
            member = members.setdefault(name, {"meaning": meaning, "uses": [], "compared": []})
            member["uses"].append(use)
            member["compared"] += compared
            if is_taken:
                taken.add(meaning)
                (lent if not owner else modules if is_absent(owner) else holders).add(owner or name)
    names = {"lent": lent, "modules": modules, "holders": holders}
    return {"members": members} | {kind: sorted(each) for kind, each in names.items()} if taken & RULES else None
