"""A mark that would rule out so many of a count's places that the count could not be met."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property, partial
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import MOST_CASES, count
from deduce.engine.facts import Fact, variable_of
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, Clause, Phrase, Words, Would
from deduce.mechanics.written.counts.covering import Coverer, Group, bans_within, crowds_in
from deduce.mechanics.written.counts.effects import effect, leaving, supposing
from deduce.mechanics.written.counts.kinds import Claim
from deduce.mechanics.written.counts.labels import MOST_LISTED, result, sayings
from deduce.mechanics.written.counts.network import WIDE, Network, parts_rivals, watched_by
from deduce.mechanics.written.counts.packing import bounding
from deduce.mechanics.written.counts.quota import Quota, Standing, free_in

_MOST_CAUSES = 3


class _Crowding(NamedTuple):
    """The `claim` would take the `lost` cells from a count, by filling the `causes`. The rest are in `groups`."""

    claim: Claim
    causes: list[Standing]
    lost: frozenset[int]
    groups: Sequence[Group] = ()


class _Limits:
    """The quotas that could take places from one count.

    Most are bans that a single mark brings into force. Which cells those take never changes, so they are tallied from
    a table, and read only for the few marks that take enough.
    """

    def __init__(self, quotas: Sequence[Quota]) -> None:
        self.quotas = quotas
        self.counts = [quota for quota in quotas if not (quota.guard and parts_rivals(quota))]
        # All that the last look to find nothing had read.
        self.harmless: object = None

    @cached_property
    def read_bans(self) -> Callable[[Sequence[int]], object]:
        """The marks that the bans depend on."""
        watched = watched_by(chain.from_iterable(self.bans_of.values()))
        return itemgetter(*watched) if watched else lambda _: None

    def pressing(self, places: frozenset[int], candidates: Sequence[int]) -> list[Standing]:
        """The counts with some of the places that one more mark would fill."""
        found = []
        for quota in self.counts:
            limit = quota.standing(candidates)
            if limit and limit.room == (0 if limit.pending else 1) and not limit.free.isdisjoint(places):
                found.append(limit)
        return found

    @cached_property
    def bans_of(self) -> dict[int, list[Quota]]:
        """By the cell whose mark brings them."""
        bans: dict[int, list[Quota]] = {}
        for quota in self.quotas:
            if quota.guard and parts_rivals(quota):
                bans.setdefault(quota.guard[0].variable, []).append(quota)
        return bans

    @cached_property
    def barred_by(self) -> defaultdict[int, list[int]]:
        """For each cell, those whose marks would ban it."""
        barred_by: defaultdict[int, list[int]] = defaultdict(list)
        for variable, bans in self.bans_of.items():
            for member in {member for ban in bans for member in ban.members}:
                barred_by[member].append(variable)
        return barred_by


class WouldLeaveNoRoom(Technique):
    """With `packs`, enough cells would be left, but too close together."""

    def __init__(self, network: Network, packs: bool = False) -> None:
        self._network = network
        self._packs = packs
        self.is_for_trials = not packs
        # Each look is a small what-if of its own, so a trial comes to it last.
        self.is_slow = True
        self._units = [
            (quota, _Limits(network.meeting(quota, network.ceilings)))
            for quota in network.quotas
            if quota.has_floor and len(quota.members) <= WIDE and (quota.kind in network.rivals or not packs)
            # A ban that is broken by what a mark forces is better told from the side of the count that forces it.
            if not (quota.label.is_ban and quota.guard)
        ]

    def units(self) -> Sequence[Sequence[int]]:
        return [[*watched_by([quota, *limits.quotas])] for quota, limits in self._units]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        quota, limits = self._units[unit]
        needer = quota.standing(state.candidates)
        if not needer or needer.need < (2 if self._packs else 1) or needer.is_broken:
            return
        # A mark far along a line wakes the unit, but matters only if the line is nearly full.
        pressing = limits.pressing(needer.free, state.candidates)
        read = needer, pressing, limits.read_bans(state.candidates)
        if read == limits.harmless:
            return
        alike: dict[Hashable, list[_Crowding]] = {}
        for claim, causes in self._threats(needer, limits, pressing, state).items():
            if crowding := self._crowding(needer, claim, causes):
                alike.setdefault(_story(needer, crowding), []).append(crowding)
        if not alike:
            limits.harmless = read
        for own in alike.values():
            facts = own[0].claim.kind.opposite.news(state, [each.claim.variable for each in own])
            # A count that is turned round takes one more thought.
            cases = (2 if quota.is_flipped else 1) + len(own[0].causes) + len(own[0].groups)
            yield Finding(facts, partial(self._argue, needer, own), Load(cases=cases))

    def _threats(
        self, needer: Standing, limits: _Limits, pressing: list[Standing], state: State
    ) -> dict[Claim, list[Standing]]:
        """For each mark that may take too many of the needer's places, the quotas that it would fill."""
        candidates, places = state.candidates, needer.free
        waiting: list[tuple[Claim, Standing]] = []
        nearly_full: list[Standing] = []
        # Most marks take too few, which shows from a sum. Keeping it by cell is quicker than by claim.
        tally = [*chain.from_iterable(map(limits.barred_by.__getitem__, places))]
        for pressed in pressing:
            shared = len(pressed.free & places)
            if pressed.pending:
                waiting.append((pressed.pending, pressed))
                tally += [pressed.pending.variable] * shared
            else:
                nearly_full.append(pressed)
                tally += [*pressed.free] * shared
        slack = 0 if self._packs else len(places) - needer.need
        suspects = {variable for variable, number in Counter(tally).items() if number > slack}
        threats: dict[Claim, list[Standing]] = {}
        for variable in sorted(suspects.intersection(limits.bans_of)):
            # A cell with one value left can't be supposed anything.
            for ban in limits.bans_of[variable] if candidates[variable].bit_count() > 1 else ():
                limit = ban.standing(candidates)
                if limit and limit.pending and not limit.room and not limit.free.isdisjoint(places):
                    waiting.append((limit.pending, limit))
        for claim, limit in waiting:
            if claim.variable in suspects:
                threats.setdefault(claim, []).append(limit)
        for limit in nearly_full:
            for variable in sorted(limit.free & suspects):
                threats.setdefault(Claim(variable, needer.quota.kind), []).append(limit)
        if needer.pending:
            return {needer.pending: threats[needer.pending]} if needer.pending in threats else {}
        return threats

    def _crowding(self, needer: Standing, claim: Claim, causes: list[Standing]) -> _Crowding | None:
        slack = len(needer.free) - needer.need
        spared = needer.free - {claim.variable}
        lost = spared & free_in(causes)
        if not lost or (len(lost) > slack) == self._packs:
            return None
        if not self._packs:
            return _starving(claim, causes, spared, slack)
        if claim.kind is not needer.quota.kind:
            return None
        coverer = Coverer(self._network.rivals[needer.quota.kind])
        groups = next(coverer.splits(spared - lost, _need_after(needer, claim) - 1), None)
        causes = [cause for cause in causes if not cause.free.isdisjoint(lost)]
        if not groups or len(causes) > _MOST_CAUSES or len(causes) + len(crowds_in(groups)) >= MOST_CASES:
            return None
        return _Crowding(claim, causes, lost, groups)

    def _argue(self, needer: Standing, alike: list[_Crowding], state: State, wanted: Sequence[Fact]) -> Argument:
        targets, quota = {*map(variable_of, wanted)}, needer.quota
        used = [each for each in alike if each.claim.variable in targets]
        causes = [cause for each in used for cause in each.causes]
        rivals = self._network.rivals.get(quota.kind, {})
        bans = bans_within(rivals, used[0].groups)
        grounds = [quota.for_need(state, needer), *(cause.quota.for_room(state, cause) for cause in causes)]
        grounds += [ban.label.grounds for ban in bans]
        labels = [each.label for each in (*(cause.quota for cause in causes), *bans, quota)]

        def account(shown: Sequence[Fact]) -> Account:
            first, variables = used[0], [each.claim.variable for each in used]
            kind, lost = first.claim.kind, frozenset[int]().union(*(each.lost for each in used))
            is_alike = all(each.lost == first.lost for each in used)
            is_pointed_at = not is_alike or len(lost) > MOST_LISTED
            gone = _some_places(needer, lost, is_alike) if is_pointed_at else None
            does = effect(supposing(kind, variables), first.claim, causes, lost, gone)
            marks = result(kind.opposite, variables, shown, "those cells")
            # A ban that would be broken is always quoted.
            told = sayings(labels, (each.label for each in (*bans, quota) if each.label.is_ban))
            if first.groups:
                return Account(quota.place(needer), [*told, Would(does), Would(_crowded(needer, first))], marks)
            left = len(needer.free - lost) if is_alike else None
            wrong = leaving(needer, lost, left, is_named=is_pointed_at)
            return Account(quota.place(needer), [*told, Would(Phrase(does, ",", wrong))], marks)

        return Argument(Grounds.of(grounds), account, is_one_stroke=True)


def _story(needer: Standing, crowding: _Crowding) -> Hashable:
    """Equal for the marks that one step can tell together."""
    claim, causes, lost, groups = crowding
    is_own = claim.variable in needer.free
    # Marks that only touch or see too much of the count need not take the same cells.
    is_plain = not groups and (needer.need > 1 or not is_own) and all(cause.quota.label.parts_two for cause in causes)
    if is_plain and not needer.quota.is_flipped:
        return claim.kind, len(causes)
    counts = frozenset(cause.quota for cause in causes if not cause.quota.label.is_ban)
    is_apart = groups or is_own or any(cause.pending for cause in causes)
    return claim.kind, len(causes), counts, lost, claim if is_apart else None


def _starving(claim: Claim, causes: Sequence[Standing], places: frozenset[int], slack: int) -> _Crowding | None:
    """With just a few causes that between them take more places than the count can spare."""
    chosen = []
    lost: frozenset[int] = frozenset()
    while len(lost) <= slack:
        best = max(causes, key=lambda cause: (len(cause.free & places - lost), cause.quota.label.is_ban))
        chosen.append(best)
        lost |= best.free & places
    return _Crowding(claim, chosen, lost) if len(chosen) <= _MOST_CAUSES else None


def _need_after(needer: Standing, claim: Claim) -> int:
    """For a mark of the kind that it counts."""
    return needer.need - 1 if claim.variable in needer.free else needer.need


def _some_places(needer: Standing, lost: frozenset[int], is_alike: bool) -> Words:
    """Such as "every free cell of region B"."""
    quota = needer.quota
    noun, link = ("free cell", "of") if quota.label.is_whole else ("place", "open to")
    if needer.need == 1 and not quota.is_flipped and (lost == needer.free or not is_alike):
        name = f"every {noun}"
    else:
        name = f"{count(len(lost)) if is_alike else 'too many'} {noun}s"
    return Phrase(quota.kind.layer.where(lost, BLOCKER).called(name), link, quota.place(needer))


def _crowded(needer: Standing, crowding: _Crowding) -> Words:
    quota, kind = needer.quota, needer.quota.kind
    is_own = crowding.claim.variable in needer.free
    wanted = quota.showing(needer.held, kind.some(_need_after(needer, crowding.claim), is_own or bool(needer.held)))
    needs = Clause(quota.place(needer), "need", wanted, quota.where)
    return Phrase(needs, ", but", bounding([needer], [], crowding.groups))
