"""What a rule forbids outright: next to some marks, or from the start."""

from collections.abc import Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, variable_of
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Series
from deduce.language.statement import Rule
from deduce.mechanics.written.counts.kinds import Claim, Kind, by_kind
from deduce.mechanics.written.counts.labels import Label, being, cells, concluded, marks_at, result
from deduce.mechanics.written.counts.quota import Quota, Standing, free_in


class Banned(Technique):
    """All that the same marks forbid under one rule is one step."""

    def __init__(self, bans: Sequence[Quota]) -> None:
        at: dict[tuple[Rule, Kind, int], list[Quota]] = {}
        for ban in bans:
            causes = [claim.variable for claim in ban.guard] if ban.guard and 1 not in ban.totals else ban.watched
            for variable in causes:
                at.setdefault((ban.label.subject.rule, ban.kind, variable), []).append(ban)
        self._units = [(variable, own) for (_, _, variable), own in at.items()]

    def units(self) -> Sequence[Sequence[int]]:
        return [[*{variable for ban in bans for variable in ban.watched}] for _, bans in self._units]

    def find(self, state: State, unit: int) -> list[Finding]:
        variable, bans = self._units[unit]
        candidates = state.candidates
        if candidates[variable] == state.model.domains[variable] and 1 in bans[0].totals:
            return []
        by_cause: dict[frozenset[Claim], list[Standing]] = {}
        for ban in bans:
            standing = ban.in_force(candidates)
            if standing and standing.free and standing.room == 0:
                cause = frozenset(standing.causes)
                if not cause or any(claim.variable == variable for claim in cause):
                    by_cause.setdefault(cause, []).append(standing)
        findings = []
        for standings in by_cause.values():
            free = free_in(standings)
            findings.append(Finding(bans[0].kind.opposite.news(state, free), partial(self._argue, standings, free)))
        return findings

    def _argue(self, standings: list[Standing], free: frozenset[int], state: State, wanted: Sequence[Fact]) -> Argument:
        targets = {variable_of(fact) for fact in wanted}
        used = [standing for standing in standings if standing.free & targets] or standings
        ban, held, cause = used[0].quota, used[0].held, used[0].causes

        def account(shown: Sequence[Fact]) -> Account:
            label = ban.label
            is_sight = label.form == "stretch" and len(cause) == 1
            marks = result(ban.kind.opposite, free, shown, "the free cells that it sees" if is_sight else label.rest)
            if not cause:
                return Account(label.place, [label.saying, Phrase("that goes for", label.place)], marks)
            subject = marks_at(cause[0].kind, [each.variable for each in cause if each.kind is cause[0].kind], PATTERN)
            if len(free) == 1 and not ban.guard and (line := label.long_line(ban.kind, [*held, *free])):
                return Account(subject, [Phrase(marks, "to stop", line)], marks, link=None)
            gist = None
            if label.parts_two:
                barred = cells(ban.kind, free.intersection(map(variable_of, shown)), TARGET)
                gist = Clause(subject, "rule out", barred)
            return concluded(subject, [label.saying, being(cause, PATTERN)], marks, gist)

        return Argument(Grounds.of(each.quota.for_room(state, each) for each in used), account, is_one_stroke=True)


class Given(Technique):
    """What one rule says of single cells, all over the grid."""

    def __init__(self, givens: Sequence[tuple[Claim, Label]]) -> None:
        by_rule: dict[Rule, list[tuple[Claim, Label]]] = {}
        for claim, label in givens:
            by_rule.setdefault(label.subject.rule, []).append((claim, label))
        self._groups = [*by_rule.values()]

    def units(self) -> Sequence[Sequence[int]]:
        return [[*{claim.variable for claim, _ in group}] for group in self._groups]

    def find(self, state: State, unit: int) -> list[Finding]:
        group = self._groups[unit]
        # Two claims on one cell might clash, so the second waits.
        fresh = {claim.variable: (claim, label) for claim, label in group if claim.truth(state.candidates) is None}
        facts = [fact for claim, _ in fresh.values() for fact in claim.kind.news(state, [claim.variable])]
        return [Finding(facts, partial(self._argue, fresh))] if facts else []

    def _argue(self, fresh: dict[int, tuple[Claim, Label]], state: State, wanted: Sequence[Fact]) -> Argument:
        used = [fresh[variable] for variable in dict.fromkeys(map(variable_of, wanted))]
        first, label = used[0]

        def account(shown: Sequence[Fact]) -> Account:
            alike = by_kind(claim for claim, _ in used)
            marks = Series(result(kind, variables, shown) for kind, variables in alike.items())
            return Account(cells(first.kind, alike[first.kind], PATTERN), [label.saying], marks)

        return Argument(Grounds.of(label.grounds for _, label in used), account, is_one_stroke=True)


class GivenDenied(Technique):
    """The clash detector for what a rule says of a single cell."""

    def __init__(self, givens: Sequence[tuple[Claim, Label]]) -> None:
        self._givens = givens

    def units(self) -> Sequence[Sequence[int]]:
        return [[claim.variable] for claim, _ in self._givens]

    def find(self, state: State, unit: int) -> list[Finding]:
        claim, label = self._givens[unit]
        return [Finding((), partial(self._argue, claim, label))] if claim.truth(state.candidates) is False else []

    def _argue(self, claim: Claim, label: Label, state: State, _: Sequence[Fact]) -> Argument:
        facts = claim.kind.opposite.cited(state, [claim.variable])
        told = Account(label.place, [label.saying, Phrase("but", being([claim.denied], BLOCKER))])
        return Argument(label.grounds + Grounds(facts), lambda _: told)
