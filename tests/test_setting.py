"""Generating puzzles, and diagnosing drafts."""

import json
import random

import pytest
from harness.samples import ASSEMBLED, MIXES

import deduce
from deduce.engine.limits import Meter
from deduce.mechanics.loop.setting import random_loop
from deduce.rulebook.game import Game

SMALL = {"bearings": 9, "compass-construction": 5, "hashi": 7, "sudoku": 6, "chaos": 4, "killer": 4}


@pytest.mark.parametrize("genre", [*ASSEMBLED, "masyu-arms", "killer-jigsaw-x"])
def test_a_generated_puzzle_is_unique_and_rates_as_asked(genre):
    asked = {"rules": MIXES[genre]} if genre in MIXES else {"genre": genre}
    grade = "medium" if genre in ("slitherlink", "galaxies", "hashi", "jigsaw", "extensions-loop") else "easy"
    (made,) = deduce.generate(**asked, size=SMALL.get(genre, 5), grade=grade, seed=1)
    assert deduce.check(made.puzzle, brief=True).solutions == 1
    assert deduce.rate(made.to_dict()).rating == made.rating
    assert made.rating.grade == grade


def test_a_seed_gives_the_same_puzzles_however_they_are_made(cli):
    call = ("generate", "masyu", "--size", "5x6", "--seed", 4, "--count", 3)
    puzzles = deduce.load_all(cli(*call).out)
    assert puzzles == [made.puzzle for made in deduce.generate("masyu", size=(5, 6), seed=4, count=3)]
    assert [record["puzzle"] for record in cli(*call, "--json", "--jobs", 2).records] == [p.to_dict() for p in puzzles]
    assert len({puzzle.to_dict()["grid"] for puzzle in puzzles}) == 3


def test_a_class_gets_its_technique_and_none_that_it_has_not_met():
    met = ["hidden-single", "naked-single"]
    (made,) = deduce.generate("sudoku", require="pointing", only=met, symmetry="half-turn", seed=2)
    assert {*deduce.rate(made.puzzle, only=[*met, "pointing"]).rating.techniques} - {*met} == {"pointing"}
    blanks = [token == "." for token in made.puzzle.to_dict()["grid"].split()]
    assert blanks == blanks[::-1]


def test_an_order_that_cannot_be_met_names_the_nearest(cli):
    run = cli("generate", "sudoku", "--size", 4, "--grade", "expert", "--budget", 200_000, "--json")
    (record,) = run.records
    assert (run.status, record["status"], "puzzle" in record) == (1, "not-found", False)
    assert "No expert 4x4 Sudoku was found" in run.err
    assert f"The nearest is {deduce.rate(record['nearest']).rating.grade}" in run.err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"size": "9x8"}, "must be square"),
        ({"size": "big"}, "rows by columns"),
        ({"grade": "herd"}, "did you mean 'hard'"),
        ({"require": "x-wing", "grade": "easy"}, "too much for the grade easy"),
        ({"require": "three-whites"}, "has no technique"),
        ({"genre": "masyu", "symmetry": "mirror"}, "no symmetry"),
        ({"count": 0}, "at least 1"),
    ],
)
def test_a_bad_order(options, cause):
    with pytest.raises(deduce.PuzzleError, match=cause):
        deduce.generate(**{"genre": "sudoku", **options})


def test_a_loop_fills_its_grid():
    game = Game(deduce.load({"genre": "masyu", "grid": ["." * 10] * 10}))
    for seed in range(5):
        loop = random_loop(game.board.links, random.Random(seed), Meter())
        assert game.check([int(edge in loop) for edge in range(game.model.size)])
        assert len(loop) >= 70


def test_a_booklet_has_the_puzzles_and_their_answers(cli, tmp_path):
    cli("generate", "galaxies", "--count", 3, "--seed", 1, "--html", tmp_path / "book.html")
    page = (tmp_path / "book.html").read_text(encoding="utf-8")
    assert [page.count(f'class="{part}"') for part in ("puzzle", "hint", "answer")] == [3, 3, 3]


def test_the_misprinted_network_gets_its_clash_and_a_repair(cli):
    found = deduce.check("meyers-network-2")
    assert found.clash == ("r1c3", "r2c3", "r3c3", "r3c4")
    assert {*found.suspects} < {*found.clash}
    assert (len(found.steps), bool(found.contradiction)) == (5, True)
    assert "These four can't all hold, though any fewer can: the 1 at r1c3" in cli("check", "meyers-network-2").prose


def test_a_wrong_digit_is_found_and_its_clash_is_minimal():
    digits = deduce.solve("sudoku-4x4").answer["digits"]
    digits[0][0] = digits[0][1]
    found = deduce.check({"genre": "sudoku", "grid": digits})
    assert (len(found.clash), found.suspects) == (2, ("r1c1",))
    assert deduce.solve(found.fixes[0].puzzle).answer == deduce.solve("sudoku-4x4").answer


@pytest.mark.parametrize(
    "draft",
    [
        {"genre": "sudoku", "grid": "." * 16},
        {"genre": "slitherlink", "grid": ["3..", "...", "..."]},
        {"genre": "balls-on-hills", "grid": [". . .", ". 0v .", ". . ."]},
        {"genre": "hashi", "grid": ["3.3", "...", "3.3"]},
    ],
    ids=lambda draft: draft["genre"],
)
def test_a_loose_draft_gets_two_answers_and_clues_that_mend_it(draft, cli):
    found = deduce.check(draft)
    assert found.answers[0] != found.answers[1]
    assert found.fixes
    assert all(deduce.check(fix.puzzle, brief=True).solutions == 1 for fix in found.fixes)
    assert "Solution 2, with its differences marked." in cli("check", json.dumps(draft)).prose


def test_a_sound_puzzle_shows_its_path_and_what_can_go(cli):
    found = deduce.check("masyu-hard", redundant=True)
    assert found.break_in.technique == "white-must-turn"
    assert found.rating.score in [step.difficulty for step in found.bottlenecks]
    assert found.uncited == tuple(removal.clue for removal in found.redundant) == ("r3c3",)
    assert "the white pearl at r3c3: hard, score 4.2 (no change)" in cli("check", "masyu-hard", "--redundant").prose


def test_each_order_has_its_own_id_and_solution():
    orders = [
        {},
        {"grade": "easy"},
        {"symmetry": "mirror"},
        {"require": "hidden-single"},
        {"without": ["pointing"]},
        {"rules": {"extends": "sudoku", "name": "Mine"}},
    ]
    made = [deduce.generate("sudoku", size=6, seed=1, **order)[0] for order in orders]
    assert [result.status for result in made] == ["solved"] * len(orders)
    assert made[1].id == "sudoku-6x6-easy-1-1"
    assert len({result.id for result in made}) == len(orders)
    assert len({str(deduce.solve(result.puzzle).answer) for result in made}) == len(orders)


def test_clues_that_cannot_be_drawn_are_refused():
    rules = {"extends": "sudoku", "name": "Thermo", "mechanics": ["variants"], "generate": {"clues": ["allowed"]}}
    with pytest.raises(deduce.PuzzleError, match="can't draw the clues that Thermo has"):
        deduce.generate(rules=rules, size=4)
