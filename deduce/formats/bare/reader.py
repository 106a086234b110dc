"""Puts a typed puzzle together from its rows, its lists of clues and its words."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from deduce.board.grid import Grid, rows_of
from deduce.engine.english import counted
from deduce.engine.puzzle import PuzzleError, quoted
from deduce.formats.bare.lines import Cell, Row, Splitter, numbered_lines, title_of
from deduce.formats.bare.lists import take_region_clues, take_sides
from deduce.formats.bare.margins import Clues, unframed
from deduce.formats.dialect import BLANKS, Dialect
from deduce.formats.draft import labels_of, pieces_of
from deduce.formats.mappings import Item
from deduce.rulebook.cells import BLANK
from deduce.rulebook.fields import check_size
from deduce.rulebook.ruleset import Ruleset

# A grid with its clues round it, or with its regions under it, has fewer rows and columns than this.
_LARGEST_TYPED = 200
_LONGEST_TITLE = 200


def read_bare(lines: Sequence[str], rules: Ruleset) -> Item:
    try:
        return _read(numbered_lines(lines), Dialect(rules))
    except PuzzleError as error:
        return Item(PuzzleError(error.cause, line=error.line or 1))


def _read(lines: dict[int, str], dialect: Dialect) -> Item:
    values = _take_values(lines, dialect)
    sides = take_sides(lines, dialect) if dialect.has_outside else {}
    region_clues = take_region_clues(lines) if dialect.needs_regions else {}
    text = Splitter(dialect).read(lines)
    rows, labels = _without_size(text.rows), list[Row]()
    if not rows and not sides:
        raise PuzzleError("no grid was found in this text")
    if not rows and not ({"top", "bottom"} & {*sides} and {"left", "right"} & {*sides}):
        raise PuzzleError("with no grid, the clues of both the rows and the columns are needed to tell its size")
    width = max((len(row.cells) for row in rows), default=0)
    if max(len(rows), width) > _LARGEST_TYPED:
        check_size(len(rows), width, dialect.rules.grid)
    if dialect.needs_regions:
        rows, labels = _two_blocks(rows, dialect)
    if region_clues:
        rows = _with_region_clues(rows, labels, region_clues)
    if rows and dialect.has_outside and not sides:
        rows, sides = unframed(text._replace(rows=rows), dialect)
    fields: dict[str, Any] = {"genre": dialect.rules.id, "title": title_of(text), **_outside(sides, dialect)}
    if not rows and sides:
        fields["size"] = [
            len(sides.get("left", sides.get("right", ()))),
            len(sides.get("top", sides.get("bottom", ()))),
        ]
    tokens = _tokens(rows, dialect) if rows else []
    if labels:
        fields["regions"] = _regions(labels, dialect)
    if rows and labels:
        fields["unread"] = dialect.unread_marks(tokens, [label for row in fields["regions"] for label in row])
    if {*tokens} - {BLANK} or (rows and not sides and not labels):
        fields["marks" if dialect.has_marks else "grid"] = rows_of(tokens, len(rows[0].cells))
    elif rows:
        fields["size"] = [len(rows), len(rows[0].cells)]
    digits = [*tokens, *(number for clues in sides.values() for clue in clues for number in clue)]

    def locate(key: str | None, row: int | None) -> int:
        typed = (labels if key == "regions" else rows) or labels
        return typed[min(row or 0, len(typed) - 1)].line if typed else 1

    return Item(dialect.with_values(fields, values, digits), locate)


def _take_values(lines: dict[int, str], dialect: Dialect) -> dict[str, int]:
    """A line that says nothing else is taken out of `lines`. A title stays."""
    values: dict[str, int] = {}
    for number, line in [*lines.items()]:
        stated = dialect.stated_values(line.strip(" \t,;")[:_LONGEST_TITLE])
        values |= stated
        if stated and len(line.replace(":", " ").replace("=", " ").split()) <= 2:
            del lines[number]
    return values


def _without_size(rows: list[Row]) -> list[Row]:
    """Some collections put the size above the grid, as `10 10` or `10x10`."""
    if len(rows) < 3 or len(rows[-1].cells) < 3:
        return rows
    width, height = str(len(rows[-1].cells)), len(rows) - 1
    written = "".join(rows[0].texts).lower().replace("x", "").replace("×", "")
    sizes = [size for tall in (height, height // 2) for size in (f"{tall}{width}", f"{width}{tall}")]
    return rows[1:] if written in sizes and len(rows[0].cells) != len(rows[-1].cells) else rows


def _two_blocks(rows: list[Row], dialect: Dialect) -> tuple[list[Row], list[Row]]:
    """The rows of clues, if there are any, and those of labels, which are the block with no blank in it."""

    def is_labels(block: list[Row]) -> bool:
        return not any(text in BLANKS for row in block for text in row.texts)

    line = rows[0].line if rows else None
    gaps = [index for index, (one, other) in enumerate(pairwise(rows), 1) if other.line > one.line + 1]
    if len(gaps) != 1:
        # A spreadsheet has an empty row between them.
        half = len(rows) // 2
        rows = rows[:half] + rows[half + 1 :] if len(rows) % 2 and not any(rows[half].texts) else rows
        gaps = [0 if is_labels(rows) else half]
    first, second = rows[: gaps[0]], rows[gaps[0] :]
    if is_labels(rows) and not dialect.has_numbers:
        first, second = [], rows
    clues, labels = (first, second) if is_labels(second) else (second, first)
    if not labels or not is_labels(labels):
        wanted = "after an empty line, add a second block" if dialect.has_numbers else "type a block"
        cause = f"{dialect.rules.name} needs its regions: {wanted} with a letter for each cell's region, and no blank"
        raise PuzzleError(cause, line=line)
    _check_widths(labels, "the regions")
    _check_widths(clues, "the grid")
    if clues and (len(clues), len(clues[0].cells)) != (len(labels), len(labels[0].cells)):
        sizes = [f"{len(block)}x{len(block[0].cells)}" for block in (clues, labels)]
        raise PuzzleError(f"the grid is {sizes[0]}, but its regions are {sizes[1]}", line=labels[0].line)
    return clues, labels


def _check_widths(rows: list[Row], name: str) -> None:
    widths = Counter(len(row.cells) for row in rows)
    usual = max(widths, key=widths.__getitem__, default=0)
    for number, row in enumerate(rows, 1):
        if len(row.cells) != usual:
            others = "the others have" if widths[usual] == len(rows) - 1 > 1 else "another has"
            cause = f"row {number} of {name} has {counted(len(row.cells), 'cell')}, but {others} {usual}"
            raise PuzzleError(cause, line=row.line)


def _with_region_clues(rows: list[Row], labels: list[Row], clues: Mapping[str, tuple[int, str]]) -> list[Row]:
    """Each goes in the first cell of its region."""
    if rows:
        raise PuzzleError("the regions' clues are both in a grid and in a list; give one", line=min(clues.values())[0])
    left = dict(clues)
    for row in labels:
        texts = [left.pop(label)[1] if label in left else BLANK for label in row.texts]
        rows = [*rows, Row(row.line, [Cell(text, at, at + 1) for at, text in enumerate(texts)])]
    for label, (line, _) in left.items():
        raise PuzzleError(f"there is no region {quoted(label)}", line=line)
    return rows


def _tokens(rows: list[Row], dialect: Dialect) -> list[str]:
    _check_widths(rows, "the grid")
    grid = Grid(len(rows), len(rows[0].cells))
    typed = [text for row in rows for text in row.texts]
    tokens = dialect.cells(typed)
    blanks = {text for text, token in zip(typed, tokens, strict=True) if token == BLANK}
    wall = dialect.statement.symbols.get("wall")
    for cell, (text, token) in enumerate(zip(typed, tokens, strict=True)):
        fault = dialect.fault(token)
        if wall and wall not in tokens and text in ("*", "-") and token == BLANK and len(blanks) > 1:
            fault = f"holds {quoted(text)}, which may be a wall or a blank; write {wall!r} or '.'"
        if fault:
            raise PuzzleError(f"{grid.name(cell)} {fault}", line=rows[grid.locate(cell)[0]].line)
    return tokens


def _regions(rows: list[Row], dialect: Dialect) -> list[list[str]]:
    """No genre has a region in pieces, so there a letter may be used again further off."""
    grid, labels = Grid(len(rows), len(rows[0].cells)), [text for row in rows for text in row.texts]
    pieces = pieces_of(grid, labels)
    if len(pieces) > len({*labels}) and not dialect.rules.written:
        labels = labels_of(pieces)
    return rows_of(labels, grid.columns)


def _outside(sides: Clues, dialect: Dialect) -> dict[str, list[Any]]:
    def value(numbers: list[Any]) -> Any:
        return (numbers if dialect.has_lists else numbers[0]) if numbers else None

    return {side: [*map(value, clues)] for side, clues in sides.items() if any(clues)}
