"""A count whose every mark is called for by other counts, which lie apart from one another."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import MOST_CASES, count
from deduce.engine.facts import Fact
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import PATTERN, Phrase, Series
from deduce.mechanics.written.counts.labels import cells, result, sayings
from deduce.mechanics.written.counts.network import Network, in_force, watched_by
from deduce.mechanics.written.counts.quota import Quota, Standing
from deduce.mechanics.written.counts.together import all_needing

_MOST_TRIED = 300


class SpokenFor(Technique):
    def __init__(self, network: Network) -> None:
        self._units: list[tuple[Quota, list[Quota]]] = []
        for quota in network.quotas:
            is_wanted = quota.has_ceiling and quota.kind in network.spoken and not quota.label.is_ban
            if is_wanted and len(floors := network.meeting(quota, network.floors, 2)) > 1:
                self._units.append((quota, floors))

    def units(self) -> Sequence[Sequence[int]]:
        return [[*watched_by([quota, *floors])] for quota, floors in self._units]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        quota, floors = self._units[unit]
        limit = quota.in_force(state.candidates)
        if not limit or not 2 <= limit.room < len(limit.free):
            return
        shares = [
            (needer, needer.need - len(needer.free - limit.free)) for needer in in_force(floors, state.candidates)
        ]
        shares = [(needer, share) for needer, share in shares if 0 < share < limit.room]
        if sum(share for _, share in shares) < limit.room:
            return
        seen = set()
        for needers in filter(None, islice(_apart(shares, limit.room, limit.free, []), _MOST_TRIED)):
            places = frozenset[int]().union(*(needer.free for needer in needers))
            facts = quota.kind.news(state, places - limit.free) + quota.kind.opposite.news(state, limit.free - places)
            if facts and (len(needers), places) not in seen:
                seen.add((len(needers), places))
                yield Finding(facts, partial(_argue, limit, needers, places), Load(cases=len(needers)))


def _apart(
    shares: Sequence[tuple[Standing, int]], wanted: int, within: frozenset[int], chosen: list[Standing]
) -> Iterator[list[Standing] | None]:
    """Each choice whose shares make up what is `wanted`, and None for each one that is given up."""
    if not wanted:
        yield chosen
        return
    yield None
    if len(chosen) == MOST_CASES or sum(share for _, share in shares) < wanted:
        return
    for index, (needer, share) in enumerate(shares):
        if share <= wanted:
            taken = needer.free & within
            rest = [(other, own) for other, own in shares[index + 1 :] if other.free.isdisjoint(taken)]
            yield from _apart(rest, wanted - share, within, [*chosen, needer])


def _argue(
    limit: Standing, needers: list[Standing], places: frozenset[int], state: State, _: Sequence[Fact]
) -> Argument:
    quota, kind = limit.quota, limit.quota.kind
    outside = places - limit.free

    def account(shown: Sequence[Fact]) -> Account:
        reasons = sayings(each.quota.label for each in (limit, *needers))
        reasons.append(quota.allowing(limit))
        if outside:
            only = Phrase(", and have only", cells(kind, outside, PATTERN), "outside it")
            reasons += [
                Phrase(all_needing(needers), only),
                f"that calls for all {count(limit.room)}".replace("all two", "both"),
            ]
        else:
            reasons.append(Phrase(all_needing(needers), ", in separate parts of it"))
        rest = result(kind.opposite, limit.free - places, shown, "its other free cells")
        return Account(quota.place(limit), reasons, Series([result(kind, outside, shown), rest]))

    grounds = [quota.for_room(state, limit), *(needer.quota.for_need(state, needer) for needer in needers)]
    argument = Argument(Grounds.of(grounds), account, is_one_stroke=True)
    argument.cases = len(needers)
    return argument
