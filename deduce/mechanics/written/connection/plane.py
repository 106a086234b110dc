"""Two kinds of cell whose paths can't cross: no chequered 2x2 block, and one stretch of each kind round the frame."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from deduce.board.cellsets import first
from deduce.board.grid import Grid
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Place, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.connection.limits import Limit, Sort
from deduce.mechanics.written.connection.members import Members
from deduce.reasoning.barriers import frame_of

# It takes four cells to make two paths cross, so three of them are allowed.
_MOST_HITS = 3


class Unenclosed(NamedTuple):
    """Cells that no ring of others may part: they are all connected, or else each has a path to the frame."""

    members: Members
    is_connected: bool
    # The demands that say so of some of its cells.
    demands: Callable[[int], Sequence[Demand]]

    def grounds(self, cells: int) -> Grounds:
        return Grounds.of(demand.grounds for demand in self.demands(cells))


class Rivals(NamedTuple):
    """No cell is of both kinds, each has a noun, and the first is connected."""

    one: Unenclosed
    other: Unenclosed

    def grounds(self, own: int, others: int) -> Grounds:
        return self.one.grounds(own) + self.other.grounds(others)

    def crossing(self) -> Words:
        """Why a chequer is impossible."""
        one, other = (kind.members.word for kind in self)
        if self.other.is_connected:
            return f"joining its {one} cells would part its {other} ones"
        return f"joining its {one} cells would cut one of its {other} cells off from the edge"


class Chequer(NamedTuple):
    """The two diagonals of a 2x2 block: one for the first of the `rivals`, and one for the other."""

    rivals: Rivals
    own: int
    others: int

    @property
    def pattern(self) -> dict[int, int]:
        """By variable: the values that would make it."""
        return self.rivals.one.members.masks(self.own, 0) | self.rivals.other.members.masks(self.others, 0)


def as_block(members: Members, cells: Place) -> Place:
    """For the four cells of a chequer."""
    return cells.called(f"the 2x2 block at {members.sets.grid.name(cells.cells[0])}")


def _diagonals(grid: Grid) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
    for cell in grid.cells:
        row, column = grid.locate(cell)
        if row + 1 < grid.rows and column + 1 < grid.columns:
            falling, rising = (cell, cell + grid.columns + 1), (cell + 1, cell + grid.columns)
            yield falling, rising
            yield rising, falling


def chequers_of(rivals: Rivals) -> Iterator[Chequer]:
    one, other = rivals.one.members, rivals.other.members
    for own, others in _diagonals(one.sets.grid):
        if all(cell in one.own for cell in own) and all(cell in other.own for cell in others):
            yield Chequer(rivals, one.sets.set_of(own), one.sets.set_of(others))


def chequer_limits(members: Members, chequers: Sequence[Chequer]) -> Iterator[Limit]:
    """Where a cell that is out of this area is of the rival kind."""
    for chequer in chequers:
        rivals, own, others = chequer
        one, other = rivals.one.members, rivals.other.members
        if members in (one, other) and all(cell in members.own for cell in members.sets.cells(own | others)):
            inside, outside = (own, others) if members is one else (others, own)
            if members.masks(inside, outside) == chequer.pattern:
                yield Limit(
                    inside, outside, _MOST_HITS, Sort.CHEQUER, rivals.grounds(own, others), rivals.one.demands(own)[0]
                )


class NoChequer(Technique):
    """The path that joins one diagonal makes a ring with it, and just one cell of the other diagonal is in the ring."""

    def __init__(self, chequers: Sequence[Chequer]) -> None:
        self._chequers = chequers
        self._patterns = [chequer.pattern for chequer in chequers]

    def units(self) -> Sequence[Sequence[int]]:
        return [[*pattern] for pattern in self._patterns]

    def find(self, state: State, unit: int) -> Sequence[Finding]:
        candidates, pattern = state.candidates, self._patterns[unit]
        lacking = [variable for variable, mask in pattern.items() if candidates[variable] & ~mask]
        if len(lacking) > 1 or not all(candidates[variable] & pattern[variable] for variable in lacking):
            return ()
        chequer = self._chequers[unit]
        if not lacking:
            return [Finding((), partial(self._argue, chequer, 0))]
        for kind, cells in zip(chequer.rivals, (chequer.own, chequer.others), strict=True):
            members = kind.members
            if lacking[0] in members.masks(cells, 0):
                last = members.sets.bit[members.cell_of[lacking[0]]]
                return [Finding(members.marking(state, last, False), partial(self._argue, chequer, last))]
        return ()

    def _argue(self, chequer: Chequer, last: int, state: State, _: Sequence[Fact]) -> Argument:
        rivals, own, others = chequer
        one, other = rivals.one.members, rivals.other.members
        members = one if last & own else other
        marks = one.why(state, own & ~last) + other.why(state, others & ~last) + members.footing(state, last)

        def account(shown: Sequence[Fact]) -> Account:
            block = as_block(one, one.at(own | others, PATTERN))
            if not last:
                return Account(block, [Phrase(Clause(block, "be", "a chequer"), ", and", rivals.crossing())])
            result = members.stating(shown)
            reason = Phrase(block, "can't be a chequer:", rivals.crossing())
            return Account(block, [reason], result, gist=Phrase(result, ", to avoid a chequer"))

        return Argument(marks + rivals.grounds(own, others), account)


class Parted(NamedTuple):
    """Two cells of one kind on the frame, which have a rival `seen` between them. The rest of the frame is `beyond`."""

    ends: int
    seen: int
    beyond: int


class Frame:
    """For `rivals` that are both connected. A path between two cells of the frame parts the rest of it in two."""

    def __init__(self, rivals: Rivals) -> None:
        self.rivals = rivals
        sets = rivals.one.members.sets
        is_wide = min(sets.grid.rows, sets.grid.columns) > 1
        self._ring = [sets.bit[cell] for cell in frame_of(sets.grid)] if is_wide else []
        self.cells = sum(self._ring)

    @property
    def variables(self) -> list[int]:
        places = (kind.members.at(self.cells, PATTERN) for kind in self.rivals)
        return [*dict.fromkeys(variable for place in places for variable in place.variables)]

    def parted(self, own: int, others: int) -> Parted | None:
        """Given the cells that are known to be of each kind."""
        ring = self._ring
        places = [place for place, cell in enumerate(ring) if cell & own]
        if len(places) < 2:
            return None
        twice = ring * 2
        for start, stop in pairwise([*places, places[0] + len(ring)]):
            if (stretch := sum(twice[start + 1 : stop])) & others:
                ends = twice[start] | twice[stop]
                return Parted(ends, first(stretch & others), self.cells & ~stretch & ~ends)
        return None

    def limits(self, sure: int, out: int) -> Iterator[Limit]:
        """As limits on the first kind, where every cell that is out of it is of the second."""
        grounds, demand = self.rivals.grounds(0, 0), self.rivals.one.demands(0)[0]
        free = ~(sure | out)
        if parted := self.parted(sure, out):
            yield Limit(parted.ends, parted.seen | parted.beyond & free, _MOST_HITS, Sort.EDGE, grounds, demand)
        if parted := self.parted(out, sure):
            yield Limit(parted.seen | parted.beyond & free, parted.ends, _MOST_HITS, Sort.EDGE, grounds, demand)


class RoundTheFrame(Technique):
    is_incremental = True
    work = 6

    def __init__(self, rivals: Sequence[Rivals]) -> None:
        both = [each for each in rivals if each.other.is_connected]
        self._frames = [Frame(pair) for each in both for pair in (each, Rivals(each.other, each.one))]

    def units(self) -> Sequence[Sequence[int]]:
        return [frame.variables for frame in self._frames]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        frame = self._frames[unit]
        one, other = (kind.members for kind in frame.rivals)
        sure, room = other.extent(state)
        if not (parted := frame.parted(one.extent(state).sure, sure)):
            return
        if parted.beyond & sure:
            yield Finding((), partial(self._argue, frame, parted._replace(beyond=first(parted.beyond & sure))))
        elif facts := other.marking(state, parted.beyond & room, False):
            yield Finding(facts, partial(self._argue, frame, parted._replace(beyond=parted.beyond & room)))

    def _argue(self, frame: Frame, parted: Parted, state: State, wanted: Sequence[Fact]) -> Argument:
        one, other = (kind.members for kind in frame.rivals)
        ends, seen, beyond = parted
        marks = one.why(state, ends) + other.why(state, seen if wanted else seen | beyond)
        footing = other.footing(state, other.marked(wanted, beyond))

        def account(shown: Sequence[Fact]) -> Account:
            subject = one.sets.at(frame.cells, PATTERN).called("the edge of the grid")
            path = Phrase(f"the {one.word} path that joins", one.at(ends, PATTERN))
            if not shown:
                parting = Clause(path, "cut", other.at(seen, BLOCKER), "off from", other.at(beyond, BLOCKER))
                return Account(subject, [parting])
            halves = Clause(path, "cut", "the grid in two")
            side = Clause(
                Phrase(f"the {other.word} cells", is_plural=True), "keep", "to the side with", other.at(seen, BLOCKER)
            )
            result = other.stating(shown, "the edge cells on the other side")
            return Account(subject, [Phrase(halves, ", and", side)], result)

        return Argument(marks + footing + frame.rivals.grounds(ends, seen), account)
