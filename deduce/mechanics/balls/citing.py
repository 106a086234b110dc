"""Finds the few marks and depths that a step which looks one move ahead can't do without."""

from collections.abc import Sequence
from typing import NamedTuple

from deduce.engine.facts import Fact, bits, has, is_placement, lacks, value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.mechanics.balls.outlook import Outlook
from deduce.mechanics.balls.spots import Spot


class Grounds(NamedTuple):
    """`outlook` holds only what is needed: its settled `edges`, the `pencilled` depths, and the numbers of `balls`."""

    outlook: Outlook
    edges: list[int]
    pencilled: list[Fact]
    balls: list[Spot]


def _follows(outlook: Outlook, wanted: Sequence[Fact]) -> bool:
    if not wanted or not outlook.possible:
        return not wanted and not outlook.possible
    spot = outlook.spot
    walls = {spot.floor: outlook.floor()} | {slope.cliff: outlook.cliff(i) for i, slope in enumerate(spot.slopes)}
    narrowed = outlook.handed_on() | {spot: outlook.possible}
    left = {other.variable: depths & outlook.depths[other] for other, depths in narrowed.items()}
    for fact in wanted:
        variable, value = variable_of(fact), value_of(fact)
        depths = 1 << walls[variable] if walls.get(variable, OPEN) != OPEN else left.get(variable, -1)
        if depths != 1 << value if is_placement(fact) else depths >> value & 1:
            return False
    return True


def grounds(state: State, seen: Outlook, wanted: Sequence[Fact]) -> Grounds:
    """Forgets each depth and mark in turn. With nothing `wanted`, it keeps what shows that no move will do."""
    spot, marks, depths = seen.spot, dict(seen.marks), dict(seen.depths)

    def forget(other: Spot, more: int) -> bool:
        before, depths[other] = depths[other], depths[other] | more
        if depths[other] != before and not _follows(Outlook(spot, marks, depths), wanted):
            depths[other] = before
        return depths[other] & more == more

    blank = [other for other in depths if other.ball is None]
    for other in (*blank, *(other for other in depths if other.ball is not None and other is not spot)):
        forget(other, other.any_depth)
    for edge in sorted(marks, key=lambda edge: (edge == spot.floor, marks[edge])):
        value, marks[edge] = marks[edge], OPEN
        if value != OPEN and not _follows(Outlook(spot, marks, depths), wanted):
            marks[edge] = value
    pencilled = []
    for other in blank:
        phantom = has(other.variable, depths[other].bit_length() - 1)
        if depths[other] != other.any_depth and depths[other].bit_count() == 1 and state.was_written(phantom):
            pencilled.append(phantom)
        else:
            struck = bits(other.any_depth & ~depths[other])
            pencilled += [lacks(other.variable, depth) for depth in struck if not forget(other, 1 << depth)]
    balls = [other for other, left in depths.items() if other.ball is not None and left == 1 << other.ball]
    return Grounds(Outlook(spot, marks, depths), [edge for edge in marks if marks[edge] != OPEN], pencilled, balls)
