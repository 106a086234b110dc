"""As much of a half-made puzzle as its rules can read, so that it can be drawn."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from deduce.board.grid import Grid, rows_of
from deduce.board.printed import INWARDS
from deduce.engine.puzzle import UNNAMED, FieldError, Puzzle, PuzzleError, quoted
from deduce.language.expression import Expr, Kind
from deduce.mechanics.variants.kinds import KINDS
from deduce.rulebook.cells import BLANK, Speller
from deduce.rulebook.fields import TEXT_KEYS, check_size, grid_speller, make_puzzle, read_field
from deduce.rulebook.game import Game
from deduce.rulebook.palette.sketch import TABLES, Sketch
from deduce.rulebook.printedkeys import PLAIN, TokenSpeller
from deduce.rulebook.printing import LARGEST_DIGIT, read_printed
from deduce.rulebook.rows import Row, text_of
from deduce.rulebook.ruleset import Ruleset

_NOT_CLUES = ("id", "genre", "grid", "size", *TEXT_KEYS)
_PLAYERS_KEYS = ("entries", "candidates", "progress")
# Where rules need one of these keys, there is no puzzle until it holds something.
_LACKED = {"regions": "rooms", "centres": "centres", "arrows": "arrows"}


def whole_puzzle(sketch: Sketch) -> Puzzle:
    """Raises what keeps it from being one."""
    if sketch.rules.grid.holds:
        sketch = sketch.with_table("grid", sketch.table("grid"))
    for key, noun in _LACKED.items():
        if sketch.rules.keys.get(key) and not sketch.fields.get(key):
            raise FieldError(f"the puzzle has no {noun} yet")
    fields = {**_unplaced(sketch), **sketch.fields, "genre": sketch.plain_rules.id}
    return make_puzzle(fields, UNNAMED, sketch.plain_rules)


def _unplaced(sketch: Sketch) -> dict[str, Any]:
    """The keys that its rules need, as they are before a setter has placed anything."""
    one_room = text_of(Sketch.blank(sketch.grid, sketch.rules).table("regions"))
    empty = {"regions": one_room, "cages": [], "centres": [], "arrows": {}}
    return {key: value for key, value in empty.items() if sketch.rules.keys.get(key)}


def resized(sketch: Sketch, grid: Grid) -> Sketch:
    """Clues that would lie outside are dropped."""
    check_size(grid.rows, grid.columns, sketch.rules.grid)
    sketch = sketch.with_tables_fitted(grid)
    legible = Legible(sketch)
    for key in [*sketch.fields]:
        if key in sketch.rules.keys and key not in (*TABLES, *INWARDS):
            sketch = sketch.with_value(key, legible.fields.get(key))
    return sketch


def _under(name: str, read: Callable[[Any], Any], part: Any) -> Any:
    return read({name: part})


class Legible:
    def __init__(self, sketch: Sketch) -> None:
        self._grid, self._rules = sketch.grid, sketch.rules
        check_size(self._grid.rows, self._grid.columns, self._rules.grid)
        # One for each clue that is left out.
        self.faults: list[PuzzleError] = []
        self.fields: dict[str, Any] = {"genre": self._rules.id, **_unplaced(sketch)}
        for key, value in sketch.fields.items():
            if key not in (*_NOT_CLUES, *_PLAYERS_KEYS, "marks") and value is not None:
                self._read_key(key, value)
        table = sketch.table("grid")
        self._read_table("grid", table, *grid_speller([Row(*row) for row in enumerate(table)], self._rules))
        if sketch.fields.get("marks") and self._rules.statement:
            speller = TokenSpeller(self._rules.statement, PLAIN, takes_digits=False)
            self._read_table("marks", sketch.table("marks"), speller, speller.expected)

    @cached_property
    def game(self) -> Game:
        """Only for drawing."""
        return Game(Puzzle(UNNAMED, self.fields), self._drawn_rules)

    @cached_property
    def _drawn_rules(self) -> Ruleset:
        """The largest digit may depend on rooms that are not yet drawn."""
        rules, statement = self._rules, self._rules.statement
        if statement and statement.digits:
            try:
                read_printed({key: self.fields[key] for key in self.fields if key != "grid"}, self._grid, statement)
            except PuzzleError:
                digits = Expr("literal", Kind.VALUE, value=LARGEST_DIGIT)
                return replace(rules, statement=replace(statement, digits=digits))
        return rules

    def _read_key(self, key: str, value: Any) -> None:
        if key not in (*self._rules.keys, "code"):
            is_variant = key in KINDS and self._rules.grid.holds_digits
            cure = "; for that, add 'mechanics: [variants]' to them" if is_variant else ""
            self.faults.append(FieldError(f"the rules don't read {quoted(key)}{cure}", key))
            return

        def read(part: Any) -> Any:
            return read_field(key, part, self._grid, self._rules)

        try:
            self.fields[key] = read(value)
        except PuzzleError as error:
            known = len(self.faults)
            if key not in (*TABLES, *INWARDS) and (kept := self._readable_part(value, read)):
                self.fields[key] = read(kept)
            if len(self.faults) == known:
                self.faults.append(error)

    def _readable_part(self, value: Any, read: Callable[[Any], Any]) -> Any:
        """The entries of a list or a mapping that can be read together."""
        if isinstance(value, dict):
            named: dict[str, Any] = {}
            for name, entry in value.items():
                if isinstance(entry, list):
                    named[name] = self._readable_part(entry, partial(_under, name, read))
                elif self._passes(read, {**named, name: entry}):
                    named[name] = entry
            return {name: entry for name, entry in named.items() if entry != []}
        listed: list[Any] = []
        for entry in value if isinstance(value, list) else ():
            if self._passes(read, [*listed, entry]):
                listed.append(entry)
        return listed

    def _passes(self, read: Callable[[Any], Any], value: Any) -> bool:
        try:
            read(value)
        except PuzzleError as error:
            self.faults.append(error)
            return False
        return True

    def _read_table(self, key: str, table: list[list[str]], spell: Speller, expected: str) -> None:
        tokens = [token for row in table for token in row]
        spelled = [spell(token) or BLANK for token in tokens]
        for cell, token in enumerate(tokens):
            if spell(token) is None:
                cause = f"{self._grid.name(cell)} holds {quoted(token)}, but a cell must be {expected}"
                self.faults.append(FieldError(cause, key, self._grid.locate(cell)[0]))
        if statement := self._drawn_rules.statement:

            def read(cells: list[str]) -> None:
                read_printed({**self.fields, key: " ".join(cells)}, self._grid, statement)

            try:
                read(spelled)
            except PuzzleError:
                alone = ([BLANK] * cell + [token] for cell, token in enumerate(spelled))
                spelled = [cells[-1] if cells[-1] != BLANK and self._passes(read, cells) else BLANK for cells in alone]
        self.fields[key] = text_of(rows_of(spelled, self._grid.columns))
