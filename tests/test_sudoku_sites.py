"""f-puzzles, SudokuPad and packed links: nothing in them is lost in silence, and nothing we write is hidden."""

import json

import pytest

import deduce
from deduce.formats.packing import from_lz_string, to_lz_string

ROWS = [".1..", "..2.", ".3..", "..3."]
PLAIN = {"genre": "sudoku", "grid": "".join(" ".join(row) + "\n" for row in ROWS)}
LINE = ["R1C1", "R2C1", "R3C1"]


def f_puzzles(first=(), **more):
    grid = [[{} if token == "." else {"value": int(token), "given": True} for token in row] for row in ROWS]
    grid[0][0] = dict(first)
    return deduce.load(json.dumps({"size": 4, "grid": grid, **more})).to_dict()


def pad(first=(), margin=0, **more):
    cells = [[{} for _ in range(4 + margin)] for _ in range(4 + margin)]
    regions = [[] for _ in range(4)]
    for row, tokens in enumerate(ROWS):
        for column, token in enumerate(tokens):
            regions[row // 2 * 2 + column // 2].append([row + margin, column + margin])
            if token != ".":
                cells[row + margin][column + margin] = {"value": int(token)}
    cells[0][0] = dict(first)
    data = {"id": "p", "cellSize": 50, "cells": cells, "regions": regions, **more}
    return deduce.load("https://sudokupad.app/scl" + to_lz_string(data)).to_dict()


def written(**fields):
    return json.loads(from_lz_string(deduce.convert(PLAIN | fields, "fpuzzles").partition("=")[2]))


@pytest.mark.parametrize(
    ("read", "more"),
    [
        (f_puzzles, {"triggereffect": [{"trigger": {}}], "negative": ["foglight"], "activeConstraints": ["Renban"]}),
        (f_puzzles, {"metadata": {"msgcorrect": "Well done"}}),
        (f_puzzles, {"cage": [{"cells": ["R1C1"], "value": "FOW"}, {"cells": [], "value": "solution: 1234"}]}),
        (pad, {"foglight": [[0, 0]], "cages": [{"cells": [[0, at] for at in range(4)], "hidden": True}]}),
        (pad, {"margin": 1}),
    ],
)
def test_what_is_harmless_is_passed_over(read, more):
    assert read(**more) == PLAIN


@pytest.mark.parametrize(
    ("read", "more", "named"),
    [
        (f_puzzles, {"cage": [{"cells": [], "value": "rules: No two\nalike."}]}, "rules in words"),
        (f_puzzles, {"metadata": {"rules": "Normal sudoku rules apply. So do others."}}, "rules in words"),
        (f_puzzles, {"metadata": {"norowcol": True}}, "'norowcol'"),
        (f_puzzles, {"text": [{"cells": ["R1C1"], "value": "sum: 5"}]}, "drawings"),
        (f_puzzles, {"line": [{"lines": [LINE], "isNewConstraint": True}]}, "drawings"),
        (
            f_puzzles,
            {"line": [{"lines": [LINE], "fromConstraint": "Nabner"}], "renban": [{"lines": [LINE]}]},
            "drawings",
        ),
        (
            f_puzzles,
            {"line": [{"lines": [LINE], "fromConstraint": True}], "renban": [{"lines": [LINE[1:]]}]},
            "drawings",
        ),
        (f_puzzles, {"renban": [{"lines": [LINE], "value": "2"}]}, "'value' of a clue in 'renban'"),
        (f_puzzles, {"arrow": [{"cells": ["R1C1"], "lines": []}]}, "unfinished clue in 'arrow'"),
        (f_puzzles, {"killercage": [{"cells": LINE, "value": "<9"}]}, "labels that are not numbers"),
        (f_puzzles, {"first": {"cornerPencilMarks": [3]}}, "corner pencil marks"),
        (f_puzzles, {"first": {"centerPencilMarks": ["A"]}}, "pencil marks that are not digits"),
        (pad, {"global": ["antiqueen"]}, "'antiqueen'"),
        (pad, {"global": ["nonconsecutive"], "overlays": [{"center": [1, 0.5]}]}, "'nonconsecutive'"),
        (pad, {"novelty": 1}, "'novelty'"),
        (pad, {"first": {"colour": "red"}}, "'colour'"),
        (pad, {"first": {"value": 12}, "margin": 1}, "outside the grid"),
        (pad, {"cages": [{"value": "Even digits are lies"}]}, "drawings"),
        (pad, {"cages": [{"value": "rules: One."}, {"value": "rules: Two."}]}, "rules in words"),
    ],
)
def test_what_is_not_read_is_reported(read, more, named):
    assert named in read(**more)["unread"]


@pytest.mark.parametrize(
    ("read", "more", "fields"),
    [
        (pad, {"global": ["nonconsecutive", "antixv"]}, {"non-consecutive": True, "negative": ["xv"]}),
        (pad, {"global": ["antiking", "disjoint"]}, {"anti-king": True, "disjoint-groups": True}),
        (pad, {"margin": 1, "cages": [{"cells": [[1, 1]], "value": 3}]}, {"cages": [{"sum": 3, "cells": ["r1c1"]}]}),
        (pad, {"first": {"centremarks": [3, 4]}}, {"candidates": "34 . . .\n" + ". . . .\n" * 3}),
        (f_puzzles, {"first": {"centerPencilMarks": [3, 4]}}, {"candidates": "34 . . .\n" + ". . . .\n" * 3}),
        (f_puzzles, {"metadata": {"antiknight": True, "title": "T"}}, {"anti-knight": True, "title": "T"}),
        (f_puzzles, {"ruleset": "Normal sudoku rules apply."}, {"note": "Normal sudoku rules apply."}),
        (
            f_puzzles,
            {"killercage": [{"cells": ["R1C1", "R2C1"]}, {"cells": ["R1C1"], "value": "3"}]},
            {"cages": [{"sum": 3, "cells": ["r1c1"]}], "extra-regions": [{"cells": ["r1c1", "r2c1"]}]},
        ),
    ],
)
def test_it_is_read(read, more, fields):
    assert read(**more) == PLAIN | fields


@pytest.mark.parametrize(
    ("fields", "layer", "name", "places"),
    [
        ({"column-indexers": ["r1c1", "r2c1"]}, "cage", "Column Indexer", [["R1C1", "R2C1"]]),
        ({"allowed": {"r1c1": 34}}, "text", "Given Pencil Marks", [["R1C1"]]),
        ({"slow-thermometers": [LINE]}, "circle", "Slow Thermometer", [["R1C1"]]),
        ({"double-arrows": [LINE]}, "circle", "Double Arrow", [["R1C1"], ["R3C1"]]),
        ({"lockouts": [LINE]}, "rectangle", "Lockout", [["R1C1"], ["R3C1"]]),
        ({"whispers": [{"cells": LINE, "value": 3}]}, "text", "German Whispers", [["R1C1", "R2C1"]]),
        ({"x-sums": [{"at": "top c1", "value": 6}]}, "text", "X Sum", [["R0C1"], ["R0C1"]]),
    ],
)
def test_a_newer_rule_is_drawn_under_its_name(fields, layer, name, places):
    drawings = written(**fields)[layer]
    assert [drawing["cells"] for drawing in drawings] == places
    assert {drawing["fromConstraint"] for drawing in drawings} == {name}


def test_the_rules_are_written_beside_a_note():
    fields = {"note": "For a friend", "non-consecutive": True, "renbans": [LINE], "candidates": "34" + " ." * 15}
    data = written(**fields)
    assert data["ruleset"].startswith("For a friend\n")
    assert "not consecutive" in data["ruleset"]
    assert "renban (pink)" in data["ruleset"]
    assert data["grid"][0][0] == {"centerPencilMarks": [3, 4]}
    assert deduce.load(json.dumps(data)).to_dict()["note"] == "For a friend"


@pytest.mark.parametrize("to", ["yaml", "json", "line", "puzzlink", "fpuzzles", "sudokupad", "penpa", "svg"])
def test_convert_warns_of_what_was_not_read(cli, to):
    assert "has drawings, which" in cli("convert", json.dumps(PLAIN | {"unread": "drawings"}), "--to", to).err
    assert not cli("convert", json.dumps(PLAIN), "--to", to).err


WIKI = "https://www.sudokuwiki.org/"


@pytest.mark.parametrize("code", ["0h040q" + "vu" * 78, "S9B040b0v" + "ep" * 78])
def test_a_packed_sudokuwiki_link_keeps_givens_entries_and_candidates_apart(code):
    puzzle = deduce.load(f"{WIKI}sudoku.htm?bd={code}").to_dict()
    assert puzzle["grid"].split() == ["4", *"." * 80]
    assert puzzle["entries"].split() == [".", "2", *"." * 79]
    assert puzzle["candidates"].split()[:4] == [".", ".", "134", "123456789"]


def test_a_sudoku_exchange_link_is_unpacked():
    puzzle = deduce.load("https://sudokuexchange.com/play/?s=1M" + "o" * 12 + "j&d=2").to_dict()
    assert "".join(puzzle["grid"].split()) == "12" + "." * 74 + "5...."


def test_the_page_of_a_sudokuwiki_link_gives_its_rules():
    assert deduce.load(f"{WIKI}SudokuX.aspx?bd={'0' * 81}").to_dict()["diagonals"] == ["falling", "rising"]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (f"{WIKI}jigsaw.aspx?shape=1&bd={'0' * 81}", "'jigsaw' solver"),
        (f"{WIKI}sudoku.htm?bd=S9B0102", "cut short"),
        ("https://sudokuexchange.com/play/?s=1M", "4 cells"),
    ],
)
def test_a_packed_link_is_refused_with_its_cause(link, cause):
    with pytest.raises(deduce.PuzzleError, match=cause):
        deduce.load(link)
