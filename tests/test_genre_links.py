"""The genres of the rule language as puzz.link URLs, Tatham's game IDs and Penpa+ pictures."""

import json
from contextlib import suppress

import pytest

import deduce
from deduce.formats.packing import deflated
from deduce.formats.penpa.points import Points

SITE = "https://puzz.link/p?"
TOWERS = {"grid": ". . ./. . ./2 . .", "top": [None, None, 3], "right": [3, None, None]}
NONOGRAM = {"size": [3, 4], "top": [[1, 1], [1], [0], [3]], "left": [[2, 1], [1], [1, 1]]}
ROOMS = {"size": [3, 4], "regions": "1 1 1 2/1 1 1 2/3 3 1 1"}
ABC = {"size": [3, 3], "top": [None, 2, 1], "left": [1, None, None], "values": {"letters": 2}}
STARS = {"size": [4, 4], "regions": "1 1 1 1/2 1 1 3/4 4 4 3/4 4 4 3", "values": {"stars": 1}}
KENKEN = {"size": [3, 3], "regions": "1 2 2/1 3 3/4 4 3", "marks": "1- 3x ./. 7+ ./3x . ."}
NUMBERED_ROOMS = {"grid": "2 0 . ./. . . ./. . . .", "regions": "1 2 2 3/1 2 2 3/1 2 2 3"}

LINKS = [
    ("nurikabe/4/3/1m.g3g", "nurikabe", {"grid": "1 . . ./. . . ./? . 3 ."}),
    ("nurimisaki/2/2/.h2", "nurimisaki", {"grid": "? ./. 2"}),
    ("cave/2/2/-10+100h", "cave", {"grid": "16 256/. ."}),
    ("kurodoko/2/2/2i", "kurodoko", {"grid": "2 ./. ."}),
    ("mines/2/2/0i", "minesweeper", {"grid": "0 ./. ."}),
    ("akari/4/3/g.hcia", "akari", {"grid": ". # . ./2 . . ./. . 0 ."}),
    ("simpleloop/4/3/028", "simple-loop", {"grid": ". . . ./. . . ./# . . #"}),
    ("yinyang/3/3/02j", "yin-yang", {"grid": ". . ./. . b/b . w"}),
    ("norinori/4/3/4k1k", "norinori", ROOMS),
    ("lits/4/3/4k1k", "lits", ROOMS),
    ("starbattle/4/4/1/2i8jo0", "star-battle", STARS),
    ("heyawake/4/3/mq0020g", "heyawake", NUMBERED_ROOMS),
    ("country/4/3/mq0020g", "country-road", NUMBERED_ROOMS),
    ("ripple/3/2/i8i3g1", "ripple-effect", {"grid": ". . ./3 . 1", "regions": "1 2 2/1 1 2"}),
    (
        "tents/4/3/101g11gk16",
        "tents",
        {"grid": ". . . T/. T . ./. . . .", "top": [1, 0, 1, None], "left": [1, 1, None]},
    ),
    ("skyscrapers/3/3/h3l3hl2h", "towers", TOWERS),
    ("easyasabc/3/3/2/g21i1k", "easy-as-abc", ABC),
    ("hitori/3/3/131112323", "hitori", {"grid": "1 3 1/1 1 2/3 2 3"}),
    ("yajilin/4/3/e41f", "yajilin", {"grid": ". . . ./. 1> . ./. . . ."}),
    ("yajilin/2/2/0.710b", "yajilin", {"grid": "? 16v/. ."}),
    ("tapa/4/3/1jaal", "tapa", {"grid": "1 . . ./. 1,4 . ./. . . ."}),
    ("kakuro/3/3/lg0m0al384d", "kakuro", {"grid": "# 3v 8v #/4> . . 16v/13> . . ./# 10> . ."}),
    ("nonogram/4/3/111i3g121g11", "nonogram", NONOGRAM),
]
OTHER_SPELLINGS = [
    (SITE + "kakuro/3/3/lg-m-al384d", "kakuro", {"grid": "# 3v 8v #/4> . . 16v/13> . . ./# 10> . ."}),
    (SITE + "yajirin/b/2/2/1.c", "yajilin", {"grid": "? ./. ."}),
    (SITE + "lits/d/4/3/000100012200", "lits", ROOMS),
    (SITE + "hitori/2/2/%21-10/@someone", "hitori", {"grid": "? 2/1 36"}),
    (SITE + "norinori/2/2/g0", "norinori", {"size": [2, 2], "regions": "1 1/1 1"}),
    ("4x3b20s4d2:1cBd2b", "akari", {"grid": "1 . . ./# . . ./. 2 . ."}),
    ("https://example.org/range.html#4x3:b2b5_5b3b", "kurodoko", {"grid": ". . 2 ./. 5 5 ./. 3 . ."}),
    ("https://example.org/singles.html#2x2:1aA2", "hitori", {"grid": "1 10/36 2"}),
    ("3://3///////3//,f2b", "towers", TOWERS),
    ("2x2:_c,0,1,1,0", "tents", {"grid": "T ./. .", "top": [0, 1], "left": [1, 0]}),
    ("2x2u:Abb", "binairo", {"grid": "b ./w ."}),
    ("https://example.org/unruly.html#2x2:Abb", "binairo", {"grid": "b ./w .", "values": {"twins": 1}}),
    ("4x3:1.1/1//3/2.1/1/1.1", "nonogram", NONOGRAM),
    ("3:_aba_3a,s1m3a7m3", "kenken", KENKEN),
]


def keys(genre, fields):
    rows = {key: fields[key].replace("/", "\n") + "\n" for key in ("grid", "regions", "marks") if key in fields}
    return {"genre": genre, **fields, **rows}


@pytest.mark.parametrize(("path", "genre", "fields"), LINKS)
def test_a_link_is_read_and_written(path, genre, fields):
    puzzle = deduce.load(SITE + path)
    assert puzzle.to_dict() == keys(genre, fields)
    assert deduce.load(deduce.convert(puzzle, "puzzlink")).to_dict() == puzzle.to_dict()
    assert deduce.load(deduce.convert(puzzle, "penpa"), genre=genre).to_dict() == puzzle.to_dict()


@pytest.mark.parametrize(("text", "genre", "fields"), OTHER_SPELLINGS)
def test_other_spellings_and_game_ids_tell_their_genre(text, genre, fields):
    assert deduce.load(text).to_dict() == keys(genre, fields)


def test_a_link_that_is_cut_short_never_crashes():
    for text in [SITE + path for path, _, _ in LINKS] + [text for text, _, _ in OTHER_SPELLINGS]:
        for lost in (1, 2, 4):
            with suppress(deduce.PuzzleError):
                deduce.load(text[:-lost] + "\n")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("yajilin/ob/4/3/e41f", "every shaded cell lies outside the loop"),
        ("country/e/4/3/mq0020g", "the loop may miss regions"),
        ("heyawake/2/2/g0g", "between r1c1 and r1c2 with one region on both sides"),
        ("yajilin/4/3/e01f", "r2c2, a number with no arrow"),
        ("lits/4/3/4k1", "middle of its borders"),
        ("nurikabe/4/3/1-1", "middle of a clue"),
        ("nurikabe/4/3/1-1z", "character 4"),
        ("starbattle/4/4/2i8jo0", "the number of stars"),
        ("2x2:1/1/1/1,Ac", "given cells"),
        ("3:_aba_3a,s1m3a7", "three clues for four cages"),
        ("3:_aba_3a,s1m3d7m3", "needs two"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(text, cause):
    with pytest.raises(deduce.PuzzleError, match=cause):
        deduce.load(text)


@pytest.mark.parametrize(
    ("genre", "fields", "cause"),
    [
        ("minesweeper", {"grid": "1 ./. .", "values": {"mines": 1}}, "the number of mines"),
        ("tents", {"grid": "T ./. .", "right": [1, 0]}, "'right' clues"),
        ("akari", {"grid": "? ./. ."}, "'\\?' at r1c1"),
        ("lits", {"regions": "A B A/A B A"}, "in several pieces"),
        ("heyawake", {"grid": "1 1/. .", "regions": "A A/B B"}, "two numbers in one region"),
        ("nonogram", {"top": [1, None], "left": [1, 1]}, "the top of column 2"),
        ("kakuro", {"grid": ". 3</# #"}, "the white cell r1c1"),
        ("easy-as-abc", {"grid": "0 . ./. . ./. . ."}, "not a letter"),
        ("nurikabe", {"size": [2, 2], "marks": "1 ./. ."}, "'marks'"),
    ],
)
def test_what_cannot_be_written_is_refused_by_name(genre, fields, cause):
    with pytest.raises(deduce.PuzzleError, match=f"can't hold .*{cause}"):
        deduce.convert(keys(genre, fields), "puzzlink")


POINTS = Points(4, 4, 1, 1)
FIRST, SECOND, ABOVE = (POINTS.point(at) for at in ((0, 0), (0, 2), (-2, 0)))
BETWEEN = {f"{POINTS.point((y - 1, 1))},{POINTS.point((y + 1, 1))}": 2 for y in (0, 2)}
HALVES = {"regions": "1 2/1 2"}


def picture(tag, things):
    """Of a 2x2 board with a margin round it."""
    lines = ["square,4,4", "", "", json.dumps(things), "", json.dumps([FIRST, 1, 7, 1]), *[""] * 11, json.dumps([tag])]
    return "https://swaroopg92.github.io/penpa-edit/#m=solve&p=" + deflated("\n".join(lines))


@pytest.mark.parametrize(
    ("tag", "things", "genre", "fields"),
    [
        (
            "akari",
            {"surface": {FIRST: 4, SECOND: 4}, "number": {FIRST: [1, 7, "1"], SECOND: [" ", 7, "1"]}},
            "akari",
            {"grid": "1 #/. ."},
        ),
        ("yajilin", {"surface": {FIRST: 3}, "lineE": dict([*BETWEEN.items()][:1])}, "yajilin", {"grid": "? ./. ."}),
        ("skyscrapers", {"number": {ABOVE: ["2", 1, "1"]}}, "towers", {"size": [2, 2], "top": [2, None]}),
        (
            "starbattle",
            {"lineE": BETWEEN, "number": {ABOVE: ["2", 1, "1"]}, "symbol": {ABOVE + 1: [2, "star", 2]}},
            "star-battle",
            {"size": [2, 2], **HALVES, "values": {"stars": 2}},
        ),
        (
            "tomtom",
            {"lineE": BETWEEN, "numberS": {POINTS.inner_point((0, 0), 0): [" 2×", 1]}},
            "kenken",
            {"size": [2, 2], **HALVES, "marks": "2x ./. ."},
        ),
        (
            "nurikabe",
            {"number": {FIRST: ["2", 1, "1"]}, "surface": {SECOND: 1}},
            "nurikabe",
            {"grid": "2 ./. .", "unread": "shading"},
        ),
    ],
)
def test_a_penpa_picture_is_read_by_its_tag(tag, things, genre, fields):
    assert deduce.load(picture(tag, things)).to_dict() == keys(genre, fields)
