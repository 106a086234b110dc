"""Two counts that share some cells. What one needs there, the other must allow."""

from collections.abc import Sequence
from functools import partial

from deduce.engine.argument import Account, Argument
from deduce.engine.english import count
from deduce.engine.facts import Fact
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import PATTERN, Clause, Phrase, Series, Words
from deduce.mechanics.written.counts.kinds import Claim
from deduce.mechanics.written.counts.labels import MOST_LISTED, cells, concluded, result, sayings
from deduce.mechanics.written.counts.network import Network, in_force, is_of_rivals, watched_by
from deduce.mechanics.written.counts.quota import Quota, Standing
from deduce.mechanics.written.counts.together import all_they_take


class Overlap(Technique):
    """With `is_within`, all the places of the one that needs are the other's. Otherwise some are its own."""

    def __init__(self, network: Network, is_within: bool) -> None:
        self._is_within = is_within
        self._units: list[tuple[Quota, list[Quota], list[Quota]]] = []
        order = {quota: (len(quota.members), index) for index, quota in enumerate(network.quotas)}

        def smaller(quota: Quota, index: dict[Claim, list[Quota]]) -> list[Quota]:
            """Each pair belongs to its larger quota."""
            met = network.meeting(quota, index, least_shared=2)
            return [other for other in met if order[other] < order[quota] and not is_of_rivals(other)]

        for quota in network.quotas:
            if quota.kind in network.spoken and not is_of_rivals(quota):
                ceilings = smaller(quota, network.ceilings) if quota.has_floor else []
                floors = smaller(quota, network.floors) if quota.has_ceiling else []
                if ceilings or floors:
                    self._units.append((quota, ceilings, floors))

    def units(self) -> Sequence[Sequence[int]]:
        return [[*watched_by([quota, *ceilings, *floors])] for quota, ceilings, floors in self._units]

    def find(self, state: State, unit: int) -> list[Finding]:
        quota, ceilings, floors = self._units[unit]
        own = quota.in_force(state.candidates)
        if not own or not own.free:
            return []
        pairs = [(own, other) for other in in_force(ceilings, state.candidates)] if own.need else []
        pairs += [(other, own) for other in in_force(floors, state.candidates)]
        findings = []
        for needer, limit in pairs:
            if not 0 < limit.room <= needer.need or (limit.room == needer.need) != self._is_within:
                continue
            apart = needer.free - limit.free
            if len(apart) == needer.need - limit.room:
                kind = quota.kind
                if facts := kind.news(state, apart) + kind.opposite.news(state, limit.free - needer.free):
                    findings.append(Finding(facts, partial(_argue, needer, limit), Load(cases=limit.room + 1)))
        return findings


def _argue(needer: Standing, limit: Standing, state: State, _: Sequence[Fact]) -> Argument:
    first, second, kind = needer.quota, limit.quota, needer.quota.kind
    apart, shared, beyond = needer.free - limit.free, needer.free & limit.free, limit.free - needer.free

    def account(shown: Sequence[Fact]) -> Account:
        reasons = sayings([first.label, second.label])
        both = cells(kind, shared, PATTERN)
        rest = result(kind.opposite, beyond, shown, "its other free cells")
        if not apart:
            within = Phrase("at", kind.layer.where(shared, PATTERN, "or")) if limit.room == 1 else Phrase("among", both)
            if len(shared) > MOST_LISTED:
                within = Phrase(", in", both.called("cells"), "that it shares with", second.place(limit))
            reasons.append(Phrase(first.needing(needer), None if first.label.is_ban else within))
            reasons.append(all_they_take([limit], second.where))
            return concluded(first.place(needer), reasons, rest)
        few: Words = Clause(
            second.place(limit), "allow", "only", second.showing(limit.held, count(limit.room)), "in", both
        )
        reasons.append(Phrase(first.needing(needer), ", and", few))
        if rest:
            taken = result(kind, apart, kind.facts(apart))
            fills = Clause(both.called("the shared cells", is_plural=True), second.filling, second.place(limit))
            return Account(first.place(needer), reasons, Phrase(Series([taken, fills]), ":", rest))
        return Account(first.place(needer), reasons, result(kind, apart, shown))

    return Argument(first.for_need(state, needer) + second.for_room(state, limit), account, is_one_stroke=True)
