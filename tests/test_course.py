"""A course's exercises need what their lessons teach, and nothing later."""

import json
import re

import pytest
from harness.schema import check_record

import deduce
from deduce.web.actions import act

LAMPS = {"extends": "akari", "id": "lamps", "name": "<b>Lamps</b>", "credit": "A. Teacher"}


def assert_needs(puzzle, earlier, technique):
    assert deduce.check(puzzle, brief=True).solutions == 1
    assert deduce.rate(puzzle, only=[*earlier, technique]).status == "solved"
    assert deduce.rate(puzzle, only=earlier).status == "stuck"


def assert_each_needs_its_lesson(records):
    ids = [record["id"] for record in records]
    for place, record in enumerate(records):
        check_record(record, "course")
        assert record["step"]["technique"] == record["id"]
        assert {*record["builds_on"]} <= {*ids[:place]}
        for puzzle in record["puzzles"]:
            assert_needs(puzzle, ids[:place], record["id"])
    answers = [json.dumps(deduce.solve(puzzle).answer) for record in records for puzzle in record["puzzles"]]
    assert len({*answers}) == len(answers)


def test_digits_give_whole_puzzles_and_every_technique_is_accounted_for(cli):
    run = cli("course", "sudoku", "--size", "6", "--up-to", "hidden-single", "--count", "2", "--seed", "1", "--json")
    assert run.status == 0
    assert [record["id"] for record in run.records] == ["full-house", "hidden-single"]
    assert_each_needs_its_lesson(run.records)
    assert not any("progress" in puzzle for record in run.records for puzzle in record["puzzles"])
    reasons = {each["id"]: each["reason"] for each in run.records[-1]["left_out"]}
    assert "where the course stops" in reasons["x-wing"]
    assert "no lesson on Direct pointing, " in run.err

    again = deduce.course("sudoku", size=6, up_to="hidden-single", count=2, seed=1)
    assert [lesson.to_dict() for lesson in again] == run.records


def test_written_rules_open_with_a_technique_that_draws_and_the_page_holds_the_records():
    course = deduce.course(rules=LAMPS, size=4, up_to="ruled-out", count=1, seed=1, budget=1_200_000)
    records = [lesson.to_dict() for lesson in course]
    assert [record["id"] for record in records] == ["needs-them-all", "ruled-out"]
    assert_each_needs_its_lesson(records)
    assert json.loads(re.search(r'id="course">(.*?)</script>', course.html)[1]) == records
    assert "A. Teacher" in course.html
    assert 'id="answer-2.1"' in course.html
    assert LAMPS["name"] not in course.html


def test_the_outline(cli):
    out = cli(
        *[
            "course",
            "sudoku",
            "--size",
            "4",
            "--up-to",
            "direct-pointing",
            "--count",
            "1",
            "--seed",
            "1",
            "--budget",
            "300000",
        ]
    ).out
    assert "2. Hidden single (hidden-single, 1.2)" in out
    assert "Exercises: one whole puzzle." in out
    assert "- Direct pointing: no puzzle" in out


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        (["--up-to", "eazy"], 2, "a grade (easy,"),
        (["--up-to", "cage-fit"], 2, "not on the ladder"),
        (["--count", "0"], 2, "at least 1"),
        (["--up-to", "full-house", "--budget", "1"], 1, "no exercise was found"),
    ],
)
def test_what_cannot_be_made(options, status, cause, cli):
    run = cli("course", "sudoku", *options)
    assert (run.status, run.out) == (status, "")
    assert cause in run.err


def test_the_site_makes_one_lesson_at_a_time():
    first, second = [lesson["id"] for lesson in act("course", {"genre": "sudoku"})["lessons"][:2]]
    made = act("course-exercises", {"genre": "sudoku", "technique": second, "earlier": [first]})
    assert len(made["puzzles"]) == 3
    for puzzle in made["puzzles"]:
        assert_needs(puzzle, [first], second)
