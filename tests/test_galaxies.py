"""A step is proved from the centres' rules that it cites, and from no others."""

import re

import pytest

import deduce
from deduce.engine.english import MOST_CASES, letters
from deduce.engine.limits import Meter
from deduce.engine.state import State
from deduce.engine.steps import write_all
from deduce.explain.slicing import explain
from deduce.rulebook.game import Game
from deduce.solving.solve import Options, Solve


def as_one_step(record, **citations):
    conclusions = [fact for step in record["steps"] for fact in step["conclusions"]]
    step = {"technique": "core-cells", "text": "Plainly.", "clues": [], "premises": [], "conclusions": conclusions}
    return {**record, "rating": None, "steps": [step | citations]}


def test_one_step_that_cites_no_rule_cannot_stand_for_a_solve():
    record = deduce.solve(deduce.load("galaxies-medium")).to_dict()
    forged = deduce.verify(as_one_step(record, rules=[]))
    assert (forged.proved, forged.refuted) == (0, 1)
    assert "does not follow from what it cites" in forged.problems[0]
    # A record from before steps named their rules relies on them all, and is reported as doing so.
    unnamed = deduce.verify(as_one_step(record))
    assert (unnamed.proved, unnamed.from_all_rules, unnamed.refuted) == (1, 1, 0)


@pytest.mark.parametrize(("technique", "kind"), [("mirror-cell", "symmetry"), ("only-way-home", "connection")])
def test_a_step_needs_the_rule_of_its_own_centre(technique, kind):
    record = deduce.solve(deduce.load("galaxies-hard")).to_dict()
    every = {rule for step in record["steps"] for rule in step["rules"]}
    steps = [step for step in record["steps"] if step["technique"] == technique]
    for step in steps:
        own = f"{kind} of {step['conclusions'][0].partition('=')[2]}"
        assert own in step["rules"]
        step["rules"] = [rule for rule in step["rules"] if rule != own]
        step["rules"].append(min(rule for rule in every if rule.startswith(kind) and rule != own))
    assert deduce.verify(record).refuted > len(steps) / 2 > 0


@pytest.mark.parametrize("puzzle", deduce.list_puzzles("galaxies"), ids=lambda puzzle: puzzle.id)
def test_each_step_is_found_again_on_a_board_with_only_its_citations(puzzle):
    solve = Solve(puzzle, Options())
    model, ladder = solve.game.model, solve.game.ladder()
    # That a cell has two owners is only where to look, so that step does not cite it.
    unlike = ("what-if", "two-owners")
    steps = [entry.step for entry in explain(model, solve.log).entries if entry.step.rung.id not in unlike]
    for step in steps:
        state = State.start(model, ladder.wakes)
        write_all(state, step.argument.grounds.premises)
        state.dirty = ladder.everything
        found = {fact for _, finding in ladder.scan(state, ladder.everything, Meter()) for fact in finding.conclusions}
        assert found.issuperset(step.conclusions), step.rung.id
    assert len(steps) > 10


@pytest.mark.parametrize("puzzle", deduce.list_puzzles("galaxies"), ids=lambda puzzle: puzzle.id)
def test_the_mirrors_that_a_sentence_names_are_where_it_says(puzzle):
    def point(name):
        return [float(number) for number in re.findall(r"[\d.]+", name)]

    solve = deduce.solve(puzzle, max_depth=0)
    centres = sorted(map(point, puzzle.to_dict()["centres"]))
    centre_of = {letters(index).upper(): centre for index, centre in enumerate(centres)}
    rows, columns = Game(puzzle).board.grid.rows, Game(puzzle).board.grid.columns
    checked = 0
    for step in solve.steps:
        if step.technique not in ("no-mirror", "only-reachable-centre"):
            continue
        row, column = point(step.conclusions[0].partition("=")[0])
        mirror = {name: [2 * y - row, 2 * x - column] for name, (y, x) in centre_of.items()}
        if said := re.match(r"r\d+c\d+ has a mirror on the grid in only ([A-Z, and]+?)(?:\.|, so)", step.text):
            on_grid = {name for name, (y, x) in mirror.items() if 1 <= y <= rows and 1 <= x <= columns}
            assert set(re.findall("[A-Z]+", said[1])) == on_grid
        if said := re.search(r"mirrors? in ([A-Z, and]+) \((.*?)\) (?:is|are) taken", step.text):
            cells = [*map(point, re.findall(r"r\d+c\d+", said[2]))]
            assert cells == [mirror[name] for name in re.findall("[A-Z]+", said[1])]
            assert len(cells) < MOST_CASES
        if said := re.search(r"mirror in ([A-Z]+) touches centre ([A-Z]+)", step.text):
            assert all(abs(at - centre) < 1 for at, centre in zip(mirror[said[1]], centre_of[said[2]], strict=True))
        checked += 1
    assert checked
