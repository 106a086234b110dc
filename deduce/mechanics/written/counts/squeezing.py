"""Counts of any rules that share no cell, but compete for the same limits. They are packed as one."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from deduce.engine.english import MOST_CASES
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.written.counts.network import WIDE, Network, in_force, is_of_rivals
from deduce.mechanics.written.counts.packing import packings
from deduce.mechanics.written.counts.quota import Quota, Standing, free_in

# A count with more places than this is not cramped enough to catch the eye.
_MOST_PLACES = 8
_MOST_PLACES_WIDE = 14
# Only so many pairs of counts are tried round one limit.
_MOST_TRIED = 40


class Squeezed(Technique):
    """Each unit is a limit, with the counts that draw on it. `is_wide` is for whole lines and regions."""

    is_slow = True
    is_for_trials = False

    def __init__(self, network: Network, is_wide: bool) -> None:
        self._is_wide = is_wide
        self._network = network
        usable = [
            quota
            for quota in network.quotas
            if quota.kind in network.spoken and len(quota.members) <= WIDE and not is_of_rivals(quota)
        ]
        self._order = {quota: index for index, quota in enumerate(usable)}
        self._limits = [quota for quota in usable if quota.has_ceiling and not quota.is_flipped]
        self._met: dict[tuple[Quota, bool], list[Quota]] = {}

    def units(self) -> Sequence[Sequence[int]]:
        return self._network.twice_around(self._limits)

    def _meeting(self, quota: Quota, wants_floors: bool) -> list[Quota]:
        if (quota, wants_floors) not in self._met:
            network = self._network
            met = network.meeting(quota, network.floors if wants_floors else network.ceilings)
            self._met[quota, wants_floors] = [each for each in met if each in self._order and not each.is_flipped]
        return self._met[quota, wants_floors]

    def _needers(self, limit: Standing, state: State) -> list[Standing]:
        most = _MOST_PLACES_WIDE if self._is_wide else _MOST_PLACES
        return [
            needer
            for needer in in_force(self._meeting(limit.quota, wants_floors=True), state.candidates)
            if needer.need and len(needer.free) <= most and not needer.free.isdisjoint(limit.free)
        ]

    def _limits_on(self, needers: Sequence[Standing], state: State) -> list[Standing]:
        """Those that can't give the needers all the cells that they share."""
        free = free_in(needers)
        met = dict.fromkeys(other for needer in needers for other in self._meeting(needer.quota, wants_floors=False))
        own = {needer.quota for needer in needers}
        return [
            limit
            for limit in in_force(met, state.candidates)
            if 0 < limit.room < len(limit.free & free) and limit.quota not in own
        ]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        limit = self._limits[unit].in_force(state.candidates)
        if not limit or not 0 < limit.room < len(limit.free):
            return
        rivals = self._network.rivals.get(limit.quota.kind, {})
        for needers in islice(self._pairs(limit, state), _MOST_TRIED):
            limits = self._limits_on(needers, state)
            yield from packings(state, rivals, needers, limits, most_groups=MOST_CASES - len(needers))

    def _pairs(self, limit: Standing, state: State) -> Iterator[list[Standing]]:
        for one, other in combinations(self._needers(limit, state), 2):
            are_whole = one.quota.label.is_whole and other.quota.label.is_whole
            drawn = (one.free | other.free) & limit.free
            if are_whole == self._is_wide and one.free.isdisjoint(other.free) and len(drawn) > limit.room:
                yield [one, other]
