"""Counts that need just as many as their cells can hold, when those are taken group by group."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count
from deduce.engine.facts import Fact, variable_of
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import CASE, PATTERN, Clause, Phrase, Place, Series, Words
from deduce.mechanics.written.counts.covering import Coverer, Group, Rivals, bans_between
from deduce.mechanics.written.counts.kinds import Claim, Kind
from deduce.mechanics.written.counts.labels import cells, concluded, result, sayings
from deduce.mechanics.written.counts.network import WIDE, Network, in_force, is_of_rivals, watched_by
from deduce.mechanics.written.counts.quota import Quota, Standing
from deduce.mechanics.written.counts.together import all_allowing, all_needing, places, those

_MOST_SPLITS = 6
# Regions go by the first letters.
_LETTERS = "PQRSTU"


class Packed(Technique):
    """One count at a time."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._units: list[tuple[Quota, list[Quota]]] = []
        for quota in network.quotas:
            if (
                quota.has_floor
                and quota.kind in network.spoken
                and not quota.label.is_ban
                and len(quota.members) <= WIDE
            ):
                limits = [other for other in network.meeting(quota, network.ceilings, 2) if not is_of_rivals(other)]
                if limits or quota.kind in network.rivals:
                    self._units.append((quota, limits))

    def units(self) -> Sequence[Sequence[int]]:
        near = self._network.near
        return [[*watched_by([quota, *limits]) | near(quota.kind, quota.watched)] for quota, limits in self._units]

    def find(self, state: State, unit: int) -> Iterable[Finding]:
        quota, limits = self._units[unit]
        needer = quota.in_force(state.candidates)
        if not needer or not 2 <= needer.need < len(needer.free):
            return ()
        return packings(
            state, self._network.rivals.get(quota.kind, {}), [needer], [*in_force(limits, state.candidates)]
        )


def packings(
    state: State, rivals: Rivals, needers: Sequence[Standing], limits: Sequence[Standing]
) -> Iterator[Finding]:
    """The `needers` must share no cell."""
    kind = needers[0].quota.kind
    free, need = frozenset[int]().union(*(each.free for each in needers)), sum(each.need for each in needers)
    coverer = Coverer(rivals, [limit for limit in limits if limit.room])
    for groups in islice(coverer.splits(free, need), _MOST_SPLITS):
        load = Load(cases=sum(not group.is_lone for group in groups), facts=2 * len(needers) + len(groups))
        if sum(group.most for group in groups) < need:
            yield Finding((), _Packing(needers, groups, rivals, {}).argue, load)
            return
        lone = [cell for group in groups if group.is_lone for cell in group.cells]
        shut_by = {
            cell: group
            for group in groups
            if not group.is_lone
            for cell in coverer.shut_out(group)
            if cell not in lone and Claim(cell, kind).truth(state.candidates) is None
        }
        if facts := kind.news(state, lone) + kind.opposite.news(state, shut_by):
            yield Finding(facts, _Packing(needers, groups, rivals, shut_by).argue, load)


def lettered(kind: Kind, groups: Sequence[Group]) -> list[Place]:
    return [
        replace(kind.layer.where(group.cells, CASE), name=letter, letter=letter, is_plural=False)
        for group, letter in zip(groups, _LETTERS, strict=False)
    ]


def holding(kind: Kind, groups: Sequence[Group]) -> Words:
    """That each of some groups of rivals holds one at most."""
    if len(groups) == 1:
        return Clause(cells(kind, groups[0].cells, CASE), "can hold", "only one")
    named = Phrase("the groups", Series(lettered(kind, groups)), is_plural=True)
    return Clause(named, "can hold", "only one each")


class _Packing:
    def __init__(
        self, needers: Sequence[Standing], groups: Sequence[Group], rivals: Rivals, shut_by: dict[int, Group]
    ) -> None:
        self._needers = needers
        self._kind = needers[0].quota.kind
        self._rivals = rivals
        self._shut_by = shut_by
        self._lone = [cell for group in groups if group.is_lone for cell in group.cells]
        self._limits = [group.limit for group in groups if group.limit]
        self._crowds = [group for group in groups if not group.limit and not group.is_lone]

    def argue(self, state: State, wanted: Sequence[Fact]) -> Argument:
        bans = [ban for group in self._crowds for ban in bans_between(self._rivals, group.cells, group.cells)]
        for cell in map(variable_of, wanted):
            if (group := self._shut_by.get(cell)) and not group.limit:
                bans += bans_between(self._rivals, group.cells, frozenset([cell]))
        grounds = [needer.quota.for_need(state, needer) for needer in self._needers]
        grounds += [limit.quota.for_room(state, limit) for limit in self._limits]
        grounds += [ban.label.grounds for ban in bans]
        argument = Argument(Grounds.of(grounds), partial(self._account, bans, not wanted), is_one_stroke=True)
        argument.cases = len(self._limits) + len(self._crowds)
        return argument

    def _account(self, bans: Sequence[Quota], is_clash: bool, shown: Sequence[Fact]) -> Account:
        kind, needers, limits = self._kind, self._needers, self._limits
        reasons = sayings((each.quota.label for each in (*needers, *limits)), (ban.label for ban in bans))
        subject = needers[0].quota.place(needers[0])
        if not self._crowds and not self._lone and not is_clash:
            link = ", all in" if all(limit.quota.label.is_whole for limit in limits) else ", all in cells shared with"
            inside = Phrase(all_needing(needers), link, places(limits))
            whose = "its" if len(limits) == 1 else "their"
            held = [variable for limit in limits for variable in limit.held]
            still = limits[0].quota.showing(held, "still") if held else None
            reasons += [inside, Phrase("that is all that", Clause(those(limits), "can", still, "take"))]
            return concluded(subject, reasons, result(kind.opposite, self._shut_by, shown, f"{whose} other free cells"))
        parts = [*all_allowing(limits), holding(kind, self._crowds) if self._crowds else None]
        left = Phrase("that leaves only", cells(kind, self._lone, PATTERN)) if self._lone else None
        reasons += [
            all_needing(needers),
            Phrase("of its places," if len(needers) == 1 else "of their places,", Series(parts)),
        ]
        if is_clash:
            return Account(subject, [*reasons, Phrase(left, ", which is too few") if left else "that is too few"])
        marks = result(kind.opposite, self._shut_by, shown)
        if marks:
            many = len(limits) + len(self._crowds) > 1
            share = "its share" if limits else "one"
            full = Clause("each" if many else places(limits) if limits else "that group", "have", share, ", and then")
            marks = Phrase(full, marks)
        if not self._lone:
            return Account(subject, reasons, marks)
        taken = result(kind, self._lone, kind.facts(self._lone))
        spare = f"the other {count(len(self._lone))}" if len(self._lone) > 1 else "the last one"
        reasons.append(Phrase("that leaves just enough cells for", spare))
        return Account(subject, reasons, Phrase(taken, ";" if marks else None, marks))
