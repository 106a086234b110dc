"""Checks the keys of a puzzle that the rule language reads, and gives each in its one usual form."""

import re
from collections.abc import Mapping
from typing import Any

from deduce.board.grid import Grid
from deduce.board.lexing import Token, lex
from deduce.board.printed import INWARDS
from deduce.board.tokens import ANY_COUNT
from deduce.engine.english import counted, listing
from deduce.engine.puzzle import FieldError, PuzzleError, unknown
from deduce.language.parser import LARGEST_LITERAL
from deduce.language.statement import Statement
from deduce.rulebook import values
from deduce.rulebook.cells import BLANK
from deduce.rulebook.places import listed, read_cell
from deduce.rulebook.printing import mechanics_letters, mechanics_share, token_of
from deduce.rulebook.rows import Row, read_rows, spelled_rows, text_of
from deduce.rulebook.ruleset import GridShape
from deduce.rulebook.statements import read_settings
from deduce.rulebook.values import under

PRINTED_KEYS = ("marks", "corners", *INWARDS, "paths", "values")
_OTHER_BLANKS = ("_", "-", "*")
_MOST_NUMBERS_IN_A_CELL = 8
# A grid that is split only at its spaces and lines.
PLAIN = GridShape((), 1, 1 << 10, False, LARGEST_LITERAL)


class TokenSpeller:
    """Gives a token's usual spelling, or None if no rule could read it."""

    def __init__(self, statement: Statement, shape: GridShape, takes_digits: bool) -> None:
        self._statement = statement
        self._holds = shape.holds
        self._characters = "".join(statement.symbols.values()) + mechanics_letters(shape.holds)
        self._takes_digits = takes_digits and statement.vocabulary.has_digits

    def __call__(self, text: str) -> str | None:
        if text in _OTHER_BLANKS and text not in self._characters:
            return BLANK
        token = token_of(text, self._statement)
        characters = "".join(each if each in self._characters else each.swapcase() for each in token.characters)
        token = token._replace(characters=characters)
        is_known = all(each in self._characters for each in characters) and len({*characters}) == len(characters)
        return (str(token) or BLANK) if is_known and self._can_read_numbers(token) else None

    def _can_read_numbers(self, token: Token) -> bool:
        statement = self._statement
        is_too_large = any((number.value or 0) > LARGEST_LITERAL for number in token.numbers)
        if is_too_large or len(token.numbers) > _MOST_NUMBERS_IN_A_CELL:
            return False
        shared = lex(mechanics_share(str(token), statement, self._holds)).numbers
        for number in token.numbers:
            is_digit = self._takes_digits and number.arrow is None and number.value is not None
            is_clue = statement.reads_cell_numbers and (number.arrow is None or statement.uses_arrows)
            if not (is_digit or is_clue or number in shared):
                return False
        return True

    @property
    def expected(self) -> str:
        statement = self._statement
        kinds = ["a digit"] if self._takes_digits else []
        if statement.reads_cell_numbers or {*self._holds} - {"digits", "pearls"}:
            kinds.append("a number, perhaps with one of ^ > v <" if statement.uses_arrows else "a number")
        if self._characters:
            kinds.append(f"the symbol {listing(map(repr, self._characters), 'or')}")
        return listing(kinds, "or") or "empty, since no rule reads one"


def read_printed_key(key: str, value: Any, grid: Grid, statement: Statement) -> Any:
    with under(key):
        if key == "marks":
            speller = TokenSpeller(statement, PLAIN, takes_digits=False)
            return text_of(spelled_rows(_rows(value, key, grid), speller, speller.expected, key))
        if key == "corners":
            rows = _rows(value, key, Grid(grid.rows + 1, grid.columns + 1))
            return text_of(spelled_rows(rows, _corner, "a number", key))
        if key == "paths":
            return _paths(value, grid, statement)
        if key == "values":
            given = read_settings(values.mapping(value, "'values'", statement.settings))
            return {name: ANY_COUNT if number is None else number for name, number in given.items()}
        return _side(value, key, grid)


def _rows(value: Any, key: str, grid: Grid) -> list[Row]:
    rows = read_rows(value, PLAIN, key)
    found = Grid(len(rows), len(rows[0].tokens))
    if found != grid:
        raise FieldError(f"{key!r} is {found.rows}x{found.columns}, but it must be {grid.rows}x{grid.columns}", key)
    return rows


def _corner(text: str) -> str | None:
    token = lex(BLANK if text in _OTHER_BLANKS else text)
    is_plain = not token.characters and all(number.arrow is None for number in token.numbers)
    return (str(token) or BLANK) if is_plain else None


def _side(value: Any, key: str, grid: Grid) -> list[Any]:
    clues = value.split() if isinstance(value, str) else values.entries(value, repr(key))
    noun, lines = ("row", grid.rows) if key in ("left", "right") else ("column", grid.columns)
    if len(clues) != lines:
        cause = f"{key!r} has {counted(len(clues), 'clue')}, but the grid has {counted(lines, noun)}"
        raise PuzzleError(f"{cause}; write null where there is none")
    return [_outside_clue(clue, f"the {key} clue of {noun} {line}") for line, clue in enumerate(clues, 1)]


def _outside_clue(clue: Any, what: str) -> Any:
    if clue is None or clue in ("", BLANK, *_OTHER_BLANKS):
        return None
    is_list = isinstance(clue, list | tuple)
    parts = clue if is_list else re.findall(r"[^\s,]+", str(clue))
    numbers = [part if part == ANY_COUNT else values.whole(part, what, 0, LARGEST_LITERAL) for part in parts] or [0]
    return numbers if is_list or len(numbers) > 1 else numbers[0]


def _paths(value: Any, grid: Grid, statement: Statement) -> dict[str, list[str]]:
    found = {}
    for name, paths in values.mapping(value, "'paths', such as {red: [r1c1 r1c2]},").items():
        if name not in statement.path_names:
            raise PuzzleError(unknown("kind of path", name, statement.path_names))
        if paths:
            found[name] = [
                _path(path, grid) for path in values.entries([paths] if isinstance(paths, str) else paths, name)
            ]
    return found


def _path(path: Any, grid: Grid) -> str:
    names = [grid.name(read_cell(name, grid)) for name in listed(path, "a path")]
    if not names or len(names) > len(grid.cells) + 1:
        raise PuzzleError("a path is its cells in order, as r1c1 r1c2 r2c2")
    return " ".join(names)


def implied_size(fields: Mapping[str, Any]) -> list[int] | None:
    """For a puzzle that has neither a `grid` nor a `size`."""
    for key in ("marks", "regions", "corners"):
        if fields.get(key) is not None:
            rows, spare = read_rows(fields[key], PLAIN, key), key == "corners"
            return [len(rows) - spare, len(rows[0].tokens) - spare]
    sides = [fields.get("left") or fields.get("right"), fields.get("top") or fields.get("bottom")]
    return [len(side or ()) for side in sides] if all(isinstance(side, list) for side in sides) else None
