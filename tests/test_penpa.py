"""Everything on a Penpa+ board is read, harmless or reported."""

import json

import pytest

import deduce
from deduce.formats.packing import deflated, inflated
from deduce.formats.penpa.points import Points

SUDOKU = {"genre": "sudoku", "grid": ". 1 . .\n. . 2 .\n. 3 . .\n. . 3 .\n"}
BOARDS = {
    "sudoku": SUDOKU,
    "killer": {**SUDOKU, "genre": "killer", "cages": [{"sum": 4, "cells": ["r1c1", "r1c2"]}]},
    "masyu": {"genre": "masyu", "grid": ". w . .\n. . . .\n. . . .\n. . . b\n"},
    "hashi": {"genre": "hashi", "grid": ". 1 . 1\n. . . .\n. . . .\n. . . .\n"},
    "slitherlink": {**SUDOKU, "genre": "slitherlink"},
    "galaxies": {"genre": "galaxies", "size": [4, 4], "centres": ["r2.5c2.5"]},
}
POINTS = Points(4, 4)
FIRST = POINTS.point((0, 0))
INNER = 4 * (POINTS.each_kind + FIRST)


def edge(start, end):
    return f"{POINTS.point(start)},{POINTS.point(end)}"


def load(genre, things=(), later_lines=(), header=""):
    site, _, payload = deduce.convert(BOARDS[genre], "penpa").partition("&p=")
    lines = inflated(payload).split("\n")
    layer = json.loads(lines[3])
    for kind, more in dict(things).items():
        layer[kind] = layer.get(kind, {}) | more if isinstance(more, dict) else more
    lines[0] += header
    lines[3] = json.dumps(layer)
    lines += [dict(later_lines).get(number, "x") for number in range(len(lines), 18)]
    return deduce.load(f"{site}&p={deflated(chr(10).join(lines))}", genre=genre).to_dict()


@pytest.mark.parametrize(
    ("genre", "things", "token"),
    [
        ("hashi", {"number": {FIRST: [" ", 6, "1"]}}, "?"),
        ("masyu", {"number": {FIRST: [" ", 6, "1"]}}, "w"),
        ("masyu", {"number": {FIRST: ["", 7, "1"]}}, "b"),
        ("masyu", {"symbol": {f"{FIRST}E": [8, "circle_M", 1]}}, "w"),
        ("slitherlink", {"number": {FIRST: ["?", 1, "1"]}}, "."),
        ("sudoku", {"number": {f"{FIRST}E": ["3", 1, "1"]}}, "3"),
        ("sudoku", {"number": {FIRST: [[0, 0, 1, 0, 0, 0, 0, 0, 0], 1, "7"]}}, "3"),
        ("sudoku", {"number": {FIRST: ["", 1, "1"]}, "killercages": [[]], "numberS": {INNER: [" ", 1]}}, "."),
    ],
)
def test_a_clue_is_read_however_it_was_drawn(genre, things, token):
    puzzle = load(genre, things)
    assert puzzle["grid"][0] == token
    assert "unread" not in puzzle


@pytest.mark.parametrize("mark", [[[0, 0, 1, 1, 0, 0, 0, 0, 0], 1, "7"], ["34", 1, "5"], ["34", 1, "6"]])
def test_pencil_marks_are_no_givens(mark):
    puzzle = load("sudoku", {"number": {FIRST: mark}})
    assert puzzle["grid"] == SUDOKU["grid"]
    assert puzzle["candidates"].startswith("34 .")
    assert "pencil marks" in puzzle["unread"]


@pytest.mark.parametrize(
    ("genre", "things", "named"),
    [
        *(("masyu", {"symbol": {FIRST: [grey, "circle_L", 1]}}, "neither white nor black") for grey in (3, 5, 9)),
        *((genre, {"lineE": {edge((-1, 1), (1, 1)): 21}}, "edge lines") for genre in BOARDS),
        *((genre, {"lineE": {edge((-1, -1), (1, 1)): 12}}, "edge lines") for genre in BOARDS),
        *((genre, {"surface": {FIRST: 1}}, "shading") for genre in BOARDS),
        ("sudoku", {"lineE": {edge((-1, 3), (1, 3)): 21}}, "several styles"),
        ("sudoku", {"lineE": {edge((-1, 1), (1, 1)): 2, edge((1, 1), (3, 1)): 2}}, "edge lines"),
        ("slitherlink", {"lineE": {edge((-1, -1), (-1, 1)): 2}}, "edge lines"),
        ("slitherlink", {"lineE": {POINTS.point((0, 1)): 98}}, "edge lines"),
        ("slitherlink", {"symbol": {FIRST: [1, "circle_L", 1]}}, "circles"),
        ("sudoku", {"number": {FIRST: [" ", 6, "1"]}}, "circles"),
        ("sudoku", {"number": {FIRST + 1: ["1", 6, "1"]}}, "circles"),
        ("sudoku", {"number": {FIRST + 1: ["1", 10, "1"]}}, "colours"),
        ("sudoku", {"number": {FIRST: ["3_2", 1, "2"]}}, "numbers"),
        ("sudoku", {"number": {f"{POINTS.point((0, 1))}E": ["5", 5, "6"]}}, "numbers"),
        ("sudoku", {"deletelineE": {edge((-1, 1), (1, 1)): 1}}, "erased borders"),
        ("sudoku", {"novelty": [1]}, "'novelty'"),
        ("killer", {"numberS": {INNER + 3: ["7", 1]}}, "small numbers"),
        ("killer", {"cage": {f"{INNER + 8},{INNER + 9}": 10}}, "cage outlines"),
        ("galaxies", {"number": {FIRST: ["4", 1, "1"]}}, "numbers"),
    ],
)
def test_what_the_genre_has_no_use_for_is_reported(genre, things, named):
    puzzle = load(genre, things)
    assert named in puzzle.pop("unread")
    assert puzzle == BOARDS[genre]


def test_the_diagonals_of_its_sudoku_board_are_read():
    falling = {edge((at - 1, at - 1), (at + 1, at + 1)): 12 for at in (0, 2, 4, 6)}
    rising = {edge((at - 1, 7 - at), (at + 1, 5 - at)): 12 for at in (0, 2, 4, 6)}
    assert load("sudoku", {"lineE": rising}) == {**SUDOKU, "diagonals": ["rising"]}
    assert load("sudoku", {"lineE": falling | rising}) == {**SUDOKU, "diagonals": ["falling", "rising"]}


def test_what_lies_outside_the_question_layer_is_reported():
    def background(url):
        return "," + deflated(json.dumps({"url": url})).replace("z", "zZ")

    assert load("masyu", later_lines={14: json.dumps({"symbol": {FIRST: "#000"}})})["unread"] == "custom colours"
    assert load("sudoku", later_lines={17: '["classic","anti-knight"]'})["unread"] == "the tag 'anti-knight'"
    assert load("sudoku", header=background("clues.png"))["unread"] == "a background image"
    assert load("sudoku", later_lines={14: "{zR:{z_:[]},zY:{}}", 17: "[]"}, header=background(None)) == SUDOKU
