"""Picks out the rules that say that some cells are connected."""

from collections.abc import Collection
from functools import cached_property

from deduce.engine.technique import Technique
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.connection.joins import Join
from deduce.mechanics.written.connection.members import Members
from deduce.mechanics.written.connection.ways_out import CutOff
from deduce.mechanics.written.shape import Shape
from deduce.reasoning.barriers import Barriers
from deduce.reasoning.terms.areas import Connected
from deduce.reasoning.terms.tests import ALWAYS


class Connections(Shape):
    @cached_property
    def joins(self) -> list[Join]:
        rules = self.rules
        if not rules.statement.uses("connected"):
            return []
        barriers = Barriers(rules.grounder.sets)
        return [
            Join(rules, demand, Members(rules, demand.test.area), barriers)
            for demand in rules.demands
            if isinstance(demand.test, Connected)
        ]

    @cached_property
    def simple_joins(self) -> list[Join]:
        """Those that always apply, and in which one variable decides each cell."""
        return [join for join in self.joins if join.members.is_simple and join.demand.guard is ALWAYS]

    def covered(self) -> Collection[Demand]:
        return [join.demand for join in self.simple_joins]

    def clash_detectors(self) -> list[Technique]:
        return [CutOff(self.simple_joins)]
