"""What the sentences about trails claim is so in the position, by code that shares nothing with the techniques."""

import re

import pytest
from harness.proofs import offers
from harness.samples import worked_positions

import deduce
from deduce.engine.english import MOST_CASES, count
from deduce.engine.state import State
from deduce.engine.steps import Step, argued
from deduce.explain.figures import figures_of
from deduce.rulebook.game import Game
from deduce.solving.publishing import publish

MOVES = {
    "N": (-1, 0),
    "NE": (-1, 1),
    "E": (0, 1),
    "SE": (1, 1),
    "S": (1, 0),
    "SW": (1, -1),
    "W": (0, -1),
    "NW": (-1, -1),
}
POINTS = [*MOVES]
CELLS = [f"r{row}c{column}" for row in range(1, 10) for column in range(1, 10)]
SCOUTS = ("test-the-compass", "scout-the-route", "either-way-round")


def moved(cell, point):
    down, right = MOVES[point]
    return f"r{int(cell[1]) + down}c{int(cell[3]) + right}"


def distance(cell, other):
    return max(abs(int(cell[1]) - int(other[1])), abs(int(cell[3]) - int(other[3])))


class Reading:
    """A position as a reader has it."""

    def __init__(self, puzzle):
        self.game = Game(puzzle)
        self.state = State.start(self.game.model)
        self.circles = puzzle.to_dict()["circles"]

    def values(self, place, choices):
        facts = {choice: self.game.model.read(f"{place}={choice}") for choice in choices}
        return [choice for choice, fact in facts.items() if fact is not None and self.state.allows(fact)]

    def digits(self, cell):
        return self.values(cell, range(1, 10))

    def trail(self, circle):
        cells = [circle]
        while len(ways := self.values(f"step:{cells[-1]}", [*POINTS, "none"])) == 1 and ways != ["none"]:
            cells.append(moved(cells[-1], ways[0]))
        return cells

    def steps(self, technique):
        for rung, finding in offers(self.game.ladder(only=[technique]), self.state):
            step = Step(rung, tuple(finding.conclusions), argued(self.state, finding, finding.conclusions))
            yield step, publish(self.game, step)


def steps_of(*techniques):
    readings = [Reading(puzzle) for _, puzzle in worked_positions("bearings")[::2]]
    readings += [Reading(puzzle) for technique, puzzle in worked_positions("bearings") if technique in techniques]
    found = [(reading, *told) for reading in readings for name in techniques for told in reading.steps(name)]
    assert found
    return found


def test_cells_beyond_reach_are_further_than_the_steps_left():
    for reading, _, told in steps_of("beyond-reach"):
        for circle in reading.circles:
            trail = reading.trail(circle)
            left = max([digit for digit in reading.digits(circle) if digit < 9], default=0) + 1 - len(trail)
            assert left <= 0 or re.search(rf"{count(left)}( steps?)? from (r\dc\d|, | and )*{trail[-1]}", told.text)
            assert all(distance(trail[-1], fact[6:10]) > left for fact in told.conclusions if fact[6:10] != circle)


def test_a_neighbour_lacks_the_digit_that_would_point_in():
    claims = 0
    for reading, _, told in steps_of("no-way-in"):
        [cell], [compass] = {fact[6:10] for fact in told.conclusions}, reading.values("compass:1", POINTS)
        for other, digit in re.findall(r"(r\dc\d)(?: would need)? an? (\d)", told.text):
            claims += 1
            assert moved(other, POINTS[(POINTS.index(compass) + int(digit) - 1) % 8]) == cell
            assert int(digit) not in reading.digits(other)
    assert claims


@pytest.mark.parametrize("technique", SCOUTS)
def test_every_pencil_mark_at_a_fork_is_told(technique):
    forks = 0
    for reading, step, told in steps_of(technique):
        assert 0 < step.argument.cases <= MOST_CASES
        for fork in re.finditer(r"(r\dc\d) \((now )?([\d, or]+)\)([^.]*)", told.text):
            forks += 1
            cell, is_struck, listed, blocked = fork.groups()
            marks = [*map(int, re.findall(r"\d", listed))]
            assert set(marks) < set(reading.digits(cell)) if is_struck else marks == reading.digits(cell)
            for digit in marks:
                assert re.search(rf"\b{digit}\b", blocked) or f" {digit} in {cell} would" in told.text[fork.end() :]
    assert forks


@pytest.mark.parametrize("technique", [*SCOUTS, "lay-the-trails"])
def test_each_supposed_step_is_drawn_and_follows_a_digit_on_show(technique):
    drawn = 0
    for reading, step, told in steps_of(technique):
        figures = figures_of(step.argument, step.conclusions)
        assert set(re.findall(r"route ([A-F])", told.text)) <= {p.letter for each in figures for p in each.places}
        for figure in figures:
            supposed = dict(reading.game.model.spell(fact).split("=") for fact in figure.supposed)
            for cell in (cell for cell in CELLS if f"step:{cell}" in supposed):
                drawn += 1
                [compass] = [supposed["compass:1"]] if "compass:1" in supposed else reading.values("compass:1", POINTS)
                [digit] = [int(supposed[cell])] if cell in supposed else reading.digits(cell)
                assert supposed[f"step:{cell}"] == POINTS[(POINTS.index(compass) + digit - 1) % 8]
    assert drawn


def test_a_laid_line_has_the_count_that_is_told():
    # With 1 as north-east or south-west, the 2 in r4c4 steps along row 4, whose signpost allows one cell.
    grid = [[{"r4c4": 2, "r4c9": 1}.get(f"r{r}c{c}") for c in range(1, 10)] for r in range(1, 10)]
    rules = {"extends": "bearings", "mechanics": [{"signposts": {"all-given": False}}]}
    reading = Reading(deduce.load({"grid": grid, "circles": ["r4c4"], "signposts": ["right r4"]}, rules=rules))
    texts = {told.conclusions[0]: told.text for _, told in reading.steps("lay-the-trails")}
    assert set(texts) == {"compass:1<>NE", "compass:1<>SW"}
    assert all("row 4 would have two trail cells" in text for text in texts.values())


def test_the_released_option_of_eight_routes_still_weighs_only_six():
    rules = {"extends": "bearings", "ladder": [{"technique": name, "difficulty": 3, "routes": 8} for name in SCOUTS]}
    for technique, puzzle in worked_positions("bearings"):
        if technique in SCOUTS:
            cases = [step.argument.cases for step, _ in Reading(deduce.load(puzzle, rules=rules)).steps(technique)]
            assert 0 < max(cases) <= MOST_CASES
