"""Finds the rows of grids in typed or pasted text, among borders, titles and labels."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

_BARS = "|│║┃!"
_BORDER = re.compile(r"[-+*.:'=_|\s\u2500-\u257f]*")
_RULE = re.compile(r"---|===|[-=]\+|\+[-=]|[\u2500\u2501\u2550]")
# Three letters that are not a sudoku's symbols run together.
_WORD = re.compile(r"(?![a-pwx0-9]+\b)[^\W\d_]{3}", re.IGNORECASE)
_LABELLED_SIDES = (4, 6, 9, 16)


class Row(NamedTuple):
    line: int
    cells: list[str]


class Block(NamedTuple):
    """Rows with no words between them, and the words above."""

    rows: list[Row]
    title: str


def _delimiter(lines: Sequence[str]) -> str | None:
    """One that most lines have. Tabs that only indent are white space."""
    having = Counter(
        mark for line in lines for mark in "\t;," if mark in line and not re.fullmatch(r"\t+[^\t]{3,}\t*", line)
    )
    return next((mark for mark, times in having.most_common() if 2 * times >= len(lines)), None)


def _fields(line: str, delimiter: str) -> list[str]:
    try:
        fields = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        fields = line.split(delimiter)
    return [re.sub(r"(?<=[0-9])[.,]0+$", "", field.strip().removeprefix("'")) for field in fields]


def _by_column(line: str, side: int) -> list[str] | None:
    """For a boxed row whose blanks are spaces: each box is cut into equal cells."""
    boxes = re.split(f"[{_BARS}]", line.strip())
    if len(boxes) < 4 or boxes[0] or boxes[-1] or side % (len(boxes) - 2):
        return None
    across = side // (len(boxes) - 2)
    pitch = len(boxes[1]) // across
    cells = [box[i * pitch : (i + 1) * pitch].strip() for box in boxes[1:-1] for i in range(across)]
    return cells if pitch and "".join(cells) == re.sub(rf"[\s{_BARS}]", "", line) else None


def blocks(
    lines: Sequence[str], is_cell: Callable[[str], object], split: Callable[[str], list[str]], any_height: bool = False
) -> Iterator[Block]:
    """`split` cuts a row that has no delimiter. A line is words if under half of its cells could be cells.

    A grid of `any_height` would not miss a row, so one with a bad cell must not pass for its title or its caption.
    """
    delimiter = _delimiter([line for line in lines if line.strip() or "\t" in line])
    cut = [*_cut_lines(lines, delimiter, is_cell, split)]
    widths = Counter(len(row.cells) for row in cut if row.cells)
    usual_width = max(widths, key=widths.__getitem__, default=0)
    rows, words = list[Row](), list[str]()
    for number, cells in cut:
        line = lines[number - 1]
        filled = [cell for cell in cells if cell]
        good = sum(1 for cell in filled if is_cell(cell))
        is_spoilt_row = any_height and len(cells) == usual_width and good and len(filled) - good < usual_width / 2
        if filled and not is_spoilt_row and (2 * good <= len(filled) or _WORD.search(line)):
            if rows:
                yield Block(rows, " ".join(words))
                rows, words = [], []
            words.append(" ".join(filled) if delimiter and delimiter in line and "" in cells else line.strip())
        elif cells:
            rows.append(Row(number, cells))
    if rows:
        yield Block(rows, " ".join(words))


def _cut_lines(
    lines: Sequence[str], delimiter: str | None, is_cell: Callable[[str], object], split: Callable[[str], list[str]]
) -> Iterator[Row]:
    """All but the borders."""
    bare = [re.sub(rf"[\s{_BARS}]", "", line) for line in lines]
    # Where hyphens are blanks, a line of them that is as long as the rows is an empty row.
    hyphened = {len(text) for text in bare if "-" in text and re.search(r"\w", text) and is_cell(text[0])}
    boxed = sum(1 for line in lines if re.match(rf"\s*[{_BARS}]", line) and not _RULE.search(line))
    for number, (line, text) in enumerate(zip(lines, bare, strict=True), 1):
        is_empty_row = len(text) in hyphened and not text.strip("-")
        if _BORDER.fullmatch(line) and _RULE.search(line) and not is_empty_row:
            continue
        if delimiter and delimiter in line:
            yield Row(number, _fields(line, delimiter))
            continue
        cells = split(re.sub(f"[{_BARS}]", " ", line))
        if len(cells) < boxed:
            cells = _by_column(line, boxed) or cells
        yield Row(number, cells)


def squared(rows: list[Row]) -> list[Row]:
    """Drops what a spreadsheet or a printer adds round a square grid, but only where one reading makes it square."""
    filled = [row for row in rows if any(row.cells)]
    span = rows[rows.index(filled[0]) : rows.index(filled[-1]) + 1] if filled else rows
    for kept in map(_unlabelled, (rows, span, filled)):
        if _is_square(kept):
            side = len(kept)
            return [Row(row.line, (row.cells + [""] * side)[:side]) for row in kept]
    return rows


def _unlabelled(rows: list[Row]) -> list[Row]:
    """Without the labels of its columns and of its rows."""
    if len(rows) - 1 in _LABELLED_SIDES and [cell for cell in rows[0].cells if cell] in _labels(len(rows) - 1):
        rows = rows[1:]
    side = len(rows)
    if [row.cells[0] for row in rows] in _labels(side) and all(len(row.cells) == side + 1 for row in rows):
        rows = [Row(row.line, row.cells[1:]) for row in rows]
    return rows


def _is_square(rows: list[Row]) -> bool:
    side = len(rows)
    if side < 2:
        return False
    widths = {len(row.cells) for row in rows}
    # A paste may lose the tabs at the end of a line, and a sheet may add empty columns.
    is_padded = any("" in row.cells for row in rows) and not any(cell for row in rows for cell in row.cells[side:])
    has_spare_columns = max(widths) > side and any(row.cells[0] for row in rows)
    return widths == {side} or (is_padded and (max(widths) == side or has_spare_columns))


def _labels(side: int) -> list[list[str]]:
    return [[str(n + 1) for n in range(side)], *([chr(ord(first) + n) for n in range(side)] for first in "Aa")]
