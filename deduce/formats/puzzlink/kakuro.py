"""A kakuro's body: the inner cells, and then the sums of the top row and of the left column."""

from deduce.board.grid import DOWN, RIGHT
from deduce.board.lexing import Token, lex
from deduce.engine.puzzle import quoted
from deduce.formats.draft import WALL, Draft
from deduce.formats.puzzlink import codes
from deduce.formats.puzzlink.body import Body
from deduce.formats.puzzlink.codes import Code
from deduce.formats.puzzlink.parts import cannot_hold, write_cells
from deduce.rulebook.cells import BLANK


class Sums:
    def read(self, body: Body, draft: Draft) -> None:
        draft.cells = [WALL] * len(draft.cells)
        _fill(body, codes.BLACK_CELLS, _inner(draft), draft)
        for code, cells in _heads(draft):
            _fill(body, code, cells, draft)
        draft.cells = [_with_live_sums(cell, draft) for cell in draft.grid.cells]

    def write(self, draft: Draft) -> str:
        grid = draft.grid
        for cell, token in enumerate(draft.cells):
            is_on_rim = 0 in grid.locate(cell)
            if token == BLANK and is_on_rim:
                raise cannot_hold(f"the white cell {grid.name(cell)}: the top row and the left column must be black")
            if token.isdigit():
                raise cannot_hold(f"the {quoted(token)} at {grid.name(cell)}, which has no arrow")
            numbers = sorted(lex(token).numbers, key=lambda number: number.arrow != DOWN)
            draft.cells[cell] = str(Token(tuple(numbers))) or token
        for cell, token in enumerate(draft.cells):
            if token != _with_live_sums(cell, draft):
                raise cannot_hold(f"the {quoted(token)} at {grid.name(cell)}: a sum needs a white cell below or right")
        runs = [(codes.BLACK_CELLS, _inner(draft)), *_heads(draft)]
        text = "".join(write_cells(code, cells, draft) for code, cells in runs)
        # The rest of the rim is black in every link.
        draft.cells = [BLANK if token == WALL else token for token in draft.cells]
        return text


def _fill(body: Body, code: Code, cells: list[int], draft: Draft) -> None:
    for cell, token in zip(cells, body.take(code, len(cells), "sums"), strict=True):
        draft.cells[cell] = token


def _inner(draft: Draft) -> list[int]:
    return [cell for cell in draft.grid.cells if 0 not in draft.grid.locate(cell)]


def _heads(draft: Draft) -> list[tuple[Code, list[int]]]:
    """The cells of the rim that have a white cell after them."""
    top = [cell for cell in draft.grid.row(0)[1:] if _leads_to_white(cell, DOWN, draft)]
    left = [cell for cell in draft.grid.column(0)[1:] if _leads_to_white(cell, RIGHT, draft)]
    return [(codes.DOWN_SUMS, top), (codes.ACROSS_SUMS, left)]


def _leads_to_white(cell: int, direction: int, draft: Draft) -> bool:
    after = draft.grid.neighbour(cell, direction)
    return after is not None and draft.cells[after] == BLANK


def _with_live_sums(cell: int, draft: Draft) -> str:
    """The cell's token, less any sum with no white cell after it."""
    if draft.cells[cell] == BLANK:
        return BLANK
    sums = lex(draft.cells[cell]).numbers
    live = (each for each in sums if each.arrow in (DOWN, RIGHT) and _leads_to_white(cell, each.arrow, draft))
    return str(Token(tuple(live))) or WALL
