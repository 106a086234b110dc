"""Draws the clues of a genre in the rule language, as Penpa+ itself does when it imports one."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import Any, NamedTuple

from deduce.board.grid import DOWN, MOVES, RIGHT, opposite
from deduce.board.lexing import lex
from deduce.board.printed import INWARDS
from deduce.board.tokens import ANY_COUNT
from deduce.engine.puzzle import PuzzleError, quoted
from deduce.formats.dialect import Dialect
from deduce.formats.draft import Draft
from deduce.formats.penpa import styles
from deduce.formats.penpa.points import ACROSS_CORNER, DOWN_CORNER, NUMBER_ARROWS, TREE_SYMBOL, Position
from deduce.rulebook.cells import BLANK

_BLACK_CELL = 4
_SYMBOLS = {"tree": [*TREE_SYMBOL, 1], "white": [1, "circle_L", 1], "black": [2, "circle_L", 1]}


class Thing(NamedTuple):
    # The key of its kind in a layer.
    kind: str
    at: Position
    value: Any
    # For a small number, the corner of its cell.
    corner: int = 0


def printed_things(draft: Draft, dialect: Dialect) -> list[Thing]:
    things = [*_outside(draft, dialect)]
    marks = draft.others.get("marks", "").split() or [BLANK] * len(draft.cells)
    for cell, (token, mark) in enumerate(zip(draft.cells, marks, strict=True)):
        at = draft.grid.centre(cell)
        drawn = [] if token == BLANK else _in_a_cell(token, at, dialect)
        if mark != BLANK and dialect.has_marks:
            things.append(Thing("numberS", at, [mark, styles.BLACK_TEXT]))
        elif mark != BLANK:
            raise _cannot_hold("this puzzle's 'marks'")
        if drawn is None:
            raise _cannot_hold(f"the {quoted(token)} at {draft.grid.name(cell)}")
        things += drawn
    above = min([0, *(thing.at[0] for thing in things)]) - 2
    values = dialect.with_values({}, draft.others.get("values", {}), ()).get("values", {})
    if words := [_value_text(name, value, dialect) for name, value in values.items() if value != ANY_COUNT]:
        things.append(Thing("number", (above, 0), [", ".join(words), styles.BLACK_TEXT, styles.LONG]))
    return things


def _cannot_hold(what: str) -> PuzzleError:
    return PuzzleError(f"penpa can't hold {what}")


def _value_text(name: str, value: int, dialect: Dialect) -> str:
    return f"(A-{_text(value, dialect)})" if dialect.has_letters and value > 1 else f"{name} = {value}"


def _text(number: Any, dialect: Dialect) -> str:
    if not dialect.has_letters or number == ANY_COUNT:
        return str(number)
    if int(number) >= ascii_uppercase.index("X") + 1:
        raise _cannot_hold("letters past W")
    return ("X" + ascii_uppercase)[int(number)]


def _in_a_cell(token: str, at: Position, dialect: Dialect) -> list[Thing] | None:
    """None if there is no way to draw it."""
    symbols = dialect.statement.symbols
    numbers, characters, _ = lex(token)
    name = next((name for name, character in symbols.items() if character == token), None)
    if name in _SYMBOLS:
        return [Thing("symbol", at, _SYMBOLS[name])]
    if characters.strip(symbols.get("wall", "")) or dialect.fault(token):
        return None
    if "wall" in symbols and dialect.statement.uses_arrows:
        corners = {DOWN: DOWN_CORNER, RIGHT: ACROSS_CORNER}
        sums = {corners.get(number.arrow or 0): number for number in numbers if number.value is not None}
        if None in sums or len(sums) != len(numbers):
            return None
        small = [Thing("numberS", at, [str(number), styles.WHITE_TEXT], corner or 0) for corner, number in sums.items()]
        return [Thing("symbol", at, [1 if numbers else 2, "kakuro", 2]), *small]
    if len(numbers) > 1:
        figures = token.replace(",", "")
        is_tapa = dialect.statement.uses("ring") and len(figures) == len(numbers) <= 4
        return [Thing("number", at, [figures, styles.BLACK_TEXT, styles.TAPA])] if is_tapa else None
    if "wall" in symbols:
        count = [Thing("number", at, [str(number), styles.WHITE_TEXT, styles.NORMAL]) for number in numbers]
        return [Thing("surface", at, _BLACK_CELL), *count]
    (number,) = numbers
    if number.arrow is not None:
        return [Thing("number", at, [f"{number}{NUMBER_ARROWS[number.arrow]}", styles.BLACK_TEXT, styles.ARROWED])]
    has_bare_circles = dialect.cell("○") == ANY_COUNT
    is_circled = has_bare_circles or dialect.statement.drawing.get("number") == "circled"
    text = " " if has_bare_circles and token == ANY_COUNT else _text(token, dialect)
    return [Thing("number", at, [text, styles.IN_WHITE_CIRCLE if is_circled else styles.BLACK_TEXT, styles.NORMAL])]


def _outside(draft: Draft, dialect: Dialect) -> Iterator[Thing]:
    grid = draft.grid
    for side, clues in draft.outside.items():
        down, across = MOVES[opposite(INWARDS[side])]
        for line, clue in enumerate(clues):
            numbers = [] if clue is None else clue if isinstance(clue, list) else [clue]
            if (dialect.has_lists and not numbers) or (not dialect.has_lists and len(numbers) > 1):
                raise _cannot_hold(f"{len(numbers) or 'no'} numbers at the {side} of a line")
            # The cell of the grid that the clue is next to.
            row, column = {
                "top": (0, line),
                "bottom": (grid.rows - 1, line),
                "left": (line, 0),
                "right": (line, grid.columns - 1),
            }[side]
            outwards = numbers if down + across > 0 else numbers[::-1]
            for step, number in enumerate(outwards, 1):
                at = 2 * (row + step * down), 2 * (column + step * across)
                yield Thing("number", at, [_text(number, dialect), styles.BLACK_TEXT, styles.NORMAL])
