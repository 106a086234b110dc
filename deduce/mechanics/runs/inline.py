"""Bans from another number in line: every node on a straight run counts all of it."""

from collections.abc import Iterator

from deduce.board.grid import crosswise, line_name, turned
from deduce.engine.english import count
from deduce.engine.state import State
from deduce.mechanics.runs.bans import Ban
from deduce.mechanics.runs.number import Number
from deduce.mechanics.runs.splits import Position


class _SharedLine(Ban):
    """`across` is what the other number has, or has room for, crosswise."""

    def __init__(self, position: Position, mask: int, way: int, other: Number, across: int) -> None:
        super().__init__(mask, way, clues=(other.clue,))
        self._splits = position.splits
        self._way = way
        self._other = other
        self._across = across

    def _lengths(self, cases: int) -> list[int]:
        return self._splits.line_lengths(cases, self._way)


class TooLong(_SharedLine):
    def because(self, cases: int) -> str:
        other, lengths = self._other, self._lengths(cases)
        or_more = " or more" * (len(lengths) > 1)
        if self._across:
            has = f"which ~has {count(self._across)} in its {line_name(turned(self._way))}"
            return f"{other.name}, {has}, would count {count(lengths[0] + self._across)}{or_more}"
        if lengths[0] > other.value:
            return f"{other.name} would count {count(lengths[0])}{or_more}"
        return (
            f"{other.name} would count {count(lengths[0])}, and more as the loop {'went on' if or_more else 'turned'}"
        )

    def action(self, cases: int) -> str:
        shortest, other = self._lengths(cases)[0], self._other
        if self._across or shortest > other.value:
            return f"share a line of {count(shortest)} or more with {other.name}"
        return f"end a line of {count(shortest)} at {other.name}, or share a longer one with it"


class TooShort(_SharedLine):
    def because(self, cases: int) -> str:
        lengths = self._lengths(cases)
        gets = f"{'at most' if len(lengths) > 1 else 'only'} {count(lengths[-1])} from its {line_name(self._way)}"
        room = f"room for just {count(self._across)} more" if self._across else "no room for more"
        where = "after a turn" if self._splits.two_arms else f"in its {line_name(turned(self._way))}"
        return f"{self._other.name} would get {gets}, and ~has {room} {where}"

    def action(self, cases: int) -> str:
        return f"share a line of {count(self._lengths(cases)[-1])} or less with {self._other.name}"


class PassedThrough(_SharedLine):
    def because(self, cases: int) -> str:
        lengths = self._lengths(cases)
        total = f"{'at most' if len(lengths) > 1 else 'only'} {count(lengths[-1])}"
        return f"{self._other.name} would be in the middle of a straight line, and count {total}"

    def action(self, cases: int) -> str:
        return f"run straight through {self._other.name}"


def smaller_numbers(state: State, position: Position, alive: int) -> Iterator[Ban]:
    splits, placed = position.splits, state.placed
    for way, distance, other in position.number.in_line:
        reaching = splits.arm[way][distance]
        if not reaching & alive:
            continue
        too_long = reaching & splits.line(way, other.value + 1)
        if splits.two_arms:
            # Where an arm ends the loop turns, which adds at least one.
            too_long |= splits.stopping(way, distance) & splits.line(way, other.value)
        if too_long & alive:
            yield TooLong(position, too_long, way, other, 0)
        across = sum(other.drawn(placed, side) for side in crosswise(way))
        mask = reaching & splits.line(way, other.value - across + 1)
        if mask & alive & ~too_long:
            ban = TooLong(position, mask, way, other, across)
            ban.premises = other.cite_drawn(state, crosswise(way))
            yield ban


def larger_numbers(state: State, position: Position, alive: int) -> Iterator[Ban]:
    splits, placed = position.splits, state.placed
    for way, distance, other in position.number.in_line:
        reaching = splits.arm[way][distance]
        if not reaching & alive:
            continue
        rooms = [other.room(placed, side) for side in crosswise(way)]
        across = max(rooms) if splits.two_arms else sum(rooms)
        mask = reaching & ~splits.line(way, other.value - across)
        if mask & alive:
            ban = TooShort(position, mask, way, other, across)
            ban.premises = other.cite_room(state, crosswise(way))
            yield ban
        passing = splits.arm[way][distance + 1] & ~splits.line(way, other.value)
        if splits.two_arms and passing & alive:
            yield PassedThrough(position, passing, way, other, 0)
