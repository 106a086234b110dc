"""The counts and bans of one board."""

from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

from deduce.engine.technique import Technique
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.counts import suiting
from deduce.mechanics.written.counts.balances import Balance
from deduce.mechanics.written.counts.bans import GivenDenied
from deduce.mechanics.written.counts.counting import Miscounted
from deduce.mechanics.written.counts.kinds import Claim
from deduce.mechanics.written.counts.labels import Label
from deduce.mechanics.written.counts.network import Network
from deduce.mechanics.written.counts.pairing import Pairing
from deduce.mechanics.written.counts.partners import NoPartner, Unpaired
from deduce.mechanics.written.counts.quota import Quota
from deduce.mechanics.written.counts.reading import Reader
from deduce.mechanics.written.counts.sides import balances_in
from deduce.mechanics.written.counts.twins import Line, TwinLines
from deduce.mechanics.written.shape import Shape


class Found(NamedTuple):
    demands: list[Demand]
    givens: list[tuple[Claim, Label]]
    quotas: list[Quota]
    lines: list[Line]
    pairings: list[Pairing]


class Counts(Shape):
    @cached_property
    def reader(self) -> Reader:
        return Reader(self.rules)

    @property
    def _has_work(self) -> bool:
        """Digits that are only kept apart have techniques of their own. Beside a count, their bans are of use here."""
        if not suiting.only_spaces_digits(self.rules.statement):
            return True
        rules = self.rules
        spacing = (rule for rule in rules.statement.rules if "this" in rule.must.ops)
        return not rules.covered_ahead_of(self).issuperset(each for rule in spacing for each in rules.demands_of(rule))

    @cached_property
    def found(self) -> Found:
        found, rules = Found([], [], [], [], []), self.rules
        for demand in rules.demands if self._has_work else ():
            if claim := self.reader.given(demand):
                found.givens.append((claim, Label(rules.names, demand, is_ban=True)))
            elif quotas := self.reader.quotas(demand):
                found.quotas.extend(quotas)
            elif line := self.reader.line(demand):
                found.lines.append(line)
            elif pairing := self.reader.pairing(demand):
                found.pairings.append(pairing)
                found.quotas.extend(pairing.floors)
            else:
                continue
            found.demands.append(demand)
        return found

    @cached_property
    def counts(self) -> list[Quota]:
        return [quota for quota in self.found.quotas if not quota.label.is_ban]

    @cached_property
    def bans(self) -> list[Quota]:
        return [quota for quota in self.found.quotas if quota.label.is_ban]

    @cached_property
    def network(self) -> Network:
        return Network([*self.found.quotas, *(quota for each in self.found.pairings for quota in each.ceilings)])

    @cached_property
    def balances(self) -> list[Balance]:
        """These are not covered: they use only the ends of each side."""
        rules, covered = self.rules, set(self.found.demands)
        return [
            each
            for demand in (rules.demands if self._has_work else ())
            if demand not in covered
            for each in balances_in(demand, rules, self.reader)
        ]

    def covered(self) -> Collection[Demand]:
        return self.found.demands

    def clash_detectors(self) -> list[Technique]:
        return [
            Miscounted(self.found.quotas),
            GivenDenied(self.found.givens),
            TwinLines(self.rules.names, self.found.lines),
            NoPartner(self.found.pairings, finds_clashes=True),
            Unpaired(self.found.pairings),
        ]
