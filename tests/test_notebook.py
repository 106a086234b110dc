"""How puzzles and results show themselves in a notebook."""

import pickle
import re
from html import unescape

import pytest

import deduce

PUZZLE = deduce.load(deduce.load("sudoku-4x4").to_dict() | {"id": "<b>", "title": "<script>x</script>"})
MAKERS = {
    "puzzle": lambda: PUZZLE,
    "solve": lambda: deduce.solve(PUZZLE),
    "broken": lambda: deduce.solve("11" + "." * 14),
    "rate": lambda: deduce.rate(PUZZLE),
    "hint": lambda: deduce.hint(PUZZLE),
    "mistake": lambda: deduce.hint(PUZZLE, progress="r1c1=3"),
    "check": lambda: deduce.check(PUZZLE, redundant=True),
    "several": lambda: deduce.check("1" + "." * 15),
    "verify": lambda: deduce.verify(deduce.solve(PUZZLE)),
    "generate": lambda: deduce.generate("sudoku", size=4, seed=1)[0],
    "not-found": lambda: deduce.generate("sudoku", size=4, seed=1, budget=1)[0],
}


@pytest.mark.parametrize("kind", MAKERS)
def test_it_is_shown_as_inert_html_and_is_none_the_worse(kind):
    shown = MAKERS[kind]()
    pickled = pickle.dumps(shown)
    assert {"div", "p"} <= {*re.findall(r"<(\w+)", shown._repr_html_())} <= {"div", "h4", "p", "img"}
    assert len(repr(shown)) < 120
    assert pickle.loads(pickled) == shown
    assert pickle.dumps(shown) == pickled


def test_a_solve_is_its_write_up_with_pictures():
    solve = deduce.solve("akari-easy")
    html = solve._repr_html_()
    assert all(chapter.text in unescape(html) for chapter in solve.chapters)
    assert html.count("<img") == len(solve.chapters) + 1
    assert (solve._repr_svg_(), solve.puzzle._repr_svg_()) == (deduce.draw(solve), deduce.draw(solve.puzzle))
