"""Counts and bans, however they are spelt."""

import random

import pytest
from harness.proofs import Audit, offers

import deduce
from deduce.engine.facts import bits, has
from deduce.engine.limits import Meter
from deduce.engine.state import OPEN, State
from deduce.engine.words import leaves
from deduce.rulebook.game import Game
from deduce.solving.oracle import Oracle

LAYERS = [
    ({"cells": ["star", "empty"]}, ["star", "empty"]),
    ({"cells": ["red", "blue", "white"]}, ["red", "blue", "not white", "white"]),
    ({"digits": 4, "blanks": True}, ["odd", "even", "digit == 2", "digit > 2", "blank"]),
]
# A and B stand for tests on a cell.
RULES = [
    {"each": "number", "must": "count(A, around) == number"},
    {"each": "number", "must": "number >= size(where(A, knight + beside))"},
    {"each": "number", "must": "1 + count(A, until(hole, rays)) > number"},
    {"each": "line", "must": "count(A, cells) == 2"},
    {"each": "line", "must": "count(A, cells) in (1, 3)"},
    {"each": "row", "must": "count(A, cells) % 2 == 1"},
    {"each": "column", "must": "count(A, cells) >= count(not (A), cells)"},
    {"each": "region", "must": "1 <= count(A, cells) < 3"},
    {"each": "region", "must": "count(A, cells) == 1"},
    {"each": "line", "must": "no_twin(A)"},
    {"each": "edge and cell", "must": "count(A, row) == count(B, column)"},
    {"each": "column", "must": "count(A, cells) + 1 > count(B, cells)"},
    {"each": "A", "must": "not any(A, around)"},
    {"each": "A", "must": "all(not (B), diagonal)"},
    {"each": "A", "must": "count(B, beside) == 1"},
    {"each": "A", "must": "count(A, row) != 2"},
    {"each": "cell", "if": "A", "must": "any(B, vertical)"},
    {"each": "cell", "must": "A or count(B, around) < 3"},
    {"each": "cell", "must": "any(A, cells + until(hole, rays))"},
    {"each": "edge and cell and row_number == 1", "must": "A"},
    {"each": "pair", "must": "not all(A, cells)"},
    {"each": "block(2, 2)", "must": "any(A, cells) and count(A, cells) <= 3"},
    {"each": "stretch(cell)", "must": "count(A, cells) < 2"},
    {"each": "stretch(A)", "must": "size(cells) <= 2"},
    {"must": "count(A, grid) == 6"},
    {"must": "matched(number, A)"},
]


def game_of(layer, rules, grid):
    rules = [{"say": f"Rule {'ABCDEF'[index]} holds.", **rule} for index, rule in enumerate(rules)]
    rules.append({"say": "Numbers are small.", "each": "number", "must": "number < 9"})
    puzzle = {"ruleset": {"name": "Counts", **layer, "holes": "number", "rules": rules}, "grid": grid}
    if any(rule.get("each") == "region" for rule in rules):
        puzzle["regions"] = "a a a b b\na c c b b\nd c c e b\nd d e e e\nd d d e e"
    return Game(deduce.load(puzzle))


def random_game(rng):
    layer, tests = rng.choice(LAYERS)
    one, other = rng.choice(tests[:3]), rng.choice(tests)
    rules = [
        {key: text.replace("A", one).replace("B", other) for key, text in rule.items()} for rule in rng.sample(RULES, 3)
    ]
    rows = (" ".join(rng.choice("123") if rng.random() < 0.16 else "." for _ in range(5)) for _ in range(5))
    return game_of(layer, rules, "\n".join(rows))


def audit_a_walk(seed, audit):
    """Marks at random, now and then with a deduction, until there is a clash or a full grid."""
    rng = random.Random(seed)
    game = random_game(rng)
    ladder = game.ladder()
    state = State.start(game.model)
    with Oracle(game, for_proofs=True) as oracle:
        while True:
            found = offers(ladder, state)
            audit.findings(game, oracle, state, rng.sample(found, min(len(found), 4)), rng)
            free = [variable for variable in game.model.answer_variables if state.placed[variable] == OPEN]
            if not free or any(not finding.conclusions for _, finding in found):
                break
            if found and rng.random() < 0.8:
                for fact in found[0][1].conclusions:
                    state.write(fact)
            else:
                variable = rng.choice(free)
                state.write(has(variable, rng.choice(bits(state.candidates[variable]))))
    if not free:
        state.dirty = ladder.everything
        assert game.check(state.placed) != bool(ladder.scan(state, ladder.clashes, Meter())), game.puzzle.to_dict()


@pytest.mark.parametrize("seed", range(8))
def test_random_counts_are_sound(seed):
    audit = Audit(3)
    audit_a_walk(seed, audit)
    assert not audit.faults


def first_steps(game):
    return {rung.id for rung, _ in offers(game.ladder(), State.start(game.model))}


@pytest.mark.parametrize(
    "must",
    [
        "count(star, beside) == number",
        "number <= size(where(star, beside))",
        "not count(not empty, beside) < number",
        "count(empty, beside) + number == 2",
        "count(star, beside) in (2, 3)",
    ],
)
def test_a_count_is_known_in_any_spelling(must):
    game = game_of(LAYERS[0][0], [{"each": "number", "must": must}], "2 . .\n. . .\n. . .")
    steps = first_steps(game)
    assert steps & {"needs-them-all", "full-count"}
    assert "by-the-rule" not in steps


def test_a_count_with_one_way_left_names_its_cells():
    rules = [{"each": "number", "must": "count(star, row) == number"}, {"each": "pair", "must": "not all(star, cells)"}]
    game = game_of(LAYERS[0][0], rules, ". . . 3 .\n. . . . .")
    state = State.start(game.model)
    finding = next(finding for rung, finding in offers(game.ladder(), state) if rung.id == "ways-to-count")
    account = finding.argue(state, finding.conclusions).account(finding.conclusions)
    *_, link, cells = leaves(account.reasons[-1])
    assert (link, cells.name) == ("at", "r1c1, r1c3 and r1c5")
