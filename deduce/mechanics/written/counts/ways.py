"""A count with few ways to be finished. Each is drawn in, with the marks that it forces at once."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import combinations
from math import comb

from deduce.engine.argument import Grounds
from deduce.engine.english import MOST_CASES
from deduce.engine.facts import Fact
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CASE, Clause, Phrase, Place, Series, Words
from deduce.mechanics.written.counts.counting import breach, breach_grounds
from deduce.mechanics.written.counts.kinds import Claim
from deduce.mechanics.written.counts.labels import being, cells, sayings
from deduce.mechanics.written.counts.network import WIDE, Network
from deduce.mechanics.written.counts.quota import Quota, Standing
from deduce.reasoning.cases import Cases, Fault, Marks, Outcome, weigh
from deduce.reasoning.citing import needed

# So many ways are looked through for those whose cells are not rivals.
_MOST_SIFTED = 36
_MOST_CAUSES = 2


class _Way:
    """The `chosen` cells are of the kind. If the count can take no more, its others are not."""

    def __init__(self, network: Network, state: State, needer: Standing, chosen: Sequence[int]) -> None:
        kind = needer.quota.kind
        self._network = network
        self._needer = needer
        self.chosen = chosen
        self.claims = [Claim(variable, kind) for variable in chosen]
        if needer.need == needer.room:
            self.claims += [Claim(variable, kind.opposite) for variable in sorted(needer.free.difference(chosen))]
        self._drawn = _with(state.candidates, self.claims)

    def _touched(self, claims: Iterable[Claim], candidates: Sequence[int]) -> Iterator[Standing]:
        pressed = self._network.pressed_by
        for quota in dict.fromkeys(quota for claim in claims for quota in pressed.get(claim, ())):
            if quota is not self._needer.quota and (standing := quota.measured(candidates)) and not standing.pending:
                yield standing

    @cached_property
    def _first(self) -> list[Standing]:
        return [*self._touched(self.claims, self._drawn)]

    @cached_property
    def forced(self) -> dict[Claim, Standing]:
        forced: dict[Claim, Standing] = {}
        for standing in self._first:
            kind = standing.quota.kind
            if not standing.is_broken and (standing.room == 0 or standing.need == len(standing.free)):
                for variable in standing.free:
                    forced.setdefault(Claim(variable, kind if standing.room else kind.opposite), standing)
        return forced

    @cached_property
    def fault(self) -> tuple[Standing, list[Claim]] | None:
        """A quota that it breaks, with the forced marks that go into that."""
        for standing in self._first:
            if standing.is_broken:
                return standing, []
        agreed = [*{claim.variable: claim for claim in self.forced}.values()]
        faults = []
        for standing in self._touched(agreed, _with(self._drawn, agreed)):
            if standing.is_broken:
                used = self._needed(standing.quota, agreed)
                broken = standing.quota.measured(_with(self._drawn, used))
                if broken and len({self.forced[claim].quota for claim in used}) <= _MOST_CAUSES:
                    faults.append((broken, used))
        return min(faults, key=lambda fault: len(fault[1]), default=None)

    def _needed(self, quota: Quota, claims: Sequence[Claim]) -> list[Claim]:
        def breaks(some: Sequence[Claim]) -> bool:
            standing = quota.measured(_with(self._drawn, some))
            return bool(standing and not standing.pending and standing.is_broken)

        return needed((claim for claim in claims if claim.variable in quota.watched), breaks)

    def forcing(self, state: State, claims: Sequence[Claim]) -> Outcome:
        """How it leads to some of the marks that it forces."""
        by_cause: dict[Standing, list[Claim]] = {}
        for claim in claims:
            by_cause.setdefault(self.forced[claim], []).append(claim)
        clauses, grounds = [], []
        for cause, own in by_cause.items():
            quota, kind, is_full = cause.quota, own[0].kind, cause.room == 0
            grounds.append(quota.citing(state, cause, held=is_full, shut=not is_full))
            place = cells(kind, [claim.variable for claim in own], BLOCKER)
            if quota.label.is_ban:
                clauses.append(Clause(place, "be", kind.noun.being(len(own))))
            else:
                clauses.append(
                    Clause(
                        quota.place(cause),
                        *(("rule", "out") if is_full else ("need", kind.some(len(own)), "at")),
                        place,
                    )
                )
        return Outcome(Series(clauses), Grounds.of(grounds))


def _with(candidates: Sequence[int], claims: Iterable[Claim]) -> list[int]:
    drawn = list(candidates)
    for variable, kind in claims:
        drawn[variable] &= kind.mask
    return drawn


class _Ways(Cases[_Way]):
    def __init__(self, network: Network, quota: Quota, state: State) -> None:
        self._quota = quota
        self._needer = needer = quota.in_force(state.candidates)
        self._bans: list[Quota] = []
        ways = []
        if needer and 0 < needer.need < len(needer.free) and comb(len(needer.free), needer.need) <= _MOST_SIFTED:
            rivals = network.rivals.get(quota.kind, {})
            for chosen in combinations(sorted(needer.free), needer.need):
                bans = [rivals[one][other] for one, other in combinations(chosen, 2) if other in rivals.get(one, ())]
                self._bans += bans[:1]
                if not bans:
                    ways.append(chosen)
        is_few = len(ways) <= MOST_CASES
        super().__init__(state, [_Way(network, state, needer, chosen) for chosen in ways] if needer and is_few else [])

    @property
    def needer(self) -> Standing:
        assert self._needer
        return self._needer

    def subject(self) -> Place:
        return self._quota.place(self.needer)

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        return Grounds.of([self._quota.for_need(self.state, self.needer), *(ban.label.grounds for ban in self._bans)])

    def opening(self) -> list[Words]:
        return [*sayings(each.label for each in (self._quota, *self._bans)), self._quota.needing(self.needer)]

    def marks(self, case: _Way) -> Marks:
        return {variable: kind.mask for variable, kind in case.claims}

    def doing(self, cases: Sequence[_Way]) -> Words:
        layer = self._quota.kind.layer
        if self.needer.need == 1:
            return Phrase("use", layer.where([case.chosen[0] for case in cases], CASE, "or"))
        return Phrase("use", Series((layer.where(case.chosen, CASE) for case in cases), "or"))

    def fault(self, case: _Way) -> Fault | None:
        return partial(self._fault, case, *case.fault) if case.fault else None

    def _fault(self, case: _Way, broken: Standing, used: list[Claim]) -> Outcome:
        words, grounds = breach(broken), breach_grounds(broken, self.state)
        if broken.quota.label.is_ban:
            claims = [*broken.quota.guard, *(Claim(variable, broken.quota.kind) for variable in broken.held)]
            words = Phrase(being(claims, BLOCKER), ", against the rule")
        if not used:
            return Outcome(words, grounds)
        first = case.forcing(self.state, used)
        return Outcome(Phrase(first.words, ", and", words), first.grounds + grounds)

    def sequel(self, case: _Way, wanted: Sequence[Fact]) -> Outcome:
        facts = set(wanted)
        claims = [claim for claim in case.forced if not facts.isdisjoint(claim.kind.facts([claim.variable]))]
        return case.forcing(self.state, claims)

    def deductions(self) -> Iterator[Sequence[Fact]]:
        """Marks that come for the same reasons make one step."""
        if not self.cases:
            return
        if not self.sound:
            yield ()
            return
        first, alike = self.sound[0], dict[object, list[Fact]]()
        for claim in dict.fromkeys([*first.claims, *first.forced]):
            if all(claim in way.claims or claim in way.forced for way in self.sound):
                causes = tuple(None if claim in way.claims else way.forced[claim].quota for way in self.sound)
                alike.setdefault((claim.kind, causes), []).extend(claim.kind.news(self.state, [claim.variable]))
        yield from filter(None, alike.values())

    def load(self) -> Load:
        forced = sum(len(case.fault[1]) for case in self.cases if case.fault)
        return Load(cases=len(self.cases), length=len(self.cases) + 2 * forced)


class FewWays(Technique):
    is_slow = True
    is_for_trials = False

    def __init__(self, network: Network) -> None:
        self._network = network
        self._quotas = [
            quota
            for quota in network.written
            if quota.has_floor and not quota.label.is_ban and len(quota.members) <= WIDE
        ]

    def units(self) -> Sequence[Sequence[int]]:
        around = self._network.around
        return [[*around(around(quota.watched))] for quota in self._quotas]

    def find(self, state: State, unit: int) -> list[Finding]:
        return weigh(state, partial(_Ways, self._network, self._quotas[unit]))
