"""Finds the clues that are typed round a grid."""

from itertools import product
from typing import Any, NamedTuple

from deduce.board.printed import INWARDS
from deduce.engine.english import counted
from deduce.engine.puzzle import PuzzleError, quoted
from deduce.formats.bare.lines import Cell, Row, Text
from deduce.formats.dialect import Dialect

# None is a place where nothing was typed.
Table = list[list[str | None]]
# By side, the numbers of each line's clue.
Clues = dict[str, list[list[Any]]]


class Framed(NamedTuple):
    rows: list[Row]
    clues: Clues


class _Margins(NamedTuple):
    """The depth of each: 0 or 1."""

    top: int
    bottom: int
    left: int
    right: int


def unframed(text: Text, dialect: Dialect) -> Framed:
    rows = text.rows
    if text.is_spreadsheet:
        # A paste may lose the empty cells at the end of a line.
        width = max(len(row.cells) for row in rows)
        rows = [
            Row(row.line, row.cells + [Cell("", at, at + 1) for at in range(len(row.cells), width)]) for row in rows
        ]
    for row in rows:
        for typed in row.texts:
            if dialect.cell(typed) is None and dialect.clue(typed) is None:
                raise PuzzleError(
                    f"{quoted(typed)} is neither a cell nor a clue of {dialect.rules.name}", line=row.line
                )
    if dialect.has_lists and not dialect.has_numbers:
        return _stacked(rows, dialect)
    for table in _tables(rows):
        every = (_Margins(*depths) for depths in product((0, 1), repeat=4))
        fitting = sorted((margins for margins in every if _fits(table, margins, dialect)), key=sum)
        # Where numbers could be in the grid, a rim is taken for clues if it can be; elsewhere, only if it must be.
        best = [each for each in fitting if sum(each) == sum(fitting[-1 if dialect.has_numbers else 0])]
        if len(best) == 1:
            return _cut(table, best[0], rows, dialect)
    raise PuzzleError(
        "the clues round this grid can't be told from its cells; line them up with their rows and columns, "
        "with '.' where there is none, or list them under it, as in 'top: 2 . 1'",
        line=rows[0].line,
    )


def _tables(rows: list[Row]) -> list[Table]:
    """The ways to set the rows out in columns: by counting, where only corners are left out, and by their places."""
    tables = []
    width = max(len(row.cells) for row in rows)
    if all(len(row.cells) == width for row in rows[1:-1]):
        for indent in (1, 0):
            table: Table = []
            for row in rows:
                short = width - len(row.cells)
                before = {0: 0, 1: indent, 2: 1}.get(short)
                if before is not None:
                    table.append([*[None] * before, *row.texts, *[None] * (short - before)])
            if len(table) == len(rows):
                tables.append(table)
    columns = _columns(rows)
    aligned = [_placed(row.cells, columns) for row in rows]
    if not any(row is None for row in aligned):
        by_place = [row for row in aligned if row is not None]
        # Typing that lines up says best which corner was left out.
        tables.insert(0 if by_place in tables or rows[0].cells[0].start else len(tables), by_place)
    return tables


def _columns(rows: list[Row]) -> list[Cell]:
    """The stretches of text that some row covers."""
    columns: list[Cell] = []
    for start, end in sorted({(cell.start, cell.end) for row in rows for cell in row.cells}):
        if columns and start < columns[-1].end:
            columns[-1] = Cell("", columns[-1].start, max(end, columns[-1].end))
        else:
            columns.append(Cell("", start, end))
    return columns


def _placed(cells: list[Cell], columns: list[Cell]) -> list[str | None] | None:
    """None unless each cell is under a column of its own."""
    column_at = {at: index for index, column in enumerate(columns) for at in range(column.start, column.end)}
    placed: list[str | None] = [None] * len(columns)
    for cell in cells:
        under = {column_at[at] for at in range(cell.start, cell.end) if at in column_at}
        if len(under) != 1 or placed[min(under)] is not None:
            return None
        placed[min(under)] = cell.text
    return placed


def _inside(table: Table, margins: _Margins) -> Table:
    return [row[margins.left : len(row) - margins.right] for row in table[margins.top : len(table) - margins.bottom]]


def _sides(table: Table, margins: _Margins) -> dict[str, list[str | None]]:
    across = slice(margins.left, len(table[0]) - margins.right)
    down = table[margins.top : len(table) - margins.bottom]
    every = (table[0][across], table[-1][across], [row[0] for row in down], [row[-1] for row in down])
    return {side: texts for side, texts, depth in zip(INWARDS, every, margins, strict=True) if depth}


def _fits(table: Table, margins: _Margins, dialect: Dialect) -> bool:
    inside = _inside(table, margins)
    if len(inside) < 2 or len(inside[0]) < 2 or (dialect.has_digits and len(inside) != len(inside[0])):
        return False
    rows = [0] * margins.top + [-1] * margins.bottom
    columns = [0] * margins.left + [-1] * margins.right
    corners = {table[row][column] for row in rows for column in columns}
    # Corners are all left out or all typed; and where they are typed and digits fill the grid, there are four.
    is_typed = None not in corners
    if any(text is not None and (not is_typed or dialect.clue(text) != []) for text in corners):
        return False
    if is_typed and dialect.has_digits and sum(margins) not in (0, 4):
        return False
    outside = {text for texts in _sides(table, margins).values() for text in texts}
    if any(text is not None and dialect.clue(text) is None for text in outside):
        return False
    return all(text is not None and dialect.cell(text) for text in {text for row in inside for text in row})


def _cut(table: Table, margins: _Margins, rows: list[Row], dialect: Dialect) -> Framed:
    inside = [
        Row(row.line, [Cell(text or "", at, at + 1) for at, text in enumerate(texts)])
        for row, texts in zip(rows[margins.top :], _inside(table, margins), strict=False)
    ]
    sides = _sides(table, margins)
    return Framed(inside, {side: [dialect.clue(text or "") or [] for text in texts] for side, texts in sides.items()})


def _stacked(rows: list[Row], dialect: Dialect) -> Framed:
    """Several numbers to a line, above the grid and to its left, as in a nonogram."""

    def numbers(texts: list[Any]) -> list[Any]:
        return [number for text in texts for number in dialect.clue(text or "") or ()]

    def cells_at_end(row: Row) -> int:
        return next((count for count, text in enumerate(reversed(row.texts)) if dialect.clue(text)), len(row.cells))

    last = next((row for row in reversed(rows) if numbers(row.texts)), None)
    if last is None:
        return Framed(rows, {})
    width = cells_at_end(last)
    depth = max((index for index, row in enumerate(rows, 1) if numbers(row.texts[-width:])), default=0)
    if width < 2 or not 0 < depth < len(rows):
        raise PuzzleError(
            "it is not clear which of these numbers are for rows and which for columns; type them above and to the "
            "left of a grid of dots, or list them one line each under 'rows:' and 'columns:'",
            line=rows[0].line,
        )
    above = []
    for row in rows[:depth]:
        is_counted = len(row.cells) >= width and not numbers(row.texts[:-width])
        placed = row.texts[-width:] if is_counted else _placed(row.cells, last.cells[-width:])
        if placed is None:
            cause = f"these numbers do not line up with the grid's {counted(width, 'column')}"
            raise PuzzleError(f"{cause}; write '.' where a column has none", line=row.line)
        above.append(placed)
    for row in rows[depth:]:
        spare = row.texts[:-width]
        is_too_long = numbers(spare) and not numbers(spare[-1:]) and row.cells[-1].end != last.cells[-1].end
        if len(row.cells) < width or is_too_long:
            raise PuzzleError(f"this row does not have the {width} cells that the last has", line=row.line)
    top = [numbers([placed[column] for placed in above]) or [0] for column in range(width)]
    left = [numbers(row.texts[:-width]) or [0] for row in rows[depth:]]
    return Framed([Row(row.line, row.cells[-width:]) for row in rows[depth:]], {"top": top, "left": left})
