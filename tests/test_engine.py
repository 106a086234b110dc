"""The state, the ladder's order, what-ifs and bounds."""

import pytest

import deduce
from deduce.engine import limits, offers, wakes
from deduce.engine.facts import has, lacks
from deduce.engine.limits import Meter
from deduce.engine.state import OPEN, State
from deduce.rulebook.game import Game
from deduce.solving.solve import Options, rate_below

# With no named techniques, a plain what-if sees only a clash that is one mark away.
NEEDS_NESTING = {"source": "meyers-loop-1", "only": ["what-if"]}


def blank_sudoku():
    return Game(deduce.load("." * 16)).model


def test_a_digit_is_struck_from_its_houses_and_undone():
    state = State(blank_sudoku())
    before = state.candidates.copy()
    state.write(has(0, 3))
    assert [cell for cell in range(16) if state.knows(lacks(cell, 3))] == [1, 2, 3, 4, 5, 8, 12]
    assert state.sources(lacks(5, 3)) == state.sources(lacks(0, 1)) == [has(0, 3)]
    state.undo(0)
    assert (state.candidates, state.placed) == (before, [OPEN] * 16)


@pytest.mark.parametrize(("written_in", "placed"), [(True, OPEN), (False, 4)])
def test_a_last_candidate_is_placed_only_where_no_step_is_needed(written_in, placed):
    model = blank_sudoku()
    model.layer_of[0].written_in = written_in
    state, removals = State(model), [lacks(0, digit) for digit in (1, 2, 3)]
    for fact in removals:
        state.write(fact)
    assert state.placed[0] == placed
    assert state.sources(has(0, 4)) == removals


@pytest.mark.parametrize("text", ["r1c2=3", "r4c4<>1"])
def test_facts_are_read_as_they_are_spelled(text):
    model = blank_sudoku()
    assert model.spell(model.read(text)) == text


@pytest.mark.parametrize("text", ["r5c1=1", "r1c1=0", "r1c1=5", "r1c1", "r1c1-r1c2=1", ""])
def test_a_fact_about_another_puzzle_is_not_read(text):
    assert blank_sudoku().read(text) is None


@pytest.mark.parametrize("name", ["sudoku-x-wing", "sudoku-pairs", "meyers-loop-3", "network-7x6"])
def test_the_score_is_the_least_difficulty_that_finishes(name):
    puzzle = deduce.load(name)
    rating = deduce.rate(puzzle).rating
    ladder = deduce.list_techniques(puzzle.genre)
    assert deduce.rate(puzzle, only=[t.id for t in ladder if t.difficulty <= rating.score]).rating == rating
    assert rate_below(puzzle, Options(), rating.score, Meter()) is None
    assert rate_below(puzzle, Options(), rating.score + 0.05, Meter()) == rating


def test_sudoku_weights_are_sudoku_explainers():
    weights = {technique.id: technique.difficulty for technique in deduce.list_techniques("sudoku")}
    names = ("full-house", "hidden-single", "naked-single", "pointing", "claiming", "naked-pair", "x-wing", "jellyfish")
    assert [weights[name] for name in names] == [1.0, 1.2, 2.3, 2.6, 2.8, 3.0, 3.2, 5.2]


def what_ifs(steps):
    return [step for step in steps if step.assume]


@pytest.mark.parametrize("name", ["sudoku-what-if", "loop-what-if"])
def test_a_what_if_keeps_only_what_its_clash_needs(name):
    found = what_ifs(deduce.solve(name).steps)
    assert found
    for what_if in found:
        for index, step in enumerate(what_if.steps):
            later = [*what_if.steps[index + 1 :], what_if.contradiction]
            # A forced run also concludes the marks along its way.
            assert set(step.conclusions) & {premise for part in later for premise in part.premises}
            assert "would" in step.text or "could" in step.text


def test_what_ifs_nest_only_when_a_plain_one_fails():
    stuck = deduce.solve(**NEEDS_NESTING, max_depth=1)
    solve = deduce.solve(**NEEDS_NESTING, max_depth=3)
    nested = [step for step in solve.steps if what_ifs(step.steps)]
    assert stuck.status == "stuck"
    assert [step.conclusions for step in solve.steps[: len(stuck.steps)]] == [step.conclusions for step in stuck.steps]
    assert deduce.verify(solve).problems == ()
    assert nested


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"max_depth": 0}, "what-ifs are switched off"),
        ({"without": ["what-if"]}, "what-ifs are switched off"),
        ({"budget": 2_000}, "budget of 2,000 ran out"),
    ],
)
def test_stuck_is_honest(options, cause):
    solve = deduce.solve("sudoku-what-if", **options)
    assert (solve.status, solve.answer, solve.rating) == ("stuck", None, None)
    assert cause in solve.message
    assert solve.steps
    assert deduce.verify(solve).proved == len(solve.steps)


def test_a_time_out_is_the_only_reader_of_the_clock(monkeypatch):
    ticks = iter(range(0, 10**6, 100))
    monkeypatch.setattr(limits, "monotonic", lambda: next(ticks))
    assert deduce.solve("sudoku-what-if").status == "solved"
    assert next(ticks) == 0
    assert "time-out of 5 s" in deduce.solve("sudoku-what-if", timeout=5).message


def test_named_steps_alone_never_call_the_oracle(monkeypatch):
    monkeypatch.setattr("deduce.solving.solve.solutions_from", None)
    assert deduce.solve("sudoku-x-wing").status == "solved"


@pytest.mark.parametrize(
    ("grid", "genre", "status", "cause"),
    [
        ("11.." + "." * 12, "sudoku", "no-solution", "two 1s, in r1c1 and r1c2"),
        ("." * 81, "sudoku", "multiple-solutions", "more than one solution"),
        ("." * 256, "sudoku", "multiple-solutions", "more than one solution"),
        ("2 2 . 2 2\n2 2 . 2 2", "extensions-loop", "no-solution", "no solution"),
        (". . .\n. 1 .\n. . .", "extensions-loop", "no-solution", "two arms"),
        (". 0 .\n. . .", "extensions-loop", "no-solution", "the 0 at r1c2"),
        (". . .", "extensions-loop", "no-solution", "no room for a loop"),
        ("1 1\n1 1", "extensions-network", "no-solution", "no solution"),
        (". .\n. .", "extensions-network", "multiple-solutions", "more than one solution"),
    ],
)
def test_broken_puzzles_are_called_broken(grid, genre, status, cause):
    solve = deduce.solve(grid, genre=genre)
    assert (solve.status, solve.answer, solve.rating) == (status, None, None)
    assert cause in solve.message
    assert (solve.contradiction is not None) == (status == "no-solution")
    assert deduce.check(grid, genre=genre, brief=True).solutions == (0 if status == "no-solution" else 2)
    assert deduce.verify(solve).problems == ()


def test_a_network_may_have_a_cycle():
    assert len(deduce.solve("2 2\n2 2", genre="extensions-network").answer["links"]) == 4


@pytest.mark.parametrize("side", range(4, 17))
def test_sudoku_of_every_side(side):
    height = max(d for d in range(1, side) if side % d == 0 and d * d <= side)
    width = side // height
    digits = [[(width * (r % height) + r // height + c) % side + 1 for c in range(side)] for r in range(side)]
    grid = [
        [0 if (r + c) % side < 2 and c % 2 else digit for c, digit in enumerate(row)] for r, row in enumerate(digits)
    ]
    assert deduce.solve({"genre": "sudoku", "grid": grid}).answer == {"digits": digits}


def test_a_full_grid_needs_no_steps():
    solve = deduce.solve("1234341221434321")
    assert (solve.status, solve.steps, solve.rating.hardest) == ("solved", (), None)


@pytest.mark.parametrize("name", ["masyu-expert", "galaxies-expert"])
def test_a_small_grid_is_solved_alike_by_the_means_for_a_large_one(name, monkeypatch):
    monkeypatch.setattr(offers, "_MOST_COMPARED_ONE_BY_ONE", 10**6)
    small = deduce.solve(name)
    monkeypatch.setattr(wakes, "_MOST_VARIABLES_OF_A_SMALL_GRID", 0)
    monkeypatch.setattr(offers, "_MOST_COMPARED_ONE_BY_ONE", 1)
    assert deduce.solve(name) == small
    assert any(step.assume for step in small.steps)
