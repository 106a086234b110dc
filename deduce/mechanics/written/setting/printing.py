"""Puts a draft's clues under the keys that a puzzle has for them."""

from typing import Any

from deduce.board.grid import Grid
from deduce.board.lexing import lex
from deduce.board.printed import INWARDS
from deduce.language.statement import Statement
from deduce.mechanics.setting import MARKS, STATES, Parts
from deduce.rulebook.cells import BLANK


def _outside(token: str, is_list: bool) -> Any:
    numbers = [int(part) if part.isdigit() else part for part in token.split(",")]
    return numbers if is_list or len(numbers) > 1 else numbers[0]


def printed_parts(grid: Grid, statement: Statement, parts: Parts) -> Parts:
    own = (MARKS, STATES, "corners", "paths", "values", *INWARDS)
    found = {slot: part for slot, part in parts.items() if not (isinstance(slot, tuple) and slot[0] in own)}
    for (key, place), token in sorted((slot, parts[slot]) for slot in parts.keys() - found.keys()):
        if key == MARKS and lex(token).numbers:
            row, column = grid.locate(grid.cell(place))
            found.setdefault(MARKS, [[BLANK] * grid.columns for _ in range(grid.rows)])[row][column] = token
        elif key in (MARKS, STATES):
            # A lone symbol can share the grid with a given digit.
            digit = found.get(grid.cell(place), "")
            found[grid.cell(place)] = token + digit if token in "^>v<" else digit + token
        elif key == "corners":
            row, column = ((half + 1) // 2 for half in grid.point(place))
            found.setdefault(key, [[BLANK] * (grid.columns + 1) for _ in range(grid.rows + 1)])[row][column] = token
        elif key == "paths":
            found.setdefault(key, {}).setdefault(token, []).append(place)
        elif key == "values":
            found[key] = {**found.get(key, {}), place: int(token)}
        else:
            lines = grid.lines_at(key)
            found.setdefault(key, [None] * lines)[int(place)] = _outside(token, statement.uses("blocks"))
    return found
