"""Checks a puzzle's mapping against its rule set, and puts it in the one form that the rest of the program reads."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from deduce.core.puzzle import FieldError, Puzzle, quoted, unknown
from deduce.genres.ruleset import GridShape, genre_ids, ruleset

BLANK = "."
_TEXT_KEYS = ("title", "author", "note")
_KEYS = ("id", "genre", *_TEXT_KEYS, "grid")
_BLANKS = {".", "_", "-", "*"}
_DIGIT_BLANKS = {*_BLANKS, "0", "X"}
_LARGEST_NUMBER = 999
# The ways to write digits past 9 in one character: 1-9 then A, 0-9 then A, and letters alone.
_LETTERS = "ABCDEFGHIJKLMNOP"


def make_puzzle(fields: Mapping[Any, Any], default_id: str, genre: str | None = None) -> Puzzle:
    """`genre` is what the caller was told, which the puzzle must not contradict."""
    named = _text(fields, "genre")
    if named is not None:
        named = ruleset(named.strip().lower()).id
    for key in fields:
        if key not in _KEYS:
            raise FieldError(unknown("key", key, _KEYS), str(key))
    if named and genre and named != genre:
        raise FieldError(f"the puzzle's genre is {named}, but {genre} was asked for", "genre")
    if not (chosen := named or genre):
        raise FieldError(f"the genre is not given; add a 'genre' key or --genre, one of {', '.join(genre_ids())}")
    if fields.get("grid") is None:
        raise FieldError("the puzzle has no 'grid'")
    checked: dict[str, Any] = {"genre": chosen}
    checked.update({key: text for key in _TEXT_KEYS if (text := _text(fields, key))})
    rows = _read_grid(fields["grid"], ruleset(chosen).grid)
    checked["grid"] = "".join(" ".join(row) + "\n" for row in rows)
    return Puzzle(_text(fields, "id") or default_id, checked)


def _text(fields: Mapping[Any, Any], key: str) -> str | None:
    value = fields.get(key)
    if isinstance(value, list | dict):
        raise FieldError(f"{key!r} must be plain text", key)
    return None if value is None else str(value)


def _read_grid(grid: Any, shape: GridShape) -> list[list[str]]:
    rows = _split(grid, shape)
    if not rows:
        raise FieldError("the grid is empty", "grid")
    widths = Counter(len(tokens) for _, tokens in rows)
    width = max(widths, key=lambda found: (widths[found], shape.square and found == len(rows)))
    for number, (line, tokens) in enumerate(rows, 1):
        if len(tokens) != width:
            others = "the others have" if widths[width] == len(rows) - 1 > 1 else "another has"
            cells = f"{len(tokens)} cell{'s' * (len(tokens) != 1)}"
            raise FieldError(f"row {number} of the grid has {cells}, but {others} {width}", "grid", line)
    size = f"the grid is {len(rows)}x{width}"
    if shape.square and width != len(rows):
        raise FieldError(f"{size}, but it must be square", "grid")
    if not shape.least <= min(width, len(rows)) <= max(width, len(rows)) <= shape.most:
        raise FieldError(f"{size}, but its sides must be from {shape.least} to {shape.most}", "grid")

    if shape.holds_digits:
        meanings = _digit_meanings({token.upper() for _, tokens in rows for token in tokens}, width)
        expected = f"a digit from 1 to {width}"
    else:
        meanings = dict.fromkeys(_BLANKS, BLANK) | {str(number): str(number) for number in range(_LARGEST_NUMBER + 1)}
        expected = f"a whole number up to {_LARGEST_NUMBER}"
    for row, (line, tokens) in enumerate(rows, 1):
        for column, token in enumerate(tokens, 1):
            if token.upper() not in meanings:
                cause = f"r{row}c{column} holds {quoted(token)}, but a cell must be {expected}, or '.' if it is empty"
                raise FieldError(cause, "grid", line)
    return [[meanings[token.upper()] for token in tokens] for _, tokens in rows]


def _split(grid: Any, shape: GridShape) -> list[tuple[int, list[str]]]:
    """The rows that are not blank, each with its place among the lines."""
    if not isinstance(grid, str | list):
        raise FieldError("the grid must be text, with a row on each line, or a list of rows", "grid")
    lines = grid.split("\n") if isinstance(grid, str) else grid
    rows = [(index, tokens) for index, line in enumerate(lines) if (tokens := _tokens(line, index))]
    if all(isinstance(line, str) for line in lines):
        # Spaces may be left out, or used only to group the cells, if every cell is one character.
        run_together = all(len(tokens) == 1 for _, tokens in rows)
        if run_together or (shape.holds_digits and len(rows) <= 9 and any(len(t) > 2 for _, row in rows for t in row)):
            rows = [(index, list("".join(tokens))) for index, tokens in rows]
    if shape.square and len(rows) == 1:
        index, tokens = rows[0]
        for side in range(shape.least, shape.most + 1):
            if len(tokens) == side * side:
                return [(index, tokens[start : start + side]) for start in range(0, len(tokens), side)]
    return rows


def _tokens(line: Any, index: int) -> list[str]:
    if isinstance(line, str):
        return line.split()
    if not isinstance(line, list) or any(isinstance(cell, list | dict) for cell in line):
        raise FieldError(f"row {index + 1} of the grid must be text or a list of cells", "grid", index)
    return [BLANK if cell in (None, "") else str(cell) for cell in line]


def _digit_meanings(tokens: set[str], side: int) -> dict[str, str]:
    digits = [str(digit) for digit in range(1, side + 1)]
    alphabet: Sequence[str] = digits
    if side > 9 and tokens & set(_LETTERS):
        ones = [*digits[:9], *_LETTERS][:side]
        if not any(token.isdigit() and token != "0" for token in tokens):
            alphabet = _LETTERS[:side]
        elif "0" in tokens and tokens & _BLANKS and ones[-1] not in tokens:
            alphabet = ["0", *ones[:-1]]
        else:
            alphabet = ones
    return dict.fromkeys(_DIGIT_BLANKS, BLANK) | dict(zip(alphabet, digits, strict=True))
