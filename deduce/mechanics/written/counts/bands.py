"""N in N: several counts of one rule, taken together, against those of another."""

from collections.abc import Iterable, Iterator, Sequence

from deduce.engine.english import MOST_CASES
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.written.counts.network import WIDE, Network, in_force, is_of_rivals, watched_by
from deduce.mechanics.written.counts.packing import packings
from deduce.mechanics.written.counts.quota import Quota, Standing

_WIDEST_BAND = 4
_MOST_SETS = 400


def _are_apart(quotas: Sequence[Quota]) -> bool:
    members = [variable for quota in quotas for variable in quota.members]
    return len(members) == len(set(members))


def families(network: Network) -> list[list[Quota]]:
    """The counts of one rule and kind, with rows apart from columns, where no two share a cell."""
    found: dict[object, list[Quota]] = {}
    for quota in network.written:
        label = quota.label
        if not label.is_ban and label.form != "grid" and not quota.guard and len(quota.members) <= WIDE:
            found.setdefault((label.subject.rule, label.demand.part, label.subject.line, quota.kind), []).append(quota)
    return [family for family in found.values() if len(family) > 1 and _are_apart(family)]


def bands(family: Sequence[Quota]) -> Iterator[Sequence[Quota]]:
    """A few lines that lie side by side."""
    lines = sorted(
        (quota for quota in family if quota.label.subject.line), key=lambda quota: quota.label.subject.line_number
    )
    for size in range(2, _WIDEST_BAND + 1):
        for start in range(len(lines) - size + 1):
            band = lines[start : start + size]
            if band[-1].label.subject.line_number - band[0].label.subject.line_number == size - 1:
                yield band


class NInN(Technique):
    """Some counts of one family have all their places in counts of another, which can take no more than they need."""

    is_slow = True
    is_for_trials = False

    def __init__(self, network: Network) -> None:
        every = families(network)
        self._units = [
            ([quota for quota in one if quota.has_floor], [quota for quota in other if quota.has_ceiling])
            for one in every
            for other in every
            if one is not other and one[0].kind is other[0].kind
        ]

    def units(self) -> Sequence[Sequence[int]]:
        return [[*watched_by([*floors, *ceilings])] for floors, ceilings in self._units]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        floors, ceilings = self._units[unit]
        limits = [*in_force(ceilings, state.candidates)]
        limit_at = {cell: index for index, limit in enumerate(limits) for cell in limit.free}
        reach = {
            needer: frozenset(limit_at[cell] for cell in needer.free)
            for needer in in_force(floors, state.candidates)
            if needer.need and all(cell in limit_at for cell in needer.free)
        }
        for chosen in _unions({*reach.values()}):
            inside = [needer for needer, own in reach.items() if own <= chosen]
            if len(inside) > 1 and sum(each.need for each in inside) >= sum(limits[index].room for index in chosen):
                yield from packings(state, {}, inside, [limits[index] for index in sorted(chosen)])


def _unions(sets: set[frozenset[int]]) -> list[frozenset[int]]:
    """The small sets that can be made by joining those that overlap."""
    small = sorted((each for each in sets if len(each) <= MOST_CASES), key=sorted)
    found = dict.fromkeys(small)
    queue = [*small]
    for union in queue:
        for other in small:
            if not other.isdisjoint(union) and len(joined := union | other) <= MOST_CASES and joined not in found:
                found[joined] = None
                queue.append(joined)
        if len(queue) > _MOST_SETS:
            break
    return queue


class PackedTogether(Technique):
    """Two counts of a family that lie side by side, or a band of three or four lines, are packed as one."""

    is_slow = True
    is_for_trials = False

    def __init__(self, network: Network) -> None:
        self._network = network
        self._units: list[tuple[Sequence[Quota], list[Quota]]] = []
        for family in families(network):
            floors = [quota for quota in family if quota.has_floor]
            limits = {quota: network.meeting(quota, network.ceilings) for quota in floors}
            for band in self._bands(floors):
                met = dict.fromkeys(other for quota in band for other in limits[quota] if not is_of_rivals(other))
                members = {variable for quota in band for variable in quota.members}
                self._units.append((band, [other for other in met if len(members.intersection(other.members)) > 1]))

    def _bands(self, floors: Sequence[Quota]) -> Iterator[Sequence[Quota]]:
        if floors and floors[0].label.subject.line:
            yield from bands(floors)
            return
        owner = {variable: index for index, quota in enumerate(floors) for variable in quota.members}
        for index, quota in enumerate(floors):
            touching = {owner.get(variable, -1) for variable in self._network.near(quota.kind, quota.members)}
            yield from ([quota, floors[other]] for other in sorted(touching) if other > index)

    def units(self) -> Sequence[Sequence[int]]:
        near = self._network.near
        return [
            [*watched_by([*band, *limits]).union(*(near(quota.kind, quota.watched) for quota in band))]
            for band, limits in self._units
        ]

    def find(self, state: State, unit: int) -> Iterable[Finding]:
        band, limits = self._units[unit]
        needers: list[Standing] = [each for each in in_force(band, state.candidates) if each.need]
        if len(needers) < 2:
            return ()
        rivals = self._network.rivals.get(band[0].kind, {})
        return packings(state, rivals, needers, [*in_force(limits, state.candidates)])
