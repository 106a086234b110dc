"""A finished puzzle's clues as its setter sees them, and the puzzle with one added, changed or taken away."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any

from deduce.board.grid import rows_of
from deduce.board.lexing import Token
from deduce.board.printed import INWARDS, Number, Numbers, Outside
from deduce.board.tokens import glyph
from deduce.engine.english import listing
from deduce.mechanics.setting import MARKS, ListedClue, NewClue, Slot
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.setting.palette import CellClue, Palette, Stamp
from deduce.mechanics.written.setting.reading import Reader
from deduce.rulebook.cells import BLANK
from deduce.rulebook.printing import mechanics_share, token_of

STEPS = (-1, 1, -2, 2)


def _nearby(numbers: Numbers) -> Iterator[Numbers]:
    """With one of them a little more or less."""
    for step in STEPS:
        for index, number in enumerate(numbers):
            if number.value is not None and number.value + step >= 0:
                yield (*numbers[:index], number._replace(value=number.value + step), *numbers[index + 1 :])


class ClueEditor:
    def __init__(self, palette: Palette, rules: WrittenRules, holds: Sequence[str]) -> None:
        board, self._layers = rules.board, rules.layers
        self._palette = palette
        self._statement = palette.statement
        self._holds = holds
        self._printed = board.printed
        self._grid = board.grid
        self._fields = board.fields

    def _tokens(self, key: str) -> list[str]:
        rows, columns = self._shape(key)
        return str(self._fields.get(key, "")).split() or [BLANK] * (rows * columns)

    def _shape(self, key: str) -> tuple[int, int]:
        """The rows and columns of a key's tokens."""
        grid = self._grid
        return (grid.rows + 1, grid.columns + 1) if key == "corners" else (grid.rows, grid.columns)

    def _with_token(self, key: str, index: int, token: str) -> list[list[str]]:
        _, columns = self._shape(key)
        tokens = self._tokens(key)
        tokens[index] = token or BLANK
        return rows_of(tokens, columns)

    def _is_bare(self, cell: int) -> bool:
        """Whether it has room for a clue: it is empty, or has only a wall or a `?`."""
        token = token_of(self._tokens("grid")[cell], self._statement)
        return not token.characters.strip(self._filler) and all(number.value is None for number in token.numbers)

    @property
    def _filler(self) -> str:
        filler = self._palette.filler
        return self._palette.token(filler) if filler else ""

    def value_with(self, slot: Slot, token: str) -> tuple[str, Any]:
        """The key that the slot is under, and its value with that token there. An empty token clears the slot."""
        grid = self._grid
        if isinstance(slot, int):
            if token and not self._is_bare(slot):
                own, new = (token_of(text, self._statement) for text in (self._tokens("grid")[slot], token))
                token = str(Token(own.numbers + new.numbers, own.characters + new.characters))
            return "grid", self._with_token("grid", slot, token)
        key, place = slot
        if key == MARKS:
            return key, self._with_token(key, grid.cell(place), token)
        if key == "corners":
            row, column = ((half + 1) // 2 for half in grid.point(place))
            return key, self._with_token(key, row * (grid.columns + 1) + column, token)
        if key == "values":
            return key, {**self._fields.get(key, {}), place: token or "?"}
        lines = [*self._fields.get(key, [None] * grid.lines_at(key))]
        lines[int(place)] = token or None
        return key, lines

    def words(self, slot: Slot, token: str) -> str:
        """With no article: "3 above column 2"."""
        if isinstance(slot, int):
            return f"{self._noun(token)} at {self._grid.name(slot)}"
        key, place = slot
        if key in INWARDS:
            line = "row" if key in ("left", "right") else "column"
            return f"{token} at the {key} of {line} {int(place) + 1}"
        if key == "corners":
            row, column = (half // 2 + 1 for half in self._grid.point(place))
            return (
                f"{token} at the corner {place}"
                if min(row, column) < 1
                else f"{token} below and right of r{row}c{column}"
            )
        return f"{token} for '{place}'" if key == "values" else f"{self._noun(token)} at {place}"

    def _noun(self, text: str) -> str:
        statement, token = self._statement, token_of(text, self._statement)
        names = [name for name, character in statement.symbols.items() if character in token.characters]
        if token.numbers or not names:
            return "blank" if text == "0" and statement.has_blanks else glyph(text)
        nouns = {noun.name: noun.one for noun in statement.state_nouns}
        return listing(nouns.get(name, name.replace("_", " ")) for name in names)

    def listed(self) -> Iterator[ListedClue]:
        printed = self._printed
        for key in ("grid", MARKS):
            for cell, text in enumerate(self._tokens(key)):
                if text != BLANK:
                    yield from self._in_cell(key, cell, token_of(text, self._statement))
        for outside in printed.outside:
            yield self._numbers_clue(outside.clue, (outside.side, str(outside.line)), outside.numbers)
        for corner in printed.corners:
            yield self._numbers_clue(corner.clue, ("corners", corner.clue), corner.numbers)
        for name in self._palette.untold_values:
            if (value := printed.values[name]) is not None:
                yield self._numbers_clue(name, ("values", name), (Number(value),))
        yield from self._paths()

    def _numbers_clue(self, id: str, slot: Slot, numbers: Numbers) -> ListedClue:
        token = str(Token(numbers))
        others = [str(Token(each)) for each in _nearby(numbers)]
        return ListedClue(id, token, *self.value_with(slot, ""), self.words(slot, token), slot, others)

    def _in_cell(self, key: str, cell: int, token: Token) -> Iterator[ListedClue]:
        """A given digit, a given state, and the rest of the token are a clue each."""
        printed, symbols, name = self._printed, self._statement.symbols, self._grid.name(cell)
        slot: Slot = cell if key == "grid" else (MARKS, name)

        def clue(part: Token, rest: Token, others: list[str], is_given: bool = False) -> ListedClue:
            without = self._with_token(key, cell, str(rest))
            return ListedClue(name, str(part), key, without, self.words(slot, str(part)), slot, others, is_given)

        given = Token()
        if key == "grid" and cell in printed.given_digits:
            given = Token((Number(printed.given_digits[cell]),))
            rest = token._replace(numbers=tuple(each for each in token.numbers if each not in given.numbers))
            yield clue(given, rest, [str(Token(each)) for each in _nearby(given.numbers)], is_given=True)
        if cell in printed.given_states and (state := symbols[printed.given_states[cell]]) in token.characters:
            given = given._replace(characters=state)
            others = [symbols[each] for each in self._statement.states if symbols.get(each, state) != state]
            rest = token._replace(characters=token.characters.replace(state, ""))
            yield clue(Token((), state), rest, others, is_given=True)
        numbers = tuple(each for each in token.numbers if each not in given.numbers)
        own = Token(numbers, token.characters.replace(given.characters, ""), token.leads_with_symbol)
        if str(own) and not (key == "grid" and self._is_bare(cell)):
            left = self._left_of(cell, own)
            rest = Token(given.numbers + left.numbers, given.characters + left.characters)
            yield clue(own, rest, self._others(own))

    def _left_of(self, cell: int, own: Token) -> Token:
        """A hole stays one when its number goes, and so does a number that other rules look for."""
        if not own.numbers or mechanics_share(str(own), self._statement, self._holds):
            return Token()
        if cell in self._printed.holes and self._filler:
            return Token((), self._filler)
        is_needed = cell in self._printed.holes or not self._palette.is_optional(Stamp("", True))
        return own._replace(numbers=tuple(each._replace(value=None) for each in own.numbers)) if is_needed else Token()

    def _others(self, own: Token) -> list[str]:
        palette = self._palette
        alike = [stamp for stamp in palette.stamps if stamp.symbol and stamp.has_number == bool(own.numbers)]
        swapped = [palette.token(CellClue(stamp, own.numbers)) for stamp in alike if own.characters]
        return [*(str(own._replace(numbers=each)) for each in _nearby(own.numbers)), *swapped]

    def _paths(self) -> Iterator[ListedClue]:
        paths: Mapping[str, list[str]] = self._fields.get("paths", {})
        for path in self._printed.paths:
            ends = " to ".join(dict.fromkeys(map(self._grid.name, (path.cells[0], path.cells[-1]))))
            others = [each for number, each in enumerate(paths[path.name], 1) if number != path.number]
            yield ListedClue(path.clue, "path", "paths", {**paths, path.name: others}, f"{path.name} path from {ends}")

    def true_of(self, values: Sequence[int]) -> Iterator[NewClue]:
        """Whether or not their slots are taken. One that makes a hole may not leave the solution standing."""
        palette, printed, grid = self._palette, self._printed, self._grid
        filling = self._layers.filling(values)
        reader = Reader(palette, printed, filling, Random(0))
        for cell in () if palette.has_free_numbers or palette.shares_numbers(self._holds) else grid.cells:
            yield from self._true_in_cell(reader, cell)
        for side in palette.sides:
            lines = grid.lines_at(side)
            found: Iterator[Outside] = filter(None, (reader.outside(side, line) for line in range(lines)))
            yield from (NewClue((side, str(each.line)), str(Token(each.numbers))) for each in found)
        for cell in grid.cells if palette.rules_for("corner") else ():
            if all(grid.locate(cell)) and (corner := reader.corner(*grid.locate(cell))):
                yield NewClue(("corners", corner.clue), str(Token(corner.numbers)))
        for name in palette.untold_values:
            if (value := reader.value(name)) is not None:
                yield NewClue(("values", name), str(value))
        yield from (
            NewClue(cell, str(digit)) for cell, digit in filling.digits.items() if palette.takes_digit(grid, cell)
        )
        symbols = self._statement.symbols
        yield from (NewClue(cell, symbols[state]) for cell, state in filling.states.items() if state in symbols)

    def _true_in_cell(self, reader: Reader, cell: int) -> Iterator[NewClue]:
        palette, is_hole = self._palette, cell in self._printed.holes
        if palette.heads_runs:
            if is_hole and (clue := reader.before_runs(cell)):
                yield NewClue(cell, palette.token(clue))
            return
        if palette.numbers_are_for_regions:
            cells = self._printed.region_of[cell].cells
            if cell != next((each for each in cells if each in self._printed.numbers), cells[0]):
                return
        for stamp in palette.stamps:
            makes_hole = palette.makes_hole(stamp, self._grid, cell)
            if (makes_hole or not is_hole) and not palette.is_filler(stamp) and (clue := reader.in_cell(cell, stamp)):
                is_mark = stamp.has_number and self._statement.vocabulary.has_digits and not makes_hole
                yield NewClue((MARKS, self._grid.name(cell)) if is_mark else cell, palette.token(clue))

    def has_room(self, slot: Slot) -> bool:
        if isinstance(slot, int):
            return self._is_bare(slot)
        if slot[0] == "values":
            return self._printed.values[slot[1]] is None
        return slot not in self._taken

    @cached_property
    def _taken(self) -> set[Slot | None]:
        return {clue.slot for clue in self.listed()}
