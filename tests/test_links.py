"""puzz.link links and Tatham's game IDs."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import deduce

SLITHERLINK = {"genre": "slitherlink", "grid": "3 . 2 0\n. . 2 .\n3 . 1 .\n"}
HASHI = {"genre": "hashi", "grid": "2 . 3 . 3\n. . . . .\n. 2 . . 3\n1 . . . .\n"}
MASYU = {"genre": "masyu", "grid": ". . . w . b\n. . . . . .\n. b . w . .\nb . . w . .\n. . . . . .\n"}
GALAXIES = {"genre": "galaxies", "size": [3, 4], "centres": ["r1c3", "r2c1", "r2.5c3"]}
SUDOKU = {"genre": "sudoku", "grid": ". 1 . .\n. . 2 .\n. 3 . .\n. . 3 .\n"}
JIGSAW = {
    "genre": "jigsaw",
    "grid": "2 . . .\n. . . 4\n3 . . .\n. . . 2\n",
    "regions": "A A A A\nB B C C\nB B C C\nD D D D\n",
}
CAGES = "3 r1c1 r1c2, 8 r1c3 r1c4 r2c4, 4 r2c1 r3c1, 6 r2c2 r2c3, 9 r3c2 r4c1 r4c2, 6 r3c3 r3c4, 4 r4c3 r4c4"
KILLER = {
    "genre": "killer",
    "grid": ". . . .\n" * 4,
    "cages": [{"sum": int(total), "cells": cells} for total, *cells in map(str.split, CAGES.split(","))],
}
SITE = "https://puzz.link/p?"

READ = [
    (SITE + "slither/4/3/82a78b", None, SLITHERLINK),
    ("http://pzv.jp/p.html?slitherlink_edit/4/3/82a78b/", None, SLITHERLINK),
    ("<puzz.link/p?type=editor&slither/4/3/82a\n78b.0>", None, SLITHERLINK),
    (SITE + "hashi/5/4/2g3g3l2h31j&utm_source=x", None, HASHI),
    (SITE + "bridges/5/4/2g3g3l2h31", None, HASHI),
    (SITE + "mashu/6/5/0b0069i900", None, MASYU),
    (SITE + "tentaisho/4/3/jeheieh", None, GALAXIES),
    (SITE + "sudoku/4/4/g1j2h3j3g", None, SUDOKU),
    ("mashu/6/5/0b0069i900", None, MASYU),
    ("p?slither/4/3/82a78b", None, SLITHERLINK),
    ("4x3t0:3a20b2a3a1a", None, SLITHERLINK),
    ("5x4i30e10m2d1:2a3a3f2b31d", None, HASHI),
    ("6x5:cWaBgBaWbBbWh", "masyu", MASYU),
    ("4x3dn:eJk", "galaxies", GALAXIES),
    ("2x2:a1d2b3d3a", "sudoku", SUDOKU),
    ("4j:2f4_3f2,dbda_a_a_a_", None, JIGSAW),
    ("2x2kdb:p,aaa__baa__a__a__,3a8a4_6c9_6c4a", "killer", KILLER),
    ("https://example.org/js/pearl.html#6x5%3AcWaBgBaWbBbWh", None, MASYU),
]


@pytest.mark.parametrize(("text", "genre", "expected"), READ)
def test_it_is_read_and_has_one_solution(text, genre, expected):
    puzzle = deduce.load(text, genre=genre)
    assert puzzle.to_dict() == expected
    assert deduce.solve(puzzle).status == "solved"


@pytest.mark.parametrize(
    ("text", "genre", "cause"),
    [
        (SITE + "slither/v:/4/3/82a78b", None, "variant rules"),
        (SITE + "slither/f/4/3/82a78b", None, "the loop visits every dot"),
        (SITE + "mashu/f/6/5/0b0069i900", None, "the loop visits every cell"),
        (SITE + "tentaisho/4/3/jeheiehg00", None, "holes"),
        (SITE + "shakashaka/4/3/g1j2", None, "'shakashaka', whose rules are not known"),
        (SITE + "pzprv3/slither/3/4/", None, "saved game"),
        (SITE + "slither/4/3/", None, "cut short"),
        (SITE + "slither/4/3/82!78b", None, "character 3"),
        (SITE + "slither/4000/3/82a78b", None, "sides must be from"),
        (SITE + "mashu/6/5/0b0069i900", "hashi", "masyu, but hashi was asked for"),
        ("shakashaka/4/3/g1j2", None, "'shakashaka', whose rules are not known"),
        ("banks/1/2/easy.txt", None, "there is no file"),
        ("4x3t1:3a20b2a3a1a", None, "not of squares"),
        ("5x4m3:2a3a3f2b31d", None, "a limit other than two"),
        ("5x4m2L:2a3a3f2b31d", None, "a ban on cycles"),
        ("4j:2f4_3f2,dbda_a_a_", None, "borders"),
        ("4j:2f4_3f2,dbda_a_a_a_", "sudoku", "jigsaw, but sudoku was asked for"),
        ("2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6e", None, "has 0 sums"),
        (f"3x3k:zzzc,{'a' * 64}{'_' * 17},45", None, "sums in this game ID"),
        ("7x7dn#1000", "galaxies", "random seed"),
        ("6x5:cWaBgBaWbBbWh", None, "does not name its game"),
        ("6x5:cWaBg", "masyu", "describes 13 places"),
    ],
)
def test_what_is_not_the_plain_genre_is_refused_by_name(text, genre, cause):
    with pytest.raises(deduce.PuzzleError, match=cause):
        deduce.load(text, genre=genre)


def test_paths_on_lines_of_their_own_are_not_run_together():
    assert len(deduce.load_all("mashu/6/5/0b0069i900\nslither/4/3/82a78b\n")) == 2


def test_boxes_of_an_unusual_shape_become_regions():
    regions = deduce.load("3x2:zj", genre="sudoku").to_dict()["regions"]
    assert regions == "A A B B C C\n" * 3 + "D D E E F F\n" * 3


def test_a_bad_link_in_a_list_costs_only_itself(cli):
    run = cli("rate", "-", "--json", stdin=f"{READ[0][0]}\n# two\n{SITE}slither/f/4/3/82a\n{READ[5][0]}\n")
    assert [record["status"] for record in run.records] == ["solved", "error", "solved"]
    assert "line 3" in run.err


@settings(derandomize=True, deadline=None, database=None, max_examples=500)
@given(st.sampled_from(READ), st.integers(0, 50), st.integers(0, 3), st.text("/?:#&%-._0179azZLx\n", max_size=3))
def test_a_damaged_link_is_read_or_refused_but_never_crashes(example, start, length, piece):
    text, genre, _ = example
    try:
        puzzles = deduce.load_all(f"{text[:start]}{piece}{text[start + length :]}\n", genre=genre)
    except deduce.PuzzleError:
        return
    assert all(deduce.load(puzzle.to_dict()).to_dict() == puzzle.to_dict() for puzzle in puzzles)
