"""How puzzles in the rule language look, and how a player's marks get into them."""

import json
from xml.etree import ElementTree

import pytest

import deduce
from deduce.drawing.sheet import Sheet
from deduce.drawing.svg.scene import Scene
from deduce.drawing.text.draw import draw, legend
from deduce.explain.figures import Figure
from deduce.formats.progress import with_progress
from deduce.formats.sources import Document
from deduce.output.converting import converted
from deduce.rulebook.game import Game
from deduce.rulebook.progress import read_said
from deduce.web.actions import act


def rule(each, must):
    return {"say": "It holds.", "each": each, "must": must}


AKARI = {"genre": "akari", "grid": "# . .\n# 1 .\n# . ."}
NONOGRAM = {"genre": "nonogram", "top": [[1, 1], 1, 2], "left": [1, 1, 3]}
KAKURO = {"genre": "kakuro", "grid": "# 4v 3v\n3> . .\n4> . ."}
ABC = {"genre": "easy-as-abc", "size": [3, 3], "values": {"letters": 2}, "right": [1, None, None]}
EVERYTHING = {
    "ruleset": {
        "name": "</title><b>[red]",
        "cells": ["red", "cat", "dog", "empty"],
        "digits": 3,
        "blanks": True,
        "symbols": {"cat": "<", "smile": "😀", "amp": "&"},
        "drawing": {"dog": "brown triangle"},
        "rules": [
            rule("path(snake)", "head.digit <= tail.digit"),
            rule("pair(white)", "head.digit != tail.digit"),
            rule("corner", "count(red, cells) == number"),
            rule("outside", "count(cat, ahead) == number"),
            rule("smile or amp", "not dog"),
        ],
    },
    "grid": "< . 😀\n. 2 .\n& . .",
    "corners": ". . . .\n. 1 . .\n. . . .\n. . . 0",
    "bottom": [1, None, "?"],
    "paths": {"snake": ["r1c2 r2c2 r3c3", "r2c1 r1c3"], "white": ["r3c1 r3c2"]},
}


def game_of(puzzle, progress=""):
    return Game(with_progress(deduce.load(puzzle), Document(progress)))


def lines_of(game, plain_ascii=False, room=80):
    return [line.plain for line in draw(Sheet(game).plain(), room, plain_ascii)]


def marks_of(game):
    return [game.model.spell(fact) for fact in game.marks]


def test_a_nonogram_has_its_clues_against_the_frame():
    assert lines_of(game_of(NONOGRAM, "#x.\n...\n###")) == [
        "       c1 c2 c3",
        "        1",
        "        1  1  2",
        "      ┌─────────┐",
        "r1  1 │███ •  · │",
        "r2  1 │ ·  ·  · │",
        "r3  3 │█████████│",
        "      └─────────┘",
    ]


def test_each_panel_of_a_wide_board_repeats_the_rows_clues():
    lines = lines_of(game_of({"genre": "nonogram", "top": [1] * 30, "left": [[7, 23], 0]}), room=50)
    assert max(map(len, lines)) <= 50
    assert sum(line.startswith("r1  7 23") for line in lines) == 3


def test_a_kakuro_clue_is_split():
    assert "4\\" in lines_of(game_of(KAKURO))[2]
    assert "\\3" in lines_of(game_of(KAKURO))[3]


def test_no_two_things_look_alike_and_ascii_is_ascii():
    game = game_of(EVERYTHING, "cell:r2c1=red cell:r2c3=dog cell:r3c3<>red r3c2=0")
    picture = Sheet(game).plain()
    words = list(legend(picture, plain_ascii=True))
    assert "".join([*lines_of(game, plain_ascii=True), *words]).isascii()
    signs = [entry.split()[0] for entry in words[0].removeprefix("Key: ").split(", ")]
    assert len(set(signs)) == len(signs) == 7
    assert "In order, snake paths join r2c1-r1c3." in words


def test_a_users_text_stays_text_in_a_drawing():
    root = ElementTree.fromstring(converted(deduce.load(EVERYTHING), "svg")[0])
    assert {"&", "😀", "snake", "cat"} <= {element.text for element in root.iter()}


@pytest.mark.parametrize("clue", ["bottom c1", "r1.5c1.5", "snake path 1", "white path 1"])
def test_a_figure_marks_the_clues_that_are_in_no_cell(clue):
    game = game_of(EVERYTHING)
    scene, figure = Scene(game), Figure(clues=[clue])
    assert scene.svg(scene.drawn(figure), "") != scene.svg(scene.plain(), "")
    assert any("cyan" in str(span.style) for line in draw(scene.sheet.showing(figure), 80) for span in line.spans)


@pytest.mark.parametrize("puzzle", [AKARI, NONOGRAM, KAKURO, ABC, EVERYTHING])
def test_converting_loses_nothing_or_refuses(puzzle):
    loaded = deduce.load(puzzle)
    for to in ("yaml", "json"):
        again = deduce.load(converted(loaded, to)[0]).to_dict()
        assert converted(deduce.load(again), "svg") == converted(loaded, "svg")
        assert {**again, "ruleset": None} == {**loaded.to_dict(), "ruleset": None}
    with pytest.raises(deduce.PuzzleError, match="fpuzzles can't hold"):
        converted(loaded, "fpuzzles")


@pytest.mark.parametrize(
    ("puzzle", "typed", "marks"),
    [
        (AKARI, "# so far\n# * x\n# 1 .\n# . .", ["cell:r1c2=bulb", "cell:r1c3=empty"]),
        (AKARI, 'sep=,\n"#","bulb",""\n#, 1, \n#,,', ["cell:r1c2=bulb"]),
        (AKARI, "#..\n#1b\n#..", ["cell:r2c3=bulb"]),
        (NONOGRAM, "#\t\t\n\t\t\n\t\twhite", ["cell:r1c1=shaded", "cell:r3c3=white"]),
        ({"genre": "hitori", "grid": "1 1\n2 1"}, "1 1#\n2o 1", ["cell:r1c2=shaded", "cell:r2c1=white"]),
        (KAKURO, "# # #\n3> 1 0\n# . .", ["r2c2=1"]),
        (ABC, "0 x 1\n- . .\n. . .", ["r1c1=0", "r1c2=0", "r1c3=1", "r2c1=0"]),
        (EVERYTHING, ". 3r .\n. 2dog .\n&1 . .", ["r1c2=3", "cell:r1c2=red", "cell:r2c2=dog", "r3c1=1"]),
    ],
)
def test_a_typed_grid_is_progress(puzzle, typed, marks):
    assert marks_of(game_of(puzzle, typed)) == marks


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("# q .\n# 1 .\n# . .", "line 1: r1c2 holds 'q', but a cell must be '\\*' for bulb"),
        ("# . .\n# * .\n# . .", "line 2: r2c2 holds '\\*', but that cell takes no mark"),
        ("# . .\n# 1 .", "this has two rows, but the puzzle has three"),
        ("cell:r2c2=bulb", "not a mark that this puzzle can have"),
    ],
)
def test_faulty_progress_is_named(typed, cause):
    with pytest.raises(deduce.PuzzleError, match=cause):
        game_of(AKARI, typed)


@pytest.mark.parametrize(
    "text", ["# . .\n# 1 .\n# . .", "# by me\n#..\n#1.\n#..", "Lamps\n#,,\n#,1,\n#,,", "#, , \n#, 1, \n#, , "]
)
def test_a_bare_grids_rows_may_start_with_a_wall(text):
    assert deduce.load(text, genre="akari").to_dict()["grid"] == "# . .\n# 1 .\n# . .\n"


def test_a_drawing_key_is_checked():
    rules = {**EVERYTHING["ruleset"], "drawing": {"dog": "brown triangel"}}
    with pytest.raises(deduce.PuzzleError, match="did you mean 'triangle'"):
        deduce.load({**EVERYTHING, "ruleset": rules})


def test_the_page_offers_no_mark_in_a_hole_and_needs_no_dots_to_finish():
    opened = act("open", {"text": json.dumps({"genre": "akari", "grid": ". 2\n# ."})})
    assert [target["place"] for target in opened["targets"]] == ["cell:r1c1", "cell:r2c2"]
    marks = ["cell:r1c1=bulb", "cell:r2c2=bulb"]
    assert act("draw", {"puzzle": opened["puzzle"], "marks": marks})["isSolved"]


@pytest.mark.parametrize(
    ("said", "facts"),
    [
        ("r1c2 is a bulb.", ["cell:r1c2=bulb"]),
        ("r1c2", ["cell:r1c2=bulb"]),
        ("r1c2 and r3c3 are bulbs, and r1c3 x", ["cell:r1c2=bulb", "cell:r3c3=bulb", "cell:r1c3=empty"]),
        ("r1c2 can't be a bulb", ["cell:r1c2<>bulb"]),
    ],
)
def test_an_answer_may_be_typed_as_a_step_says_it(said, facts):
    game = game_of(AKARI)
    assert [game.model.spell(fact) for fact in read_said(game.board, said)] == facts
