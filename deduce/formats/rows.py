"""Finds the rows of grids in typed or pasted text, among borders, titles and labels."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

_BARS = "|│║┃!"
_BORDER = re.compile(r"[-+*.:'=_|\s\u2500-\u257f]*")
_RULE = re.compile(r"---|===|[-=]\+|\+[-=]|[\u2500\u2501\u2550]")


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
    bare = [re.sub(rf"[\s{_BARS}]", "", line) for line in lines]
    # Where hyphens are blanks, a line of them that is as long as the rows is an empty row.
    hyphened = {len(text) for text in bare if "-" in text and re.search(r"\w", text) and is_cell(text[0])}
    boxed = sum(bool(re.match(rf"\s*[{_BARS}]", line)) and not _RULE.search(line) for line in lines)
    cut: list[Row] = []
    for number, (line, text) in enumerate(zip(lines, bare, strict=True), 1):
        if _BORDER.fullmatch(line) and _RULE.search(line) and not (len(text) in hyphened and not text.strip("-")):
            continue
        if delimiter and delimiter in line:
            cells = _fields(line, delimiter)
        else:
            cells = split(re.sub(f"[{_BARS}]", " ", line))
            cells = (len(cells) < boxed and _by_column(line, boxed)) or cells
        cut.append(Row(number, cells))
    widths = Counter(len(row.cells) for row in cut if row.cells)
    usual_width = max(widths, key=widths.__getitem__, default=0)
    rows, words = list[Row](), list[str]()
    for number, cells in cut:
        line = lines[number - 1]
        filled = [cell for cell in cells if cell]
        is_words = bool(filled) and bool(
            2 * sum(bool(is_cell(cell)) for cell in filled) <= len(filled)
            or re.search(r"(?![a-pwx0-9]+\b)[^\W\d_]{3}", line, re.IGNORECASE)
        )
        if any_height and len(cells) == usual_width:
            good = sum(bool(is_cell(cell)) for cell in filled)
            is_words = is_words and not (good and len(filled) - good < usual_width / 2)
        if is_words and rows:
            yield Block(rows, " ".join(words))
            rows, words = [], []
        if is_words:
            words.append(" ".join(filled) if delimiter and delimiter in line and "" in cells else line.strip())
        elif cells:
            rows.append(Row(number, cells))
    if rows:
        yield Block(rows, " ".join(words))


def squared(rows: list[Row]) -> list[Row]:
    """Drops what a spreadsheet or a printer adds round a square grid, but only where one reading makes it square."""
    filled = [row for row in rows if any(row.cells)]
    span = rows[rows.index(filled[0]) : rows.index(filled[-1]) + 1] if filled else rows
    for kept in (rows, span, filled):
        side = len(kept)
        if kept and [cell for cell in kept[0].cells if cell] in _labels(side - 1) and side - 1 in (4, 6, 9, 16):
            kept, side = kept[1:], side - 1
        if side and [row.cells[0] for row in kept] in _labels(side) and all(len(row.cells) == side + 1 for row in kept):
            kept = [Row(row.line, row.cells[1:]) for row in kept]
        widest = max((len(row.cells) for row in kept), default=0)
        # A paste may lose the tabs at the end of a line, and a sheet may add empty columns.
        is_padded = any("" in row.cells for row in kept) and not any(cell for row in kept for cell in row.cells[side:])
        if side > 1 and (
            all(len(row.cells) == side for row in kept)
            or (is_padded and (widest == side or (any(row.cells[0] for row in kept) and widest > side)))
        ):
            return [Row(row.line, (row.cells + [""] * side)[:side]) for row in kept]
    return rows


def _labels(side: int) -> list[list[str]]:
    return [[str(n + 1) for n in range(side)], *([chr(ord(first) + n) for n in range(side)] for first in "Aa")]
