"""What is done otherwise on a large board."""

from dataclasses import replace

import pytest

import deduce
from deduce.drawing import sheet as sheets
from deduce.drawing.sheet import Sheet
from deduce.drawing.text.draw import draw
from deduce.explain.figures import figure_of
from deduce.solving.solve import Options, Solve


@pytest.mark.parametrize("name", ["hashi-medium", "masyu-medium", "slitherlink-medium"])
def test_a_part_of_a_large_board_is_drawn_as_it_is_in_the_whole(name, monkeypatch):
    monkeypatch.setattr(sheets, "_MOST_CELLS_SHOWN_WHOLE", 0)
    solve = Solve(deduce.load(name), Options())
    in_parts, whole = Sheet(solve.game, in_parts=True), Sheet(solve.game)
    left_out = 0
    for entry in solve.explanation.shown[:20]:
        figure = figure_of(entry.step.argument, entry.needed)
        part, full = in_parts.showing(figure), whole.showing(figure)
        assert draw(part, 100) == draw(replace(full, close_up=part.close_up), 100)
        left_out += len(full.marks) - len(part.marks)
        in_parts.write(entry.needed)
        whole.write(entry.needed)
    assert left_out
