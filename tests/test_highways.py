"""What the sentences of Highways claim is checked here by brute force, and against the answer."""

import re
from itertools import product

import pytest

import deduce
from deduce.engine.facts import bits
from deduce.mechanics.highways.sides import alone, homeward, simplest
from deduce.mechanics.highways.tiles import TILES
from deduce.reasoning.count import Limit

EVERY_CELL = [*product(range(1, 8), repeat=4)]
NUMBERS = {
    word: n for n, word in enumerate(["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"])
}
LANES = {tile.lanes for tile in TILES.values()}


def fitting(sides):
    return {lanes for lanes in LANES if all(mask >> n & 1 for mask, n in zip(sides, lanes, strict=True))}


def test_no_argument_about_a_cell_loses_a_way_through_it():
    for sides in EVERY_CELL:
        ways = fitting(sides)
        if found := simplest(sides):
            assert fitting(found.sides) == ways
        assert fitting(alone(sides)) >= {lanes for lanes in ways if sum(lanes) == 2}
        for outside, limit in product((0b0001, 0b0101, 0b0011, 0b0111), Limit):
            with_ways_home = {lanes for lanes in ways if 2 * sum(lanes[way] for way in bits(outside)) <= sum(lanes)}
            assert fitting(homeward(sides, outside, limit)) >= with_ways_home


def test_a_settled_cell_clashes_just_when_it_is_no_tile():
    for lanes in product(range(3), repeat=4):
        assert (simplest(tuple(1 << n for n in lanes)) is None) == (lanes in LANES)


@pytest.fixture(scope="module")
def solves():
    return [deduce.solve(puzzle, max_depth=0) for puzzle in deduce.list_puzzles("highways")]


def steps_of(solves, *techniques):
    steps = [step for solve in solves for step in solve.steps if step.technique in techniques]
    assert steps
    return steps


def test_the_lanes_that_a_count_lists_add_up_and_are_on_the_board(solves):
    checked = 0
    for step in steps_of(solves, "toll-count", "tips-and-necks", "branch-count"):
        if used := re.search(r"(\w+) (?:leaves?|comes? in)(?: it)? by (.*?)(?:, so|, and only|\. )", step.text):
            borders = re.findall(r"(r\d+c\d+-r\d+c\d+)( \(two\))?", used[2])
            dead_ends = re.findall(r"r\d+c\d+", used[2].partition("dead end")[2])
            assert NUMBERS[used[1].lower()] == sum(2 if two else 1 for _, two in borders) + len(dead_ends)
            assert all({f"{border}<>0", f"{border}=1", f"{border}=2"} & {*step.premises} for border, _ in borders)
            checked += 1
        if room := re.search(r"only (\w+) can (?:leave|come in)(?: it)?: (.*?)\. ", step.text):
            assert NUMBERS[room[1]] == sum(NUMBERS[word] for word in re.findall(r"(\w+) (?:by|from) ", room[2]))
            checked += 1
    assert checked > 5


def test_a_passage_is_open_just_where_it_is_said_to_be(solves):
    moves = {"above": (-1, 0), "below": (1, 0), "left": (0, -1), "right": (0, 1)}
    checked = 0
    for solve in solves:
        rows = [row.split() for row in solve.puzzle.to_dict()["grid"].splitlines()]
        for step in solve.steps:
            if said := re.match(r"r(\d+)c(\d+) is open only (.*?),", step.text):
                row, column = int(said[1]), int(said[2])
                for side, (down, right) in moves.items():
                    ends = sorted([(row, column), (row + down, column + right)])
                    is_frame = not (0 < row + down <= len(rows) and 0 < column + right <= len(rows[0]))
                    is_crossed = "-".join(f"r{r}c{c}" for r, c in ends) + "=0" in step.premises
                    assert (side in said[3]) == (not is_frame and not is_crossed)
                checked += 1
    assert checked > 20


def test_the_galaxy_tour_is_still_a_name_that_programs_may_use():
    assert deduce.solve("highways-easy", without=["galaxy-tour"]).status == "solved"
