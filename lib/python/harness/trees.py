"""Finds the game tree that a search is called on, however it was built, and changes its numbers."""

import re
from copy import deepcopy
from itertools import islice
from math import isfinite
from types import FrameType
from typing import Any, Iterator

from games import is_own

MAX_NODES = 400
MAX_TREES = 6
MAX_TEXT = 2000
WORTH = re.compile("val|score|util|eval|heur|payoff|data|cost|point|weight", re.I)
BELOW = re.compile("child|kids|succ|branch|next|left|right|mid|sub|hijo|filho|son", re.I)


class Place:
    """Where a value is kept. One inside a tuple is changed by replacing the tuple."""

    def __init__(self, holder: Any, key: Any) -> None:
        self.holder, self.key = holder, key

    def container(self) -> Any:
        return self.holder.get() if isinstance(self.holder, Place) else self.holder

    def get(self) -> Any:
        return self.container()[self.key]

    def set(self, value: Any) -> None:
        container = self.container()
        if isinstance(container, tuple):
            items = [*container[: self.key], value, *container[self.key + 1 :]]
            self.holder.set(getattr(container, "_make", tuple)(items))
        else:
            container[self.key] = value

    def inside(self) -> list["Place"]:
        value = self.get()
        if isinstance(value, (list, tuple)):
            return [Place(self, at) for at in range(len(value))]
        fields = getattr(value, "__dict__", {}) if is_own(type(value)) else value
        return [Place(fields, key) for key in fields] if isinstance(fields, dict) else []


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) < 1e12 and isfinite(value)


def _is_branching(children: Any) -> bool:
    """Whether each of some nodes is a number beside a list of such nodes."""
    return isinstance(children, (list, tuple)) and all(
        isinstance(child, (list, tuple)) and len(child) > 1 and _is_number(child[0]) and _is_branching(child[1])
        for child in children
    )


class Tree:
    """The tree from one root. With `links`, nodes are names, and `worths` may give their numbers."""

    def __init__(self, root: Place, links: Place | None = None, worths: Place | None = None) -> None:
        self.top, self.links, self.worths = root, links, worths
        self.numbers: list[Place] = []
        self.room = MAX_NODES
        self.root = self.node(root, ())
        self.moves = self.parts(root, ())[1]
        is_used = worths and any(number.holder is worths.get() for number in self.numbers)
        self.holder = worths if is_used else links or root

    def node(self, place: Place, above: tuple) -> dict:
        self.room -= 1
        number, children = self.parts(place, above) if self.room > 0 else (None, [])
        below = [self.node(child, (*above, place.get())) for child in children]
        if number is None:
            return {"children": below}
        # A node that two parents share has one number.
        same = (at for at, seen in enumerate(self.numbers) if seen.key == number.key and seen.holder is number.holder)
        if (at := next(same, None)) is None:
            at = len(self.numbers)
            self.numbers.append(number)
        return {"number": at, "children": below}

    def parts(self, place: Place, above: tuple) -> tuple[Place | None, list[Place]]:
        """A node's own number, and its children."""
        value = place.get()
        if type(value) in (str, int) and self.links and value not in above:
            own, linked = (table and value in table.get() and Place(table.get(), value) for table in (self.worths, self.links))
            if own or linked:
                number, children = self.parts(linked, (*above, value)) if linked else (None, [])
                return own if own and _is_number(own.get()) else number, children
        if _is_number(value):
            return place, []
        is_new = lambda item: not any(item.get() is ancestor for ancestor in (*above, value))
        inside = [item for item in place.inside() if item.get() is not None and is_new(item)]
        is_record = is_own(type(value)) and not isinstance(value, (list, tuple)) or isinstance(value, dict) and any(
            isinstance(key, str) and len(key) > 2 and (WORTH.match(key) or key.startswith("child")) for key in value
        )
        if is_record:
            return self.record(inside)
        if len(inside) > 1 and _is_number(inside[0].get()) and _is_branching(inside[1].get()):
            # As in `[3, [[5, []], [2, []]]]`.
            return inside[0], inside[1].inside()
        if len(inside) == 2 and type(inside[0].get()) is str and type(inside[1].get()) is not str and not self.links:
            # As in `("B", [3, 5])`.
            return self.parts(inside[1], above)
        return None, inside

    def record(self, fields: list[Place]) -> tuple[Place | None, list[Place]]:
        numbers = [field for field in fields if _is_number(field.get())]
        number = next((field for field in numbers if WORTH.search(str(field.key))), None)
        children = []
        for field in fields:
            if isinstance(field.get(), (list, tuple, dict)) and BELOW.search(str(field.key)):
                children += [child for child in field.inside() if child.get() is not None]
            elif BELOW.search(str(field.key)) and (is_own(type(field.get())) or field in numbers and field is not number and len(field.key) < 7):
                children.append(field)
        return number or (numbers[0] if len(numbers) == 1 and not children else None), children

    def deepen(self) -> None:
        """Puts a copy of the whole tree in the place of two of its leaves, which are two levels down."""
        tables = [table.get() for table in (self.links, self.worths) if table]
        before = deepcopy(tables)

        def renamed(item: Any, prefix: str) -> Any:
            if isinstance(item, (list, tuple)):
                return type(item)(renamed(each, prefix) for each in item)
            if isinstance(item, dict):
                return {key: renamed(each, prefix) for key, each in item.items()}
            if type(item) is not str:
                return item
            for table, old in zip(tables, before):
                if item in old:
                    table[prefix + item] = renamed(old[item], prefix)
            return prefix + item

        copies = [renamed(self.top.get(), prefix) if tables else deepcopy(self.top.get()) for prefix in "LR"]
        for child, copy in zip(self.moves, copies):
            for leaf in self.parts(child, ())[1][:1]:
                leaf.set(copy)


def _trees(frame: FrameType) -> Iterator[Tree]:
    given = [Place(frame.f_locals, name) for name in frame.f_locals]
    shared = [Place(frame.f_globals, name) for name in frame.f_globals if name[:2] != "__"]
    fields = [field for place in given if is_own(type(place.get())) for field in place.inside()]
    used = [place for place in shared if place.key in frame.f_code.co_names]
    tables = [place for place in (*given, *fields, *used, *shared) if isinstance(place.get(), dict)]
    tables = list({id(place.get()): place for place in tables}.values())
    for root in given:
        for links in tables if type(root.get()) in (str, int) else []:
            if isinstance(links.get().get(root.get()), (list, tuple, dict)):
                yield from (Tree(root, links, worths) for worths in tables if worths is not links)
                yield Tree(root, links)
    yield from (Tree(root) for root in (*given, *fields, *used))


def _first_trees(frame: FrameType, last: int) -> list[Tree]:
    return list(islice((tree for tree in _trees(frame) if tree.room > 0 and len(tree.numbers) > 3), last + 1))


class _Children(list):
    __call__ = list.copy


class _Number(int):
    __call__ = int.__int__


class Node:
    """For a search whose own nodes are not there. It has the usual members, as fields and as methods."""

    def __init__(self, tree: list | int) -> None:
        self.tree = tree

    def __getattr__(self, name: str) -> Any:
        # A copy is asked for its special methods before it has a tree.
        if name.startswith("__"):
            raise AttributeError(name)
        children = _Children(map(Node, self.tree) if isinstance(self.tree, list) else ())
        if re.search("term|leaf|over|end|final", name, re.I):
            return _Number(not children)
        if name in ("left", "right"):
            return children[name == "right"] if children else None
        if BELOW.search(name):
            return children
        if WORTH.search(name):
            return None if children else _Number(self.tree)
        raise AttributeError(name)

    def __repr__(self) -> str:
        return f"Node({self.tree})"


class Planter:
    """Watches one call. `wanted` is `numbers` of a `Request` in harness.ts."""

    def __init__(self, wanted: dict) -> None:
        self.wanted, self.branches = wanted, []

    def start(self, frame: FrameType) -> dict:
        if "deepens" in self.wanted:
            _first_trees(frame, self.wanted["deepens"])[-1].deepen()
        trees = _first_trees(frame, self.wanted.get("tree", MAX_TREES))
        if "tree" not in self.wanted:
            described = [{"root": tree.root, "numbers": [place.get() for place in tree.numbers]} for tree in trees]
            simple = {name: value for name, value in frame.f_locals.items() if type(value) in (bool, str) or type(value) is int and abs(value) <= 1}
            return {"trees": described, "given": simple}
        tree = trees[self.wanted["tree"]]
        for place, number in zip(tree.numbers, self.wanted["values"]):
            place.set(number)
        # Taken now, since a search may write its values over its tree.
        self.branches = [(child.get(), [child.key, child.get(), *(field.get() for field in child.inside())]) for child in tree.moves]
        holder = tree.holder
        is_data = all(type(place.container()) in (list, tuple) for place in tree.numbers) or type(holder.get()) is dict
        text = f"{holder.key} = {holder.get()!r}" if is_data and not is_own(type(holder.get())) else ""
        return {"text": text if len(text) < MAX_TEXT else ""}

    def chosen(self, part: Any) -> int | None:
        """Which of the root's children a part of an answer names, or a line of play goes through."""
        for item in [part, *part] if isinstance(part, (list, tuple)) else [part]:
            for at, (child, names) in enumerate(self.branches):
                if type(item) is str and item in names or item is child and not _is_number(item):
                    return at
        return None

    def finish(self, value: Any) -> dict:
        parts = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, (tuple, list)) else []
        named = {"returned": value} if not parts else {f"returned.{key}": part for key, part in parts}
        return {"chosen": {key: self.chosen(part) for key, part in named.items()} if self.branches else {}}
