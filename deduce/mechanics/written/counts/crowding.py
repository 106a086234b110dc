"""A mark that would rule out so many of a count's places that the count could not be met."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count
from deduce.engine.facts import Fact, variable_of
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CASE, Clause, Phrase, Series, Words, Would
from deduce.mechanics.written.counts.covering import Coverer, Group, bans_between
from deduce.mechanics.written.counts.kinds import Claim, Kind
from deduce.mechanics.written.counts.labels import being, cells, result, sayings
from deduce.mechanics.written.counts.network import WIDE, Network, watched_by
from deduce.mechanics.written.counts.packing import holding
from deduce.mechanics.written.counts.quota import Quota, Standing
from deduce.mechanics.written.counts.together import places

_MOST_CAUSES = 3


class _Crowding(NamedTuple):
    """The `claim` would take the `lost` cells from a count, by filling the `causes`. The rest are in `groups`."""

    claim: Claim
    causes: list[Standing]
    lost: frozenset[int]
    groups: Sequence[Group] = ()


class WouldLeaveNoRoom(Technique):
    """With `packs`, enough cells would be left, but too close together."""

    def __init__(self, network: Network, packs: bool = False) -> None:
        self._network = network
        self._packs = packs
        self.is_for_trials = not packs
        self._units = [
            (quota, network.meeting(quota, network.ceilings))
            for quota in network.quotas
            if quota.has_floor and len(quota.members) <= WIDE and (quota.kind in network.rivals or not packs)
            # A ban that is broken by what a mark forces is better told from the side of the count that forces it.
            if not (quota.label.is_ban and quota.guard)
        ]

    def units(self) -> Sequence[Sequence[int]]:
        return [[*watched_by([quota, *limits])] for quota, limits in self._units]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        quota, limits = self._units[unit]
        needer = quota.standing(state.candidates)
        if not needer or needer.need < 1 + self._packs or needer.is_broken:
            return
        alike: dict[object, list[_Crowding]] = {}
        for claim, causes in self._threats(needer, limits, state).items():
            if crowding := self._crowding(needer, claim, causes):
                told = frozenset(cause.quota for cause in crowding.causes if not cause.quota.label.is_ban)
                is_own = claim.variable in needer.free
                key = (
                    claim.kind,
                    told,
                    len(crowding.causes),
                    crowding.lost,
                    claim if is_own or crowding.groups else None,
                )
                alike.setdefault(key, []).append(crowding)
        for own in alike.values():
            facts = own[0].claim.kind.opposite.news(state, [each.claim.variable for each in own])
            cases = 1 + len(own[0].causes) + len(own[0].groups) + (quota.kind not in self._network.spoken)
            yield Finding(facts, partial(self._argue, needer, own), Load(cases=cases))

    def _threats(self, needer: Standing, limits: Sequence[Quota], state: State) -> dict[Claim, list[Standing]]:
        """For each mark, the quotas that it would fill and that share a place with the needer."""
        kind, threats = needer.quota.kind, dict[Claim, list[Standing]]()
        for quota in limits:
            limit = quota.standing(state.candidates)
            if not limit or limit.room > 1 or limit.free.isdisjoint(needer.free):
                continue
            if limit.pending:
                if limit.room == 0:
                    threats.setdefault(limit.pending, []).append(limit)
            elif limit.room == 1:
                for variable in limit.free:
                    threats.setdefault(Claim(variable, kind), []).append(limit)
        if needer.pending:
            return {needer.pending: threats[needer.pending]} if needer.pending in threats else {}
        return threats

    def _crowding(self, needer: Standing, claim: Claim, causes: list[Standing]) -> _Crowding | None:
        slack = len(needer.free) - needer.need
        if not self._packs and sum(len(cause.free) for cause in causes) <= slack:
            return None
        spared = needer.free - {claim.variable}
        lost = spared & frozenset[int]().union(*(cause.free for cause in causes))
        if not lost or (len(lost) > slack) == self._packs:
            return None
        if not self._packs:
            chosen, lost = [], frozenset()
            while len(lost) <= slack:
                chosen.append(
                    max(causes, key=lambda cause: (len(cause.free & spared - lost), cause.quota.label.is_ban))
                )
                lost |= chosen[-1].free & spared
            return _Crowding(claim, chosen, lost) if len(chosen) <= _MOST_CAUSES else None
        coverer = Coverer(self._network.rivals[needer.quota.kind])
        most = needer.need - 1 - (claim.variable in needer.free)
        groups = next(coverer.splits(spared - lost, most), None)
        causes = [cause for cause in causes if not cause.free.isdisjoint(lost)]
        if not groups or len(causes) > _MOST_CAUSES or len(causes) + sum(not each.is_lone for each in groups) > 5:
            return None
        return _Crowding(claim, causes, lost, groups)

    def _argue(self, needer: Standing, alike: list[_Crowding], state: State, wanted: Sequence[Fact]) -> Argument:
        targets, quota = {*map(variable_of, wanted)}, needer.quota
        used = [each for each in alike if each.claim.variable in targets]
        causes = [cause for each in used for cause in each.causes]
        rivals = self._network.rivals.get(quota.kind, {})
        bans = [ban for group in used[0].groups for ban in bans_between(rivals, group.cells, group.cells)]
        grounds = [quota.for_need(state, needer), *(cause.quota.for_room(state, cause) for cause in causes)]
        grounds += [ban.label.grounds for ban in bans]
        labels = [each.label for each in (*(cause.quota for cause in causes), *bans, quota)]

        def account(shown: Sequence[Fact]) -> Account:
            kind, variables = used[0].claim.kind, [each.claim.variable for each in used]
            mark = Phrase(kind.noun.a, "at", _one_of(kind, variables))
            reasons = [*sayings(labels), Would(_effect(mark, needer, used[0], causes)), Would(_want(needer, used[0]))]
            return Account(quota.place(needer), reasons, result(kind.opposite, variables, shown, "those cells"))

        return Argument(Grounds.of(grounds), account, is_one_stroke=True)


def _one_of(kind: Kind, variables: Sequence[int]) -> Words:
    place = kind.layer.where(variables, CASE, "or")
    return place if len(variables) <= 3 else place.called(f"any of the {count(len(variables))} marked cells")


def _effect(mark: Words, needer: Standing, crowding: _Crowding, causes: Sequence[Standing]) -> Words:
    kind, first = needer.quota.kind, needer.quota
    counts = [cause for cause in crowding.causes if not cause.quota.label.is_ban]
    held = [variable for cause in causes for variable in cause.held]
    lost = cells(kind, crowding.lost, BLOCKER, f"{count(len(crowding.lost))} places")
    if kind is crowding.claim.kind and not all(cause.quota.is_flipped for cause in causes):
        takes = Clause(mark, "rule", first.showing(held, "out"), lost)
        return Series([Clause(mark, counts[0].quota.filling, places(counts)), takes]) if counts else takes
    forces = Clause(mark, "make", lost, first.showing(held, kind.opposite.noun.being(len(crowding.lost))))
    return Phrase(forces, ", for", places(counts)) if counts else forces


def _want(needer: Standing, crowding: _Crowding) -> Words:
    """What would be wrong with the count then."""
    quota, kind = needer.quota, needer.quota.kind
    place, where = quota.place(needer), quota.label.where
    if crowding.groups:
        crowds = [group for group in crowding.groups if not group.is_lone]
        lone = [cell for group in crowding.groups if group.is_lone for cell in group.cells]
        is_own = crowding.claim.variable in needer.free
        wanted = kind.some(needer.need - is_own, is_own or bool(needer.held))
        left = Phrase(holding(kind, crowds), *([", with just", cells(kind, lone, CASE), "besides"] if lone else []))
        return Phrase(Clause(place, "need", quota.showing(needer.held, wanted), where), ", but", left)
    if quota.is_flipped and quota.label.is_ban:
        return Phrase(
            "then", being([Claim(variable, kind.opposite) for variable in (*needer.shut, *crowding.lost)], BLOCKER)
        )
    if quota.is_flipped:
        return Clause(place, "have", quota.showing(needer.shut, f"too many {kind.opposite.noun.many}"), where)
    wanted = len(needer.held) + needer.need
    whose = "their" if place.is_plural else "its"
    room = f"no place for {kind.noun.a}" if wanted == 1 else f"too few places for {whose} {kind.noun.counted(wanted)}"
    return Clause(place, "have", quota.showing((*needer.held, *needer.shut), room, BLOCKER), where)
