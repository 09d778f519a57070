"""Builds, for one call, a fresh value for each role that a parameter can have."""

from typing import Any


def maze_values(given: dict) -> dict[str, Any]:
    symbols = {"0": 0, "1": 1, "E": 0 if given["goalAs"] == "floor" else "E"}
    cells, cols = list(map(symbols.get, given["cells"])), given["cols"]
    maze = [cells[at : at + cols] for at in range(0, len(cells), cols)]
    values = {"maze": maze, "rows": len(maze), "cols": cols, "zero": 0, "list": []}
    values["start"] = values["row"], values["column"] = tuple(given["start"])
    values["goal"] = values["goal row"], values["goal column"] = tuple(given["goal"])
    if given["goalAs"] == "symbol":
        values["goal"] = "E"
    if given["marksAs"] == "table":
        values["marks"] = [[False] * cols for _ in maze]
    else:
        values["marks"] = set() if given["marksAs"] == "set" else []
    return values


def tree_values(given: dict) -> dict[str, Any]:
    text = given["board"]
    rows = [list(text[at : at + 3]) for at in (0, 3, 6)]
    forms = {"list": list(text), "text": text, "tuple": tuple(text), "rows": rows}
    return {"board": forms[given["boardAs"]], "turn": given["turn"], "zero": 0}
