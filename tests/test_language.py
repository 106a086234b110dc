"""What an inventor is told about a rule that is mistyped, too large, or of no use."""

import pytest

import deduce

GRID = "1 . . .\n" + ". . . .\n" * 3


@pytest.fixture
def rate(tmp_path):
    def with_rule(each, must, grid=GRID):
        path = tmp_path / "rules.yaml"
        path.write_text(
            "cells: [shaded, white]\n"
            "rules:\n"
            "  - say: The rule.\n"
            f"    each: {each}\n"
            f"    must: {must}\n"
            "  - {say: Numbers are white., each: number, must: white}\n"
        )
        return deduce.rate(grid, rules=path)

    return with_rule


@pytest.mark.parametrize(
    ("must", "word", "advice"),
    [
        ("count(shadded, beside) == 1", "shadded", "did you mean 'shaded'?"),
        ("cuont(shaded, beside) == 1", "cuont", "did you mean 'count'?"),
        ("any(shaded, neighbours)", "neighbours", "did you mean 'beside'?"),
        ("count(shaded, beside) = 1", "=", "write =="),
        ("shaded && white", "&&", "write 'and'"),
        ("count(shaded) == 1", "count(shaded)", "count(TEST, SCOPE)"),
        ("count(beside, shaded) == 1", "beside", "this is a scope"),
        ("count(shaded, row)", "count(shaded, row)", "compare it with something"),
        ("any(shaded, row", "(", "never closed"),
        ("white or digit == 1", "digit", "add a line such as 'digits: 9'"),
        ("white or visited", "visited", "single-loop"),
        ("2 ** 99999999 > 1", "2 ** 99999999", "the only arithmetic is"),
        ("exit(1)", "exit", "unknown function"),
    ],
)
def test_a_mistake_gets_its_line_a_caret_and_advice(rate, must, word, advice):
    with pytest.raises(deduce.PuzzleError) as caught:
        rate("cell", must)
    cause, source, carets = str(caught.value).splitlines()
    assert "line 5" in cause
    assert advice in cause
    assert source[carets.index("^") : len(carets)] == word


@pytest.mark.parametrize(
    ("must", "limit"),
    [
        ("not " * 200 + "shaded", "600 characters"),
        ("not " * 100 + "shaded", "30"),
        ("any(any(any(any(any(shaded, grid), grid), grid), grid), grid)", "5,000,000"),
        ("0 < (" * 25 + "shaded" + ") < 2" * 25, "5,000 parts"),
        ("(" * 25 + "shaded" + " in (1, 2, 3))" * 25, "5,000 parts"),
        ("product(product(product(1000000, grid), grid), grid) == 5", "1,000 figures"),
    ],
)
def test_too_large_a_rule_is_refused_with_the_limit(rate, must, limit):
    with pytest.raises(deduce.PuzzleError, match=limit):
        rate("cell", must)


def test_a_limit_far_beyond_the_grid_is_not_counted_up_to():
    rule = {"say": "Groups are small.", "each": "cell", "must": "size(group(shaded)) <= 1000000 * 1000000"}
    puzzle = {"ruleset": {"cells": ["shaded", "white"], "rules": [rule]}, "size": [3, 3]}
    assert deduce.solve(puzzle).status == "multiple-solutions"


@pytest.mark.parametrize(
    ("each", "must", "doubt"),
    [
        ("cell", "count(shaded, beside) == 5", "can never hold"),
        ("cell", "shaded and white", "can never hold"),
        ("shaded", "count(shaded, row) > width", "can never hold"),
        ("shaded and white", "any(shaded, beside)", "never applies"),
        ("number and shaded and white", "any(shaded, beside)", "never applies"),
        ("window(9)", "any(shaded, cells)", "never applies"),
        ("cell", "count(shaded, beside) <= 4", "asks nothing"),
    ],
)
def test_a_rule_of_no_use_is_pointed_out(rate, each, must, doubt):
    assert f'Rule 1, "The rule", {doubt}' in rate(each, must).warning


@pytest.mark.parametrize(
    ("each", "must"),
    [
        ("shaded", "count(shaded, beside) == 3"),
        ("number == 7", "any(shaded, beside)"),
        ("path(red)", "any(shaded, cells)"),
        ("number", "count(shaded, beside) == number + 5"),
    ],
)
def test_a_rule_that_other_cells_or_puzzles_use_is_not_doubted(rate, each, must):
    assert rate(each, must).warning is None
