"""Tic-tac-toe, for a search whose rules are in another file."""

import json
import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, NoReturn

import meter

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))
# Outcomes, after the two wins.
DRAWN, GOING_ON = 2, 3
# About what the program's own helper would have cost.
WORK_PER_CALL = 4


def _unknown() -> NoReturn:
    meter.lacks("module")


class Rules:
    """`settings` are from `standInsFor` in tree/minimax/stand_in.ts, as JSON."""

    def __init__(self, settings: str) -> None:
        vars(self).update(json.loads(settings))
        self.outcome = lru_cache(maxsize=None)(self._outcome)

    def _outcome(self, cells: tuple) -> int:
        for a, b, c in LINES:
            if cells[a] == cells[b] == cells[c] and cells[a] in self.marks:
                return self.marks.index(cells[a])
        return DRAWN if all(cell in self.marks for cell in cells) else GOING_ON

    def game_in(self, value: Any) -> "Game | None":
        """A position that is passed as a game, as a table, or in a field of the program's own object."""
        if type(value) is Game:
            return value
        if type(value) in (list, tuple, str, dict):
            is_rows = len(value) == 3 and type(value) is not dict and type(value[0]) in (list, tuple)
            return Game(value, self, is_bare=True) if is_rows or len(value) in (9, 10) else None
        fields = getattr(value, "__dict__", {}).values()
        return next((game for field in fields if type(field) in (list, dict, Game) and (game := self.game_in(field))), None)


rules_for = lru_cache(maxsize=16)(Rules)


class Game(Sequence):
    """Both the board and the object that holds it. One that `is_bare` is only a view of the program's table."""

    def __init__(self, table: Any, rules: Rules, is_bare: bool = False) -> None:
        vars(self).update(_table=table, _rules=rules, _is_bare=is_bare, _played=[])
        vars(self)["_turn"] = (9 - len(self._free())) % 2

    def _cells(self) -> tuple:
        table = self._table
        if len(table) == 3:
            return tuple(chain(*table))
        return tuple(table.values() if type(table) is dict else table[-9:])

    def _free(self) -> list[int]:
        marks = self._rules.marks
        return [at for at, cell in enumerate(self._cells()) if cell not in marks]

    def _outcome(self) -> int:
        return self._rules.outcome(self._cells())

    def _names(self) -> Sequence:
        """What a move to each cell is called."""
        table = self._table
        if len(table) == 3:
            return [divmod(at, 3) for at in range(9)]
        return list(table) if type(table) is dict else range(len(table) - 9, len(table))

    def _put(self, at: int, side: int | None) -> None:
        table, rules, name = self._table, self._rules, self._names()[at]
        mark = rules.blanks[at] if side is None else rules.marks[side]
        if type(table) in (str, tuple):
            vars(self)["_table"] = table[:at] + (mark if type(table) is str else (mark,)) + table[at + 1 :]
        elif len(table) == 3:
            table[name[0]][name[1]] = mark
        else:
            table[name] = mark

    def _cell_and_rest(self, given: list) -> tuple[int, list]:
        """The cell that some arguments name, whether the player comes before it or after."""
        names, items = self._names(), [tuple(each) if type(each) is list else each for each in given]
        places = [(tuple(items[at : at + 2]), at, 2) for at in range(len(items) - 1)] + [(item, at, 1) for at, item in enumerate(items)]
        for name, at, length in places:
            if name in names:
                return names.index(name), items[:at] + items[at + length :]
        _unknown()

    def _side(self, given: list) -> int | None:
        """The player that some arguments end with."""
        marks = self._rules.marks
        if not given:
            return None
        if type(given[-1]) is bool:
            return int(not given[-1])
        return marks.index(given[-1]) if given[-1] in marks else _unknown()

    def _viewer(self, given: list) -> int:
        """The player for whom an outcome is asked."""
        return self._side(given) if given else {"first": 0, "second": 1, "mover": self._turn, "lastMover": 1 - self._turn}[self._rules.view]

    def _copy(self, memo: dict | None = None) -> "Game":
        table, copied = self._table, object.__new__(Game)
        table = table if type(table) in (str, tuple) else [list(row) for row in table] if len(table) == 3 else table.copy()
        vars(copied).update(vars(self), _table=table, _played=self._played.copy())
        return copied

    def _as_given(self) -> Any:
        return self._table if self._is_bare else self

    def _after(self, at: int, side: int) -> "Game":
        self._put(at, side)
        self._played.append(at)
        if self._rules.passesTurn:
            vars(self)["_turn"] = 1 - side
        return self

    def _answer(self, member: dict, given: list) -> Any:
        rules, outcome = self._rules, self._outcome()
        match member["meaning"]:
            case "moves":
                names = self._names()
                return [names[at] for at in self._free()] if outcome == GOING_ON or rules.listsAfterWin else []
            case "play" if given:
                at, rest = self._cell_and_rest(given)
                if rest and rest[-1] not in (*rules.marks, True, False):
                    return self._put(at, None)
                if at not in self._free():
                    return False
                side = self._side(rest)
                changed = self if "done" in member["uses"] or rules.undoes else self._copy()
                return changed._after(at, self._turn if side is None else side)._as_given()
            case "undo":
                last = self._played.pop() if self._played else None
                self._put(self._cell_and_rest(given)[0] if given else _unknown() if last is None else last, None)
                vars(self)["_turn"] ^= rules.passesTurn
                return self._as_given()
            case "children":
                side = self._turn if not given else self._side(given)
                children = {at: self._copy()._after(at, side)._as_given() for at in self._free() if outcome == GOING_ON}
                names = self._names()
                return [(names[at], child) if "unpacked" in member["uses"] else child for at, child in children.items()]
            case "over":
                return outcome != GOING_ON
            case "drawn":
                return outcome == DRAWN
            case "hasMoves":
                return bool(self._free())
            case "full":
                return not self._free()
            case "lost":
                return outcome == 1 - (self._viewer(given) if given or rules.takesSides else self._turn)
            case "winner" | "play":
                return outcome == self._viewer(given) if given or rules.takesSides else rules.winners[outcome]
            case "score":
                return rules.scores[outcome ^ self._viewer(given) if outcome < DRAWN else outcome]
            case "turn":
                return rules.marks[1 - self._side(given) if given else self._turn]
            case "other":
                side = 1 - (self._side(given) if given else self._turn)
                if not given and "done" in member["uses"]:
                    vars(self)["_turn"] = side
                return rules.marks[side]
            case "isFree":
                return self._cell_and_rest(given)[0] in self._free() if given else len(self._free()) == 9
            case "at":
                return self._cells()[self._cell_and_rest(given)[0]]
            case "freeCount":
                return len(self._free())
            case "copy":
                return self._copy()._as_given()
            case "new":
                blank = self._copy()
                for at in range(9):
                    blank._put(at, None)
                return _unknown() if given else Game(blank._table, rules)
            case "table":
                return self
        constants = {"side": 3, "cross": rules.cross, "nought": rules.nought, "blank": rules.blanks[0], "infinity": math.inf}
        return constants.get(member["meaning"])

    def __getattr__(self, name: str) -> Any:
        member = self._rules.members.get(name) if name[0] != "_" else None
        if not member:
            if name[0] == "_" or hasattr(self._table, name) or not meter.is_called_by_program():
                return getattr(self._table, name) if name[0] != "_" else object.__getattribute__(self, name)
            _unknown()

        def call(*given: Any, **named: Any) -> Any:
            meter.work += WORK_PER_CALL
            game, rest = self, []
            for each in (*given, *named.values()):
                if found := self._rules.game_in(each):
                    game = found
                else:
                    rest.append(each)
            return game._answer(member, rest)

        return call() if {"read", "set"}.issuperset(member["uses"]) else call

    def __setattr__(self, name: str, value: Any) -> None:
        meaning = self._rules.members.get(name, {}).get("meaning")
        if meaning == "table":
            vars(self)["_table"] = getattr(value, "_table", value)
        elif meaning == "turn":
            vars(self)["_turn"] = self._side([value])
        # The outcome follows from the board, so there is none to put back after a move.
        elif meaning not in ("winner", "over", "drawn"):
            vars(self)[name] = value

    def __len__(self) -> int:
        return len(self._table)

    def __iter__(self) -> Any:
        return iter(self._table)

    def __getitem__(self, place: Any) -> Any:
        return self._table[place[0]][place[1]] if type(place) is tuple else self._table[place]

    def __setitem__(self, place: Any, mark: Any) -> None:
        table, place = (self._table[place[0]], place[1]) if type(place) is tuple else (self._table, place)
        table[place] = mark

    def __eq__(self, other: Any) -> bool:
        return self._table == getattr(other, "_table", other)

    def __hash__(self) -> int:
        return hash(self._cells())

    def __repr__(self) -> str:
        return repr(self._table)

    __deepcopy__ = _copy

    def __copy__(self) -> NoReturn:
        # Whether that shares the board is up to the class.
        _unknown()


def lend(namespace: dict, table: Any, settings: str) -> Game:
    """Puts the rules in the place of what the program imports, and gives the position as a game."""
    game = Game(table, rules_for(settings))
    namespace |= {name: getattr(game, name) for name in game._rules.lent} | dict.fromkeys(game._rules.modules, game)
    return game
