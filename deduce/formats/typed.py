"""Grids as people type and paste them: plain, boxed, from a spreadsheet, or of pencil marks."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from deduce.board.grid import rows_of
from deduce.engine.puzzle import PuzzleError
from deduce.formats.bare.lines import ARROWED_OR_CHARACTER
from deduce.formats.mappings import Item
from deduce.formats.positions import from_pencil_marks
from deduce.formats.rows import Block, Row, blocks, squared
from deduce.rulebook.cells import speller
from deduce.rulebook.ruleset import Ruleset

_BLANKS = ("", ".", "0", "_", "-", "*", "x", "X", "·")
_DIGIT_CELL = re.compile(r"[-._*xX·]|[A-Pa-p]|u?[0-9]{1,9}")
# What forum posts attach to a cell's pencil marks, to point at it.
_POINTERS = re.compile(r"(?<=[0-9])[*#@^%&$~']+|[*#@^%&$~]+(?=[0-9])|(?<=\s)[a-t](?=[0-9])")
_USUAL_SIDES = (4, 6, 9, 12, 16)
_SDK_HEADERS = {"A": "author", "D": "title"}


def _item(fields: dict[str, Any], rows: Sequence[Row]) -> Item:
    return Item(fields, lambda key, row: rows[min(row or 0, len(rows) - 1)].line)


def read_clue_grid(lines: Sequence[str], rules: Ruleset) -> Iterator[Item]:
    """Words above and below the grid are a title and a caption."""
    spell = speller(rules.grid, set(), 0)[0]
    is_spaced = sum(len(line.split()) > 1 for line in lines) > sum(len(line.split()) == 1 for line in lines)

    def split(line: str) -> list[str]:
        words = line.split()
        if len(words) != 1 or is_spaced:
            return words
        return ARROWED_OR_CHARACTER.findall(words[0]) if "balls" in rules.grid.holds else [*words[0]]

    found = [*blocks(lines, lambda cell: spell(cell.upper()) or cell == "·", split, any_height=True)]
    if len(found) != 1:
        first = next(number for number, line in enumerate(lines, 1) if line.strip())
        yield Item({"genre": rules.id, "grid": "\n".join(lines)}, lambda key, row: first if row is None else row + 1)
        return
    rows, title = found[0]
    grid = [[cell.replace("·", ".") for cell in row.cells] for row in rows]
    yield _item({"genre": rules.id, "title": title, "grid": grid}, rows)


def read_digit_grids(lines: Sequence[str], headers: Sequence[str], rules: Ruleset | None) -> Iterator[Item]:
    """With no rules, it gives nothing unless the text looks like a sudoku."""
    grids = _digit_grids(lines, is_oblong=rules is not None and rules.grid.oblong)
    if rules is None and not any(_looks_like_a_sudoku(grid, lines) for grid in grids):
        return
    texts = {}
    if len(grids) == 1:
        texts = {_SDK_HEADERS[line[1]]: line[2:].strip() for line in headers if re.match(r"#[AD]", line)}
    while grids:
        rows, title = grids.pop(0)
        fields = {"genre": rules.id if rules else "sudoku", "title": title, **texts, **_digits(rows)}
        while grids and (more := _continuing(fields, _digits(grids[0].rows))) is not None:
            fields |= more
            grids.pop(0)
        is_square = all(len(row.cells) == len(rows) for row in rows)
        if rules is None and is_square and len(rows) not in _USUAL_SIDES:
            cause = "this grid is not of a usual size for sudoku; name its genre with --genre"
            yield Item(PuzzleError(cause, line=rows[0].line))
        else:
            yield _item(fields, rows)


def _digit_grids(lines: Sequence[str], is_oblong: bool) -> list[Block]:
    has_marks = sum(len(re.findall(r"[0-9]+", line)) == 9 and len(re.findall(r"[0-9]", line)) > 9 for line in lines) > 1
    is_wide = any(len(re.findall(r"[^\s|]+", line)) > 9 and re.search(r"\b1[0-6]\b", line) for line in lines)

    def split(line: str) -> list[str]:
        words = _POINTERS.sub("", line).split() if has_marks else line.split()
        is_grouped = (has_marks and len(words) == 9) or (is_wide and len(words) > 9) or re.search(r"u[0-9]", line)
        return words if is_grouped else [*"".join(words)]

    grids = [*blocks(lines, _DIGIT_CELL.fullmatch, split, any_height=is_oblong)]
    if not is_oblong:
        grids = [grid for block in grids for grid in _cut(block)]
    # A lone row is a date or a number in a title, unless it is as wide as a grid: then it has strayed from one.
    widths = {len(grid.rows[0].cells) for grid in grids if len(grid.rows) > 1}
    return [grid for grid in grids if len(grid.rows[0].cells) in widths] or grids


def _looks_like_a_sudoku(grid: Block, lines: Sequence[str]) -> bool:
    """A small one must be boxed."""
    return len(grid.rows) > 7 or (len(grid.rows) in (4, 6) and any(re.search(r"[|│]", line) for line in lines))


def _cut(block: Block) -> list[Block]:
    """Grids may follow one another with nothing between; a lone number above one is its title."""
    rows, title = block
    if len(rows) > 4 and len(rows[0].cells) < len(rows[1].cells) == len(rows) - 1 and "" not in rows[1].cells:
        rows = rows[1:]
    side = len(rows[0].cells)
    if len(rows) > side > 3 and not len(rows) % side and len(squared(rows)) == len(rows):
        return [Block(rows[at : at + side], "" if at else title) for at in range(0, len(rows), side)]
    return [Block(squared(rows), title)]


def _digits(rows: Sequence[Row]) -> dict[str, Any]:
    cells = [cell for row in rows for cell in row.cells]
    has_groups = len(rows) == 9 and len(cells) == 81 and sum(len(cell) > 1 for cell in cells) > 1
    if has_groups and all(re.fullmatch("u?[1-9]+", cell) for cell in cells):
        return from_pencil_marks(cells)
    return {"grid": [[cell.replace("·", ".") or "." for cell in row.cells] for row in rows]}


def _continuing(puzzle: dict[str, Any], later: dict[str, Any]) -> dict[str, Any] | None:
    """What a second grid adds, if it is the first one further on. A full grid is a stored solution, and is not read."""
    givens, now = ([cell for row in one["grid"] for cell in row] for one in (puzzle, later))
    if len(givens) != len(now) or all(cell in _BLANKS for cell in givens):
        return None
    pairs = [*zip(givens, now, strict=True)]
    if any(old not in _BLANKS and old != new for old, new in pairs):
        return None
    added = [new if old in _BLANKS and new not in _BLANKS else "." for old, new in pairs]
    more = {} if {*added} == {"."} else {"entries": rows_of(added, len(puzzle["grid"][0]))}
    if "candidates" in later:
        more["candidates"] = later["candidates"]
    if not more:
        return None
    return more if any(cell in _BLANKS for cell in now) else {}
