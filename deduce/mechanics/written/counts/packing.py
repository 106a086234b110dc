"""Counts that need just as many as their cells can hold, when those are taken group by group."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import CASE_LETTERS, MOST_CASES, count, plural
from deduce.engine.facts import Fact, variable_of
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import CASE, PATTERN, TARGET, Clause, Phrase, Place, Series, Words
from deduce.mechanics.written.counts.covering import (
    Coverer,
    Group,
    Rivals,
    bans_between,
    bans_within,
    crowds_in,
    lone_cells,
)
from deduce.mechanics.written.counts.kinds import Claim, Kind
from deduce.mechanics.written.counts.labels import cells, concluded, result, sayings
from deduce.mechanics.written.counts.network import WIDE, Network, in_force, is_of_rivals, watched_by
from deduce.mechanics.written.counts.quota import Quota, Standing, free_in
from deduce.mechanics.written.counts.together import all_allowing, all_needing, all_they_take, places

_MOST_SPLITS = 6
JUST_ENOUGH = Clause("that", "be", "just enough")


class Packed(Technique):
    """One count at a time."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._units: list[tuple[Quota, list[Quota]]] = []
        for quota in network.quotas:
            is_count = quota.has_floor and quota.kind in network.spoken and not quota.label.is_ban
            if is_count and len(quota.members) <= WIDE:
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
        rivals = self._network.rivals.get(quota.kind, {})
        return packings(state, rivals, [needer], [*in_force(limits, state.candidates)])


def packings(
    state: State, rivals: Rivals, needers: Sequence[Standing], limits: Sequence[Standing], most_groups: int = MOST_CASES
) -> Iterator[Finding]:
    """The `needers` must share no cell."""
    kind = needers[0].quota.kind
    need = sum(each.need for each in needers)
    coverer = Coverer(rivals, [limit for limit in limits if limit.room])
    for groups in islice(coverer.splits(free_in(needers), need, most_groups), _MOST_SPLITS):
        crowds = crowds_in(groups)
        load = Load(cases=len(crowds), facts=2 * len(needers) + len(groups))
        if sum(group.most for group in groups) < need:
            yield Finding((), _Packing(needers, groups, rivals, {}).argue, load)
            return
        lone = lone_cells(groups)
        shut_by = {
            cell: group
            for group in crowds
            for cell in coverer.shut_out(group)
            if cell not in lone and Claim(cell, kind).truth(state.candidates) is None
        }
        if facts := kind.news(state, lone) + kind.opposite.news(state, shut_by):
            yield Finding(facts, _Packing(needers, groups, rivals, shut_by).argue, load)


def lettered(kind: Kind, groups: Sequence[Group]) -> list[Place]:
    return [
        replace(kind.layer.where(group.cells, CASE), name=letter, letter=letter, is_plural=False)
        for group, letter in zip(groups, CASE_LETTERS, strict=False)
    ]


def _group_noun(kind: Kind, groups: Sequence[Group]) -> str:
    """What players call groups of these shapes."""
    if all(len(group.cells) == 2 for group in groups):
        return "pair"
    for group in groups:
        rows, columns = zip(*(kind.layer.grid.locate(kind.layer.cell(cell)) for cell in group.cells), strict=True)
        if max(rows) - min(rows) > 1 or max(columns) - min(columns) > 1:
            return "group"
    return "2x2 block"


def bounding(needers: Sequence[Standing], limits: Sequence[Words], groups: Sequence[Group]) -> Words:
    """What the `limits` allow, and then what the needers' other places can hold."""
    kind, whose = needers[0].quota.kind, "its" if len(needers) == 1 else "their"
    crowds = crowds_in(groups)
    lone = lone_cells(groups)
    if len(crowds) == 1:
        named, most = Phrase(cells(kind, crowds[0].cells, CASE)), "only one between them"
    else:
        named = Phrase(f"the {_group_noun(kind, crowds)}s", Series(lettered(kind, crowds)), is_plural=True)
        most = "only one each"
    if lone:
        others = Phrase(whose, "only other", plural(len(lone), "place"), is_plural=len(lone) > 1)
        held = Clause(named, "can hold", most) if crowds else None
        return Series([*limits, held, Clause(others, "be", cells(kind, lone, PATTERN))])
    if not crowds:
        return Series([*limits, Clause("there", "be", "no other place")])
    others = Phrase(whose, "other places" if limits else "places", is_plural=True)
    within = Clause(others, "be" if len(crowds) == 1 else "lie in", named, ",", Clause("which", "can hold", most))
    return Series([*limits, within])


def taking(kind: Kind, lone: Collection[int]) -> Words | None:
    """That the cells which were just named are all of the kind."""
    if len(lone) < 2 or kind.is_negative:
        return result(kind, lone, kind.facts(lone))
    name = "both" if len(lone) == 2 else f"all {count(len(lone))}"
    return Clause(kind.layer.where(lone, TARGET).called(name, is_plural=True), "be", kind.noun.being(len(lone)))


class _Packing:
    def __init__(
        self, needers: Sequence[Standing], groups: Sequence[Group], rivals: Rivals, shut_by: dict[int, Group]
    ) -> None:
        self._needers = needers
        self._kind = needers[0].quota.kind
        self._rivals = rivals
        self._shut_by = shut_by
        self._lone = lone_cells(groups)
        self._limits = [group.limit for group in groups if group.limit]
        self._unlimited = [group for group in groups if not group.limit]
        self._crowds = crowds_in(self._unlimited)

    def argue(self, state: State, wanted: Sequence[Fact]) -> Argument:
        bans = bans_within(self._rivals, self._crowds)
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
            reasons += [inside, all_they_take(limits)]
            return concluded(subject, reasons, result(kind.opposite, self._shut_by, shown, f"{whose} other free cells"))
        reasons += [all_needing(needers), bounding(needers, all_allowing(limits), self._unlimited)]
        if is_clash:
            return Account(subject, [*reasons, Clause("that", "be", "too few")])
        marks = result(kind.opposite, self._shut_by, shown)
        if not marks:
            return concluded(subject, [*reasons, JUST_ENOUGH], result(kind, self._lone, shown))
        shutting = [*dict.fromkeys(self._shut_by[cell] for cell in map(variable_of, shown) if cell in self._shut_by)]
        filled = [group.limit for group in shutting if group.limit]
        crowds = [group for group in shutting if not group.limit]
        if not filled:
            full = self._occupied(crowds)
        elif len(shutting) == 1:
            full = Clause(places(filled), "have", "none to spare")
        else:
            full = Clause("each limit", "be", "reached")
        outcomes = [taking(kind, self._lone), full]
        wherever = "wherever they go," if len(crowds) > 1 else "wherever that goes,"
        link = "then" if filled else wherever
        return Account(subject, [*reasons, Phrase(JUST_ENOUGH, ", so", Series(outcomes))], marks, link)

    def _occupied(self, crowds: Sequence[Group]) -> Words:
        """That each of these has its one."""
        kind = self._kind
        if len(self._crowds) == 1:
            return Clause(Phrase("one of", cells(kind, crowds[0].cells, CASE)), "be", kind.noun.being(1))
        letters = [
            place for group, place in zip(self._crowds, lettered(kind, self._crowds), strict=True) if group in crowds
        ]
        return Clause(Series(letters), "have", kind.noun.a, "each" if len(crowds) > 1 else None)
