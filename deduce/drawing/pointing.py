"""The highlights that point at what a sentence names: a frame for each cell, a rim for an area, a colour for a set."""

import re
from collections.abc import Iterator, Mapping, Sequence

from deduce.board.grid import Grid
from deduce.board.marks import Colour, Ink, Mark, Rim, Spot
from deduce.engine.words import BLOCKER, CASE, CLUE, PATTERN, TARGET, Place

INK_OF_ROLE = {CLUE: Ink.PRINTED, PATTERN: Ink.CITED, BLOCKER: Ink.BLOCKING, CASE: Ink.SUPPOSED, TARGET: Ink.CITED}

CELL_NAME = re.compile(r"r\d+c\d+")
_STRETCH = re.compile(r"r\d+c\d+ to r\d+c\d+")


def _singled_out(grid: Grid, place: Place) -> Sequence[int]:
    """The cells that a reader will look for one by one. The rest are only part of a row, a region or the like."""
    if len(place.cells) == 1:
        return place.cells
    names = CELL_NAME.findall(_STRETCH.sub("", f"{place.name} {place.aside}"))
    return [cell for cell in place.cells if grid.name(cell) in names]


def _colours(places: Sequence[Place]) -> dict[int, int]:
    """By cell. Where sets have different letters, they have different colours too."""
    lettered = [place for place in places if place.letter and place.cells and place.role is PATTERN]
    letters = sorted({place.letter for place in lettered})
    found = {cell: letters.index(place.letter) for place in lettered if len(letters) > 1 for cell in place.cells}
    return found | {cell: place.colour for place in places if place.colour is not None for cell in place.cells}


def pointing_at(grid: Grid, places: Sequence[Place], frames: Mapping[int, Ink]) -> Iterator[Mark]:
    """`frames` has the cells whose own marks stand out."""
    others = [place for place in places if place.role is not CLUE]
    colours = _colours(places)
    washed = {cell: INK_OF_ROLE[place.role] for place in others for cell in place.cells}
    framed = {cell: INK_OF_ROLE[place.role] for place in others for cell in _singled_out(grid, place)} | {**frames}
    for cell, ink in (washed | framed).items():
        yield Spot(cell, ink, is_wash=cell not in framed)
    for place in others:
        if any(cell not in framed and cell not in colours for cell in place.cells):
            yield Rim(tuple(sorted(place.cells)), INK_OF_ROLE[place.role], is_fence=bool(place.letter))
    # The frame of a clue would hide that of a result.
    clues = (cell for place in places if place.role is CLUE for cell in place.cells)
    yield from (Spot(cell, Ink.PRINTED) for cell in clues if framed.get(cell) is not Ink.CONCLUDED)
    yield from (Colour(cell, index) for cell, index in colours.items())
