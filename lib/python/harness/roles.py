"""Works out from a function's parameters what to pass for each."""

import re
from inspect import Parameter

MAZE = re.compile(r"maze|grid|board|field|map|matrix|lab|meiro|迷路|^[mg]$", re.I)
START = re.compile(r"start|src|source|begin|origin|entr|スタート|開始|始点|^s$", re.I)
GOAL = re.compile(r"goal|end|exit|target|dest|dst|finish|ゴール|出口|終点|目的地|^[egt]$", re.I)
AXIS = re.compile(r"(row|col|column|^[a-z]?[rcxyijhw][012]?|_[rcxyij]|(?-i:[a-z][RCXY]))$", re.I)
COLUMN_FIRST = re.compile(r"(col|column|^[a-z]?c|_c)$", re.I)
SIZES = {
    "rows": re.compile(r"h|n|height|(n_?|num_)?rows", re.I),
    "cols": re.compile(r"w|m|width|(n_?|num_)?col(umn)?s", re.I),
}
# What a recursion passes down, given here as it would be to the first call.
CARRIED = {
    "marks": re.compile(r"visit|seen|^vis$|used|訪問", re.I),
    "list": re.compile(r"^(path|route|経路)$", re.I),
    "zero": re.compile(r"^(depth|steps?|count|cnt|dist(ance)?|歩数)$", re.I),
}
TURN = re.compile(r"turn|player|mover|who|mark|side|手番", re.I)
DEPTH = re.compile(r"depth|level|ply|深さ|^d$", re.I)


def _cell_roles(names: list[str]) -> list[str] | None:
    """For the parameters that are left once the maze and its size are taken out."""
    are_axes = len(names) in (2, 4) and all(map(AXIS.search, names))
    if are_axes:
        axes = ["column", "row"] if COLUMN_FIRST.search(names[0]) else ["row", "column"]
        return (axes + [f"goal {axis}" for axis in axes])[: len(names)]
    return {1: ["start"], 2: ["start", "goal"]}.get(len(names))


def _maze_roles(names: list[str]) -> list[str] | None:
    maze = next(filter(MAZE.search, names), names[0])
    # A function that is told only where to begin searches a global maze, not the task's.
    if not MAZE.search(maze) and (START.search(maze) or all(map(AXIS.search, names))):
        return None
    roles = {name: role for name in names[2:] for role in CARRIED if CARRIED[role].search(name)}
    roles[maze] = "maze"
    if len(names) > 3:
        sizes = {n: side for n in names for side in SIZES if n != maze and SIZES[side].fullmatch(n)}
        roles |= sizes
    rest = [name for name in names if name not in roles]
    roles |= zip(rest, _cell_roles(rest) or [])
    return [roles[name] for name in names] if rest and len(roles) == len(names) else None


def _tree_roles(names: list[str]) -> list[str] | None:
    rest = ["turn" if TURN.search(n) else "zero" if DEPTH.search(n) else None for n in names[1:]]
    return ["board", *rest] if all(rest) else None


def _is_wanted(parameter: Parameter, given: list[str], task: str) -> bool:
    """Whether to pass a parameter. A default may be only the example's start, goal or turn."""
    name, default = parameter.name, parameter.default
    if default is parameter.empty or len(given) < (2 if task == "maze" else 1):
        return True
    if task == "tree":
        return bool(TURN.search(name)) and isinstance(default, str)
    if isinstance(default, int):
        return len(given) == 2 and all(map(AXIS.search, [given[1], name]))
    return bool(GOAL.search(name)) and not isinstance(default, str)


def roles_of(parameters: list[Parameter], task: str) -> dict[str, str] | None:
    """By parameter, what it stands for; None if the task cannot call such a function."""
    names: list[str] = []
    for parameter in parameters:
        if _is_wanted(parameter, names, task):
            names.append(parameter.name)
    roles = names and (_maze_roles if task == "maze" else _tree_roles)(names)
    return dict(zip(names, roles)) if roles else None
