"""Puzzles in the rule language, as people type them."""

import pytest
from harness.written import asked

import deduce

ROOMS = "A B B C\nA B B C\nA B B C\n"
AKARI = {"grid": "2 # .\n. . 0\n# . .\n"}
CIRCLES = {"grid": "w . b\n. . .\n. b .\n"}
KAKURO = {"grid": "# 3v 8v #\n4> . . 16v\n13> . . .\n# 10> . .\n"}
TENTS = {"grid": ". . . T\n. T . .\n. . . .\n", "top": [1, 0, 1, None], "left": [1, 1, None]}
TOWERS = {"grid": ". . .\n. . .\n2 . .\n", "top": [None, None, 3], "right": [3, None, None]}
ABC = {"size": [3, 3], "top": [None, 2, 1], "left": [1, None, None], "values": {"letters": 2}}
NONOGRAM = {"size": [3, 4], "top": [[1, 1], [1], [0], [3]], "left": [[2, 1], [1], [1, 1]]}
KENKEN = {"size": [3, 3], "marks": "1- 3x .\n. 7+ .\n3/ . .\n", "regions": "A B B\nA C C\nD D C\n"}
HEYAWAKE = {"grid": "2 0 . .\n. . . .\n. . . .\n", "regions": ROOMS}

TYPED = [
    ("akari", "2X.\n..0\nx..", AKARI),
    ("akari", "2#.\n..0\n#..", AKARI),
    ("akari", "+-------+\n| 2 ■ . |\n| . . 0 |\n| # . . |\n+-------+", AKARI),
    ("binairo", "0.1\n...\n.1.", CIRCLES),
    ("binairo", "1 0 2\n0 0 0\n0 2 0", CIRCLES),
    ("yin-yang", "○ - ●\n- - -\n- B -", CIRCLES),
    ("nurikabe", "2 3\n1 0 0\n0 0 12", {"grid": "1 . .\n. . 12\n"}),
    ("nurikabe", "[[1,0],[0,0],[0,0],[0,3]]", {"grid": "1 .\n. .\n. .\n. 3\n"}),
    ("nurimisaki", "o..\n..3", {"grid": "? . .\n. . 3\n"}),
    ("minesweeper", "3 mines\n0..\n..2", {"grid": "0 . .\n. . 2\n", "values": {"mines": 3}}),
    ("simple-loop", "X..\n...", {"grid": "# . .\n. . .\n"}),
    ("tapa", "13 . 1/1\n. ?? 1,2", {"grid": "1,3 . 1,1\n. ?,? 1,2\n"}),
    ("yajilin", "→2 . 1D\nx 0u .", {"grid": "2> . 1v\n? 0^ .\n"}),
    ("yajilin", "2>.1v\n?0^.", {"grid": "2> . 1v\n? 0^ .\n"}),
    ("kakuro", "X 3\\ 8\\0 \\\n\\4 . . 16\\-\n\\13 0 0 0\n# -\\10 _ _", KAKURO),
    ("kakuro", "X,3\\,8\\,X\n\\4,,,16\\\n\\13,,,\nX,\\10,,", KAKURO),
    ("tents", "  1 0 1 .\n1 . . . T\n1 . T . .\n. . . . .", TENTS),
    ("tents", "1 0 1 .\n1 . . . T\n1 . T . .\n. . . . .", TENTS),
    ("tents", "  1 0 1\n1 . . . T\n1 . T . .\n  . . . .", TENTS),
    ("tents", "  101.\n1 ...T\n1 .t..\n. ....", TENTS),
    ("tents", ",1,0,1,\n1,,,,T\n1,,T,,\n,,,,", TENTS),
    ("tents", "...T\n.T..\n....\ncolumns: 1 0 1 -\nrows: 1, 1, .", TENTS),
    ("tents", ". T 1\n. . 0\n1 0", {"grid": ". T\n. .\n", "bottom": [1, 0], "right": [1, 0]}),
    ("towers", ". . . 3 .\n. . . . 3\n. . . . .\n. 2 . . .\n. . . . .", TOWERS),
    ("towers", "  . . 3\n. . . . 3\n. . . . .\n. 2 . . .\n  . . .", TOWERS),
    ("towers", "      3\n+-------+\n| . . . | 3\n| . . . |\n| 2 . . |\n+-------+", TOWERS),
    ("towers", "0 0 0 3 0\n0 0 0 0 3\n0 0 0 0 0\n0 2 0 0 0\n0 0 0 0 0", TOWERS),
    ("easy-as-abc", "(A-B)\n    B A\nA . . .\n  . . .\n  . . .", ABC),
    ("easy-as-abc", "letters: 2\ntop: . b a\nleft: a . .", ABC),
    ("nonogram", "    1\n    1 1 0 3\n2 1 . . . .\n  1 . . . .\n1 1 . . . .", NONOGRAM),
    ("nonogram", "1,1 1 0 3\n2 1 ....\n1 ....\n1 1 ....", NONOGRAM),
    ("nonogram", ",,1,,,\n,,1,1,,3\n2,1,,,,\n,1,,,,\n1,1,,,,", NONOGRAM),
    ("nonogram", "rows\n2,1\n1\n1 1\n\ncolumns\n1 1\n1\n0\n3", NONOGRAM),
    ("nonogram", "Rows: 2 1 / 1 / 1 1\nColumns: 1 1, 1, 0, 3", NONOGRAM),
    ("nonogram", "left: [[2, 1], [1], [1, 1]]\ntop: [[1, 1], [1], [0], [3]]", NONOGRAM),
    ("kenken", "1- 3* .\n. 7+ .\n3÷ . .\n\nABB\nACC\nDDC", KENKEN),
    ("kenken", "ABB\nACC\nDDC\nA=1-, B=3×\nC: 7+\nD: 3/", KENKEN),
    ("heyawake", "20..\n....\n....\n\n" + ROOMS, HEYAWAKE),
    ("heyawake", ROOMS + "2 0 . .\n. . . .\n. . . .", HEYAWAKE),
    ("heyawake", "20..\n....\n....\nRegions:\nABBC\nABBC\nABBC", HEYAWAKE),
    ("country-road", ROOMS, {"size": [3, 4], "regions": ROOMS}),
    ("lits", "LITS\nABBC\nABBC\nABBC", {"title": "LITS", "size": [3, 4], "regions": ROOMS}),
    ("norinori", "ABA\nABA", {"size": [2, 3], "regions": "1 2 3\n1 2 3\n"}),
    ("star-battle", "stars: 2\n" + ROOMS, {"size": [3, 4], "regions": ROOMS, "values": {"stars": 2}}),
    ("suguru", "0 2\n0 0\n\n1 1\n2 2", {"grid": ". 2\n. .\n", "regions": "1 1\n2 2\n"}),
    ("ripple-effect", ",2\n,\n,\na,a\nb,b", {"grid": ". 2\n. .\n", "regions": "a a\nb b\n"}),
]


@pytest.mark.parametrize(("genre", "text", "fields"), TYPED)
def test_it_is_read(genre, text, fields):
    assert deduce.load(text + "\n", genre=genre).to_dict() == {"genre": genre, **fields}


def test_a_cage_with_no_operator_is_reported():
    assert "no operator" in deduce.load("3 .\n3+ .\n\nAA\nBB\n", genre="kenken").to_dict()["unread"]


@pytest.mark.parametrize(
    ("start", "filler", "genre"), [("", " ", "akari"), ("", "1", None), ("", "-", None), ("3:", " ", None)]
)
def test_a_very_long_line_is_refused(start, filler, genre):
    """A pattern that backtracks would take minutes over it."""
    with pytest.raises(deduce.PuzzleError, match="line 1"):
        deduce.load(start + filler * 100_000 + "q\n", genre=genre)


def test_clues_outside_do_not_stand_in_for_regions():
    with pytest.raises(deduce.PuzzleError, match="needs its regions"):
        deduce.load("top: 1 2\nleft: 1 2\n", **asked("aquarium"))


def test_a_number_that_is_assumed_is_said_to_be():
    puzzle = deduce.load("  D . . . .\n" + ". . . . . .\n" * 5, genre="easy-as-abc").to_dict()
    assert puzzle["values"] == {"letters": 4}
    assert "taken to be 4" in puzzle["note"]


@pytest.mark.parametrize(
    ("genre", "text", "cause"),
    [
        ("akari", "* . 1\n. . .", "line 1: r1c1 holds '\\*', which may be a wall"),
        ("akari", ". . 1\n. q .", "line 2: r2c2 holds 'q'"),
        ("nurikabe", "1,NaN,\n,,\n,,2", "line 1: r1c2 holds 'NaN'"),
        ("yajilin", ". . .\n. 2 .", "line 2: r2c2 holds '2', but a number needs a direction"),
        ("heyawake", "2 . .\n. . .", "needs its regions"),
        ("heyawake", "2 . .\n. . .\n\nA B\nA B", "line 4: the grid is 2x3, but its regions are 2x2"),
        ("lits", "AABB\nAAB\nAABB\nAABB", "line 2: row 2 of the regions has three cells"),
        ("kenken", "AA\nBB\nA=3+\nC=3+", "line 4: there is no region 'C'"),
        ("nonogram", "1 1\n2\n\n1\n2\n1", "which for columns"),
        ("nonogram", "rows:\n1\n1\n", "both the rows and the columns"),
        ("tents", "  1 0\n1 . T\n0 . . . .", "can't be told"),
        ("tents", ". T\n. .\ntop: 1 one", "line 3: 'one' is not a clue"),
        ("towers", "  1 2\n1 . q\n2 . .", "line 2: 'q' is neither"),
    ],
)
def test_a_fault_is_named(genre, text, cause):
    with pytest.raises(deduce.PuzzleError, match=cause):
        deduce.load(text + "\n", genre=genre)
