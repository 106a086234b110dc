"""Generating and diagnosing puzzles whose rules are written in the rule language."""

import pytest

import deduce

STATES = {"cells": ["shaded", "white"]}


def rules_of(head, *rules):
    return {"name": "Mine", **head, "rules": [{"say": "A rule.", "each": each, "must": must} for each, must in rules]}


def generated(genre=None, **order):
    (result,) = deduce.generate(genre, seed=1, **order)
    assert result.puzzle, result.message
    assert deduce.check(result.puzzle, brief=True).solutions == 1
    return result


@pytest.mark.parametrize(("genre", "size"), [("hitori", 4), ("star-battle", 5), ("nonogram", 4)])
def test_a_genre_needs_nothing_but_its_rules(genre, size):
    assert generated(genre, size=size).message is None


def test_every_kind_of_clue_appears_and_a_seed_repeats():
    rules = rules_of(
        {"extends": "sudoku", "symbols": {"peak": "p"}},
        ("peak", "all(digit < this.digit, beside)"),
        ("corner", "number == 2 * max(digit, cells)"),
        ("outside", "nth(2, digit, ahead) <= number"),
        ("pair(red)", "head.digit < tail.digit"),
    )
    fields = generated(rules=rules, size=4).puzzle.to_dict()
    assert "p" in fields["grid"]
    assert {"corners", "paths"} <= fields.keys()
    assert {"top", "bottom", "left", "right"} & fields.keys()
    assert generated(rules=rules, size=4).puzzle.to_dict() == fields


def test_symmetry_holds_for_holes():
    tokens = generated("akari", size=5, symmetry="half-turn").puzzle.to_dict()["grid"].split()
    assert [token == "." for token in tokens] == [token == "." for token in tokens[::-1]]


def test_a_value_that_admits_no_puzzle_is_changed_and_said():
    head = {**STATES, "symbols": {"shaded": "x", "white": "o"}, "values": {"quota": 3}}
    rules = rules_of(head, ("line", "count(shaded, cells) == quota"), ("pair", "not all(shaded, cells)"))
    result = generated(rules=rules, size=4)
    assert result.puzzle.to_dict()["values"] == {"quota": 2}
    assert "quota: 2" in result.message


def test_rules_that_no_grid_obeys_are_refused():
    with pytest.raises(deduce.PuzzleError, match="no 4x4 grid was found"):
        deduce.generate(rules=rules_of(STATES, ("row", "count(shaded, cells) == 5")), size=4)


def test_variant_clues_are_drawn_when_asked_for():
    clues = ["thermometers", "white-dots", "sandwiches"]
    rules = {"extends": "sudoku", "mechanics": ["variants"], "generate": {"clues": clues}}
    assert {*clues} <= generated(rules=rules, size=4).puzzle.to_dict().keys()


def test_a_wrong_outside_clue_is_named_and_corrected():
    found = deduce.check(deduce.load("{genre: nonogram, top: [2, 1], left: [2, 2]}"))
    assert "top c2" in found.suspects
    assert "with a 2 at the top of column 2 in place of the 1" in [fix.text for fix in found.fixes]


def test_a_puzzle_of_regions_alone_is_mended_by_moving_a_border():
    found = deduce.check(deduce.load("{genre: star-battle, regions: [A A B B, A A B B, C C D D, C C D D]}"))
    assert found.solutions == 2
    assert "moved from region" in found.fixes[0].text
    assert deduce.check(found.fixes[0].puzzle).solutions == 1
