"""Users' own rule sets and plug-ins, and the examples that the manual gives of both."""

import json
import random
import re
import tomllib
from pathlib import Path

import pytest
from harness.proofs import Audit
from harness.samples import Sample, positions, random_solution
from hypothesis import given, settings
from hypothesis import strategies as st

import deduce
from deduce.board.grid import Grid
from deduce.rulebook.game import Game
from deduce.solving.oracle import Oracle

DOCS = Path(__file__).parents[1] / "docs"
ARMS, KROPKI = DOCS / "examples" / "masyu-arms.yaml", DOCS / "examples" / "kropki"


@pytest.fixture
def kropki(install):
    install(
        KROPKI, tomllib.loads((KROPKI / "pyproject.toml").read_text())["project"]["entry-points"]["deduce.mechanics"]
    )


@pytest.mark.parametrize(("path", "most_lines"), [(ARMS, 40), (KROPKI / "kropki.py", 60), (KROPKI / "rules.yaml", 40)])
def test_the_manual_shows_each_example_as_it_is(path, most_lines):
    text = path.read_text()
    assert text in (DOCS / "mechanics.md").read_text()
    assert text.count("\n") < most_lines


def test_the_hybrid_example_is_explained_rated_checked_and_verified(cli):
    source = ARMS.with_suffix(".txt"), "--rules", ARMS
    told = cli("solve", *source)
    assert (told.status, told.err) == (0, "")
    assert "Masyu with Arms, 6x6. Based on Masyu, by Nikoli." in told.out
    assert cli("check", *source, "--json").records[0]["solutions"] == 1
    (record,) = cli("solve", *source, "--json").records
    assert record["rating"] == cli("rate", *source, "--json").records[0]["rating"]
    assert {"blocked-white", "two-arms"} <= {step["technique"] for step in record["steps"]}
    assert (record["genre"], cli("verify", "-", stdin=json.dumps(record)).status) == ("masyu-arms", 0)
    assert cli("solve", "-", "--json", stdin=json.dumps(record)).records == [record]


def test_a_ladder_is_the_parents_and_the_new_mechanics_with_the_changes_listed():
    prices = {found.id: found.difficulty for found in deduce.list_techniques(rules=ARMS)}
    assert (prices["two-arms"], prices["overshoot"], prices["three-whites"]) == (1.8, 1.5, 1.3)
    assert not {"pair-trap", "inside-outside", "two-frame-ends"} & {*prices}


def test_a_rule_set_may_extend_another_file_and_take_its_parents_puzzles(tmp_path):
    (tmp_path / "a.yaml").write_text("extends: masyu\nwithout: [no-early-loop]\n")
    (tmp_path / "b.yaml").write_text("extends: a.yaml\nladder:\n  - {technique: loop-continues, difficulty: 2.9}\n")
    solve = deduce.solve("https://puzz.link/p?mashu/6/5/0b0069i900", rules=tmp_path / "b.yaml")
    assert (solve.genre, solve.status) == ("b", "solved")
    assert {step.difficulty for step in solve.steps if step.technique == "loop-continues"} == {2.9}
    assert not deduce.verify(json.loads(json.dumps(solve.to_dict()))).problems
    with pytest.raises(deduce.PuzzleError, match="'hashi', but b or a or masyu was asked for"):
        deduce.load("hashi-easy", rules=tmp_path / "b.yaml")


def test_a_puzzle_may_carry_its_own_options():
    plain = {"genre": "sudoku", "grid": ". . 4 .\n. . 1 .\n. 2 . .\n. 3 . ."}
    assert deduce.check(plain).solutions == 2
    crossed = plain | {"ruleset": {"mechanics": [{"houses": {"diagonals": True}}]}}
    assert deduce.solve(crossed).answer["digits"][0] == [2, 1, 4, 3]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "it is empty"),
        ("- a\n- b\n", 1, "must be a mapping"),
        ("name: x\n", 1, "needs 'cells', 'digits' or 'mechanics'"),
        ("extends: masyu\nmechanic: []\n", 2, "did you mean 'mechanics'?"),
        ("name: x\nextends: masu\n", 2, "did you mean 'masyu'?"),
        ("extends: rules.yaml\n", 1, "extends itself"),
        ("mechanics:\n  - single-loop\n  - perls\n", 3, "did you mean 'pearls'?"),
        ("mechanics:\n  - os.system\n", 2, "unknown mechanic"),
        ("mechanics:\n  - pearls\n", 2, "pearls needs the mechanic single-loop as well"),
        ("extends: slitherlink\nmechanics:\n  - pearls\n", 3, "needs 'single-loop: {along: links}'"),
        ("extends: slitherlink\nmechanics:\n  - galaxies\n", 3, "draws walls, and so does single-loop"),
        ("extends: sudoku\nmechanics: [run-length]\n", 1, "a grid of digits and of numbers"),
        ("mechanics:\n  - houses: {box: true}\n", 2, "did you mean 'boxes'?"),
        ("mechanics:\n  - houses: {boxes: maybe}\n", 2, "must be true or false"),
        ("mechanics:\n  - single-loop: {along: wall}\n", 2, "did you mean 'walls'?"),
        ("extends: masyu\nladder:\n  - colouring\n  - {technique: x-wing}\n", 4, "does not work with these mechanics"),
        ("extends: masyu\nladder:\n  - {technique: colouring, difficulty: hard}\n", 3, "a number above 0"),
        ("extends: masyu\nladder:\n  - {technique: pearl-cases, difficulty: 3, follow: 1}\n", 3, "'follows'?"),
        ("extends: masyu\nwithout: [coloring]\n", 2, "did you mean 'colouring'?"),
        ("extends: masyu\ngrid: {sides: [9, 3]}\n", 2, "the least and then the most"),
        ("extends: masyu\nwhat-if: {levels: [{follows: 2}]}\n", 2, "'difficulty'"),
        ("extends: masyu\nrules:\n  - Note: a colon\n", 2, "put it in quotes"),
        ("extends: masyu\nwords: {line: '{0}'}\n", 2, "in letters"),
        ("extends: masyu\n name: x\n", 2, "not valid YAML"),
        ("extends: masyu\n---\nextends: hashi\n", 3, "another begins here"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_mistake_gets_its_line_and_cause(text, line, cause, cli, tmp_path):
    (path := tmp_path / "rules.yaml").write_text(text)
    run = cli("solve", "masyu-easy", "--rules", path)
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert run.err.startswith(f"deduce: {path}, line {line}: ")
    assert cause in run.err


def test_a_rule_file_runs_no_code(tmp_path):
    (path := tmp_path / "rules.yaml").write_text(
        f"extends: masyu\nname: !!python/object/apply:os.mkdir [{tmp_path}/ran]\n"
    )
    with pytest.raises(deduce.PuzzleError, match="plain text"):
        deduce.load("masyu-easy", rules=path)
    assert not (tmp_path / "ran").exists()


MECHANICS = st.sampled_from(
    [
        *["houses", "cages", "single-loop", "connected-network", "run-length", "side-count", "pearls", "islands"],
        *["galaxies", "rolling-balls", "highways", "unknown-regions", "arrow-regions", "pieces", "trails", "signposts"],
        *({"single-loop": {"along": along}} for along in ("walls", "inner-walls")),
        *({"connected-network": {"along": along}} for along in ("bridges", "lanes")),
        {"galaxies": {"centres": "planets"}},
        {"single-loop": {"visits-numbers": True}},
    ]
)
KEYS = {"centres": ["r2.5c2.5"], "cages": [{"sum": 3, "cells": ["r1c1", "r1c2"]}]}


@settings(derandomize=True, deadline=None, database=None, max_examples=400)
@given(st.lists(MECHANICS, min_size=1, max_size=3))
def test_any_mix_is_refused_or_solved_and_proved(mechanics):
    rules, fields = {"mechanics": mechanics}, {}
    for outline in [*({"grid": f"{token} . . .\n" + ". . . .\n" * 3} for token in ("2", "b", "1v")), {"size": 4}]:
        for _ in KEYS:
            try:
                solve = deduce.solve(outline | fields, rules=rules, max_depth=1)
            except deduce.PuzzleError as error:
                fields |= {key: value for key, value in KEYS.items() if f"has no {key!r}" in error.cause}
            else:
                assert not deduce.verify(solve).problems
                break


def test_the_plug_in_example_is_explained_drawn_and_verified(kropki, cli):
    source = KROPKI / "puzzle.yaml", "--rules", KROPKI / "rules.yaml"
    told = cli("solve", *source, "--steps")
    assert (told.status, told.err) == (0, "")
    assert re.search(r"Combinations\. The black dot between r\dc\d and r\dc\d needs a digit and its double", told.prose)
    assert "*" in told.out.split("Combinations")[0]
    (record,) = cli("solve", *source, "--max-depth", "0", "--json").records
    assert cli("verify", "-", stdin=json.dumps(record)).status == 0


def test_the_generic_technique_is_sound(kropki):
    rng, audit = random.Random(0), Audit(enough=1000)
    for size in (4, 6) * 4:
        grid = Grid(size, size)
        dots = ["|".join(map(grid.name, pair)) for pair in rng.sample(grid.borders(), size * 2)]
        fields = {"grid": [[None] * size] * size, "white-dots": dots[2:], "black-dots": dots[:2]}
        game = Game(puzzle := deduce.load(fields, rules=KROPKI / "rules.yaml"))
        origin = random_solution(game, [], rng)
        with Oracle(game, for_proofs=True) as oracle:
            for state in positions(Sample(puzzle, [], origin), game, rng):
                audit.position(game, game.ladder(only=["combinations"]), oracle, state, rng)
    assert not audit.faults, audit.faults[0]
    assert audit.proved["combinations"] > 100


@pytest.mark.parametrize(
    ("dots", "cause"),
    [(["r1c1"], "write a dot as"), (["r1c1|r9c9"], "'r9c9' is not on the grid"), (7, "failed on this")],
)
def test_a_plug_ins_keys_are_checked_when_the_puzzle_is_read(kropki, dots, cause):
    with pytest.raises(deduce.PuzzleError, match=cause):
        deduce.load({"grid": [[None] * 4] * 4, "white-dots": dots}, rules=KROPKI / "rules.yaml")


def test_a_plug_in_may_test_walls_and_take_options(install, tmp_path):
    (tmp_path / "fences.py").write_text(
        "import deduce\n"
        "class Fence(deduce.Rule):\n"
        "    def __init__(self, walls: int = 0): self.walls = walls\n"
        "    def constraints(self, puzzle):\n"
        "        test = lambda *sides: sum(sides) == self.walls\n"
        "        yield deduce.Constraint(places=['r1c1|r0c1', 'r0c2|r1c2'], "
        "test=test, name='the top', demand='is counted')\n"
    )
    install(tmp_path, {"fence": "fences:Fence", "broken": "fences:nothing"})
    rules = {"extends": "slitherlink", "mechanics": [{"fence": {"walls": 2}}]}
    assert len(deduce.solve(". .\n", rules=rules).answer["walls"]) == 6
    with pytest.raises(deduce.PuzzleError, match="the plug-in broken can't be loaded"):
        deduce.load(". .\n", rules={"extends": "slitherlink", "mechanics": ["broken"]})


def test_a_plug_in_that_is_only_a_sum_is_told_with_its_arithmetic(install, tmp_path):
    (tmp_path / "corner_sum.py").write_text(
        "import deduce\n"
        "class Corner(deduce.Rule):\n"
        "    def constraints(self, puzzle):\n"
        "        places, test = ['r1c1', 'r2c3', 'r3c2'], lambda *digits: sum(digits) >= 11\n"
        "        yield deduce.Constraint(places=places, test=test, name='the trio', demand='adds up to 11 or more')\n"
    )
    install(tmp_path, {"corner": "corner_sum:Corner"})
    rules = {"extends": "sudoku", "mechanics": ["corner"]}
    solve = deduce.solve(". . . .\n. . . .\n. . . .\n. . . .\n", rules=rules)
    step = next(step for step in solve.steps if step.technique == "over-or-under")
    assert step.text == (
        "The trio adds up to 11 or more, so r1c1, r2c3 and r3c2 can't be 1 or 2: "
        "otherwise the total would be at most 10."
    )
    assert not deduce.verify(solve).problems
