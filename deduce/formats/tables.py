"""A CSV bank: perhaps titles and a header, and then a sudoku in each record."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any

from deduce.engine.puzzle import PuzzleError
from deduce.formats.mappings import Item, at_line
from deduce.formats.oneline import BORDER, ROUNDED, Lines, is_sudoku, sudoku_among, words_of
from deduce.formats.records import Record, is_comment, records
from deduce.formats.signs import LINK_OR_GAME_ID

_DELIMITERS = ",;\t|"
_LINES_SAMPLED = 500
_PUZZLE_NAMES = ("puzzle", "puzzles", "quiz", "quizzes", "question", "givens", "grid", "sudoku")
_NOT_THE_PUZZLE = ("id", "solution", "solutions", "answer", "answers")
# It need not be a good one. No title or date has so long a run of digits and blanks.
_MEANT_AS_A_SUDOKU = re.compile(r"[0-9._*x]{15}|[-0-9._*xA-P]{37}")
# A line that only YAML or JSON Lines would have. Their values may look like a bank's rows.
_MAPPING = re.compile(r"""(?i)\s*(- +)?(grid *:|(puzzle|text) *:\s*[|>{]|\{\s*")""")
_JSON = re.compile(r"""\s*(\{|\[\s*([\[{"'0-9]|$))""")


def table_delimiter(head: str) -> str | None:
    """The delimiter of a bank that starts with this text. None if it is not a bank."""
    content = (line for line in head.split("\n") if line.strip() and not is_comment(line))
    lines = [*enumerate((line + "\n" for line in islice(content, _LINES_SAMPLED)), 1)]
    if not lines or _JSON.match(lines[0][1]):
        return None
    # A killer's game ID has commas too, and one of its parts may be 81 characters long.
    if LINK_OR_GAME_ID.match(lines[0][1].lstrip()):
        return None
    best, most_puzzles = None, 0
    for delimiter in filter(head.__contains__, _DELIMITERS):
        found = [*records(lines, delimiter)]
        if any(_MAPPING.match(lines[record.line - 1][1]) for record in found):
            continue
        wide = [record for record in found if _filled(record) > 1]
        puzzles = sum(map(_has_sudoku, wide))
        # A long number in the title of a spreadsheet's grid does not make it a bank.
        if puzzles > most_puzzles and 4 * puzzles >= len(wide):
            best, most_puzzles = delimiter, puzzles
    return best


def read_table(lines: Lines, delimiter: str) -> Iterator[Item]:
    """Each record below the header gives a puzzle or an error."""
    rest = records(lines, delimiter)
    above: list[Record] = []
    first: list[Record] = []
    for record in rest:
        if _has_sudoku(record):
            first.append(record)
            break
        above.append(record)
    header = _header(above)
    names = _names(header) if header else []
    # Titles are above the header. What stands below it is a row, though its sudoku is missing.
    strays = [record for record in above if record.fault or (header and record.line > header.line)]
    for record in chain(strays, first, rest):
        # Banks that are joined end to end repeat their header.
        is_header = bool(names) and _names(record) == names
        if not is_header and not _is_remark(record, names):
            yield _item(record, names)


def _filled(record: Record) -> int:
    return sum(map(bool, record.cells))


def _names(record: Record) -> list[str]:
    return [cell.strip("'\ufeff\"").lower() for cell in record.cells]


def _header(above: Sequence[Record]) -> Record | None:
    """The last record that names a known column, or failing that the last that is only words."""
    wide = [record for record in above if _filled(record) > 1]
    with_id = [record for record in wide if "id" in _names(record)]
    in_words = [record for record in wide if not re.search(r"[0-9]", "".join(record.cells))]
    with_puzzle = [record for record in in_words if set(_names(record)).intersection(_PUZZLE_NAMES)]
    found = with_id or with_puzzle or in_words
    return found[-1] if found else None


def _words(cell: str) -> list[str]:
    """A cell may hold its sudoku with spaces in it, or with a row on each line."""
    joined = "".join(cell.split())
    return [joined] if is_sudoku(joined) else words_of(cell)


def _is_meant_as_sudoku(cell: str) -> bool:
    if ROUNDED.fullmatch(cell):
        return True
    return any(is_sudoku(word) or (_MEANT_AS_A_SUDOKU.match(word) and not BORDER.match(word)) for word in _words(cell))


def _has_sudoku(record: Record) -> bool:
    """A cell in which another delimiter stands beside the sudoku shows that the record was cut at the wrong one."""
    plain = (cell for cell in record.cells if ROUNDED.fullmatch(cell) or not re.search(f"[{_DELIMITERS}]", cell))
    return any(map(_is_meant_as_sudoku, plain))


def _is_remark(record: Record, names: Sequence[str]) -> bool:
    """A line that starts with `#` is a row if it has a row's shape, unless it is a sudoku that was commented out."""
    if not record.cells or not record.cells[0].startswith("#"):
        return False
    first, *others = record.cells
    if _is_meant_as_sudoku(first.removeprefix("#")):
        return True
    return len(record.cells) != len(names) and not any(map(_is_meant_as_sudoku, others))


def _item(record: Record, names: Sequence[str]) -> Item:
    id = dict(zip(names, record.cells, strict=False)).get("id")
    try:
        puzzle = _sudoku(record, names)
    except PuzzleError as error:
        return Item(PuzzleError(error.cause, line=record.line), id=id)
    return Item({"id": id, **puzzle} if id else puzzle, at_line(record.line))


def _sudoku(record: Record, names: Sequence[str]) -> dict[str, Any]:
    """Columns' names vary, so the sudoku is found by its look if no usual name leads to it."""
    if record.fault:
        raise PuzzleError(record.fault)
    by_name = dict(zip(names, record.cells, strict=False))
    named = [by_name[name] for name in _PUZZLE_NAMES if by_name.get(name)]
    for cell in filter(_is_meant_as_sudoku, named):
        return sudoku_among(_words(cell))
    cells = record.cells
    if not any(cells[len(names) :]):
        cells = [cell for name, cell in zip(names, cells, strict=False) if name not in _NOT_THE_PUZZLE]
    elif "id" in names[1:] and named:
        raise PuzzleError(
            f"this row has {len(cells)} fields, but the header has {len(names)}; "
            "put quotation marks round a field that holds the delimiter"
        )
    likely = [cell for cell in cells if _is_meant_as_sudoku(cell)]
    likely = likely or [cell for cell in cells if any(len(word) == 81 for word in _words(cell))]
    words = [word for cell in likely or named for word in _words(cell)]
    if not words:
        raise PuzzleError("there is no sudoku in this row")
    return sudoku_among(words)
