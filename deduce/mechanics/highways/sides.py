"""The few counting arguments about the four sides of one plain cell, and nothing else of the board.

A cell's `Sides` are the candidates of its borders, by direction. Each argument gives back what it leaves of them. If it
leaves a side nothing, it has found a contradiction.
"""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from deduce.board.bridges import DOUBLE
from deduce.board.grid import DIRECTIONS
from deduce.engine.facts import bits
from deduce.reasoning.count import Amounts, Limit, Span, added, squeezed

Sides = tuple[int, ...]

LANES = Amounts(0, 1, DOUBLE)
# Masks of a border's candidates.
NO_LANE, ONE_LANE, TWO_LANES, ANY = 0b001, 0b010, 0b100, 0b111
EVEN = NO_LANE | TWO_LANES
# Each highway in a cell comes in by one lane and goes out by another.
LANES_OF_ONE, LANES_OF_TWO = 2, 4

_IMPOSSIBLE = (0, 0, 0, 0)


@cache
def between(span: Span) -> int:
    return LANES.at_least(span.least) & LANES.at_most(span.most)


def lanes_on(sides: Sides, ways: Sequence[int] = DIRECTIONS) -> Span:
    return added(LANES.span[sides[way]] for way in ways)


def _summing(sides: Sides, ways: Sequence[int], total: Span) -> Sides:
    """If the lanes of these sides must come to the total."""
    whole = lanes_on(sides, ways)
    if whole.least > total.most or whole.most < total.least:
        return _IMPOSSIBLE
    kept = [*sides]
    for way, share in zip(ways, squeezed([LANES.span[sides[way]] for way in ways], total), strict=True):
        kept[way] &= between(share)
    return tuple(kept)


def open_ways(sides: Sides) -> list[int]:
    return [way for way in DIRECTIONS if sides[way] != NO_LANE]


def has_two_highways(sides: Sides) -> bool:
    """One highway has just two lanes, on different sides."""
    return TWO_LANES in sides or lanes_on(sides).least > LANES_OF_ONE


class Traffic(Enum):
    """The arguments that pay no heed to the galaxies, simplest first."""

    # With only two sides open, some highway passes, and each uses both.
    PASSAGE = auto()
    # A cell that has two highways has four lanes.
    TWO_HIGHWAYS = auto()
    # Lanes come in pairs, so three sides tell whether the fourth is odd or even.
    PAIRS = auto()

    def leaves(self, sides: Sides) -> Sides:
        if self is Traffic.PASSAGE:
            return _passage(sides)
        if self is Traffic.PAIRS:
            return _pairs(sides)
        return _summing(sides, DIRECTIONS, Span(LANES_OF_TWO, LANES_OF_TWO)) if has_two_highways(sides) else sides


def _passage(sides: Sides) -> Sides:
    ways = open_ways(sides)
    if len(ways) != LANES_OF_ONE:
        return sides if len(ways) > LANES_OF_ONE else _IMPOSSIBLE
    shared = sides[ways[0]] & sides[ways[1]] & ~NO_LANE
    return tuple(shared if way in ways else NO_LANE for way in DIRECTIONS)


def _pairs(sides: Sides) -> Sides:
    is_odd = sides.count(ONE_LANE) % 2
    undecided = [way for way in DIRECTIONS if sides[way] & ONE_LANE and sides[way] & EVEN]
    if not undecided:
        return _IMPOSSIBLE if is_odd else sides
    if len(undecided) > 1:
        return sides
    kept = [*sides]
    kept[undecided[0]] &= ONE_LANE if is_odd else EVEN
    return tuple(kept)


class Narrowed(NamedTuple):
    by: Traffic
    sides: Sides


@cache
def simplest(sides: Sides) -> Narrowed | None:
    """A contradiction if there is one, or else the first argument that has news."""
    results = [Narrowed(argument, argument.leaves(sides)) for argument in Traffic]
    impossible = [result for result in results if not all(result.sides)]
    return next((result for result in (*impossible, *results) if result.sides != sides), None)


def ways_home_needed(sides: Sides, outside: int) -> int:
    """`outside` has a bit for each side that leaves the galaxy. No two lanes that do so are of one highway."""
    return max(DOUBLE if has_two_highways(sides) else 1, lanes_on(sides, bits(outside)).least)


def ways_in(outside: int) -> list[int]:
    return [way for way in DIRECTIONS if not outside >> way & 1]


@cache
def homeward(sides: Sides, outside: int, limit: Limit) -> Sides:
    """Each highway in a cell has a lane of its own that stays in the galaxy.

    So those lanes are at `LEAST` as many as the highways, and the lanes that leave are at `MOST` as many as those.
    """
    if limit is Limit.LEAST:
        needed = ways_home_needed(sides, outside)
        return _summing(sides, ways_in(outside), limit.of(Span(needed, needed)))
    return _summing(sides, bits(outside), Span(0, min(DOUBLE, lanes_on(sides, ways_in(outside)).most)))


@cache
def alone(sides: Sides) -> Sides:
    """If just one highway passes through."""
    singles = tuple(mask & ~TWO_LANES for mask in sides)
    return _summing(singles, DIRECTIONS, Span(0, LANES_OF_ONE)) if all(singles) else _IMPOSSIBLE
