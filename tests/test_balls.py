"""What the steps of the ball genres claim, checked against the walls by a simulation of its own."""

import re

import pytest

import deduce
from deduce.rulebook.catalogue import ruleset

WAYS = {"^": (-1, 0), ">": (0, 1), "v": (1, 0), "<": (0, -1)}
BALL = r"(\d+)([\^>v<])"
ROUTES = r"\([A-F](?:(?:, | or )[A-F])*\)"
END = r"r(?P<row>\d+)c(?P<column>\d+)"
TOO_FAR = rf"{BALL} at r(\d+)c(\d+) would reach {END}, a drop of (?P<depth>\d+)"
TOO_SHORT = rf"{BALL} at r(\d+)c(\d+) would drop only (?P<depth>\d+), to {END}"
BUNDLED = ["hills-medium", "hills-hard", "hills-expert", "pockets-medium", "pockets-hard", "pockets-expert"]


def drop(cell, arrow, walls, size):
    def is_open(one, other):
        is_inside = all(1 <= place <= most for place, most in zip(other, size, strict=True))
        return is_inside and "r{}c{}|r{}c{}".format(*min(one, other), *max(one, other)) not in walls

    (row, column), (down, across) = cell, WAYS[arrow]
    below = row + down, column + across
    if is_open(cell, below):
        return 1 + drop(below, arrow, walls, size)
    depths = [0]
    for sign in (1, -1):
        beside = row + sign * across, column + sign * down
        landing = beside[0] + down, beside[1] + across
        if is_open(cell, beside) and is_open(beside, landing):
            depths.append(1 + drop(landing, arrow, walls, size))
    return max(depths)


def steps_of(technique, grid, progress=()):
    puzzle = {"genre": "balls-in-pockets", "grid": grid}
    return deduce.hint(puzzle, progress=list(progress), technique=technique, every=True).steps


@pytest.mark.parametrize("name", BUNDLED)
def test_every_phantom_that_is_named_drops_that_far_in_the_answer(name):
    solve = deduce.solve(name)
    rows = solve.to_dict()["puzzle"]["grid"].splitlines()
    size, walls = (len(rows), len(rows[0].split())), set(solve.answer["walls"])
    texts = " ".join(step.text for step in solve.steps if step.technique != "what-if")
    claims = re.findall(rf"phantom {BALL} (?:at|into) r(\d+)c(\d+)", texts)
    assert claims
    for depth, arrow, row, column in claims:
        assert drop((int(row), int(column)), arrow, walls, size) == int(depth)


@pytest.mark.parametrize("name", BUNDLED)
def test_each_route_is_accounted_for_and_each_wrong_drop_is_wrong(name):
    for step in deduce.solve(name).steps:
        if step.technique == "ball-cases":
            listed = re.findall(r"[A-F]", "".join(re.findall(ROUTES, step.text)))
            assert len(listed) <= 6
            if len(listed) > 1:
                assert set(listed) == set(re.findall(r"\b[A-F]\b", re.sub(ROUTES, "", step.text)))
        for claim in (*re.finditer(TOO_FAR, step.text), *re.finditer(TOO_SHORT, step.text)):
            number, arrow, row, column = claim.groups()[:4]
            end_row, end_column, depth = claim.group("row", "column", "depth")
            down, across = WAYS[arrow]
            assert (int(end_row) - int(row)) * down + (int(end_column) - int(column)) * across == int(depth)
            assert int(depth) < int(number) if "only" in claim[0] else int(depth) > int(number)


def test_a_ball_is_followed_past_the_cells_that_it_cannot_stop_in():
    grid = ". . . . .\n. . 1v . .\n. . . . .\n. . . . .\n. . . . ."
    [step] = steps_of("follow-the-ball", grid, ["r4c2|r4c3=1"])
    assert "can't stop in r3c3 or r3c2 (a cliff), so it rolls into r3c4 and stops" in step.text
    assert {"r2c3|r3c3=1", "r3c3|r3c4=1", "r3c4|r4c4=1"} <= set(step.conclusions)


def test_a_phantom_is_drawn_beside_a_printed_ball(cli):
    assert re.search(r"\([\d+,-]+[↑→↓←]\):\d[↑→↓←]", cli("solve", "pockets-medium-2", "--steps", "--boards").out)


@pytest.mark.parametrize("genre", ["balls-on-hills", "balls-in-pockets"])
def test_the_easier_techniques_have_plurals(genre):
    rungs = [entry.rung for entry in ruleset(genre).ladder if "balls" in entry.spec.make.__module__]
    assert all(rung.many for rung in rungs if rung.difficulty < 4)
