"""Reads the description of each game but solo."""

import re
from collections.abc import Callable, Mapping
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any

from deduce.board.grid import rows_of
from deduce.board.printed import INWARDS
from deduce.board.tokens import BLACK, WHITE
from deduce.engine.english import counted
from deduce.engine.puzzle import PuzzleError, quoted
from deduce.formats.draft import TREE, WALL, Draft
from deduce.formats.tatham.codes import (
    GIVENS,
    GameId,
    after_gaps,
    check_characters,
    check_places,
    fill,
    partition,
    with_skips,
)
from deduce.rulebook.cells import BLANK

Fields = Mapping[str, Any]

_SINGLES = digits + ascii_lowercase + ascii_uppercase
_OPERATORS = {"a": "+", "s": "-", "m": "x", "d": "/"}


def clues_in_cells(clue: str, token_of: Callable[[str], str] = str) -> Callable[[GameId], Fields]:
    return lambda game: fill(game.draft(), with_skips(game.description, clue, game.genre, token_of)).fields()


read_loopy = clues_in_cells(r"[0-9]")
read_pearl = clues_in_cells(r"[WB]", lambda code: WHITE if code == "W" else BLACK)
read_bridges = clues_in_cells(r"[1-9A-G]", lambda code: str(int(code, 36)))
read_lightup = clues_in_cells(r"[0-4B]", lambda code: WALL if code == "B" else code)
read_range = clues_in_cells(GIVENS)


def read_galaxies(game: GameId) -> Fields:
    draft = game.draft()
    check_characters(game.description, "a-zA-Y", game.genre)
    tokens = after_gaps(game.description, "centre", "centre")
    places = len(draft.points())
    # The last gap is left out.
    check_places(max(len(tokens), places), places, draft)
    draft.put_centres(tokens)
    return draft.fields()


def read_singles(game: GameId) -> Fields:
    check_characters(game.description, "1-9a-zA-Z", game.genre)
    return fill(game.draft(), [str(_SINGLES.index(code)) for code in game.description]).fields()


def read_unruly(game: GameId) -> Fields:
    check_characters(game.description, "a-zA-Z", game.genre)
    # The last given lies just past the grid.
    draft = fill(game.draft(), after_gaps(game.description, WHITE, BLACK)[:-1])
    if not game.settings.startswith("u"):
        draft.others["values"] = {"twins": 1}
    return draft.fields()


def read_tents(game: GameId) -> Fields:
    trees, *counts = game.description.split(",")
    check_characters(trees, "_a-z", game.genre)
    runs = ([BLANK] * 25 if code == "z" else [*[BLANK] * ("_" + ascii_lowercase).index(code), TREE] for code in trees)
    # The last tree lies just past the grid.
    draft = fill(game.draft(), [token for run in runs for token in run][:-1])
    _put_outside([*map(_number, counts)], ("top", "left"), draft)
    return draft.fields()


def read_towers(game: GameId) -> Fields:
    draft = game.draft()
    clues, has_givens, givens = game.description.partition(",")
    _put_outside([_number(clue) if clue else None for clue in clues.split("/")], (*INWARDS,), draft)
    return (fill(draft, with_skips(givens, GIVENS, game.genre)) if has_givens else draft).fields()


def read_pattern(game: GameId) -> Fields:
    draft = game.draft()
    clues, _, givens = game.description.partition(",")
    lines = [[*map(_number, (clue or "0").split("."))] for clue in clues.split("/")]
    _put_outside(lines, ("top", "left"), draft)
    if givens:
        raise PuzzleError("this game ID has given cells, which the rules of nonogram can't express")
    return draft.fields()


def read_keen(game: GameId) -> Fields:
    draft = game.draft()
    walls, has_clues, written = game.description.partition(",")
    if not has_clues:
        raise PuzzleError("this game ID needs its cages, a comma and then their clues; it may have been cut short")
    check_characters(walls, "_a-z0-9", "a partition")
    # A count says how often the character before it occurs.
    spelt_out = re.sub(r"([_a-z])([0-9]{1,3})", lambda run: run[1] * int(run[2]), walls[: 4 * len(draft.cells)])
    draft.regions = partition(spelt_out, draft.grid)
    if odd := re.sub(r"[asmd][0-9]{1,9}", "", written):
        raise PuzzleError(f"this game ID has {quoted(odd)} among its clues; each is a, s, m or d and then a number")
    clues = re.findall(r"([asmd])([0-9]+)", written)
    if len(clues) != len(draft.regions):
        raise PuzzleError(f"this game ID has {counted(len(clues), 'clue')} for {counted(len(draft.regions), 'cage')}")
    marks = [BLANK] * len(draft.cells)
    for cage, (operator, number) in zip(draft.regions, clues, strict=True):
        if operator in "sd" and len(cage) != 2:
            cause = f"the cage at {draft.grid.name(cage[0])} has {counted(len(cage), 'cell')} in this game ID"
            raise PuzzleError(f"{cause}, but a difference or a quotient needs two")
        marks[cage[0]] = number + _OPERATORS[operator]
    draft.others["marks"] = rows_of(marks, draft.grid.columns)
    return draft.fields()


def _number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", text):
        raise PuzzleError(f"this game ID has {quoted(text) if text else 'nothing'} where a number should be")
    return int(text)


def _put_outside(clues: list[Any], sides: tuple[str, ...], draft: Draft) -> None:
    if len(clues) != (wanted := sum(map(draft.grid.lines_at, sides))):
        raise PuzzleError(f"this game ID has {counted(len(clues), 'clue')} round its grid, but it needs {wanted}")
    rest = iter(clues)
    draft.outside = {side: [next(rest) for _ in range(draft.grid.lines_at(side))] for side in sides}
