"""Solo, which is sudoku with boxes of any shape, and perhaps with regions, cages or diagonals."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from deduce.board.grid import Grid, rows_of
from deduce.engine.english import letters
from deduce.engine.puzzle import PuzzleError
from deduce.formats.draft import Draft
from deduce.formats.sudokuparts import region_rows
from deduce.formats.tatham.codes import GIVENS, GameId, fill, partition, with_skips
from deduce.rulebook.cells import BLANK


def read_solo(game: GameId) -> Mapping[str, Any]:
    height, width, rules = game.first, game.second, re.sub(r"d.", "", game.settings)
    is_jigsaw, is_killer = "j" in rules, "k" in rules
    side = height if is_jigsaw else height * width
    if not is_jigsaw and 1 in (height, width):
        raise PuzzleError(
            f"this sudoku's boxes are {height} high and {width} wide, so they are only its rows or columns"
        )
    givens, *codes = game.description.split(",")
    # The regions; and the cages, then their sums.
    wanted = (1 if is_jigsaw else 0) + (2 if is_killer else 0)
    if len(codes) != wanted:
        raise PuzzleError(f"this game ID needs {wanted + 1} parts between commas, but it has {len(codes) + 1}")
    draft = fill(Draft.empty("sudoku", side, side), with_skips(givens, GIVENS, "sudoku"))
    puzzle, grid = draft.fields(), draft.grid
    if not is_jigsaw:
        boxes = [(row // height, column // width) for row in range(side) for column in range(side)]
        puzzle |= region_rows(boxes, side)
    if "x" in rules:
        puzzle["diagonals"] = ["falling", "rising"]
    elif is_jigsaw != is_killer and "regions" not in puzzle:
        puzzle["genre"] = "jigsaw" if is_jigsaw else "killer"
    if is_jigsaw:
        label = {cell: letters(i).upper() for i, part in enumerate(partition(codes[0], grid)) for cell in part}
        puzzle["regions"] = rows_of([label[cell] for cell in grid.cells], side)
    if is_killer:
        puzzle["cages"] = [*_cages(codes[-2], codes[-1], grid)]
    return puzzle


def _cages(borders: str, written_sums: str, grid: Grid) -> Iterator[dict[str, Any]]:
    sums = [*with_skips(written_sums, GIVENS, "sudoku"), *[BLANK] * len(grid.cells)]
    for cage in partition(borders, grid):
        found = [sums[cell] for cell in cage if sums[cell] != BLANK]
        if len(found) != 1:
            raise PuzzleError(f"the cage at {grid.name(cage[0])} has {len(found)} sums in this game ID, not one")
        yield {"sum": found[0], "cells": [*map(grid.name, cage)]}
