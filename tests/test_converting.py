"""Every writer against its reader, and links that hold more or less than a plain puzzle."""

import json
import random
from functools import cache
from xml.etree import ElementTree

import pytest
from harness.samples import random_solution
from harness.variants import WHOLE_GRID, Reader, sudoku

import deduce
from deduce.formats.packing import to_lz_string
from deduce.mechanics.variants.kinds import KINDS
from deduce.rulebook.catalogue import ruleset
from deduce.rulebook.game import Game

TARGETS = ("yaml", "json", "line", "puzzlink", "fpuzzles", "sudokupad", "penpa")
NOT_RULES = ("title", "author", "note", "id", "code", "unread")
EASY = deduce.load("sudoku-easy")
LINE = deduce.convert(EASY, "line")


@cache
def puzzles():
    rng = random.Random(7)
    digits = random_solution(Game(sudoku(6, {})), [], rng)
    every = ({key: WHOLE_GRID[key]} if key in WHOLE_GRID else Reader(6, digits, rng).clues(key) for key in KINDS)
    return [*deduce.list_puzzles(), *(sudoku(6, fields, {0: digits[0], 20: digits[20]}) for fields in every)]


@cache
def written(to):
    found = []
    for puzzle in puzzles():
        try:
            found.append((puzzle, deduce.convert(puzzle, to)))
        except deduce.PuzzleError as error:
            assert "can't hold" in str(error)  # noqa: PT017 - most targets refuse some
    return found


def rules_in(puzzle):
    """Cages and other entries may come back in any order, and regions with other letters."""
    fields = {key: value for key, value in puzzle.to_dict().items() if key not in NOT_RULES}
    if statement := ruleset(puzzle.genre).statement:
        # A link states a default, and chooses the cell in which a region's number is shown.
        fields["values"] = {**statement.settings, **fields.get("values", {})}
        if puzzle.genre in ("heyawake", "country-road") and "grid" in fields:
            labels, tokens = fields["regions"].split(), fields["grid"].split()
            fields["grid"] = {labels.index(at): token for at, token in zip(labels, tokens, strict=True) if token != "."}
    if labels := fields.get("regions", "").split():
        fields["regions"] = tuple(map(labels.index, labels))
    return {k: sorted(map(json.dumps, v)) if isinstance(v, list) and k != "size" else v for k, v in fields.items()}


@pytest.mark.parametrize("to", TARGETS)
def test_what_is_written_reads_back_the_same(to):
    assert len(written(to)) > 5
    for puzzle, text in written(to):
        read = deduce.load(text, genre=puzzle.genre)
        assert rules_in(read) == rules_in(puzzle)
        # Only a note can be taken for a rule that was not read.
        assert read.to_dict().get("unread") in (None, "rules in words" if "note" in puzzle.to_dict() else None)


@pytest.mark.parametrize("to", TARGETS)
def test_a_damaged_copy_is_read_or_refused(to):
    rng = random.Random(to)
    for puzzle, text in rng.choices(written(to), k=120):
        at = rng.randrange(len(text))
        damaged = text[:at] + rng.choice(("", "A", "0", "%", "/", "\n", "[")) + text[at + rng.choice((1, 3, 9999)) :]
        try:
            assert all(map(Game, deduce.load_all(damaged + "\n", genre=puzzle.genre)))
        except deduce.PuzzleError as error:
            assert error.cause  # noqa: PT017 - either outcome is right


def test_every_puzzle_is_drawn(cli):
    for puzzle in puzzles():
        assert ElementTree.fromstring(deduce.convert(puzzle, "svg")).tag.endswith("svg")
    for puzzle in puzzles()[-len(KINDS) :]:
        assert "Variant Sudoku" in cli("solve", json.dumps(puzzle.to_dict()), "--only", "full-house").out


def test_a_target_says_what_it_cannot_hold(cli):
    assert "line can't hold masyu" in cli("convert", "masyu-easy", "--to", "line").err
    assert "'anti-knight'" in cli("convert", json.dumps(EASY.to_dict() | {"anti-knight": True}), "--to", "line").err
    assert cli("convert", "sudoku-easy", "--to", "line").out == LINE + "\n"


def f_puzzles(first=(), **more):
    cells = [{"value": int(token), "given": True} if token != "." else {} for token in LINE]
    cells[LINE.index(".")] = dict(first)
    data = {"size": 9, "grid": [cells[at : at + 9] for at in range(0, 81, 9)], **more}
    return "https://www.f-puzzles.com/?load=" + to_lz_string(data)


def test_a_players_entry_is_progress_and_a_stored_solution_is_not_read():
    answer = deduce.solve(EASY).answer
    wrong = [digit for row in answer["digits"] for digit in row][LINE.index(".")] % 9 + 1
    link = f_puzzles({"value": wrong}, solution=[1] * 81)
    solve = deduce.solve(link)
    assert (solve.answer, len(solve.mistakes), deduce.check(link).solutions) == (answer, 1, 1)
    assert deduce.hint(link).mistakes == solve.mistakes


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f_puzzles(yinyang=[{"cell": "R1C1"}]), "the rule 'yinyang'"),
        (f_puzzles()[:-40], "damaged or cut short"),
        ("https://sudokupad.app/abc123xyz", "long"),
        ("https://www.f-puzzles.com/?id=yabcdefg", "long"),
    ],
    ids=["rule", "cut", "short", "id"],
)
def test_a_link_that_cannot_be_read_whole_is_refused(text, cause):
    with pytest.raises(deduce.PuzzleError, match=cause):
        deduce.load(text)


def test_drawings_that_are_not_read_are_blamed_for_a_second_solution():
    data = {"size": 4, "grid": [[{}] * 4] * 4, "circle": [{"cells": ["R1C1"]}]}
    assert "a rule may be missing" in deduce.check(json.dumps(data)).message


ROWS = [LINE[at : at + 9] for at in range(0, 81, 9)]
BOXED = ["|" + "|".join(" ".join(row[at : at + 3]) for at in (0, 3, 6)) + "|" for row in ROWS]
BAR = "+-----+-----+-----+"


@pytest.mark.parametrize(
    "text",
    [
        f"17 {LINE} # from the paper",
        f"id;puzzle;solution\n7;{LINE.replace('.', '0')};{'1' * 81}",
        "#Asomeone\n[Puzzle]\n" + "\n".join(ROWS),
        "\n".join(row.replace(".", "-") for row in ROWS),
        "\n".join(["Monday", BAR, *BOXED[:3], BAR, *BOXED[3:6], BAR, *BOXED[6:], BAR]),
        "Puzzle 1,,,,,,,,\n" + "\n".join(",".join(row).replace(".", "") for row in ROWS),
        "\n".join("\t".join(row).replace(".", "") for row in ROWS),
        "grid = " + str([[int(token) for token in row.replace(".", "0")] for row in ROWS]),
        f_puzzles().replace("www.f-puzzles.com/?load=", "sudokupad.app/?puzzleid=fpuzzles").replace("+", "%2B"),
    ],
    ids=range(9),
)
def test_spellings_of_one_sudoku(text):
    assert deduce.load(text).to_dict()["grid"] == EASY.to_dict()["grid"]


def test_a_spreadsheets_damage_is_named():
    rows = [",".join(row).replace(".", "") for row in ROWS]
    with pytest.raises(deduce.PuzzleError, match="1x9"):
        deduce.load_all("\n".join([rows[0], "Weekly report,,,,,,,,", "," * 8, *rows[1:]]))
    with pytest.raises(deduce.PuzzleError, match="a spreadsheet has rounded"):
        deduce.load("id,puzzle\n1,5.3007E+80\n")
