"""A count whose every mark is called for by other counts, which lie apart from one another."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import MOST_CASES, count
from deduce.engine.facts import Fact
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import Clause, Phrase, Series, Words
from deduce.mechanics.written.counts.bands import bands, families
from deduce.mechanics.written.counts.covering import (
    Coverer,
    Group,
    Rivals,
    bans_within,
    crowds_in,
    lone_cells,
)
from deduce.mechanics.written.counts.labels import concluded, result, sayings
from deduce.mechanics.written.counts.network import Network, in_force, is_of_rivals, watched_by
from deduce.mechanics.written.counts.packing import JUST_ENOUGH, bounding, taking
from deduce.mechanics.written.counts.quota import Quota, Standing, free_in, held_in
from deduce.mechanics.written.counts.together import all_needing, all_they_take, places, those

_MOST_TRIED = 300


class _Share(NamedTuple):
    """The `needer` must put the `amount` within, since its cells outside are in these `groups`."""

    needer: Standing
    amount: int
    groups: Sequence[Group]

    @property
    def weight(self) -> int:
        return 1 + len(crowds_in(self.groups))


class SpokenFor(Technique):
    """With `is_wide`, it takes bands of lines as well, and sees that cells outside may be too close together."""

    def __init__(self, network: Network, is_wide: bool = False) -> None:
        self._rivals = network.rivals if is_wide else {}
        self.is_slow, self.is_for_trials = is_wide, not is_wide
        counts = [quota for quota in network.quotas if quota.kind in network.spoken and not quota.label.is_ban]
        chosen: list[Sequence[Quota]] = [
            [quota] for quota in counts if quota.has_ceiling and (not is_wide or quota.kind in network.rivals)
        ]
        for family in families(network) if is_wide else ():
            chosen += bands([quota for quota in family if quota.has_ceiling])
        self._units: list[tuple[Sequence[Quota], list[Quota]]] = []
        for limits in chosen:
            met = (other for limit in limits for other in network.meeting(limit, network.floors, 1 if is_wide else 2))
            floors = [other for other in dict.fromkeys(met) if other not in limits and not is_of_rivals(other)]
            if len(floors) > 1:
                self._units.append((limits, floors))

    def units(self) -> Sequence[Sequence[int]]:
        return [[*watched_by([*limits, *floors])] for limits, floors in self._units]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        quotas, floors = self._units[unit]
        kind, limits = quotas[0].kind, [*in_force(quotas, state.candidates)]
        within = free_in(limits)
        room = sum(limit.room for limit in limits)
        if len(limits) < len(quotas) or not 2 <= room < len(within):
            return
        rivals = self._rivals.get(kind, {})
        shares = [share for needer in in_force(floors, state.candidates) if (share := _share(needer, within, rivals))]
        seen = set()
        for chosen in filter(None, islice(_apart(shares, room, within, []), _MOST_TRIED)):
            used = free_in(share.needer for share in chosen)
            lone = {*lone_cells(group for share in chosen for group in share.groups)}
            facts = kind.news(state, lone) + kind.opposite.news(state, within - used)
            cases = sum(share.weight for share in chosen)
            if facts and 1 < cases <= MOST_CASES and (cases, *facts) not in seen:
                seen.add((cases, *facts))
                yield Finding(facts, partial(_argue, limits, chosen, rivals, within - used), Load(cases=cases))


def _share(needer: Standing, within: frozenset[int], rivals: Rivals) -> _Share | None:
    outside = needer.free - within
    if not rivals and len(outside) >= needer.need:
        return None
    for most in range(needer.need):
        if (groups := next(Coverer(rivals).splits(outside, most), None)) is not None:
            return _Share(needer, needer.need - most, groups)
    return None


def _apart(
    shares: Sequence[_Share], wanted: int, within: frozenset[int], chosen: list[_Share]
) -> Iterator[list[_Share] | None]:
    """Each choice whose shares make up what is `wanted`, and None for each step of the search."""
    if not wanted:
        yield chosen
        return
    yield None
    if len(chosen) == MOST_CASES or sum(share.amount for share in shares) < wanted:
        return
    for index, share in enumerate(shares):
        if share.amount <= wanted:
            taken = share.needer.free & within
            rest = [other for other in shares[index + 1 :] if other.needer.free.isdisjoint(taken)]
            yield from _apart(rest, wanted - share.amount, within, [*chosen, share])


def _argue(
    limits: list[Standing],
    shares: list[_Share],
    rivals: Rivals,
    unused: frozenset[int],
    state: State,
    _: Sequence[Fact],
) -> Argument:
    first, kind = limits[0].quota, limits[0].quota.kind
    needers, room = [share.needer for share in shares], sum(limit.room for limit in limits)
    groups = [group for share in shares for group in share.groups]
    lone = {*lone_cells(groups)}
    bans = bans_within(rivals, crowds_in(groups))

    def account(shown: Sequence[Fact]) -> Account:
        told = sayings((each.quota.label for each in (*limits, *needers)), (ban.label for ban in bans))
        subject, rest = first.place(limits[0]), result(kind.opposite, unused, shown, "the other free cells there")
        if not groups:
            link = ", in separate cells of" if first.label.is_whole else ", in separate cells shared with"
            apart = ", and share no cell" if first.label.form == "grid" else Phrase(link, places(limits))
            return concluded(subject, [*told, Phrase(all_needing(needers), apart), all_they_take(limits)], rest)
        amount = first.showing(held_in(limits), count(room))
        allows = Clause(places(limits), "can give", "them" if len(needers) > 1 else "it", "only", amount)
        reasons = [*told, _needing(needers), bounding(needers, [allows], groups), JUST_ENOUGH]
        if not rest:
            return concluded(subject, reasons, result(kind, lone, shown))
        spent = Series([taking(kind, lone), Clause(those(limits), "have", "none to spare")])
        return concluded(subject, reasons, Phrase(spent, ":", rest))

    grounds = [limit.quota.for_room(state, limit) for limit in limits]
    grounds += [needer.quota.for_need(state, needer) for needer in needers]
    argument = Argument(Grounds.of([*grounds, *(ban.label.grounds for ban in bans)]), account, is_one_stroke=True)
    argument.cases = sum(share.weight for share in shares)
    return argument


def _needing(needers: Sequence[Standing]) -> Words:
    """Their needs can be added up only if no mark would serve two of them."""
    if sum(len(each.free) for each in needers) == len(free_in(needers)):
        return all_needing(needers)
    return Series(each.quota.needing(each) for each in needers)
