"""The patterns of a rule file, and finding new ones."""

import json
import re
from pathlib import Path

import pytest
import yaml
from harness.schema import check_record

import deduce
from deduce.engine.state import State
from deduce.rulebook.catalogue import built_in_pattern_ids, genre_ids, ruleset, user_ruleset
from deduce.rulebook.game import Game
from deduce.rulebook.patterns.examples import example_of
from deduce.teach.lessons import lesson_on

DIAGONAL = {
    "id": "shared-corner",
    "picture": "* (shaded)\n(shaded) *\n",
    "say": "The cells between {r1c1} and {r2c2} touch both islands, {above} one and {to the right of} the other.",
    "difficulty": 1.0,
}


def steps(rules, puzzle, technique, progress=None):
    return deduce.hint(puzzle, rules=rules, technique=technique, every=True, progress=progress).steps


def test_every_built_in_pattern_is_proved_and_has_a_lesson():
    found = [(ruleset(genre), spec) for genre in genre_ids() for spec in ruleset(genre).patterns]
    assert {spec.id for _, spec in found} == built_in_pattern_ids()
    for rules, spec in found:
        assert example_of(rules, spec)
        assert lesson_on(rules, spec.id).example().step.rung.id == spec.id


def test_a_pattern_is_a_technique_whose_steps_are_verified():
    rules = {"extends": "nurikabe", "patterns": [DIAGONAL]}
    solved = deduce.solve({"grid": ". . 1\n. 2 .\n. . .\n"}, rules=rules, only=["shared-corner"])
    [step] = solved.steps
    assert {*step.conclusions} == {"cell:r1c2=shaded", "cell:r2c3=shaded"}
    assert {*step.clues} == {"r1c3", "r2c2"}
    assert "{" not in step.text
    assert deduce.verify(solved).proved == 1
    assert "shared-corner" in [technique.id for technique in deduce.list_techniques(rules=rules)]


def test_a_pattern_turns_only_as_its_rules_allow():
    falling = {"say": "Sand lies on sand.", "each": "sand", "must": "all(sand, first(1, down))"}
    heap = {"id": "heap", "picture": "[sand]\n(sand)\n", "say": "{r2c1} is {below} sand."}
    rules = {"cells": ["sand", "air"], "rules": [falling], "patterns": [heap]}
    game = Game(deduce.load({"size": [3, 3], "progress": "cell:r2c2=sand"}, rules=rules))
    [(_, technique)] = game.ladder(only=["heap"]).techniques
    found = [fact for finding in technique.every(State.start(game.model)) for fact in finding.conclusions]
    assert [*map(game.model.spell, found)] == ["cell:r3c2=sand"]


def test_a_hole_that_spoils_a_match_gives_no_step():
    lit = {"id": "lit", "picture": "[bulb] . (empty)\n", "say": "The bulb at {r1c1} lights {r1c3}."}
    rules = {"extends": "akari", "patterns": [lit]}
    [step] = steps(rules, {"grid": ". # . . .\n. . . . .\n", "progress": "cell:r1c3=bulb"}, "lit")
    assert step.conclusions == ("cell:r1c5=empty",)


@pytest.mark.parametrize(
    ("genre", "picture", "puzzle", "conclusions"),
    [
        ("slitherlink", "~ . ~\n. + =\n~ H 3\n", {"grid": ". .\n. 3\n"}, {"r2c2|r2c3=1", "r2c2|r3c2=1"}),
        (
            "masyu",
            "~ . ~ . ~\n. + . + .\n. = w = .\n",
            {"grid": ". . .\nw . .\n. . .\n"},
            {"r1c1-r2c1=1", "r2c1-r3c1=1"},
        ),
        ("balls-on-hills", "0v\n=\n", {"grid": ". . .\n. 0< .\n. . .\n"}, {"r2c1|r2c2=1"}),
        ("sudoku", "[1] (-1)\n", {"grid": "1...\n....\n....\n....\n"}, set()),
    ],
)
def test_pictures_of_each_kind_of_mark(genre, picture, puzzle, conclusions):
    rules = {"extends": genre, "patterns": [{"id": "mine", "picture": picture, "say": "So it is."}]}
    game = Game(deduce.load(puzzle, rules=rules))
    [(_, technique)] = game.ladder(only=["mine"]).techniques
    found = {fact for finding in technique.every(State.start(game.model)) for fact in finding.conclusions}
    assert {*map(game.model.spell, found)} == conclusions


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"picture": "1 (mine)\n"}, "not proved.*its mark at r1c2"),
        ({"picture": "1 (mien)\n"}, "did you mean 'mine'"),
        ({"picture": "1 [mine]\n"}, "nothing follows"),
        ({"picture": "0 (clear)\n.\n"}, "row 2"),
        ({"picture": "q (clear)\n"}, "a clue that no puzzle can"),
        ({"say": "See {there}."}, "not a cell"),
        ({"id": "full-count"}, "the name of a technique already"),
        ({"example": {"grid": "1 .\n. .\n"}}, "no step in its example"),
    ],
)
def test_a_bad_pattern_is_traced_to_its_line(tmp_path, keys, cause):
    pattern = {"id": "nought", "picture": "0 (clear)\n", "say": "A 0 has no mines.", **keys}
    path = tmp_path / "rules.yaml"
    path.write_text(f"extends: minesweeper\npatterns:\n  - {json.dumps(pattern)}\n")
    with pytest.raises(deduce.PuzzleError, match=f"line 3: .*{cause}"):
        deduce.list_techniques(rules=path)


def test_a_false_pattern_that_a_puzzle_carries_gives_no_step():
    wrong = {"id": "wishful", "picture": "1 (mine)\n", "say": "Why not?"}
    puzzle = {"ruleset": {"extends": "minesweeper", "patterns": [wrong]}, "grid": ". . .\n. 1 .\n. . .\n"}
    assert not deduce.solve(puzzle, only=["wishful"]).steps


def test_discover_prints_a_rule_file_that_loads(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("deduce.author.discovery.search._PUZZLES_IN_A_ROUND", 3)
    small = tmp_path / "small.yaml"
    small.write_text("extends: slitherlink\nusual-size: [4, 4]\n")
    run = cli("discover", "--rules", small, "--seed", 1, "--count", 1)
    [pattern] = yaml.safe_load(run.out)["patterns"]
    (path := tmp_path / "found.yaml").write_text(run.out)
    assert pattern["id"] in [technique.id for technique in deduce.list_techniques(rules=path)]
    check_record(*cli("discover", "--rules", small, "--seed", 1, "--count", 1, "--json").records, "discover")


def test_discover_says_when_it_finds_nothing(cli):
    run = cli("discover", "masyu", "--budget", 1, "--json")
    assert (run.status, run.out) == (1, "")
    assert "No pattern was found" in run.err


def test_the_manuals_patterns_are_proved():
    page = (Path(__file__).parents[1] / "docs/patterns.md").read_text("utf-8")
    for block in re.findall(r"```yaml\n(.*?)```", page, re.S):
        rules = user_ruleset(yaml.safe_load(block))
        assert example_of(rules, rules.patterns[-1])
