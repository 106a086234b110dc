"""SudokuPad's own JSON. It is a picture: digits, regions, cages and a few rules are read, and the rest is reported."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from deduce.engine.puzzle import PuzzleError, quoted
from deduce.formats.metadata import Metadata
from deduce.formats.packing import foreign
from deduce.formats.sudokuparts import (
    Cage,
    SudokuCell,
    add_cages,
    candidates_token,
    check_side,
    given_digit,
    label_of,
    region_rows,
    sudoku_of,
)
from deduce.formats.unread import DRAWINGS, Unread
from deduce.rulebook.cells import BLANK

_DRAWING_KEYS = ("lines", "arrows", "overlays", "underlays")
_METADATA_KEYS = ("metadata", "metaData")
_TEXTS = ("title", "author", "rules")
_READ = ("cells", "regions", "cages", "global", *_DRAWING_KEYS, *_METADATA_KEYS, *_TEXTS)
_HARMLESS = ("id", "cellSize", "solution", "settings", "source", "videos", "foglight", "fogofwar", "triggereffect")
_READ_IN_A_CELL = ("value", "given", "centremarks")
_GLOBAL_FLAGS = {
    "antiknight": "anti-knight",
    "antiking": "anti-king",
    "disjoint": "disjoint-groups",
    "nonconsecutive": "non-consecutive",
}
_GLOBAL_NEGATIVES = {"antiratio": "ratio", "antixv": "xv"}
# A dot or a letter between two cells makes an exception to these, and here it would be only a drawing.
_HAVE_EXCEPTIONS = ("nonconsecutive", *_GLOBAL_NEGATIVES)


class _Board(NamedTuple):
    """The sudoku itself, within any margin of cells for clues outside it."""

    top: int
    left: int
    side: int

    def places(self) -> list[tuple[int, int]]:
        return [(self.top + row, self.left + column) for row in range(self.side) for column in range(self.side)]

    def holds(self, row: int, column: int) -> bool:
        return 0 <= row - self.top < self.side and 0 <= column - self.left < self.side

    def name(self, row: int, column: int) -> str:
        return f"r{row - self.top + 1}c{column - self.left + 1}"


def read_pad(data: Any) -> dict[str, Any]:
    with foreign("SudokuPad data"):
        unread = Unread()
        for key, value in data.items():
            if value and key not in _READ and key not in _HARMLESS:
                unread.add(f"the key {quoted(key)}")
        metadata = Metadata(unread)
        for key in _METADATA_KEYS:
            metadata.add_all(data.get(key))
        for key in _TEXTS:
            metadata.add(key, data.get(key))
        region_at = {
            (row, column): index for index, cells in enumerate(data.get("regions") or ()) for row, column in cells
        }
        board = _board(data["cells"], region_at)
        puzzle = _digits(data["cells"], board, unread)
        if region_at:
            puzzle |= region_rows([*map(region_at.get, board.places())], board.side)
        else:
            unread.add("a grid with no boxes marked")
        is_drawn_on = any(data.get(key) for key in _DRAWING_KEYS)
        if is_drawn_on:
            unread.add(DRAWINGS)
        _add_global_rules(puzzle, data.get("global") or (), is_drawn_on, unread)
        cages = [cage for cage in data.get("cages") or () if not metadata.take_cage(cage)]
        _add_cages(puzzle, cages, board, unread)
        return unread.finished(metadata.added_to(puzzle))


def _board(cells: Any, region_at: Mapping[tuple[int, int], int]) -> _Board:
    top, left, height, width = 0, 0, len(cells), len(cells[0])
    if region_at:
        rows = [row for row, _ in region_at]
        columns = [column for _, column in region_at]
        top, left = min(rows), min(columns)
        height, width = max(rows) - top + 1, max(columns) - left + 1
    if height != width or len({*map(len, cells)}) != 1:
        raise PuzzleError("this SudokuPad grid is not square, so it is not a sudoku")
    return _Board(top, left, height)


def _digits(rows: Any, board: _Board, unread: Unread) -> dict[str, Any]:
    check_side(board.side)
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            _report_cell(cell or {}, board.holds(row, column), unread)
    return sudoku_of([_cell(rows[row][column] or {}, board.side, unread) for row, column in board.places()], board.side)


def _cell(cell: Mapping[str, Any], side: int, unread: Unread) -> SudokuCell:
    digit = given_digit(cell.get("value"))
    if digit == BLANK:
        return SudokuCell(candidates=candidates_token(cell.get("centremarks"), side, unread))
    return SudokuCell(given=digit) if cell.get("given", True) else SudokuCell(entry=digit)


def _report_cell(cell: Mapping[str, Any], is_on_board: bool, unread: Unread) -> None:
    for key, value in cell.items():
        if value in (None, "", []):
            continue
        if not is_on_board:
            unread.add("clues outside the grid")
        elif key == "pencilMarks":
            unread.add("corner pencil marks")
        elif key not in _READ_IN_A_CELL:
            unread.add(f"the {quoted(key)} of a cell")


def _add_global_rules(puzzle: dict[str, Any], names: Any, is_drawn_on: bool, unread: Unread) -> None:
    for name in names:
        is_whole = not (is_drawn_on and name in _HAVE_EXCEPTIONS)
        if is_whole and name in _GLOBAL_FLAGS:
            puzzle[_GLOBAL_FLAGS[name]] = True
        elif is_whole and name in _GLOBAL_NEGATIVES:
            puzzle.setdefault("negative", []).append(_GLOBAL_NEGATIVES[name])
        else:
            unread.add(f"the global rule {quoted(name)}")


def _add_cages(puzzle: dict[str, Any], cages: list[Any], board: _Board, unread: Unread) -> None:
    killers = []
    for cage in cages:
        places = cage.get("cells") or ()
        label = label_of(cage.get("sum", cage.get("value")))
        if not places or not all(board.holds(*place) for place in places):
            unread.add(DRAWINGS)
            continue
        cells = [board.name(*place) for place in places]
        if _is_house(cage, label, board.side):
            continue
        if cage.get("type") == "disjoint" and puzzle.get("disjoint-groups"):
            continue
        if not cage.get("unique", label.isdigit()):
            unread.add(DRAWINGS)
        elif _is_extra_region(cage, label):
            puzzle.setdefault("extra-regions", []).append(cells)
        else:
            killers.append(Cage(cells, label))
    add_cages(puzzle, killers, unread)


def _is_extra_region(cage: Mapping[str, Any], label: str) -> bool:
    """SudokuPad gives one of f-puzzles' a sum of its own making, which is no clue."""
    if cage.get("style") == "extraregion":
        return not cage.get("value")
    return not label and bool(cage.get("hidden") or cage.get("type") == "disjoint")


def _is_house(cage: Mapping[str, Any], label: str, side: int) -> bool:
    """Its editors add a cage for each row and column, which says nothing new."""
    rows = {row for row, _ in cage["cells"]}
    columns = {column for _, column in cage["cells"]}
    is_line = len(cage["cells"]) == side and 1 in (len(rows), len(columns))
    is_unseen_or_plain = cage.get("hidden") or cage.get("unique") or cage.get("type") == "rowcol" or label
    return is_line and bool(is_unseen_or_plain) and label in ("", str(side * (side + 1) // 2))
