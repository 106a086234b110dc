"""Cells with the same number, which can't both be in an area, as in Hitori; and those that can't both be out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, union
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import CLUE, TARGET, Clause, Phrase, Place, Words
from deduce.mechanics.written.connection.limits import Limit, Limits, Sort, are_twins
from deduce.mechanics.written.connection.members import Members


def number_in(members: Members, cells: int) -> str:
    return str(members.rules.printed.numbers[members.sets.cell(cells)][0])


def numbers_at(members: Members, cells: int) -> Place:
    """Such as "the 3s at r1c2 and r1c4"."""
    place = members.at(cells, CLUE)
    return replace(place, name=f"the {number_in(members, cells)}{'s' if place.is_plural else ''} at {place.name}")


def _sharing(members: Members, limit: Limit) -> Words:
    """Where twins meet."""
    grid = members.sets.grid
    (row, column), (other_row, other_column) = map(grid.locate, members.sets.cells(limit.inside))
    if row == other_row or column == other_column:
        return members.rules.names.span(grid.row(row) if row == other_row else grid.column(column))
    return members.rules.names.subject(limit.demand.subject)


def _partners(limits: Limits, cell: int, sort: Sort, is_in: bool) -> dict[int, Limit]:
    """The cells that can't be in, or out, along with this one."""
    hit = limits.hit_by(cell, 0) if is_in else limits.hit_by(0, cell)
    return {limit.cells & ~cell: limit for limit in hit if limit.sort is sort}


class Twinned(NamedTuple):
    """Some cells of which one at most is in, and the limits that say so."""

    members: Members
    cells: int
    limits: Sequence[Limit]


def twin_sets(limits: Limits) -> list[Twinned]:
    """Those with the same number under each demand for distinct numbers."""
    alike: dict[object, list[Limit]] = {}
    for limit in limits.every:
        if limit.sort is Sort.TWINS and are_twins(limits.members, limit.demand):
            alike.setdefault((limit.demand, number_in(limits.members, limit.inside)), []).append(limit)
    return [Twinned(limits.members, union(limit.inside for limit in own), own) for own in alike.values()]


class _OnTwins(Technique):
    def __init__(self, twins: Sequence[Twinned]) -> None:
        self._twins = twins

    def units(self) -> Sequence[Sequence[int]]:
        return [[*each.members.masks(each.cells, 0)] for each in self._twins]


class Repeated(_OnTwins):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        twins = self._twins[unit]
        if (kept := twins.members.extent(state).sure & twins.cells).bit_count() > 1:
            yield Finding((), partial(self._argue, twins, sum([*twins.members.sets.singly(kept)][:2])))

    def _argue(self, twins: Twinned, kept: int, state: State, _: Sequence[Fact]) -> Argument:
        members, limit = twins.members, twins.limits[0]

        def account(_: Sequence[Fact]) -> Account:
            both = numbers_at(members, kept)
            return Account(both, [Clause(_sharing(members, limit), "have", both, members.being(True, 2), "together")])

        return Argument(members.why(state, kept) + limit.grounds, account)


class RepeatedNumber(_OnTwins):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        twins = self._twins[unit]
        sure, room = twins.members.extent(state)
        if (kept := sure & twins.cells) and (rest := twins.cells & room & ~sure):
            yield Finding(twins.members.marking(state, rest, False), partial(self._argue, twins, kept, rest))

    def _argue(self, twins: Twinned, kept: int, rest: int, state: State, _: Sequence[Fact]) -> Argument:
        members, limit = twins.members, twins.limits[0]

        def account(shown: Sequence[Fact]) -> Account:
            assert members.noun
            line, result = _sharing(members, limit), members.stating(shown)
            held = members.at(kept, CLUE).called(f"its {members.noun.word} {number_in(members, kept)} at")
            reason = Clause(line, "have", held, members.at(kept, CLUE))
            return Account(numbers_at(members, kept), [reason], result)

        return Argument(members.why(state, kept) + members.footing(state, rest) + limit.grounds, account)


class Printed(NamedTuple):
    """What follows for the `targets` from the numbers in two `twins`, whatever the marks."""

    members: Members
    twins: Limit
    targets: dict[int, Grounds]


class _OnPrinted(Technique):
    is_for_trials = False
    # What it finds of its targets.
    are_in: bool

    def __init__(self, every: Sequence[Limits]) -> None:
        self._patterns = [
            Printed(limits.members, limit, targets)
            for limits in every
            for limit in {each.inside: each for each in limits.every if each.sort is Sort.TWINS}.values()
            if (targets := self.targets(limits, limit))
        ]

    def targets(self, limits: Limits, twins: Limit) -> dict[int, Grounds]:
        raise NotImplementedError

    def reason(self, pattern: Printed, targets: int) -> Words:
        raise NotImplementedError

    def units(self) -> Sequence[Sequence[int]]:
        return [[*each.members.masks(sum(each.targets), 0)] for each in self._patterns]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        pattern = self._patterns[unit]
        sure, room = pattern.members.extent(state)
        if free := sum(pattern.targets) & room & ~sure:
            yield Finding(pattern.members.marking(state, free, self.are_in), partial(self._argue, pattern))

    def _argue(self, pattern: Printed, state: State, wanted: Sequence[Fact]) -> Argument:
        members, every = pattern.members, sum(pattern.targets)
        cells = members.marked(wanted, every)

        def account(shown: Sequence[Fact]) -> Account:
            reason = self.reason(pattern, members.marked(shown, every))
            return Account(numbers_at(members, pattern.twins.inside), [reason], members.stating(shown))

        grounds = Grounds.of(pattern.targets[cell] for cell in members.sets.singly(cells))
        return Argument(grounds + members.footing(state, cells), account)


class BetweenTwins(_OnPrinted):
    """One of two twins is out, so a cell that can't be out along with either is in."""

    are_in = True

    def targets(self, limits: Limits, twins: Limit) -> dict[int, Grounds]:
        one, other = (_partners(limits, cell, Sort.TOUCH, False) for cell in limits.members.sets.singly(twins.inside))
        return {cell: twins.grounds + one[cell].grounds + other[cell].grounds for cell in one if cell in other}

    def reason(self, pattern: Printed, targets: int) -> Words:
        members = pattern.members
        either = Phrase("one of", numbers_at(members, pattern.twins.inside), "is", members.being(False))
        return Phrase(either, ", and", Clause(members.sets.at(targets, TARGET), "touch", "both"))


class TwinPair(_OnPrinted):
    """One of two twins that touch is in, so a twin of both is out."""

    are_in = False

    def targets(self, limits: Limits, twins: Limit) -> dict[int, Grounds]:
        start, stop = limits.members.sets.singly(twins.inside)
        if not (touch := _partners(limits, start, Sort.TOUCH, False).get(stop)):
            return {}
        one, other = (_partners(limits, cell, Sort.TWINS, True) for cell in (start, stop))
        return {cell: touch.grounds + one[cell].grounds + other[cell].grounds for cell in one if cell in other}

    def reason(self, pattern: Printed, targets: int) -> Words:
        members, twins = pattern.members, pattern.twins
        assert members.noun
        kept = Phrase(
            f"one of them is the {members.noun.word} {number_in(members, twins.inside)} of", _sharing(members, twins)
        )
        return Phrase(numbers_at(members, twins.inside), "touch and can't both be", members.being(False, 2), ":", kept)
