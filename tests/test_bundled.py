"""The bundled puzzles: their outcomes, their transcripts and their sentences."""

import re
from pathlib import Path

import pytest
from harness.chapters import chapter_faults
from harness.figures import figure_faults
from harness.proofs import CELL, sentence_faults
from harness.samples import ASSEMBLED, STATED, is_graded
from harness.soak import IS_SOAK

import deduce
from deduce.rulebook.data import PUZZLES, read_yaml
from deduce.solving.solve import Options, Solve

NAMES = [puzzle.id for genre in ASSEMBLED for puzzle in deduce.list_puzzles(genre) if not is_graded(puzzle.id)]
# The harness for written rules proves the steps of these.
WRITTEN = [f"{genre}-medium" for genre in STATED]
BROKEN = "meyers-network-2"
# A puzzle keeps its id when a change of prices gives it another grade.
GRADES = read_yaml(PUZZLES / "grades.yaml")
GOLDEN = Path(__file__).parent / "golden"


def everything_said(step):
    yield step
    for inner in step.steps:
        yield from everything_said(inner)
    for case in step.cases:
        for inner in case.steps:
            yield from everything_said(inner)
    if step.contradiction:
        yield step.contradiction


def test_every_genre_has_bundled_puzzles():
    assert {puzzle.genre for puzzle in deduce.list_puzzles()} == {genre.id for genre in deduce.list_genres()}


def test_the_graded_set_rates_as_it_is_listed():
    graded = [puzzle for puzzle in deduce.list_puzzles() if is_graded(puzzle.id)]
    assert {puzzle.genre for puzzle in graded} == {*ASSEMBLED}
    graded = [puzzle for puzzle in graded if IS_SOAK or GRADES[puzzle.id] in ("easy", "medium")]
    named = {puzzle.id: GRADES[puzzle.id] for puzzle in graded}
    assert {puzzle.id: deduce.rate(puzzle).rating.grade for puzzle in graded} == named


@pytest.mark.parametrize("genre", STATED)
def test_a_written_genre_has_a_puzzle_of_each_grade_that_it_names(genre):
    assert [deduce.rate(f"{genre}-{grade}").rating.grade for grade in ("easy", "medium")] == ["easy", "medium"]
    assert [GRADES[f"{genre}-{grade}"] for grade in ("easy", "medium")] == ["easy", "medium"]


@pytest.mark.parametrize("name", [*NAMES, *WRITTEN])
def test_transcript(name, cli, request):
    run, path = cli("solve", name), GOLDEN / f"{name}.txt"
    if request.config.getoption("--update-golden"):
        path.write_text(run.out, encoding="utf-8")
    assert run.out == path.read_text(encoding="utf-8")
    assert (run.status, run.err) == (int(name == BROKEN), "")


@pytest.mark.parametrize("name", NAMES)
def test_every_step_is_proved_and_worded_and_rests_on_none_left_out(name):
    solving = Solve(deduce.load(name), Options())
    solve = solving.solve_result()
    assert GRADES.get(name) == (solve.rating.grade if solve.rating else None)
    assert not list(figure_faults(solving))
    proof = deduce.verify(solve)
    assert (proof.proved, proof.problems) == (len(solve.steps), ())
    assert not list(chapter_faults(solve))
    for step in solve.steps:
        for part in everything_said(step):
            assert not list(sentence_faults(part.text, part.cells))
    left_out = {fact for step in solve.steps if step.omitted for fact in step.conclusions}
    assert all(left_out.isdisjoint(step.premises) for step in solve.steps if not step.omitted)


@pytest.mark.parametrize("name", [name for name in NAMES if name.startswith("meyers") and name != BROKEN])
def test_the_inventors_puzzles_need_no_what_if(name):
    assert deduce.load(name).author == "Steven Meyers"
    assert deduce.solve(name, max_depth=0).status == "solved"


def test_the_first_loop_has_the_printed_solution():
    tour = "r1c2 r1c3 r1c4 r2c4 r3c4 r4c4 r4c3 r3c3 r3c2 r4c2 r4c1 r3c1 r2c1 r2c2".split()  # noqa: SIM905
    printed = {"-".join(sorted(pair)) for pair in zip(tour, tour[1:] + tour[:1], strict=True)}
    assert set(deduce.solve("meyers-loop-1").answer["links"]) == printed


def test_the_misprinted_network_is_shown_to_have_no_solution():
    solve = deduce.solve(BROKEN)
    assert (solve.status, solve.answer, solve.rating) == ("no-solution", None, None)
    assert solve.contradiction.clues
    assert len([step for step in solve.steps if not step.omitted]) <= 6
    assert not any(step.assume for step in solve.steps)
    assert "our repair" in deduce.load(f"{BROKEN}-repaired").title


def test_the_inventors_hint_is_explained_his_way():
    (step,) = deduce.solve(". . . 2\n. . . .\n. . . .\n. . . 3", genre="extensions-network").steps
    assert (step.technique, step.conclusions) == ("smaller-number-in-line", ("r4c3-r4c4=1",))
    assert (set(step.clues), step.premises) == ({"r1c4", "r4c4"}, ())
    assert "at most two in its column (more would make the 2 at r1c4 count three)" in step.text
    assert "needs a bridge left" in step.text


def test_an_easy_sudoku_takes_under_350_words(cli):
    assert len(re.findall(rf"{CELL.pattern}|[A-Za-z]{{2,}}", cli("solve", "sudoku-easy").out)) < 350


@pytest.mark.parametrize(
    "text",
    ["The 7s in  leave r1c1.", "It runs {way}.", "So r1c1 is None.", "It goes up and .", "r1c1 ~is 7.", "r9c9 is 7."],
)
def test_the_sentence_check_catches(text):
    assert list(sentence_faults(text, ["r1c1"]))
