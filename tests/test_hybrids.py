"""The rules of the three hybrids that random puzzles seldom put to the test, and their options and solution codes."""

import random

import pytest
from harness.proofs import Audit
from harness.samples import puzzle_of, random_solution, solutions_of

import deduce
from deduce.engine.facts import has, holds
from deduce.engine.limits import Meter
from deduce.engine.state import State
from deduce.engine.steps import write_all
from deduce.rulebook.game import Game
from deduce.solving.oracle import Oracle

HIGHWAYS = {"genre": "highways", "grid": "m . 3 .\n. . . .\n3 4 2 3\n. . . .", "belts": ["r1c2|r2c2"]}
ARROWS = {"r1c2": "left", "r2c5": "right", "r3c5": "left", "r4c3": "down", "r5c5": "right"}
COMPASS = {"genre": "compass-construction", "grid": [[None] * 5] * 5, "arrows": ARROWS}
NO_SIGNPOSTS = {"signposts": {"all-given": False}}


def bearings(digits, circles, *mechanics, **more):
    grid = [[digits.get(f"r{row}c{column}") for column in range(1, 10)] for row in range(1, 10)]
    rules = {"extends": "bearings", "mechanics": [NO_SIGNPOSTS, *mechanics]}
    return Game(deduce.load({"grid": grid, "circles": circles, **more}, rules=rules))


def marked(game, *facts):
    state = State.start(game.model)
    write_all(state, [game.model.read(fact) for fact in facts])
    return state


def is_possible(game, *facts):
    """The oracle, the plain check and the clash detectors must agree."""
    state = marked(game, *facts)
    with Oracle(game) as oracle:
        values = oracle.example([*game.model.givens, *map(game.model.read, facts)], game.model.clues, Meter())
    state.dirty = (ladder := game.ladder(only=())).everything
    assert (values is None) == bool(ladder.scan(state, ladder.clashes, Meter()))
    assert values is None or game.check(values)
    return values is not None


def offered(game, state, technique):
    audit, ladder = Audit(enough=100), game.ladder(only=[technique])
    with Oracle(game, for_proofs=True) as oracle:
        audit.position(game, ladder, oracle, state, random.Random(0))
    assert not audit.faults, audit.faults[0]
    state.dirty = ladder.everything
    return {
        game.model.spell(fact)
        for _, found in ladder.scan(state, ladder.everything, Meter())
        for fact in found.conclusions
    }


# With 1 as south-east, a 3 goes south-west.
TWO_TRAILS = {"r4c4": 1, "r4c5": 3, "r5c4": 2, "r6c4": 4}


def test_two_trails_may_not_cross_in_an_x():
    assert is_possible(bearings(TWO_TRAILS, ["r4c4"]), "compass:1=SE")
    assert is_possible(bearings(TWO_TRAILS, ["r4c5"]), "compass:1=SE")
    assert not is_possible(bearings(TWO_TRAILS, ["r4c4", "r4c5"]), "compass:1=SE")


def test_no_crossing_takes_the_digit_that_would_make_the_x():
    game = bearings({"r4c4": 1}, ["r4c4", "r4c5"])
    state = marked(game, "compass:1=SE", "step:r4c4=SE")
    assert "r4c5<>3" in offered(game, state, "no-crossing") - offered(game, state, "blocked-bearing")


def test_a_trail_may_cross_itself_unless_the_option_says_not():
    # With 1 as north-east, it goes south-east, north, and south-west across its first step.
    digits = {"r4c4": 3, "r5c5": 8, "r4c5": 5}
    assert is_possible(bearings(digits, ["r4c4"]), "compass:1=NE")
    assert not is_possible(bearings(digits, ["r4c4"], {"trails": {"self-crossing": False}}), "compass:1=NE")


def test_only_a_trails_last_cell_may_be_a_nine():
    assert is_possible(bearings({"r4c4": 1, "r4c5": 9}, ["r4c4"]), "compass:1=E")
    assert not is_possible(bearings({"r4c4": 2, "r4c5": 9}, ["r4c4"]), "compass:1=NE")


def test_a_trail_may_not_end_on_a_reservation():
    assert not is_possible(bearings({"r4c4": 1, "r4c5": 9}, ["r4c4", "r4c5"]), "compass:1=E")


def test_a_missing_signpost_counts_only_if_all_are_given():
    digits = {"r4c1": 2, "r4c4": 1}
    assert is_possible(bearings(digits, ["r4c4"]), "compass:1=E")
    assert not is_possible(bearings(digits, ["r4c4"], {"signposts": {"all-given": True}}), "compass:1=E")


def test_the_trail_budget_bounds_a_circle():
    game = bearings({"r4c1": 4, "r5c9": 3, "r6c6": 1}, ["r4c4", "r6c6"], signposts=["left r4", "right r5"])
    assert offered(game, marked(game), "trail-budget") == {"r4c4<>2", "r4c4<>3", "r4c4<>9"}


def test_the_highways_example_has_its_answer_and_code():
    solve = deduce.solve(HIGHWAYS | {"code": {"rows": [1, 2, 4], "columns": [1, 4]}}, max_depth=0)
    assert solve.answer["regions"][:2] == [[None, "A", "A", "A"], ["B", "C", "D", "E"]]
    assert solve.answer["paths"].count(["r1c3", "r1c4", "r2c4", "r3c4"]) == 2
    assert (len(solve.answer["paths"]), solve.code, deduce.solve(HIGHWAYS).code) == (8, "24633", None)


def test_a_belt_parts_galaxies_only_by_option():
    option = {"extends": "highways", "mechanics": [{"highways": {"belts-part-galaxies": True}}]}
    puzzle = next(p for p in deduce.list_puzzles("highways") if _has_inner_belt(p))
    assert (deduce.check(puzzle).solutions, deduce.solve(puzzle, rules=option).status) == (1, "no-solution")


def _has_inner_belt(puzzle):
    game, (values,) = Game(puzzle), solutions_of(puzzle)
    return any(holds(game.model.read(f"{belt}=0"), values) for belt in puzzle.to_dict().get("belts", ()))


def test_the_compass_example_has_its_code_from_any_rows(cli):
    assert deduce.solve(COMPASS).code == "35421"
    assert deduce.solve(COMPASS | {"code": {"rows": [1]}}).to_dict()["code"] == "24-153"
    assert "Solution code: " in cli("solve", "bearings-easy", "--brief").out


@pytest.mark.parametrize("option", ["different-shapes", "different-sums"])
def test_each_way_in_which_pieces_differ_is_a_rule_of_its_own(option):
    rules = {"extends": "compass-construction", "mechanics": [{"pieces": {option: False}}]}
    strict, loose, rng = Game(deduce.load(COMPASS)), Game(deduce.load(COMPASS, rules=rules)), random.Random(0)
    grids = [random_solution(loose, [], rng) for _ in range(6)]
    assert all(loose.mechanics[2].check(values) for values in grids)
    assert not all(strict.mechanics[2].check(values) for values in grids)


def test_a_given_wall_of_a_chaos_construction_is_a_fact():
    game = Game(puzzle_of("chaos", (4, 4), {("walls", "r1c2|r1c1"): ""}))
    assert game.model.givens == [has(game.board.walls().between(0, 1), 1)]
