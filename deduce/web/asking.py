"""A request from the page. It carries the whole position, so the engine keeps only caches."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from deduce.drawing.svg.scene import Marks, Scene
from deduce.engine.facts import Fact
from deduce.engine.puzzle import Puzzle, PuzzleError, quoted
from deduce.formats.reading import Unreadable, read_puzzles
from deduce.formats.sources import Document
from deduce.rulebook.catalogue import ruleset
from deduce.rulebook.game import Game
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.solve import Options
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
        self._table: Table | None = None

    def get(self, key: str, kind: type, default: Any = None) -> Any:
        value = self._fields.get(key, default)
        if not isinstance(value, kind):
            raise PuzzleError(f"the request needs {quoted(key)}, as {kind.__name__}")
        return value

    @property
    def table(self) -> Table:
        if self._table is None:
            self._table = Table(_puzzle(json.dumps(self.get("puzzle", dict))), OPTIONS)
        return self._table

    @property
    def rules(self) -> Ruleset:
        """Those of its `genre`, or else of its `puzzle`."""
        genre = self.get("genre", str, "")
        return rules_called(genre, self.own) if genre else self.table.game.ruleset

    def facts(self, key: str = "marks") -> list[Fact]:
        return self.table.facts([*map(str, self.get(key, list, []))])

    @property
    def game(self) -> Game:
        return self.table.game.with_marks([*self.table.game.marks, *self.facts()])

    def picture(self, scene: Scene, over: Marks | None = None, wrong: Sequence[Fact] = ()) -> list[Any]:
        notes = self.get("notes", dict, {})
        if not all(isinstance(digits, list) and all(type(d) is int for d in digits) for digits in notes.values()):
            raise PuzzleError("the notes must be lists of digits")
        marks = self.table.drawn(scene, notes, wrong) | (over or {})
        return [
            [key if isinstance(key, int) else repr(key), scene.parts([mark])] for key, mark in marks.items() if mark
        ]

    def scene(self, game: Game | None = None) -> Scene:
        return self.table.scene(game.marks if game else self.facts(), self.get("pencil", bool, False))
