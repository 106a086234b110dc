"""Ordering several techniques, several grades and a number of clues from the generator."""

import json
from itertools import combinations

import pytest

import deduce
from deduce.author.census import clue_count
from deduce.author.likeness import likeness
from deduce.engine.limits import Meter
from deduce.rulebook.game import Game
from deduce.solving.solve import count_solutions


def tokens(puzzle):
    return puzzle.to_dict()["grid"].split()


def views(rows):
    """Turned and mirrored in every way, with the values numbered as they are first met."""
    for _ in range(4):
        rows = [*zip(*rows[::-1], strict=True)]
        for view in (rows, rows[::-1]):
            labels = {}
            yield tuple(labels.setdefault(value, len(labels)) for row in view for value in row)


def likeness_of(genre, rows):
    game = Game(deduce.load({"genre": genre, "grid": [[*row] for row in rows]}))
    (solution,) = count_solutions(game, Meter())
    return likeness(game, solution)


def test_every_required_technique_is_used_whatever_it_is_called():
    (made,) = deduce.generate("sudoku", require="Naked Single, direct-pointing", seed=2)
    assert {"naked-single", "direct-pointing"} <= deduce.rate(made.puzzle).rating.techniques.keys()
    assert made.rating.hardest == "naked-single"
    assert made.id == "sudoku-direct-pointing-and-naked-single-2-1"


def test_each_grade_keeps_its_clues_and_their_symmetry():
    made = deduce.generate("sudoku", grade=["easy", "medium"], clues=32, symmetry="half-turn", seed=2)
    assert [deduce.rate(each.puzzle).rating.grade for each in made] == ["easy", "medium"]
    for each in made:
        given = [token != "." for token in tokens(each.puzzle)]
        assert 32 <= sum(given) <= 36
        assert given == given[::-1]


def test_a_written_genre_lays_more_clues_when_asked():
    (made,) = deduce.generate("akari", size=5, clues=8, seed=1)
    assert sum(token.isdigit() for token in tokens(made.puzzle)) >= 8
    assert deduce.check(made.puzzle).solutions == 1


def test_clues_are_counted_as_they_are_printed():
    assert clue_count({"genre": "akari", "grid": "# 1 .\n? . 0\n"}) == 2
    assert clue_count({"size": [2, 3], "top": [[1, 1], None, [2]], "left": [3, None], "regions": "A A B\nA B B\n"}) == 3
    assert clue_count({"grid": "1 .\n. 2\n", "marks": "o o\n. .\n", "paths": {"red": ["r1c1 r1c2", "r2c1 r2c2"]}}) == 5


def test_solutions_run_out_alike_with_any_number_of_jobs(cli):
    order = "generate", "sudoku", "--size", "4", "--grade", "easy", "--count", "20", "--seed", "1", "--json"
    alone, together = cli(*order), cli(*order, "--jobs", "2")
    assert alone.out == together.out
    assert alone.status == 1
    assert "the distinct solutions have run out" in alone.err
    *made, last = map(json.loads, alone.out.splitlines())
    assert (len(made), last["status"]) == (5, "not-found")
    answers = [deduce.solve(each["puzzle"]).answer["digits"] for each in made]
    assert all({*views(one)}.isdisjoint(views(other)) for one, other in combinations(answers, 2))


def test_a_loop_is_the_same_when_it_is_turned_or_mirrored():
    rows = ["...#", "...#", "..##"]
    loop = likeness_of("simple-loop", rows)
    assert loop == likeness_of("simple-loop", rows[::-1])
    assert loop == likeness_of("simple-loop", [row[::-1] for row in rows])
    assert loop != likeness_of("simple-loop", ["...#", ".#.#", "...#"])


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ({"require": "pointing,xy-wing", "grade": "hard,medium"}, "xy-wing costs 4.2, .* the grade medium"),
        ({"require": "pointing,,x-wing"}, "the name of a technique is missing"),
        ({"grade": "easy,simple"}, "unknown grade"),
        ({"grade": ["easy", "easy"]}, "named twice"),
        ({"clues": 81}, "room for 80 at most"),
        ({"clues": -1}, "0 or more"),
    ],
)
def test_an_impossible_order_is_refused_at_once(order, cause):
    with pytest.raises(deduce.PuzzleError, match=cause):
        deduce.generate("sudoku", budget=1, **order)
