"""Counts clues as a person would on the printed grid."""

from collections.abc import Mapping
from typing import Any

from deduce.board.grid import Grid
from deduce.board.tokens import ANY_COUNT
from deduce.rulebook.cells import BLANK
from deduce.rulebook.ruleset import Ruleset

_BLACK = "#"
_SILENT = (BLANK, ANY_COUNT, _BLACK)
_IN_CELLS = ("grid", "marks")
_NOT_CLUES = ("genre", "ruleset", "size", "regions", "values", "entries", "candidates")


def clue_count(fields: Mapping[str, Any]) -> int:
    """The cells that show something, and each clue between, across or beside cells."""
    cells = {cell for key in _IN_CELLS for cell in _telling(fields.get(key, ""))}
    return len(cells) + sum(_entries(value) for key, value in fields.items() if key not in (*_IN_CELLS, *_NOT_CLUES))


def frame_count(fields: Mapping[str, Any]) -> int:
    """The black cells and regions, which are the clues of a genre that has no others."""
    return int(fields.get("grid", "").split().count(_BLACK)) + len({*fields.get("regions", "").split()})


def _telling(rows: str) -> list[int]:
    return [place for place, token in enumerate(rows.split()) if token not in _SILENT]


def _entries(value: Any) -> int:
    if isinstance(value, str):
        return len(_telling(value))
    if isinstance(value, Mapping):
        return sum(len(each) if isinstance(each, list) else 1 for each in value.values())
    return sum(each not in (None, ANY_COUNT) for each in value) if isinstance(value, list) else 0


def room_for_clues(rules: Ruleset, grid: Grid) -> int:
    """No puzzle has more, though the rules may allow far fewer."""
    cells = len(grid.cells)
    places = {
        **dict.fromkeys(("top", "bottom"), grid.columns),
        **dict.fromkeys(("left", "right"), grid.rows),
        **dict.fromkeys(("walls", "belts"), len(grid.borders())),
        "corners": (grid.rows + 1) * (grid.columns + 1),
        "centres": 0,
        "cages": 0,
    }
    keys = [key for key in rules.keys if key not in (*_IN_CELLS, *_NOT_CLUES)]
    return _room_in_cells(rules, cells) + sum(places.get(key, cells) for key in keys)


def _room_in_cells(rules: Ruleset, cells: int) -> int:
    if not (statement := rules.statement):
        # Givens in every cell would leave nothing to solve.
        return cells - 1 if rules.grid.holds_digits else cells
    has_tokens = rules.grid.holds or statement.symbols or statement.vocabulary.has_digits or "marks" in rules.keys
    return cells if has_tokens or statement.uses_regions else 0
