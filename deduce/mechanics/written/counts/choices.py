"""One way to finish a count, with the marks that it forces at once, and what goes wrong with it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from deduce.engine.argument import Grounds
from deduce.engine.state import State
from deduce.engine.words import BLOCKER, CASE, Clause, Phrase, Place, Series, Words
from deduce.mechanics.written.counts.counting import breach, breach_grounds
from deduce.mechanics.written.counts.effects import domino_in, is_brought_by, supposing
from deduce.mechanics.written.counts.kinds import Claim
from deduce.mechanics.written.counts.labels import being, cells
from deduce.mechanics.written.counts.network import Network
from deduce.mechanics.written.counts.quota import Quota, Standing
from deduce.mechanics.written.counts.together import places
from deduce.reasoning.cases import Outcome
from deduce.reasoning.citing import needed

_MOST_CAUSES = 2


class _Fault(NamedTuple):
    """A quota that a choice breaks, with the forced marks that go into that."""

    broken: Standing
    used: list[Claim]


class Choice:
    """The `chosen` cells are of the kind. If the count can take no more, its others are not."""

    def __init__(self, network: Network, state: State, needer: Standing, chosen: Sequence[int]) -> None:
        kind = needer.quota.kind
        self._network = network
        self._needer = needer
        self.chosen = chosen
        self.claims = [Claim(variable, kind) for variable in chosen]
        if needer.need == needer.room:
            self.claims += [Claim(variable, kind.opposite) for variable in sorted(needer.free.difference(chosen))]
        self._supposed = [*self.claims, *filter(None, [needer.pending])]
        self._drawn = _with(state.candidates, self._supposed)

    def _touched(self, claims: Iterable[Claim], candidates: Sequence[int]) -> Iterator[Standing]:
        pressed = self._network.pressed_by
        for quota in dict.fromkeys(quota for claim in claims for quota in pressed.get(claim, ())):
            if quota is not self._needer.quota and (standing := quota.measured(candidates)):
                yield standing

    @cached_property
    def _near(self) -> list[Standing]:
        return [*self._touched(self._supposed, self._drawn)]

    @cached_property
    def _in_force(self) -> list[Standing]:
        return [standing for standing in self._near if not standing.pending]

    @cached_property
    def forced(self) -> dict[Claim, Standing]:
        forced: dict[Claim, Standing] = {}
        for standing in self._in_force:
            kind = standing.quota.kind
            if not standing.is_broken and (standing.room == 0 or standing.need == len(standing.free)):
                for variable in standing.free:
                    forced.setdefault(Claim(variable, kind if standing.room else kind.opposite), standing)
        for standing in self._near:
            if standing.pending and standing.is_broken and not standing.quota.label.is_ban:
                forced.setdefault(standing.pending.denied, standing)
        return forced

    @cached_property
    def fault(self) -> _Fault | None:
        for standing in self._in_force:
            if standing.is_broken:
                return _Fault(standing, [])
        agreed = [*{claim.variable: claim for claim in self.forced}.values()]
        faults = []
        for standing in self._touched(agreed, _with(self._drawn, agreed)):
            if standing.is_broken and not standing.pending:
                used = self._needed(standing.quota, agreed)
                broken = standing.quota.measured(_with(self._drawn, used))
                if broken and len({self.forced[claim].quota for claim in used}) <= _MOST_CAUSES:
                    faults.append(_Fault(broken, used))
        return min(faults, key=lambda fault: len(fault.used), default=None)

    def _needed(self, quota: Quota, claims: Sequence[Claim]) -> list[Claim]:
        def breaks(some: Sequence[Claim]) -> bool:
            standing = quota.measured(_with(self._drawn, some))
            return bool(standing and not standing.pending and standing.is_broken)

        return needed((claim for claim in claims if claim.variable in quota.watched), breaks)

    def _causes(self, claims: Sequence[Claim]) -> list[Standing]:
        if self.fault:
            causes = [self.fault.broken, *(self.forced[claim] for claim in self.fault.used)]
        else:
            causes = [self.forced[claim] for claim in claims if claim in self.forced]
        return [*dict.fromkeys(causes)]

    def quotas(self, claims: Sequence[Claim]) -> list[Quota]:
        """Those by which it fails, or else leads to these marks."""
        return [standing.quota for standing in self._causes(claims)]

    def reading(self, claims: Sequence[Claim]) -> frozenset[Quota]:
        """The counts and bans that an account of it names. None, if it makes these marks itself."""
        if claims and all(claim in self.claims for claim in claims):
            return frozenset()
        causes = self._causes(claims)
        # The two halves of a domino are told as one.
        halves = [cause for cause in causes if cause.quota.is_of_partners and cause.held and not cause.room]
        merged = halves[1:] if domino_in(halves) else []
        return frozenset(cause.quota for cause in causes if cause not in merged)

    def failing(self, state: State) -> Outcome | None:
        if not self.fault:
            return None
        broken, used = self.fault
        words = _forbidden(broken) if broken.quota.label.is_ban else _briefly(broken)
        grounds = breach_grounds(broken, state)
        if not used:
            return Outcome(words, grounds)
        first = self.forcing(state, used)
        link = ", so" if any(self.forced[claim].pending for claim in used) else ", and"
        return Outcome(Phrase(first.words, link, words), first.grounds + grounds)

    def forcing(self, state: State, claims: Sequence[Claim]) -> Outcome:
        """How it leads to some of the marks that it forces."""
        by_cause: dict[Standing, list[Claim]] = {}
        for claim in claims:
            by_cause.setdefault(self.forced[claim], []).append(claim)
        clauses, grounds, filled = [], [], []
        for cause, own in by_cause.items():
            quota, kind, is_full = cause.quota, own[0].kind, cause.room == 0
            if cause.pending:
                grounds.append(breach_grounds(cause, state))
                clauses.append(_miscounting(cause, cause.pending))
                continue
            grounds.append(quota.citing(state, cause, held=is_full, shut=not is_full))
            place = cells(kind, [claim.variable for claim in own], BLOCKER)
            if quota.label.is_ban:
                clauses.append(_barring(cause, place, len(own)))
            elif is_full:
                filled.append(cause)
            else:
                clauses.append(Clause(_subject(cause), "need", place))
        if filled:
            lost = [claim.variable for cause in filled for claim in by_cause[cause]]
            gone = cells(filled[0].quota.kind, lost, BLOCKER)
            if all(cause.quota.is_of_partners for cause in filled):
                clauses.insert(0, Clause("the domino" if domino_in(filled) else places(filled), "rule out", gone))
            else:
                clauses.insert(0, Clause(places(filled), "be", gone.called("full")))
        return Outcome(Series(clauses), Grounds.of(grounds))


def _subject(standing: Standing) -> Words:
    """A mark that was only just supposed needs no noun."""
    quota = standing.quota
    return quota.label.place if quota.is_of_partners else quota.place(standing)


def _forbidden(ban: Standing) -> Words:
    """The marks that break a ban."""
    kind, verb = ban.quota.kind, ban.quota.label.barring
    if verb == "rule out":
        return Phrase(being(ban.causes, BLOCKER), ", which is not allowed")
    pair = kind.layer.at([claim.variable for claim in ban.causes], BLOCKER)
    subject = Phrase(f"the {kind.noun.many} at", pair, is_plural=True)
    return Clause(subject, verb, "each other" if verb == "see" else None)


def _briefly(broken: Standing) -> Words:
    """What is wrong with a count. The picture has the numbers."""
    quota = broken.quota
    if quota.has_gaps or not quota.totals or not quota.label.is_evident:
        return breach(broken)
    if broken.room < 0:
        amount = quota.noun.counted(len(broken.held))
    elif broken.held or broken.free:
        return Clause(_subject(broken), "run", quota.showing((*broken.held, *broken.shut), "short", BLOCKER))
    else:
        amount = f"no {quota.noun.one}"
    marks = broken.held if broken.room < 0 else broken.shut
    return Clause(_subject(broken), "have", quota.showing(marks, amount, BLOCKER), quota.where)


def _miscounting(broken: Standing, claim: Claim) -> Words:
    """What would be wrong with the count that a mark would bring."""
    mark, fault = supposing(claim.kind, [claim.variable]), _briefly(broken)
    if isinstance(fault, Clause) and is_brought_by(broken, claim):
        return Clause(mark, fault.verb, fault.rest)
    return Phrase("with", mark, fault)


def _barring(ban: Standing, barred: Place, number: int) -> Words:
    quota, kind = ban.quota, ban.quota.kind
    causes = [claim.variable for claim in ban.causes]
    if quota.label.parts_two:
        return Clause(Phrase(kind.layer.where(causes, CASE)), quota.label.barring, barred)
    subject = kind.layer.at(ban.held, CASE) if ban.held else quota.label.place
    return Clause(subject, "make", barred, kind.opposite.noun.being(number))


def _with(candidates: Sequence[int], claims: Iterable[Claim]) -> list[int]:
    drawn = list(candidates)
    for variable, kind in claims:
        drawn[variable] &= kind.mask
    return drawn
