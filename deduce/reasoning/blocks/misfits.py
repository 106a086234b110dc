"""A run whose own surroundings let it grow to none of a line's lengths, whichever block it belongs to."""

from collections.abc import Sequence
from typing import NamedTuple

from deduce.reasoning.blocks.line import Line
from deduce.reasoning.blocks.packing import CLEAR, FILLED, UNKNOWN
from deduce.reasoning.citing import needed

_MOST_LISTED = 3


class Misfit(NamedTuple):
    """The `marks` leave the run's block one of these `lengths`; or, unless `or_from` is 0, so long or longer."""

    run: range
    marks: Sequence[int]
    lengths: Sequence[int]
    or_from: int


def _can_grow(picture: str, run: range, length: int) -> bool:
    for start in range(max(run.stop - length, 0), min(run.start, len(picture) - length) + 1):
        ends = picture[max(start - 1, 0) : start] + picture[start + length : start + length + 1]
        if CLEAR not in picture[start : start + length] and FILLED not in ends:
            return True
    return False


def _keeping(picture: str, cells: Sequence[int]) -> str:
    return "".join(sign if cell in cells else UNKNOWN for cell, sign in enumerate(picture))


def _misfit(line: Line, run: range, numbers: set[int]) -> Misfit | None:
    def has_no_number(picture: str) -> bool:
        return not any(_can_grow(picture, run, length) for length in numbers)

    if not has_no_number(line.picture):
        return None
    others = [cell for cell, sign in enumerate(line.picture) if sign != UNKNOWN and cell not in run]
    others.sort(key=lambda cell: -min(abs(cell - run[0]), abs(cell - run[-1])))
    marks = sorted([*run, *needed(others, lambda kept: has_no_number(_keeping(line.picture, [*run, *kept])))])
    picture = _keeping(line.picture, marks)
    lengths = [length for length in range(1, line.size + 1) if _can_grow(picture, run, length)]
    short = [length for length in lengths if length < max(numbers)]
    return Misfit(run, marks, short, min(lengths[len(short) :], default=0)) if len(short) <= _MOST_LISTED else None


def misfit_in(line: Line) -> Misfit | None:
    """Nothing, unless the line has blocks and the length of each is known."""
    if not line.lengths or None in line.lengths:
        return None
    numbers = {*map(line.least, line.blocks)}
    return next(filter(None, (_misfit(line, run, numbers) for run in line.runs)), None)
