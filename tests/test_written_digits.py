"""Rules about digits get their techniques however they are spelt."""

import pytest

import deduce

LINES = ("line", "distinct(digit, cells)")
EMPTY = ". . . .\n" * 4


def offered(puzzle, *rules, **keys):
    """The conclusions that each technique has on offer."""
    listed = [{"say": "A rule.", "each": each, "must": must} for each, must in rules]
    position = deduce.load({**puzzle, "ruleset": {"name": "Test", "rules": listed, **keys}})
    found = {}
    for step in deduce.hint(position, every=True).steps:
        found.setdefault(step.technique, set()).update(step.conclusions)
    return found


def test_a_cell_that_sees_all_digits_but_one_may_still_be_blank():
    found = offered({"grid": "1 2 . .\n" + ". . . .\n" * 3}, LINES, digits=3, blanks=True)
    assert not found.keys() & {"naked-single", "hidden-single", "full-house"}


@pytest.mark.parametrize("count", ["count(digit, cells) == 3", "count(blank, cells) < 2", "3 <= count(digit, cells)"])
def test_a_count_shows_that_a_line_holds_every_digit(count):
    grid = "1 2 . .\n. . . .\n. . . 3\n. . . .\n"
    assert "r1c3=3" in offered({"grid": grid}, LINES, ("line", count), digits=3, blanks=True)["hidden-single"]


@pytest.mark.parametrize(
    "ban",
    [
        "not any(digit == this.digit, diagonal)",
        "all(this.digit != digit, diagonal)",
        "count(digit == this.digit, diagonal) < 1",
    ],
)
def test_a_ban_on_equal_digits_makes_cells_see_each_other(ban):
    found = offered({"grid": "1 . .\n. . .\n. . 2\n"}, ("cell", ban), digits=3)
    assert found["naked-single"] == {"r2c2=3"}


@pytest.mark.parametrize(
    ("must", "number", "gone"),
    [
        ("number == sum(digit, first(2, ahead))", 7, {1, 2}),
        ("nth(1, digit, ahead) + nth(2, digit, ahead) - number == 0", 7, {1, 2}),
        ("number == product(digit, first(2, ahead))", 8, {1, 3}),
        ("min(digit, first(2, ahead)) + number == max(digit, first(2, ahead))", 3, {2, 3}),
    ],
)
def test_combinations(must, number, gone):
    found = offered({"grid": EMPTY, "left": [number, None, None, None]}, LINES, ("outside", must), digits=4)
    assert found["digit-combinations"] == {f"r1c{column}<>{digit}" for column in (1, 2) for digit in gone}


def test_a_total_that_is_not_told_gives_nothing():
    rule = ("outside", "sum(digit, first(2, ahead)) == goal")
    puzzle = {"grid": EMPTY, "left": [1, None, None, None], "values": {"goal": "?"}}
    assert not offered(puzzle, LINES, rule, digits=4, values={"goal": 3})
