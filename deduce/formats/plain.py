"""Plain text: a sudoku on each line, or one bare grid."""

import re
from collections.abc import Iterator

from deduce.core.puzzle import PuzzleError
from deduce.formats.mappings import Item

_FIELD_BREAK = re.compile(r"[\s,;]+")
# The usual size comes first, so that a 16-character id beside it is not taken for a 4x4.
_LINE_LENGTHS = (81, *(side * side for side in range(16, 3, -1)))
_LONGEST_ROW = 16


def read_plain(text: str, genre: str | None) -> Iterator[Item]:
    lines = ["" if line.lstrip().startswith("#") else line for line in text.split("\n")]
    numbered = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    if genre in (None, "sudoku") and _is_one_a_line([line for _, line in numbered]):
        for number, line in numbered:
            yield _sudoku_line(number, line)
    elif genre is None:
        cause = "this is not YAML, JSON or a one-line sudoku; if it is a bare grid, name its genre with --genre"
        yield Item(PuzzleError(cause, line=numbered[0][0]))
    else:
        first = numbered[0][0]
        yield Item({"genre": genre, "grid": "\n".join(lines)}, lambda key, row: first if row is None else row + 1)


def _fields(line: str) -> list[str]:
    return _FIELD_BREAK.split(line.partition("#")[0].strip())


def _is_one_a_line(lines: list[str]) -> bool:
    longest = [max(_fields(line), key=len) for line in lines]
    if any(len(field) > _LONGEST_ROW for field in longest):
        return any(len(field) > _LONGEST_ROW and re.search(r"[0-9.]{4}|[.A-P]{9}", field) for field in longest)
    # Lines of sixteen are 4x4 puzzles, unless they look like the rows of one 16x16.
    symbols = set("".join(longest)) - set(".0-_*x")
    if len(lines) > 1 and (not symbols <= set("1234") or (len(lines) == _LONGEST_ROW and not symbols)):
        return False
    return any(len(field) == _LONGEST_ROW for field in longest)


def _sudoku_line(number: int, line: str) -> Item:
    fields = _fields(line)
    longest = max(fields, key=len)
    for length in _LINE_LENGTHS:
        for field in fields:
            if len(field) == length and (length == 81 or field == longest):
                return Item({"genre": "sudoku", "grid": field}, lambda key, row: number)
    cause = f"this sudoku has {len(longest)} characters, but a 9x9 needs 81 (a 4x4 16, a 6x6 36, a 16x16 256)"
    return Item(PuzzleError(cause, line=number))
