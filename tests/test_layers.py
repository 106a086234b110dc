"""Layers take their own input, so a new one, or a genre with no lessons, works in every page and command."""

import json
import shutil

import pytest
from harness.newcomers import PUZZLE, SHADING, add_shading
from harness.samples import ASSEMBLED
from harness.soak import EVERY_OTHER
from harness.written import OWN, RULE_SETS, stored_puzzle

import deduce
from deduce.rulebook.catalogue import user_ruleset
from deduce.rulebook.game import Game
from deduce.rulebook.progress import read_said
from deduce.teach import lessons
from deduce.web.actions import act

LEFT_COLUMN = [f"cell:r{row}c1=shaded" for row in (1, 2, 3)]


def page(action, own=None, **fields):
    return json.loads(json.dumps(act(action, fields, own)))


@pytest.fixture
def shading(monkeypatch):
    add_shading(monkeypatch)
    return page("open", text=json.dumps(PUZZLE))


def test_a_new_layer_describes_its_own_marks(shading):
    (layer,) = shading["layers"]
    assert layer["gesture"] == "cycle"
    assert layer["choices"] == [{"says": "=shaded", "label": "shaded"}, {"says": "=white", "label": "white"}]
    assert layer["instructions"].startswith("Click or drag over cells to mark them shaded")
    assert [value["key"] for value in shading["values"]] == ["S", "W"]
    # One drawing of each state serves every cell.
    assert len(shading["stamps"]) == 2


def test_a_new_layer_is_finished_without_its_background(shading):
    marks = [LEFT_COLUMN[:2], LEFT_COLUMN, [*LEFT_COLUMN, "cell:r1c3=shaded"]]
    assert [page("draw", puzzle=shading["puzzle"], marks=m)["isSolved"] for m in marks] == [False, True, False]


def test_a_new_layer_gets_hints_from_facts_or_a_grid(shading):
    assert deduce.hint(PUZZLE).steps[-1].conclusions[0] in LEFT_COLUMN
    for progress in ("r1c2=Shaded", "2 s 0\n. . .\n. . .", "sS.\n...\n..."):
        assert deduce.hint(PUZZLE, progress=progress).mistakes == ("cell:r1c2=shaded",)


def test_a_new_mechanic_is_generated_practised_and_mended(shading):
    own = user_ruleset(SHADING)
    made = page("new", own, genre="shading", grade="easy")
    assert deduce.check(made["puzzle"], brief=True).solutions == 1
    assert page("practise", own, genre="shading", technique="block-count")["form"].endswith("is white")
    answered = page("answer", puzzle=shading["puzzle"], technique="block-count", typed="r1c2 is white, r1c3 w")
    assert answered["isRight"]
    assert deduce.check(PUZZLE | {"grid": ["2 . 0", ". . .", ". . 0"]}).fixes


@pytest.mark.parametrize(
    ("name", "said", "facts"),
    [
        ("sudoku-easy", "r4c2 is 7; R4C3 isn't 2, r1c1 3 r1c2 != 4", "r4c2=7 r4c3<>2 r1c1=3 r1c2<>4"),
        ("meyers-loop-1", "r1c2-r1c1 r1c2-r1c3 x r2c1-r2c2 0", "r1c1-r1c2=1 r1c2-r1c3=0 r2c1-r2c2=0"),
        ("slitherlink-easy", "r1c1|r0c1 X", "r0c1|r1c1=0"),
        ("highways-easy", "r1c1-r1c2, r2c1-r2c2 2", "r1c1-r1c2<>0 r2c1-r2c2=2"),
        ("bearings-easy", "1 is ne", "compass:1=NE"),
    ],
)
def test_marks_are_read_as_people_say_them(name, said, facts):
    game = Game(deduce.load(name))
    assert " ".join(map(game.model.spell, read_said(game.board, said))) == facts


@pytest.mark.parametrize("said", ["r4c2", "r4c2 is", "r4c2 10", "not 3"])
def test_half_a_mark_is_refused(said):
    with pytest.raises(deduce.PuzzleError, match="is not a mark"):
        read_said(Game(deduce.load("sudoku-easy")).board, said)


def test_regions_are_read_by_their_letters():
    rows = deduce.solve("galaxies-easy").answer["regions"]
    assert deduce.hint("galaxies-easy", progress="\n".join(map(" ".join, rows))).message == "The puzzle is solved."


def on_offer(opened):
    """Every fact that the page can make."""
    return {
        f"{target['place']}{relation}{opened['values'][value]['name']}"
        for target in opened["targets"]
        if "printed" not in target
        for value in opened["menus"][target["menu"]]
        for relation in ("=", "<>")
    }


@pytest.mark.parametrize("name", [*ASSEMBLED, *RULE_SETS[EVERY_OTHER]])
def test_every_step_can_be_marked_by_hand_and_finishes_the_puzzle(name):
    puzzles = [stored_puzzle(name)] if name in OWN else deduce.list_puzzles(name)
    solve = next(solve for solve in map(deduce.solve, puzzles) if solve.rating or name in OWN)
    opened = page("open", text=json.dumps(solve.puzzle.to_dict()))
    marks = [fact for step in solve.steps for fact in step.conclusions]
    assert set(marks) <= on_offer(opened)
    assert not page("draw", puzzle=opened["puzzle"])["isSolved"]
    assert page("draw", puzzle=opened["puzzle"], marks=marks)["isSolved"]


@pytest.fixture
def without(tmp_path, monkeypatch):
    """Takes files away from a copy of the lessons and positions."""

    def forget():
        lessons._stored.cache_clear()
        lessons._written.cache_clear()

    def remove(pattern):
        copy = shutil.copytree(lessons.RULES, tmp_path / "rules")
        found = list(copy.glob(pattern))
        assert found
        for path in found:
            path.unlink()
        monkeypatch.setattr(lessons, "RULES", copy)
        forget()

    yield remove
    forget()


@pytest.mark.parametrize("missing", ["positions/hashi.jsonl", "lessons/general.yaml", "[lp]*/*"])
def test_missing_lessons_or_positions_break_nothing(missing, without, cli, tmp_path):
    without(missing)
    assert "How to spot it." in cli("learn", "sudoku", "pointing").out
    assert "Why it holds." in cli("learn", "hashi", "what-if").out
    assert cli("learn", "hashi", "--html", tmp_path / "book.html").status == 0
    assert cli("solve", "sudoku-4x4", "--html", tmp_path / "walk.html").status == 0
    assert "Here is one:" in cli("practice", "sudoku", "hidden-single", "--seed", 1).out
    opened = page("open", text=json.dumps(deduce.load("hashi-easy").to_dict()))
    for action in ("walkthrough", "handbook"):
        assert opened["lessons"][0]["name"] in page(action, puzzle=opened["puzzle"])["html"]
