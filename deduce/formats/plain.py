"""Plain text: a sudoku on each line, perhaps in a table, or else grids."""

import csv
import re
from collections.abc import Iterator
from typing import Any

from deduce.core.puzzle import PuzzleError, quoted
from deduce.formats.mappings import Item, at_line
from deduce.formats.positions import read_sukaku
from deduce.formats.typed import read_clue_grid, read_digit_grids
from deduce.genres.ruleset import Ruleset

_FIELD_BREAK = re.compile(r"""[\s,;|"']+""")
# The usual size comes first, so that a 16-character id beside it is not taken for a 4x4.
_LINE_LENGTHS = (81, *(side * side for side in range(16, 3, -1)))
_LONGEST_ROW = 16
_LIKE_A_SUDOKU = re.compile(r"[-0-9._*x]{17}|[0-9.]{4}.{13}|[.A-P]{17}", re.IGNORECASE)
_ROUNDED = re.compile(r"[0-9][.,]?[0-9]*E\+[0-9]{2}", re.IGNORECASE)


def read_plain(text: str, rules: Ruleset | None) -> Iterator[Item]:
    genre, every = rules.lineage[-1] if rules else None, text.split("\n")
    lines = ["" if re.match(r"\s*(#|//|\[\w+\]\s*$|sep=.$)", line) else line for line in every]
    numbered = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    found: list[Item] = []
    if not numbered:
        found = [Item(PuzzleError("it is empty: there is no puzzle in it", line=1))]
    elif genre in (None, "sudoku") and (sukaku := read_sukaku("".join(lines))):
        found = [Item(sukaku, at_line(numbered[0][0]))]
    elif genre in (None, "sudoku") and is_one_a_line([line for _, line in numbered]):
        table = SudokuLines()
        found = [item for number, line in numbered for item in table.read(number, line)]
    elif rules and not rules.grid.holds_digits:
        found = [*read_clue_grid(lines, rules)]
    else:
        found = [*read_digit_grids(lines, every, rules.id if rules else None)]
    cause = (
        "no grid was found in this text"
        if rules
        else "this is not YAML, JSON, a link or a sudoku; if it is a bare grid, name its genre with --genre"
    )
    yield from found or [Item(PuzzleError(cause, line=numbered[0][0]))]


def _fields(line: str) -> list[str]:
    return [field.removeprefix("=") for field in _FIELD_BREAK.split(line.partition("#")[0].strip())]


def _is_long(field: str) -> bool:
    return (
        len(field) > _LONGEST_ROW
        and bool(_LIKE_A_SUDOKU.search(field))
        and not re.fullmatch(r"[-+.*:'=]*-[-+.*:'=]*", field)
    )


def is_one_a_line(lines: list[str]) -> bool:
    longest = [max(_fields(line), key=len) for line in lines]
    if any(map(_is_long, longest)) or any(map(_ROUNDED.search, lines)):
        return True
    # Lines of sixteen are 4x4 puzzles, unless they look like the rows of one 16x16.
    symbols = set("".join(longest)) - set(".0-_*x")
    if len(lines) > 1 and (not symbols <= set("1234") or (len(lines) == _LONGEST_ROW and not symbols)):
        return False
    return any(len(field) == _LONGEST_ROW and not re.fullmatch("[-+]+", field) for field in longest)


class SudokuLines:
    """Reads one line at a time. Words above the first puzzle are a title or a header, whose `id` column is used."""

    def __init__(self) -> None:
        self._has_begun = False
        self._id_column: tuple[str, int] | None = None

    def read(self, number: int, line: str) -> Iterator[Item]:
        fields = [field for field in _fields(line) if field]
        if not self._has_begun and not any(map(_is_long, fields)) and re.search(r"[^\W\d_xE]{2}", line):
            for delimiter in (mark for mark in ",;\t|" if mark in line):
                names = [name.strip(" \"'").lower() for name in line.split(delimiter)]
                self._id_column = (delimiter, names.index("id")) if "id" in names else self._id_column
        elif fields:
            self._has_begun = True
            try:
                yield Item(self._id(line) | _sudoku(line, fields), at_line(number))
            except PuzzleError as error:
                yield Item(PuzzleError(error.cause, line=number))

    def _id(self, line: str) -> dict[str, str]:
        if self._id_column is None:
            return {}
        delimiter, column = self._id_column
        try:
            id = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))[column].strip()
        except (csv.Error, IndexError):
            id = ""
        return {"id": id} if id else {}


def _sudoku(line: str, fields: list[str]) -> dict[str, Any]:
    """A full grid is taken only if nothing else on the line could be the puzzle, since it may be the solution."""
    longest = max(fields, key=len)
    if sukaku := read_sukaku(longest):
        return {**sukaku}
    fitting = [f for length in _LINE_LENGTHS for f in fields if len(f) == length and length in (81, len(longest))]
    puzzle = next((field for field in fitting if re.search(r"[-0._*x]", field, re.IGNORECASE)), None)
    others = [field for field in fields if _is_long(field) and field not in fitting and len(field) > 64]
    if rounded := not puzzle and _ROUNDED.search(line):
        raise PuzzleError(f"a spreadsheet has rounded this sudoku to {quoted(rounded[0])}; keep the column as text")
    if puzzle or (fitting and not others):
        return {"genre": "sudoku", "grid": puzzle or fitting[0]}
    short = others[0] if others else longest
    lost = "; a spreadsheet may have dropped its leading zeros" * (short.isdigit() and 64 < len(short) < 81)
    raise PuzzleError(
        f"this sudoku has {len(short)} characters, but a 9x9 needs 81 (a 4x4 16, a 6x6 36, a 16x16 256){lost}"
    )
