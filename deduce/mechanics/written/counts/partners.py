"""A guest needs a host that no other guest has taken."""

from collections.abc import Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Place
from deduce.mechanics.written.counts.kinds import Claim
from deduce.mechanics.written.counts.labels import cells, marks_at, result
from deduce.mechanics.written.counts.pairing import Pairing


class NoPartner(Technique):
    """With `finds_clashes`, it looks at the guests that are marked instead of at the free cells.

    `has_hosts` keeps it to the cells that have some host beside them, or to those that have none.
    """

    def __init__(self, pairings: Sequence[Pairing], finds_clashes: bool = False, has_hosts: bool | None = None) -> None:
        self._finds_clashes = finds_clashes
        self._units: list[tuple[Pairing, Sequence[int]]] = []
        for pairing in pairings:
            alike: dict[tuple[int, ...], list[int]] = {}
            for guest, hosts in pairing.hosts_of.items():
                alike.setdefault(tuple(hosts), []).append(guest)
            self._units += [(pairing, guests) for hosts, guests in alike.items() if has_hosts in (None, bool(hosts))]

    def units(self) -> Sequence[Sequence[int]]:
        return [[*{*guests, *pairing.read_for(pairing.hosts_of[guests[0]])}] for pairing, guests in self._units]

    def find(self, state: State, unit: int) -> list[Finding]:
        pairing, guests = self._units[unit]
        candidates = state.candidates
        wanted = True if self._finds_clashes else None
        chosen = [guest for guest in guests if Claim(guest, pairing.kind).truth(candidates) is wanted]
        if not chosen:
            return []
        without = chosen[:1] if self._finds_clashes else ()
        takers: set[int] = set()
        for host in pairing.hosts_of[guests[0]]:
            if not (proof := pairing.taken_by(host, candidates, without)):
                return []
            takers |= proof
        facts = [] if self._finds_clashes else pairing.kind.opposite.news(state, chosen)
        return [Finding(facts, partial(_argue, pairing, without or chosen, sorted(takers)))]


def _argue(
    pairing: Pairing, guests: Sequence[int], takers: Sequence[int], state: State, wanted: Sequence[Fact]
) -> Argument:
    kind, noun = pairing.kind, pairing.host
    premises = kind.cited(state, takers if wanted else [*takers, *guests])

    def account(shown: Sequence[Fact]) -> Account:
        here, marks = cells(kind, guests, TARGET), result(kind.opposite, guests, shown, "they")
        if not wanted:
            here = here.called(f"the {kind.noun.one} at {here.name}")
        it = "them" if here.is_plural else "it"
        if not takers:
            subject = here.called(f"away from the {noun.many}") if here.is_plural else here
            return Account(subject, [Clause(here, "have", f"no {noun.one} beside", it)], marks)
        hosts = pairing.named({host for taker in takers for host in pairing.hosts_of[taker]})
        others = marks_at(kind, takers, BLOCKER)
        taken = Clause(others, "take", hosts) if others.is_plural else Clause(others, "can belong", "only to", hosts)
        return Account(hosts, [taken, Clause(here, "have", f"no other {noun.one} beside", it)], marks)

    return Argument(pairing.grounds + Grounds(premises), account, is_one_stroke=True)


class Unpaired(Technique):
    """The clash that is left when all is marked, if its cluster was too long for a local look."""

    is_incremental = True

    def __init__(self, pairings: Sequence[Pairing]) -> None:
        self._pairings = pairings

    def units(self) -> Sequence[Sequence[int]]:
        return [[*pairing.hosts_of] for pairing in self._pairings]

    def find(self, state: State, unit: int) -> list[Finding]:
        pairing, candidates = self._pairings[unit], state.candidates
        if any(Claim(guest, pairing.kind).truth(candidates) is None for guest in pairing.hosts_of):
            return []
        return [] if pairing.demand.test.truth(candidates) else [Finding((), partial(self._argue, pairing))]

    def _argue(self, pairing: Pairing, state: State, _: Sequence[Fact]) -> Argument:
        kind, premises = pairing.kind, []
        for guest in pairing.hosts_of:
            premises += (kind if Claim(guest, kind).truth(state.candidates) else kind.opposite).cited(state, [guest])
        both = Phrase("the", pairing.host.many, "and", kind.noun.many, is_plural=True)
        told = Account(Place("the grid", PATTERN), [Clause(both, "can't be", "paired off")])
        return Argument(pairing.grounds + Grounds(premises), lambda _: told)
