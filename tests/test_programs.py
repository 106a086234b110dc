"""What other programs save is read, or refused with its true cause."""

import json

import pytest

import deduce
from deduce.formats import streams

LINE = deduce.convert("sudoku-easy", "line")
GAME = f'<game data="{LINE.replace(".", "0")}" />\n'
SAVED = (
    "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :7:Bridges\n"
    "PARAMS  :5:9x9m2\nCPARAMS :5:3x3m2\nDESC    :5:2a1c1b\nNSTATES :1:1\n"
)
HASHI = "2 . 1\n. . .\n1 . .\n"


@pytest.mark.parametrize("read_whole", [100, 100_000])
def test_opensudoku(read_whole, tmp_path, monkeypatch):
    monkeypatch.setattr(streams, "_READ_WHOLE", read_whole)
    (path := tmp_path / "p").write_text(f'<?xml version="1.0"?>\n<opensudoku>\n<name>A</name>\n{GAME * 3}</opensudoku>')
    assert [deduce.convert(puzzle, "line") for puzzle in deduce.load_all(path)] == [LINE] * 3


def test_a_saved_game_gives_its_puzzle_and_says_that_moves_are_left():
    assert deduce.load(SAVED).to_dict() == {"genre": "hashi", "grid": HASHI}
    assert "moves" in deduce.load(SAVED + "MOVE    :10:L0,0,2,0,1\n").to_dict()["note"]


@pytest.mark.parametrize(
    ("text", "genre", "grid"),
    [
        ("[[2, 0, 1], [0, 0, 0], [1, 0, 0]]", "hashi", HASHI),
        ("201\n000\n100\n", "hashi", HASHI),
        ("2,0,1\n0,0,0\n1,0,0\n", "hashi", HASHI),
        ("2,0,1\n,,\n1,0,0\n".replace("0", ""), "hashi", HASHI),
        ("w 0\n0 b\n", "masyu", "w .\n. b\n"),
        ("[[0, -1], [-1, 3]]", "slitherlink", "0 .\n. 3\n"),
    ],
)
def test_a_number_that_no_clue_can_be_is_a_blank(text, genre, grid):
    assert deduce.load(text, genre=genre).to_dict()["grid"] == grid


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('<?xml version="1.0"?>\n<ksudoku></ksudoku>', "XML or HTML of the kind 'ksudoku'"),
        ("<!DOCTYPE html>\n<p>1 2 3", "XML or HTML of the kind 'html'"),
        (f"<opensudoku>\n{GAME}", "not valid XML"),
        ("<opensudoku>\n</opensudoku>", "no game"),
        (SAVED.replace("Bridges", "Mosaic"), "a saved game of 'Mosaic'"),
        (SAVED.partition("DESC")[0], "cut short"),
        ("pzprv3\nslither\n2\n2\n. 3\n. .\n", "pzprv3"),
        ("genre: masyu\ngrid: |\n  0 .\n  . b\n", "r1c1 holds '0'"),
        (json.dumps({"format": 1, "id": "a", "status": "not-found", "nearest": {}}), "its status is 'not-found'"),
        (json.dumps(deduce.rate("sudoku-4x4").to_dict()), "holds no puzzle"),
        (f"genre: sudoku\ngrid: '{LINE}'\nqqq: 1\n", "the choices are .*thermometers"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_the_true_cause(text, cause):
    with pytest.raises(deduce.PuzzleError, match=cause):
        deduce.load_all(text)
