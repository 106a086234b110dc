"""A verdict is on the puzzle: a player's marks have no say in it, and what was not read is owned up to."""

import re

import pytest

import deduce
from deduce.web.actions import act

UNIQUE = {"genre": "sudoku", "grid": "..2.4......1.1.."}
AMBIGUOUS = {"genre": "sudoku", "grid": "..2.4......1...."}
IMPOSSIBLE = {"genre": "sudoku", "grid": "3.2.4......1.1.."}
SEVERAL = "more than one solution"
UNREAD = "also has drawings"
MARKED = [
    AMBIGUOUS | {"progress": "r4c2=1"},
    AMBIGUOUS | {"entries": [". . . .", ". . . .", ". . . .", ". 1 . ."]},
    AMBIGUOUS | {"progress": "r4c2=1 r1c1=2"},
    {"genre": "slitherlink", "grid": [".....", "3.202", ".231.", ".....", ".2122"], "progress": "r1c3|r1c4=0"},
]
SUKAKU = {"genre": "sudoku", "grid": "." * 16, "candidates": "1 13 2 4 4 2 1 3 2 4 3 1 3 1 4 24"}


def page(action, **fields):
    return act(action, fields)


@pytest.mark.parametrize("puzzle", MARKED)
def test_marks_do_not_hide_a_second_solution(puzzle):
    solved = deduce.solve(puzzle)
    assert (solved.status, solved.rating, solved.answer) == ("multiple-solutions", None, None)
    assert deduce.rate(puzzle).status == "multiple-solutions"
    assert SEVERAL in deduce.hint(puzzle).message
    assert not deduce.verify(solved).problems


def test_the_page_says_that_a_finished_puzzle_has_other_solutions():
    digits = deduce.solve(UNIQUE).answer["digits"]
    marks = [f"r{r}c{c}={digit}" for r, row in enumerate(digits, 1) for c, digit in enumerate(row, 1)]
    assert SEVERAL in page("draw", puzzle=AMBIGUOUS, marks=marks)["caveat"]
    assert SEVERAL in page("check", puzzle=AMBIGUOUS, marks=marks)["message"]
    assert SEVERAL in page("hint", puzzle=AMBIGUOUS, marks=marks)["message"]
    assert page("draw", puzzle=UNIQUE, marks=marks)["caveat"] is None


def test_a_contradiction_does_not_rest_on_a_mark():
    solved = deduce.solve(IMPOSSIBLE, progress="r1c2=2")
    assert solved.status == "no-solution"
    assert "r1c2=2" not in solved.contradiction.premises
    assert not deduce.verify(solved).problems


@pytest.mark.parametrize(("progress", "mistakes"), [(None, ()), ("r1c2=3", ()), ("r1c2=1", ("r1c2=1",))])
def test_a_sukaku_is_made_of_its_marks(progress, mistakes):
    solved = deduce.solve(SUKAKU, progress=progress)
    assert (solved.status, solved.warning, solved.mistakes) == ("solved", None, mistakes)
    assert not deduce.verify(solved).problems


def test_the_page_keeps_a_sukakus_marks_in_the_puzzle():
    opened = page("open", text=deduce.convert(SUKAKU, "json"))
    assert opened["marks"] == []
    assert page("check", puzzle=opened["puzzle"], marks=["r1c2=3"])["message"] == "No mistakes so far."


def test_pencil_marks_that_make_a_puzzle_unique_are_owned_up_to():
    puzzle = AMBIGUOUS | {"candidates": ". " * 13 + "1 . ."}
    assert all(SEVERAL in act(puzzle).warning for act in (deduce.solve, deduce.rate, deduce.check, deduce.hint))


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"puzzle": AMBIGUOUS | {"progress": "r4c2=1"}, "code": None}, "several solutions"),
        ({"code": "1234"}, "not the solution code"),
        ({"status": "stuck"}, "can have no answer"),
        ({"mistakes": ["r1c1=1"]}, "not a mistake"),
        ({"rating": {"grade": "hard"}}, "rating's grade"),
        ({"rating": "easy"}, "can't be read"),
    ],
)
def test_a_false_outcome_is_refuted(changes, fault):
    record = deduce.solve(UNIQUE | {"code": {"rows": [2]}}).to_dict()
    assert not deduce.verify(record).problems
    proof = deduce.verify(record | changes)
    assert (proof.refuted, fault in proof.problems[0]) == (1, True)


@pytest.mark.parametrize("more", [{}, {"contradiction": {"clues": [], "premises": ["r1c1=2", "r1c3=2"]}}])
def test_no_solution_that_rests_on_a_mark_is_refuted(more):
    record = {"status": "no-solution", "steps": [], **more}
    assert deduce.verify(record | {"puzzle": UNIQUE | {"progress": "r1c1=2"}}).refuted == 1
    assert not deduce.verify(record | {"puzzle": UNIQUE | {"grid": "2.2.4......1.1..", "progress": "r4c4=2"}}).problems


@pytest.mark.parametrize("puzzle", [UNIQUE, AMBIGUOUS, IMPOSSIBLE])
@pytest.mark.parametrize(
    "command",
    ["solve", "solve --brief", "solve --markdown", "solve --budget 1", "rate", "rate --csv", "check", "hint"],
)
def test_every_verdict_says_once_what_was_not_read(puzzle, command, cli):
    text = deduce.convert(puzzle | {"unread": "drawings"}, "json")
    run = cli(*command.split(), "-", stdin=text, columns=40)
    # `check` goes on to tell the solve that ends in a contradiction.
    assert run.prose.count(UNREAD) == (2 if (command, puzzle) == ("check", IMPOSSIBLE) else 1)


@pytest.mark.parametrize("puzzle", [UNIQUE, AMBIGUOUS, IMPOSSIBLE])
def test_records_and_pages_say_what_was_not_read(puzzle, cli, tmp_path):
    text = deduce.convert(puzzle | {"unread": "drawings"}, "json")
    for command in ("solve", "rate", "check", "hint"):
        assert UNREAD in cli(command, "-", "--json", stdin=text).records[0]["warning"]
    cli("solve", "-", "--html", tmp_path / "page.html", stdin=text)
    assert UNREAD in (tmp_path / "page.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("form", [[], ["--markdown"], ["--json"]])
def test_a_long_chain_shows_no_verb_marker(form, cli):
    line = "9.......4.568..3......7...5....47.6.71..3..42.4.59....1...5......4..271.3.......6"
    assert not re.search("(~|&#126;)[a-z]", cli("solve", line, *form).out)
