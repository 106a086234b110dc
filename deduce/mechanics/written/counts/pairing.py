"""`matched`, where one kind is printed: each host, such as a tree, has its own guest beside it, such as a tent.

Hosts that are joined by marked guests make a cluster. A guest with only one host to go to takes it, and both drop out.
What is left of a cluster is two quotas, which the other techniques use like any others.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from deduce.board.nouns import StateNoun
from deduce.engine.words import CLUE, Place, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.counts.kinds import Claim, Kind
from deduce.mechanics.written.counts.labels import Label
from deduce.mechanics.written.counts.quota import Quota, Standing
from deduce.mechanics.written.naming import Names

# A cluster is followed through so many guests and no more, which keeps each look local.
_REACH = 4


class Cluster(NamedTuple):
    hosts: frozenset[int]
    guests: frozenset[int]


class Pairing(Label):
    """Hosts are cells, and guests are variables."""

    def __init__(
        self,
        names: Names,
        demand: Demand,
        kind: Kind,
        sides: Mapping[int, Sequence[int]],
        guests: Iterable[int],
        host: StateNoun,
    ) -> None:
        super().__init__(names, demand, is_ban=False)
        self.kind = kind
        self.sides = sides
        self.host = host
        self.hosts_of: dict[int, list[int]] = {guest: [] for guest in guests}
        for cell, own in sides.items():
            for guest in own:
                self.hosts_of[guest].append(cell)
        self._near = {cell: self.within(cell, _REACH) for cell in sides}
        self.is_plain = True
        self.is_whole = False

    def within(self, host: int, hops: int) -> set[int]:
        found = {host}
        for _ in range(hops):
            found |= {other for guest in self.sides_of(found) for other in self.hosts_of[guest]}
        return found

    def sides_of(self, hosts: Iterable[int]) -> set[int]:
        return {guest for host in hosts for guest in self.sides[host]}

    def read_for(self, hosts: Iterable[int]) -> list[int]:
        """All that the clusters of these hosts can depend on."""
        return sorted(self.sides_of(set[int]().union(*(self._near[host] for host in hosts))))

    def named(self, hosts: Collection[int]) -> Place:
        place = self.kind.layer.grid.at(hosts, CLUE)
        return place.called(
            f"the {self.host.many if place.is_plural else self.host.one} at {place.name}", place.is_plural
        )

    def cluster(self, host: int, candidates: Sequence[int], without: Collection[int] = ()) -> Cluster | None:
        """None if it reaches too far."""
        hosts, guests, other_kinds = [host], set(), self.kind.opposite.mask
        for each in hosts:
            for guest in self.sides[each]:
                if not candidates[guest] & other_kinds and guest not in without:
                    guests.add(guest)
                    hosts += [other for other in self.hosts_of[guest] if other not in hosts]
            if each not in self._near[host]:
                return None
        return Cluster(frozenset(hosts), frozenset(guests))

    def taken(self, cluster: Cluster) -> dict[int, frozenset[int]]:
        """Each host that is surely taken, with the guests that show it."""
        taken: dict[int, frozenset[int]] = {}
        waiting = set(cluster.guests)

        def has_one_host(guest: int) -> bool:
            return sum(host not in taken for host in self.hosts_of[guest]) == 1

        while (guest := min(filter(has_one_host, waiting), default=None)) is not None:
            hosts = self.hosts_of[guest]
            proof = frozenset([guest]).union(*(taken.get(host, ()) for host in hosts))
            taken[next(host for host in hosts if host not in taken)] = proof
            waiting.remove(guest)
        if len(cluster.guests) >= len(cluster.hosts):
            return dict.fromkeys(cluster.hosts, cluster.guests) | taken
        return taken

    def taken_by(self, host: int, candidates: Sequence[int], without: Collection[int] = ()) -> frozenset[int] | None:
        cluster = self.cluster(host, candidates, without)
        return self.taken(cluster).get(host) if cluster and cluster.guests else None

    def wanting(self, host: int, candidates: Sequence[int]) -> Cluster | None:
        """What is left of its cluster, if it is not taken."""
        cluster = self.cluster(host, candidates)
        if not cluster or not cluster.guests:
            return cluster
        taken = self.taken(cluster)
        if host in taken:
            return None
        gone = frozenset[int]().union(*taken.values())
        hosts, guests = [host], set()
        for each in hosts:
            for guest in cluster.guests.intersection(self.sides[each]) - gone:
                guests.add(guest)
                hosts += [other for other in self.hosts_of[guest] if other not in hosts and other not in taken]
        return Cluster(frozenset(hosts), frozenset(guests)) if len(hosts) > len(guests) else None

    @cached_property
    def floors(self) -> list[Quota]:
        return [_Floor(self, host) for host, sides in self.sides.items() if sides]

    @cached_property
    def ceilings(self) -> list[Quota]:
        return [_Ceiling(self, host) for host, sides in self.sides.items() if sides]


class _OfHost(Quota):
    def __init__(self, pairing: Pairing, host: int, is_floor: bool) -> None:
        super().__init__(pairing.kind, sorted(pairing.sides_of(pairing.within(host, 1))), [], [], pairing)
        self.has_floor, self.has_ceiling = is_floor, not is_floor
        self.pairing = pairing
        self.host = host
        self.flipped = None
        self.watch(pairing.read_for(pairing.within(host, 0 if is_floor else 2)))

    @property
    def filling(self) -> str:
        return "use up"

    def place(self, standing: Standing) -> Place:
        return self.pairing.named(standing.hosts)


class _Floor(_OfHost):
    """The hosts of a cluster need as many guests as they are."""

    def __init__(self, pairing: Pairing, host: int) -> None:
        super().__init__(pairing, host, is_floor=True)

    def measured(self, candidates: Sequence[int]) -> Standing | None:
        cluster = self.pairing.wanting(self.host, candidates)
        if not cluster:
            return None
        verdicts = {
            each: Claim(each, self.kind).truth(candidates) for each in sorted(self.pairing.sides_of(cluster.hosts))
        }
        free = frozenset(each for each, verdict in verdicts.items() if verdict is None)
        held = tuple(each for each, verdict in verdicts.items() if verdict)
        shut = tuple(each for each, verdict in verdicts.items() if verdict is False)
        return Standing(self, free, max(len(cluster.hosts) - len(held), 0), len(free), held, shut, hosts=cluster.hosts)


class _Ceiling(_OfHost):
    """The cells that have no other host to go to can hold only as many guests as the cluster lacks."""

    def __init__(self, pairing: Pairing, host: int) -> None:
        super().__init__(pairing, host, is_floor=False)

    def measured(self, candidates: Sequence[int]) -> Standing | None:
        pairing = self.pairing
        cluster = pairing.wanting(self.host, candidates)
        if not cluster or not cluster.hosts <= pairing.within(self.host, 1):
            return None
        free, held = set[int](), set[int]()
        for cell in pairing.sides_of(cluster.hosts):
            if Claim(cell, self.kind).truth(candidates) is False:
                continue
            proofs = [
                pairing.taken_by(host, candidates) for host in pairing.hosts_of[cell] if host not in cluster.hosts
            ]
            if None in proofs or any(proof and not proof.isdisjoint(cluster.guests) for proof in proofs):
                if cell in cluster.guests:
                    return None
                continue
            held.update(*filter(None, proofs))
            (held if cell in cluster.guests else free).add(cell)
        room = len(cluster.hosts) - len(cluster.guests)
        if len(free) <= room:
            return None
        return Standing(self, frozenset(free), 0, room, tuple(sorted(held)), hosts=cluster.hosts)

    def allowing(self, standing: Standing) -> Words:
        return super().allowing(standing._replace(held=standing.held if len(standing.hosts) > 1 else ()))
