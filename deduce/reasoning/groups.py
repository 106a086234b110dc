"""A connected group of cells with a size: it is complete, has one way to grow, or is too far from a cell."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import pairwise

from deduce.board.cellsets import CellSets
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count, counted
from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Series, Words, Would
from deduce.reasoning.cases import Outcome
from deduce.reasoning.citing import marks_of
from deduce.reasoning.reach import ConnectedCells, CutOff, OnEach, concluded

_MOST_NAMED = 5


class Group(ConnectedCells):
    """Such as a region of a sudoku, or an island of a Nurikabe.

    A genre may only be able to mark the cells next to it as in or out, with a wall or by shading. Then `joining` and
    `barring` give nothing for the others.
    """

    def __init__(self, sets: CellSets, anchor: int, held: int, room: int, size: int) -> None:
        super().__init__(sets, anchor, held, room)
        self.size = size
        # How many cells it has still to add.
        self.wanting = size - held.bit_count()

    @abstractmethod
    def why_sized(self) -> Grounds:
        """The rule or clue that gives its size."""

    @abstractmethod
    def barring(self, cells: int) -> list[Fact]:
        """The new marks, if any can be made, that keep these cells out of it."""

    @abstractmethod
    def marked(self, facts: Iterable[Fact]) -> int:
        """The cells that such marks join or bar."""

    def unavoidable(self) -> int:
        """A quick first sieve: it has at least the cells that the group can't do without."""
        return self.room

    def result(self, facts: Sequence[Fact]) -> Words:
        """What such marks say."""
        marked = self.marked(facts)
        taken = self.marked(set(facts).intersection(self.joining(marked)))
        clauses = []
        if taken:
            clauses.append(self.taking(taken))
        if barred := marked & ~taken:
            clauses.append(Clause(self.place(), "can't have", self.sets.at(barred, TARGET, "or")))
        return Series(clauses)

    def _spreading(self, without: int) -> list[int]:
        """Its cells, then all within one step of them, and so on, for as many steps as it has cells to add."""
        room = self.room & ~without
        area = self.held
        stages = [area]
        for _ in range(self.wanting):
            area |= self.step(area) & room
            stages.append(area)
        return stages

    @cached_property
    def reach(self) -> int:
        """The cells that it has enough cells left to get to."""
        return self.reach_without(0)

    def reach_without(self, cells: int) -> int:
        return self._spreading(cells)[-1]

    def why_reach(self, without: int = 0) -> Grounds:
        """Where the distance is what stops it, whatever forces a longer way round counts too."""
        stages = self._spreading(without)
        if stages.count(stages[-1]) > 1:
            fence = self.fence(stages[-1], without)
        else:
            fence = Grounds.of(self.fence(near, but=further | without) for near, further in pairwise(stages))
        return self.why_held(self.held) + fence + self.why_sized() + self.why_connected()

    def since_fenced(self, area: int, without: int = 0) -> Words | None:
        """What keeps it in the area, where the board does not show that."""
        unseen = self.unseen(self.step(area) & ~self.room & ~without)
        return Phrase(", since", unseen) if unseen else None

    def reaching(self) -> Words:
        """Where its other cells could be. A few are named, and more get a letter that no case has."""
        marks, beyond = marks_of(self.why_reach(), BLOCKER), self.reach & ~self.held
        since = self.since_fenced(self._spreading(0)[-2])
        if not beyond:
            return Clause(self.place(), "be", "shut in", marks, since)
        cells = self.sets.at(beyond, PATTERN)
        if beyond.bit_count() > _MOST_NAMED:
            cells = replace(cells.called("the cells marked Z", is_plural=True), letter="Z")
        reaches = Clause(self.place(), "can reach", "only", cells, marks, since)
        return Phrase(f"with {counted(self.wanting, 'cell')} to add,", reaches)

    def shut_in(self, without: int = 0) -> Outcome:
        """For when its area is too small. A picture may have later marks that leave it less, hence "at most"."""
        area = self.area(without)
        fence = self.fence(area, without)
        room = self.sets.at(area, PATTERN).called(f"room for at most {counted(area.bit_count(), 'cell')}")
        words = Clause(self.place(), "have", room, marks_of(fence, BLOCKER), self.since_fenced(area, without))
        return Outcome(words, fence + self.why_sized() + self.why_connected())


class WrongSize(CutOff[Group]):
    """The clash detector: a group is too big, is cut in two, or has too little room."""

    def find_in(self, group: Group) -> Iterator[Finding]:
        area = group.area()
        if group.wanting < 0:
            yield Finding((), partial(self._argue_too_big, group))
        elif group.held & ~area:
            yield from super().find_in(group)
        elif area.bit_count() < group.size:
            yield Finding((), lambda state, wanted: concluded(group.place(), group.shut_in()))

    def _argue_too_big(self, group: Group, state: State, _: Sequence[Fact]) -> Argument:
        words = Clause(group.place(), "have", counted(group.held.bit_count(), "cell"))
        return concluded(group.place(), Outcome(words, group.why_held(group.held) + group.why_sized()))


class Complete(OnEach[Group]):
    """A group that has all its cells takes no more."""

    def find_in(self, group: Group) -> Iterator[Finding]:
        if not group.wanting and (facts := group.barring(group.sets.everywhere & ~group.held)):
            yield Finding(facts, partial(self._argue, group))

    def _argue(self, group: Group, state: State, _: Sequence[Fact]) -> Argument:
        def account(shown: Sequence[Fact]) -> Account:
            subject = group.place()
            reason = Clause(subject, "have", "its", count(group.size), "cells" if group.size > 1 else "cell")
            result = group.result(shown) if len(shown) <= _MOST_NAMED else Clause(subject, "take", "no more")
            return Account(subject, [reason], result, gist=Clause(subject, "be", "complete"))

        return Argument(group.why_held(group.held) + group.why_sized(), account, is_one_stroke=True)


class OneWayToGrow(OnEach[Group]):
    """A group takes a cell next to it if, without that, it would have too little room or be cut in two."""

    def find_in(self, group: Group) -> Iterator[Finding]:
        if group.wanting <= 0:
            return
        for door in group.sets.singly(group.step(group.held) & group.room & group.unavoidable()):
            area = group.area(without=door)
            if (area.bit_count() < group.size or group.held & ~area) and (facts := group.joining(door)):
                yield Finding(facts, partial(self._argue, group, door))

    def _argue(self, group: Group, door: int, state: State, _: Sequence[Fact]) -> Argument:
        area, through = group.area(without=door), group.sets.at(door, TARGET)
        if area.bit_count() >= group.size:
            words, grounds = group.only_way_in(group.sets.cell(group.held & ~area), door)
        else:
            cramped, grounds = group.shut_in(without=door)
            if area == group.held:
                only = marks_of(grounds, BLOCKER, "only through")
                words = Clause(group.place(), "can grow", only, through, group.since_fenced(area, door))
            else:
                words = Phrase("without", through, ",", Would(cramped))
        return concluded(group.place(), Outcome(words, grounds + group.footing()), group.taking(door))


class TooFar(OnEach[Group]):
    """A group can't have a cell that it has too few cells left to get to."""

    def find_in(self, group: Group) -> Iterator[Finding]:
        if group.wanting > 0 and (facts := group.barring(group.room & ~group.reach)):
            yield Finding(facts, partial(self._argue, group))

    def _argue(self, group: Group, state: State, _: Sequence[Fact]) -> Argument:
        grounds = group.why_reach()

        def account(shown: Sequence[Fact]) -> Account:
            subject = group.place()
            gist = Clause(subject, "can't get", "to", group.sets.at(group.marked(shown), TARGET, "or"))
            result = Phrase(f"with {counted(group.wanting, 'cell')} still to add,", gist, marks_of(grounds, BLOCKER))
            return Account(subject, [result], result, link=None, gist=gist)

        return Argument(grounds, account)
