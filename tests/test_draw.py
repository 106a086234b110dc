"""`deduce.draw`."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

import deduce
from deduce.engine import run
from deduce.output import storyboard

SAVED = Path(__file__).parent / "saved"
RECORDS = [
    json.loads(line)
    for name in ("format-1.jsonl", "written-rules.jsonl", "release-1/solves.jsonl")
    for line in (SAVED / name).read_text().splitlines()
]
SOLVE = deduce.solve("sudoku-4x4")


def texts(svg, style):
    found = ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")
    return [text.text for text in found if style in text.get("class", "").split()]


def test_a_puzzle_draws_as_printed_and_a_solve_as_solved():
    assert deduce.draw("sudoku-4x4") == deduce.convert("sudoku-4x4", "svg")
    assert len(texts(deduce.draw(SOLVE), "digit")) == 16


def test_each_step_shows_its_own_digit_on_the_board_so_far_and_the_solve_is_run_once(monkeypatch):
    runs, engine = [], run.run
    monkeypatch.setattr(run, "run", lambda *arguments: runs.append(1) or engine(*arguments))
    storyboard._from_text.cache_clear()
    givens = 16 - len(SOLVE.steps)
    for number, step in enumerate(SOLVE.steps, 1):
        svg = deduce.draw(SOLVE, step=number)
        assert texts(svg, "concluded") == [step.conclusions[0][-1]]
        assert len(texts(svg, "digit")) == givens + number
    assert len(runs) == 1


@pytest.mark.parametrize("which", [{"step": 2}, {"chapter": 1}])
def test_every_form_of_a_solve_draws_the_same(which, tmp_path):
    solve, path = deduce.solve("akari-easy"), tmp_path / "solve.jsonl"
    path.write_text(json.dumps(solve.to_dict()))
    assert len({deduce.draw(source, **which) for source in (solve, solve.to_dict(), path, "akari-easy")}) == 1


def test_a_solve_made_with_other_options_draws_its_own_steps(tmp_path):
    solve, path = deduce.solve("sudoku-4x4", only=["naked-single"]), tmp_path / "solve.jsonl"
    path.write_text(json.dumps(solve.to_dict()))
    assert [step.conclusions for step in solve.steps] != [step.conclusions for step in SOLVE.steps]
    for number, step in enumerate(solve.steps, 1):
        assert texts(deduce.draw(path, step=number), "concluded") == [step.conclusions[0][-1]]
    assert len(texts(deduce.draw(path, chapter=len(solve.chapters)), "digit")) == 16


@pytest.mark.parametrize("record", RECORDS[:7] + RECORDS[7::4], ids=lambda record: record["id"])
def test_a_saved_solve_draws(record):
    steps = record["steps"]
    hardest = max(range(len(steps)), key=lambda index: steps[index]["difficulty"])
    assert ' concluded"' in deduce.draw(record, step=hardest + 1) or "struck" in deduce.draw(record, step=hardest + 1)
    assert ElementTree.fromstring(deduce.draw(record)).get("viewBox")


def test_a_hint_is_not_taken_for_a_solve():
    with pytest.raises(deduce.PuzzleError, match="not a saved solve"):
        deduce.verify(deduce.hint("sudoku-4x4").to_dict())


def test_a_what_if_shows_what_it_supposes():
    solve = deduce.solve("sudoku-4x4", only=["what-if", "full-house"])
    number = next(number for number, step in enumerate(solve.steps, 1) if step.technique == "what-if")
    assert texts(deduce.draw(solve, step=number), "supposed")


def test_a_hint_draws_from_the_players_position():
    first = SOLVE.steps[0].conclusions
    hint = deduce.hint("sudoku-4x4", progress=first)
    svg = deduce.draw(hint.to_dict())
    assert texts(svg, "concluded") == [hint.steps[-1].conclusions[0][-1]]
    assert len(texts(svg, "digit")) == 16 - len(SOLVE.steps) + 2
    assert ' cited"' in deduce.draw(deduce.hint("sudoku-4x4", level=1))
    every = deduce.hint("sudoku-4x4", every=True)
    assert len(texts(deduce.draw(every, step=3), "digit")) <= 16 - len(SOLVE.steps) + 1


@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        (SOLVE, {"step": 0}, f"steps 1 to {len(SOLVE.steps)}"),
        (SOLVE, {"chapter": 99}, "there is no chapter 99"),
        (SOLVE, {"step": "1"}, "by its number"),
        (SOLVE, {"step": 1, "chapter": 1}, "not both"),
        (RECORDS[0], {"chapter": 1}, "saved without chapters"),
        (SOLVE.to_dict() | {"steps": [3]}, {}, "damaged"),
        (SOLVE.to_dict() | {"steps": []}, {}, "do not reach"),
        (SOLVE.to_dict() | {"format": 2}, {}, "reads format 1"),
    ],
)
def test_what_cannot_be_drawn_is_refused(source, options, cause):
    with pytest.raises(deduce.PuzzleError, match=cause):
        deduce.draw(source, **options)
