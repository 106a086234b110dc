"""Hints from a player's marks, lessons, practice, and pages that need no browser to check."""

import json
import re
from base64 import b64decode
from xml.etree import ElementTree

import pytest
from harness.figures import unmarked_cells
from harness.proofs import sentence_faults
from harness.samples import ASSEMBLED, MIXES, STATED, TESTS, rules_of, solutions_of
from harness.soak import EVERY_OTHER

import deduce
from deduce.engine.facts import holds
from deduce.mechanics import LISTS, listed_in, package_of, technique_ids
from deduce.rulebook.catalogue import genre_ids, ruleset
from deduce.rulebook.game import Game
from deduce.solving.publishing import publish
from deduce.teach.examples import small_puzzle
from deduce.teach.lessons import _stored, _written, lesson_on, lessons
from deduce.teach.practice import exercises

# Between them, they have states, digits and lines.
SOME_WRITTEN = ["nurikabe", "towers", "yajilin"]
EASY = [
    puzzle.id
    for genre in (*ASSEMBLED, *SOME_WRITTEN)
    for puzzle in deduce.list_puzzles(genre)
    if puzzle.id.endswith(("easy", "-1"))
]


@pytest.mark.parametrize("name", EASY)
def test_hints_lead_on_to_a_mark_and_find_a_wrong_one(name):
    marks, answer = [], {fact for step in deduce.solve(name).steps for fact in step.conclusions}
    for _ in range(3):
        hint = deduce.hint(name, progress=marks)
        assert hint.steps
        assert not hint.mistakes
        assert (
            not re.fullmatch(r"r\d+c\d+<>.*|.*[-|].*=0|(depth|trail|step).*", hint.steps[-1].conclusions[0])
            or len(hint.steps[-1].conclusions) > 1
        )
        marks += [fact for step in hint.steps for fact in step.conclusions]
    assert answer & set(marks)
    model = Game(deduce.load(name)).model
    wrong = model.spell(model.opposite(model.read(hint.steps[-1].conclusions[-1])))
    marks = marks[: -sum(len(step.conclusions) for step in hint.steps)]
    assert deduce.hint(name, progress=[*marks, wrong]).mistakes == (wrong,)
    rest = deduce.solve(name, progress=[*marks, wrong])
    assert rest.mistakes == (wrong,)
    assert rest.answer == deduce.solve(name).answer
    assert not deduce.verify(rest.to_dict()).problems


def test_each_level_says_more():
    where, which, whole = (deduce.hint("meyers-loop-1", level=level) for level in (1, 2, 3))
    assert (where.message, where.technique, where.steps) == ("Look at r4c4.", None, ())
    assert (which.technique, which.steps) == ("loop-continues", ())
    assert whole.steps[-1].technique == "loop-continues"


def test_a_wrong_mark_is_followed_to_its_contradiction(cli):
    run = cli("hint", "meyers-loop-1", "--progress", "r1c2-r1c1=1", "--json")
    (record,) = run.records
    assert (run.status, record["mistakes"]) == (1, ["r1c1-r1c2=1"])
    assert record["steps"][0]["assume"] == "r1c1-r1c2=1"


def test_progress_as_a_grid(tmp_path, cli):
    digits = deduce.solve("sudoku-4x4").answer["digits"]
    (tmp_path / "done.txt").write_text("\n".join(" ".join(map(str, row)) for row in digits))
    assert "The puzzle is solved." in cli("hint", "sudoku-4x4", "--progress", tmp_path / "done.txt").out


@pytest.mark.parametrize(
    ("name", "progress", "cause"),
    [
        ("sudoku-easy", "r1c1=3\nr1c2=10", "line 2: 'r1c2=10' is not a mark"),
        ("sudoku-easy", "r2c1=5", "at odds with r2c1=4"),
        ("sudoku-easy", "." * 16, "one 9x9 grid"),
        ("meyers-loop-1", "1 2\n3 4", "must be facts"),
        ("sudoku-easy", "lost.txt", "no such file"),
    ],
)
def test_bad_progress(name, progress, cause):
    with pytest.raises(deduce.PuzzleError, match=cause):
        deduce.hint(name, progress=progress)


def test_no_technique_is_listed_where_its_genres_would_not_look():
    assert all(package in map(package_of, s.requires) for module, package in LISTS.items() for s in listed_in([module]))


def test_every_technique_has_a_lesson_and_every_lesson_a_technique():
    assert {key.rpartition("/")[2] for key in _written()} == {*technique_ids(), "what-if"}


@pytest.mark.parametrize("genre", [*ASSEMBLED, *[*MIXES][EVERY_OTHER]])
def test_the_engine_works_each_lessons_example(genre):
    for lesson in lessons(rules_of(genre)):
        example = lesson.example()
        assert example, lesson.id
        assert all(part.endswith((".", "?")) for part in (lesson.idea, lesson.spot, lesson.why))
        if example.game.ruleset.id == genre:
            told = publish(example.game, example.step)
            assert told.technique == lesson.id
            assert not unmarked_cells(example.game, example.step), told.text
            assert not list(sentence_faults(told.text, told.cells))


@pytest.mark.parametrize("genre", STATED)
def test_each_lesson_of_a_written_genre_has_a_position(genre):
    rules = ruleset(genre)
    shown = {technique for other in genre_ids() for technique in _stored(other)}
    assert {lesson.id for lesson in lessons(rules)} - shown == {pattern.id for pattern in rules.patterns}
    what_if = lesson_on(rules, "what-if").example()
    assert (what_if.game.ruleset.id, what_if.step.rung.id) == (genre, "what-if")


def test_a_lesson_takes_its_example_from_its_own_genres_puzzles():
    example = lesson_on(ruleset("heyawake"), "ruled-out").example()
    assert (example.game.ruleset.id, example.step.rung.id) == ("heyawake", "ruled-out")


def test_every_genre_has_a_solved_example(cli):
    assert [genre for genre in genre_ids() if len(solutions_of(small_puzzle(ruleset(genre)))) != 1] == []
    assert "An example, and its answer" in cli("learn", "tents").out


def test_practice_with_a_users_rules(cli):
    (record,) = cli("practice", "--rules", TESTS / "written/horses.yaml", "ruled-out", "--seed", 1, "--json").records
    assert record["puzzle"]["ruleset"]["name"] == "Horses"


def test_learn(cli, tmp_path):
    assert cli("learn", "masyu").out.index("blocked-white") < cli("learn", "masyu").out.index("pearl-cases")
    assert "Why it holds. Along the line" in cli("learn", "masyu", "three-whites").prose
    assert "has no technique 'x-wing'" in cli("learn", "masyu", "x-wing").err
    assert "two-arms" in cli("learn", "--rules", MIXES["masyu-arms"]).out
    cli("learn", "hashi", "--html", tmp_path / "book.html")
    assert (tmp_path / "book.html").read_text(encoding="utf-8").count("<figure><svg") == len(lessons(ruleset("hashi")))


def test_practice_takes_any_instance_and_explains_a_miss():
    (exercise,) = exercises(lesson_on(ruleset("sudoku"), "pointing"), 1, 1)
    model, digits = exercise.game.model, sum(deduce.solve(exercise.game.puzzle).answer["digits"], [])  # noqa: RUF017
    assert all(exercise.judge([fact]).is_right for step in exercise.instances for fact in step.conclusions)
    right = exercise.step.conclusions[0]
    assert holds(right, digits)
    assert exercise.read(model.spell(right).replace("<>", " is not ")) == [right]
    assert exercise.judge([model.opposite(right)]).message.startswith("No: in fact")
    assert "already" in exercise.judge(model.givens[:1]).message


def test_practice_in_a_terminal_and_on_paper(cli, tmp_path):
    call = ("practice", "hashi", "only-neighbour", "--seed", 4)
    (record,) = cli(*call, "--json").records
    answered = cli(*call, stdin=f"nonsense\n{record['steps'][-1]['conclusions'][0]}\n")
    assert "Try again." in answered.prose
    assert "Right." in answered.out
    assert "Here is one:" in cli(*call).out
    cli(*call, "--count", 2, "--html", tmp_path / "sheet.html")
    assert (tmp_path / "sheet.html").read_text(encoding="utf-8").count('role="img"') == 4


def test_markdown_has_figures_and_keeps_a_users_text(cli, tmp_path):
    puzzle = json.dumps(deduce.load("loop-what-if").to_dict() | {"title": "</script><b> [red](x) *a*", "note": "# no"})
    text = cli("solve", puzzle, "--markdown").out
    assert text.startswith("# &#60;/script&#62;&#60;b&#62; \\[red\\](x) \\*a\\*\n")
    assert "\n\\# no\n" in text
    figures = [ElementTree.fromstring(b64decode(data)) for data in re.findall(r"base64,([^)]*)", text)]
    assert len(figures) > 3
    cli("solve", puzzle, "--markdown", "--figures", tmp_path / "figures")
    assert len([*(tmp_path / "figures").glob("*.svg")]) == len(figures)


@pytest.mark.parametrize(
    "call", [("learn", "sudoku", "pointing"), ("practice", "sudoku", "naked-single", "--count", 1)]
)
def test_records_are_printed_beside_a_page(cli, tmp_path, call):
    printed = cli(*call, "--json", "--html", tmp_path / "page.html").out
    assert json.loads(printed)["steps"]
    assert (tmp_path / "page.html").exists()


def test_a_page_that_cannot_be_written_is_refused_before_the_work(cli, tmp_path):
    (tmp_path / "mine.yaml").write_text("genre: sudoku")
    refused = cli("generate", "sudoku", "--size", 4, "--json", "--html", tmp_path / "mine.yaml")
    assert (refused.status, refused.out) == (2, "")
    assert "it is there already" in refused.err


def test_a_page_does_not_replace_another_file(cli, tmp_path):
    (tmp_path / "mine.yaml").write_text("genre: sudoku")
    assert cli("solve", "sudoku-4x4", "--html", tmp_path / "mine.yaml").status == 2
    assert (tmp_path / "mine.yaml").read_text() == "genre: sudoku"
    for _ in range(2):
        assert cli("solve", "sudoku-4x4", "sudoku-6x6", "--html", tmp_path / "page.html").status == 0
    assert (tmp_path / "page-2.html").exists()


@pytest.mark.parametrize("genre", STATED)
def test_a_written_genre_goes_without_only_what_has_nowhere_to_apply(genre):
    fields = {key: value for key, value in deduce.load(f"{genre}-medium").to_dict().items() if key != "genre"}
    game = Game(deduce.load(fields, rules={"name": "Wider", "extends": genre}))
    dropped = {entry.rung.id for entry in game.ruleset.ladder} - {entry.rung.id for entry in ruleset(genre).ladder}
    assert "by-the-rule" in {entry.rung.id for entry in game.ruleset.ladder}
    assert dropped.isdisjoint(rung.id for rung in game.ladder(only=dropped).rung_of)


def test_a_hint_keeps_to_the_techniques_allowed():
    assert deduce.hint("sudoku-easy", only=["naked-single"]).steps[-1].technique == "naked-single"
    assert deduce.hint("sudoku-easy", without=["hidden-single"]).steps[-1].technique != "hidden-single"
