"""Holds a step's pictures to its sentences."""

import re
from collections import Counter

from deduce.board.marks import Site, Spot
from deduce.drawing.sheet import Sheet
from deduce.explain.document import step_figures
from deduce.explain.voice import told
from harness.proofs import CELL
from harness.soak import IS_SOAK

_MOST_CHECKED = 3
_STRETCH = re.compile(r"r\d+c\d+ to r\d+c\d+")


def _marked_cells(game, sheet, figure, with_areas):
    """A line, cross or wall that stands out marks the cells at its ends, or on either side of it."""
    board, marks = game.board, sheet.highlights(figure)
    sites = {mark.ends for mark in marks.values() if isinstance(mark, Site)}
    for key, mark in marks.items():
        if isinstance(mark, Spot) and (with_areas or not mark.is_wash):
            yield mark.cell
        elif isinstance(key, int) and (mark or board.layer_of(key).segment(key) in sites):
            yield from board.cells_of(key)


def unmarked_cells(game, step, sheet=None):
    """The cells that a step's words name, and that none of its pictures picks out. To lie in a tinted row is not
    enough, but for the ends of a stretch such as "r1c2 to r1c4". The `sheet` has the marks that come before it."""
    words = told(step.argument.account(step.conclusions))
    figures, sheet = step_figures(step, step.conclusions), sheet or Sheet(game)
    unmarked = set()
    for text, with_areas in ((words, True), (_STRETCH.sub("", words), False)):
        marked = {cell for figure in figures for cell in _marked_cells(game, sheet, figure, with_areas)}
        unmarked |= {*CELL.findall(text)} - {*map(game.board.grid.name, marked)}
    return sorted(unmarked)


def figure_faults(solve):
    """Along a solve, for the first few steps of each technique."""
    sheet, seen = Sheet(solve.game), Counter()
    for step in (entry.step for entry in solve.explanation.entries):
        seen[step.rung.id] += 1
        if (IS_SOAK or seen[step.rung.id] <= _MOST_CHECKED) and (cells := unmarked_cells(solve.game, step, sheet)):
            yield f"{step.rung.id} does not mark {cells}: {told(step.argument.account(step.conclusions))}"
        sheet.write(step.conclusions)
