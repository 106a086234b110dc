"""A grid in which a player has typed states, digits or both, for rules that are written in the rule language."""

import re

from deduce.board.board import Board
from deduce.board.digits import Digits
from deduce.board.states import States
from deduce.engine.english import count, counted, listing
from deduce.engine.facts import Fact, has
from deduce.engine.puzzle import PuzzleError, quoted
from deduce.formats.bare.lines import SPLITS
from deduce.rulebook.progress import example_mark

_UNDECIDED = ("", ".", "_", "·", "?")
_IN_A_HOLE = ("#", "x", "-", "▒")


def _cells(line: str, width: int) -> list[str]:
    """Parted by spaces, by a spreadsheet's delimiter, or not at all."""
    ways = [[cell.strip() for cell in split(line)] for split in SPLITS]
    fitting = (cells for cells in ways if len(cells) == width)
    return next(fitting, None) or next((cells for cells in ways if len(cells) > 1), line.split())


def _is_remark(board: Board, line: str) -> bool:
    """Whether it has a word that is no state's name, as a title or a comment has."""
    layers = [layer for layer in board.layers if isinstance(layer, States)]
    names = {name.lower() for layer in layers for noun in layer.nouns for name in (noun.name, noun.many)}
    words = [word for word in re.findall(r"[^\W\d]{2,}", line.lower()) if word not in names]
    is_run_together = len(line.split()) == 1 and len(line.strip()) == board.grid.columns
    return bool(words) and not is_run_together


def read_filled(board: Board, text: str) -> list[Fact]:
    """A line that starts with `#` is a row like any other. Titles and comments are told by their words."""
    grid = board.grid
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip(" ")]
    if len(lines) != grid.rows:
        lines = [(number, line) for number, line in lines if not _is_remark(board, line)]
    if not lines:
        return []
    if len(lines) != grid.rows:
        found = f"this has {counted(len(lines), 'row')}, but the puzzle has {count(grid.rows)}"
        raise PuzzleError(f"{found}; progress is a grid of its size, or facts such as {example_mark(board)}")
    printed = board.fields.get("grid", "").split() or [""] * len(grid.cells)
    facts = []
    for row, (number, line) in enumerate(lines):
        words = _cells(line, grid.columns)
        if len(words) != grid.columns:
            cause = f"row {row + 1} has {counted(len(words), 'cell')}, but the puzzle has {count(grid.columns)}"
            raise PuzzleError(cause, line=number)
        for cell, word in zip(grid.row(row), words, strict=True):
            marks = _marks(board, cell, word, printed[cell])
            if marks is None:
                raise PuzzleError(f"{grid.name(cell)} holds {quoted(word)}, but {_expected(board, cell)}", line=number)
            facts += marks
    return facts


def _marks(board: Board, cell: int, word: str, printed: str) -> list[Fact] | None:
    """A cell may repeat what the puzzle prints there, with a mark before or after it."""
    if word in (*_UNDECIDED, printed):
        return []
    if cell in board.printed.holes:
        return [] if word.lower() in _IN_A_HOLE else None
    clue = board.printed.grid_clues.get(cell, "")
    for rest in (word.removeprefix(clue), word.removesuffix(clue), word):
        found = [_mark(board, cell, part) for part in re.findall(r"[0-9]+|[^0-9]+", rest)]
        if None not in found:
            return [fact for marks in found for fact in marks or ()]
    return None


def _mark(board: Board, cell: int, word: str) -> list[Fact] | None:
    """Where a sign could be either, it is a state and not a blank."""
    layers = [layer for kind in (States, Digits) for layer in board.layers if isinstance(layer, kind)]
    for layer in layers:
        value = layer.value_called(layer.variables[cell], word)
        if value is not None:
            return [has(layer.variables[cell], value)]
    is_unfilled = word == "0" and any(isinstance(layer, Digits) for layer in layers)
    return [] if is_unfilled else None


def _expected(board: Board, cell: int) -> str:
    if cell in board.printed.holes:
        return "that cell takes no mark"
    kinds = [f"a digit up to {layer.side}" for layer in board.layers if isinstance(layer, Digits)]
    kinds += [sign for layer in board.layers if isinstance(layer, States) for sign in layer.signs()]
    if not kinds:
        return f"this puzzle's progress must be facts, such as {example_mark(board)}"
    return f"a cell must be {listing(kinds, 'or')}, or '.' if it is undecided"
