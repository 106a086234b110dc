"""Game IDs of Simon Tatham's puzzle collection: `PARAMETERS:DESCRIPTION`."""

import re
from collections.abc import Mapping
from typing import Any

from deduce.board.grid import Grid
from deduce.board.tokens import BLACK, WHITE
from deduce.engine.english import letters
from deduce.engine.puzzle import PuzzleError, quoted
from deduce.formats.blank import Blank, parts
from deduce.formats.sudokuparts import region_rows
from deduce.rulebook.cells import BLANK

GAMES = {"loopy": "slitherlink", "pearl": "masyu", "bridges": "hashi", "galaxies": "galaxies", "solo": "sudoku"}
_ID = re.compile(r"([0-9]{1,4})(?:x([0-9]{1,4}))?([^:#]*)([:#])(.*)")
# What may follow the size. Most of it only told the generator what to make.
_SETTINGS = {
    "slitherlink": r"(t[0-9]+)?(d.)?",
    "masyu": r"(d.)?n?",
    "hashi": r"(i[0-9]+)?(e[0-9]+)?(m[0-9]+)?L?(d.)?",
    "galaxies": r"(d.)?",
    "sudoku": r"(j|x|k|a|r[0-9]|md?[0-9]|d.)*",
}
_EXTRA_RULES = {
    "slitherlink": {r"t0*[1-9]": "a grid that is not of squares"},
    "hashi": {"L": "a ban on cycles", r"m(?!2(?![0-9]))": "a limit other than two bridges between islands"},
}
_CLUES = {"slitherlink": r"[0-9]", "masyu": r"[WB]", "hashi": r"[1-9A-G]", "sudoku": r"[0-9]{1,3}|_"}


def read_game_id(text: str, genre: str | None) -> Mapping[str, Any]:
    match = _ID.fullmatch(text)
    if match is None:
        raise PuzzleError("this is not a game ID, which is a size, a colon and the clues, as in 4x3t0:3a20b2a3a1a")
    first, second, settings, joint, description = match.groups()
    if joint == "#":
        raise PuzzleError("this is a random seed, which only Tatham's own program can expand; copy the game ID instead")
    genre = genre or _guess(settings, description)
    genre = "sudoku" if genre in ("jigsaw", "killer") else genre
    if genre not in _SETTINGS:
        raise PuzzleError(f"a game ID can't hold a {genre} puzzle, only {', '.join(GAMES.values())}")
    if not re.fullmatch(_SETTINGS[genre], settings):
        raise PuzzleError(f"this game ID's settings, {quoted(settings)}, are not those of {genre}")
    for pattern, rule in _EXTRA_RULES.get(genre, {}).items():
        if re.search(pattern, re.sub(r"(?<!m)d.", "", settings)):
            raise PuzzleError(f"this game ID has {rule}, so it is not plain {genre}")
    columns, rows = int(first), int(second or first)
    if genre == "sudoku":
        return _solo(columns, rows, settings, description)
    return _filled(genre, rows, columns, description)


def _filled(genre: str, rows: int, columns: int, description: str) -> Mapping[str, Any]:
    blank = Blank(genre, rows, columns)
    tokens = _centres(description) if genre == "galaxies" else _cells(genre, description)
    if len(tokens) > blank.places or (len(tokens) < blank.places and genre != "galaxies"):
        raise PuzzleError(
            f"this game ID describes {len(tokens)} places, but {genre} at {rows}x{columns} has {blank.places}"
        )
    return blank.filled(tokens)


def _solo(height: int, width: int, settings: str, description: str) -> Mapping[str, Any]:
    rules = re.sub(r"d.", "", settings)
    is_jigsaw, is_killer = "j" in rules, "k" in rules
    side = height if is_jigsaw else height * width
    if not is_jigsaw and 1 in (height, width):
        raise PuzzleError(
            f"this sudoku's boxes are {height} high and {width} wide, so they are only its rows or columns"
        )
    givens, *codes = description.split(",")
    if len(codes) != (wanted := is_jigsaw + 2 * is_killer):
        raise PuzzleError(f"this game ID needs {wanted + 1} parts between commas, but it has {len(codes) + 1}")
    puzzle, grid = {**_filled("sudoku", side, side, givens)}, Grid(side, side)
    if not is_jigsaw:
        boxes = [(row // height, column // width) for row in range(side) for column in range(side)]
        puzzle |= region_rows(boxes, side)
    if "x" in rules:
        puzzle["diagonals"] = ["falling", "rising"]
    elif is_jigsaw != is_killer and "regions" not in puzzle:
        puzzle["genre"] = "jigsaw" if is_jigsaw else "killer"
    if is_jigsaw:
        label = {cell: letters(i).upper() for i, part in enumerate(_partition(codes[0], grid)) for cell in part}
        puzzle["regions"] = [[label[row * side + column] for column in range(side)] for row in range(side)]
    if is_killer:
        sums, puzzle["cages"] = [*_cells("sudoku", codes[-1]), *[BLANK] * side * side], []
        for cage in _partition(codes[-2], grid):
            if len(found := [sums[cell] for cell in cage if sums[cell] != BLANK]) != 1:
                raise PuzzleError(f"the cage at {grid.name(cage[0])} has {len(found)} sums in this game ID, not one")
            puzzle["cages"].append({"sum": found[0], "cells": [*map(grid.name, cage)]})
    return puzzle


def _partition(code: str, grid: Grid) -> list[list[int]]:
    """It walks the upright borders row by row, then the level ones column by column, and closes with one more wall."""
    if stray := re.search(r"[^_a-z]", code):
        raise _stray(code, stray.start(), "a partition")
    borders = [pair for pair in grid.borders() if pair[1] - pair[0] == 1]
    borders += sorted(set(grid.borders()).difference(borders), key=lambda pair: grid.locate(pair[0])[::-1])
    # Tatham's writer means 25 open borders by a z, and his reader 26.
    for longest in (25, 26):
        runs = ([0] * longest if char == "z" else [0] * max(0, ord(char) - ord("a") + 1) + [1] for char in code)
        if len(walls := [wall for run in runs for wall in run]) == len(borders) + 1:
            return parts(grid, [border for border, wall in zip(borders, walls, strict=False) if wall])
    raise PuzzleError(f"this game ID describes {len(walls) - 1} borders, but its grid has {len(borders)}")


def _guess(settings: str, description: str) -> str:
    """Only where the ID could be of no other game of the collection that has the same look."""
    if re.fullmatch(r"t[0-9]+(d.)?", settings):
        return "slitherlink"
    if re.fullmatch(r"(i[0-9]+e[0-9]+)?m[0-9]+L?(d[0-9])?", settings) and "_" not in description:
        return "hashi"
    if settings.startswith("x") or (re.match(r"j|k", settings) and "," in description):
        return "sudoku"
    raise PuzzleError(f"a game ID does not name its game; give --genre, one of {', '.join(GAMES.values())}")


def _stray(description: str, at: int, genre: str) -> PuzzleError:
    return PuzzleError(
        f"character {at + 1} of this game ID's clues, {quoted(description[at])}, means nothing in {genre}"
    )


def _cells(genre: str, description: str) -> list[str]:
    tokens: list[str] = []
    for match in re.finditer(rf"(?P<skip>[a-z])|{_CLUES[genre]}|(?P<stray>.)", description):
        code = match[0]
        if match.lastgroup == "stray":
            raise _stray(description, match.start(), genre)
        if match.lastgroup == "skip":
            tokens += [BLANK] * (ord(code) - ord("a") + 1)
        elif genre == "masyu":
            tokens.append(WHITE if code == "W" else BLACK)
        elif code != "_":
            tokens.append(code if code.isdigit() else str(int(code, 36)))
    return tokens


def _centres(description: str) -> list[str]:
    if stray := re.search(r"[^a-zA-Y]", description):
        raise _stray(description, stray.start(), "galaxies")
    gaps = ([BLANK] * (ord(code) - ord("a")) + ["centre"] * (code != "z") for code in description.lower())
    return [token for gap in gaps for token in gap]
