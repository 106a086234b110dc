"""Two kinds of cell whose paths can't cross: no chequered 2x2 block, and one stretch of each kind round the frame."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.grid import Grid
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Words, Would
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.connection.limits import Limit, Sort
from deduce.mechanics.written.connection.members import Members
from deduce.reasoning.barriers import frame_of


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
        one, other = (f"{kind.members.noun.word}" for kind in self if kind.members.noun)
        if self.other.is_connected:
            return f"joining its {one} cells would part its {other} ones"
        return f"joining its {one} cells would cut one of its {other} cells off from the edge"


class Chequer(NamedTuple):
    """The two diagonals of a 2x2 block: one for the first of the `rivals`, and one for the other."""

    rivals: Rivals
    own: int
    others: int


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
    for rivals, own, others in chequers:
        one, other = rivals.one.members, rivals.other.members
        pattern = one.masks(own, 0) | other.masks(others, 0)
        if members in (one, other) and all(cell in members.own for cell in members.sets.cells(own | others)):
            inside, outside = (own, others) if members is one else (others, own)
            if members.masks(inside, outside) == pattern:
                yield Limit(inside, outside, 3, Sort.CHEQUER, rivals.grounds(own, others), rivals.one.demands(own)[0])


class NoChequer(Technique):
    """The path that joins one diagonal makes a ring with it, and just one cell of the other diagonal is in the ring."""

    def __init__(self, chequers: Sequence[Chequer]) -> None:
        self._chequers = chequers
        self._patterns = [
            rivals.one.members.masks(own, 0) | rivals.other.members.masks(others, 0) for rivals, own, others in chequers
        ]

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
            name = f"the 2x2 block at {one.sets.grid.name(one.sets.cell(own | others))}"
            block = one.at(own | others, PATTERN).called(name)
            if not last:
                return Account(block, [Phrase(Clause(block, "be", "a chequer"), ", and", rivals.crossing())])
            result = members.stating(shown)
            reason = Phrase(block, "can't be a chequer, since", rivals.crossing())
            return Account(block, [reason], result, gist=Phrase(result, ", to avoid a chequer"))

        return Argument(marks + rivals.grounds(own, others), account)


class RoundTheFrame(Technique):
    """A path between two cells of the frame parts the two stretches of frame between them."""

    is_incremental = True
    work = 6

    def __init__(self, rivals: Sequence[Rivals]) -> None:
        both = [each for each in rivals if each.other.is_connected]
        self._pairs = [*both, *(Rivals(each.other, each.one) for each in both)]
        sets = both[0].one.members.sets if both else None
        is_wide = sets and min(sets.grid.rows, sets.grid.columns) > 1
        self._frame = [sets.bit[cell] for cell in frame_of(sets.grid)] if sets and is_wide else []

    def units(self) -> Sequence[Sequence[int]]:
        frame = sum(self._frame)
        return [
            [*dict.fromkeys(variable for kind in pair for variable in kind.members.at(frame, PATTERN).variables)]
            for pair in self._pairs
        ]

    def _stretches(self, ends: int) -> list[tuple[int, int]]:
        """The cells of the frame between each of these and the next, each stretch with its two ends."""
        frame = self._frame
        places = [place for place, cell in enumerate(frame) if cell & ends]
        if len(places) < 2:
            return []
        twice = frame * 2
        pairs = zip(places, [*places[1:], places[0] + len(frame)], strict=True)
        return [(sum(twice[start + 1 : stop]), twice[start] | twice[stop]) for start, stop in pairs]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        pair = self._pairs[unit]
        own, rival = pair.one.members.extent(state), pair.other.members.extent(state)
        stretches = self._stretches(own.sure)
        taken = [(cells, ends) for cells, ends in stretches if cells & rival.sure]
        if not taken:
            return
        cells, ends = taken[0]
        seen = pair.one.members.sets.bit[pair.one.members.sets.cell(cells & rival.sure)]
        beyond = sum(self._frame) & ~cells & ~ends
        if beyond & rival.sure:
            yield Finding((), partial(self._argue, pair, ends, seen, beyond & rival.sure))
        elif facts := pair.other.members.marking(state, beyond & rival.possible, False):
            yield Finding(facts, partial(self._argue, pair, ends, seen, beyond & rival.possible))

    def _argue(self, pair: Rivals, ends: int, seen: int, beyond: int, state: State, wanted: Sequence[Fact]) -> Argument:
        one, other = pair.one.members, pair.other.members
        second = 0 if wanted else next(one.sets.singly(beyond))
        marks = one.why(state, ends) + other.why(state, seen | second)
        footing = other.footing(state, other.marked(wanted, beyond))

        def account(shown: Sequence[Fact]) -> Account:
            assert one.noun
            assert other.noun
            subject = one.sets.at(sum(self._frame), PATTERN).called("the edge of the grid")
            path = Phrase(f"the {one.noun.word} path from", Phrase(*_from_to(one, ends)))
            if not shown:
                parted = Clause(path, "cut", other.at(seen, BLOCKER), "off from", other.at(second, BLOCKER))
                return Account(subject, [Phrase("on the edge,", parted)])
            side = one.sets.at(other.marked(shown, beyond), TARGET).called("the edge between them the other way round")
            cut = Would(Clause(path, "cut", other.noun.a, "on", side, "off from", other.at(seen, BLOCKER)))
            opening = f"{one.noun.many} and {other.noun.many} can each have only one stretch of the edge"
            return Account(subject, [Phrase(opening, ":", cut)], other.stating(shown, "the edge cells marked X"))

        return Argument(marks + footing + pair.grounds(ends, seen), account)


def _from_to(members: Members, ends: int) -> list[Words]:
    start, stop = (members.at(end, PATTERN) for end in members.sets.singly(ends))
    return [start, "to", stop]
