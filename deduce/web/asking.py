"""A request from the page. It carries the whole position, so the engine keeps only caches."""

import json
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

from deduce.drawing.svg.scene import Scene
from deduce.engine.facts import Fact, bits, lacks, variable_of
from deduce.engine.puzzle import Puzzle, PuzzleError, quoted
from deduce.engine.state import OPEN, State
from deduce.engine.steps import write_all
from deduce.formats.reading import Unreadable, read_puzzles
from deduce.formats.sources import Document
from deduce.rulebook.catalogue import ruleset
from deduce.rulebook.game import Game
from deduce.rulebook.progress import read_fact
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.solve import Options
from deduce.web.pictures import as_picture, without_blanks
from deduce.web.table import Table

SECONDS_TO_SOLVE = 20.0
OPTIONS = Options(timeout=SECONDS_TO_SOLVE)

Reply = dict[str, Any]


def one_puzzle(text: str, asked: Ruleset | None) -> Puzzle:
    """Text is only ever text here: it never names a file."""
    found = next(read_puzzles(Document(text), asked), None)
    if found is None or isinstance(found, Unreadable):
        raise found.error if found else PuzzleError("there is no puzzle in it")
    return found


def rules_called(id: str, own: Ruleset | None) -> Ruleset:
    return own if own and own.id == id else ruleset(id)


@lru_cache(maxsize=16)
def _puzzle(text: str) -> Puzzle:
    return one_puzzle(text, None)


class Asked:
    """A request's fields, checked as they are read."""

    def __init__(self, fields: Mapping[str, Any], own: Ruleset | None) -> None:
        self._fields = fields
        self.own = own

    def get(self, key: str, kind: type, default: Any = None) -> Any:
        value = self._fields.get(key, default)
        if not isinstance(value, kind):
            raise PuzzleError(f"the request needs {quoted(key)}, as {kind.__name__}")
        return value

    @cached_property
    def table(self) -> Table:
        return Table(_puzzle(json.dumps(self.get("puzzle", dict))), OPTIONS)

    @property
    def rules(self) -> Ruleset:
        """Those of its `genre`, or else of its `puzzle`."""
        genre = self.get("genre", str, "")
        return rules_called(genre, self.own) if genre else self.table.game.ruleset

    def facts(self, key: str = "marks") -> list[Fact]:
        return self.table.facts([*map(str, self.get(key, list, []))])

    @property
    def notes(self) -> dict[str, list[int]]:
        notes: dict[str, list[int]] = self.get("notes", dict, {})
        if not all(isinstance(digits, list) and all(type(d) is int for d in digits) for digits in notes.values()):
            raise PuzzleError("the notes must be lists of digits")
        return {place: digits for place, digits in notes.items() if digits}

    @cached_property
    def noted(self) -> dict[int, list[int]]:
        """The notes, by variable."""
        board = self.table.game.board
        return {variable_of(read_fact(board, f"{place}={digits[0]}")): digits for place, digits in self.notes.items()}

    @cached_property
    def left_out(self) -> list[Fact]:
        """What the notes say, beyond what the marks do: a cell can't take a digit that its notes lack."""
        if not self.noted:
            return []
        state = State.start(self.table.game.model)
        write_all(state, self.facts())
        return [
            lacks(variable, digit)
            for variable, digits in self.noted.items()
            if state.placed[variable] == OPEN
            for digit in bits(state.candidates[variable])
            if digit not in digits
        ]

    @property
    def position(self) -> Puzzle:
        """The puzzle with the player's marks and notes in it."""
        return self.table.game.puzzle_with([*self.table.game.marks, *self.facts(), *self.left_out])

    @property
    def game(self) -> Game:
        return Game(self.position)

    def scene(self) -> Scene:
        return self.table.scene([*self.facts(), *self.left_out], self.get("pencil", bool, False))

    def picture(self, scene: Scene, wrong: Sequence[Fact] = ()) -> list[Any]:
        return as_picture(scene, without_blanks(self.table.drawn(scene, self.notes, wrong)))
