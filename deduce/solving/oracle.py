"""One puzzle's rules as clauses, with a switch for each clue and, for proofs, for each rule instance."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from contextlib import contextmanager
from itertools import combinations
from typing import Any, Self

import pycard
from pysat.card import EncType
from pysat.solvers import Minisat22

from deduce.engine.argument import Grounds
from deduce.engine.facts import Fact, bits, is_placement, value_of, variable_of
from deduce.engine.limits import Meter
from deduce.engine.rules import rule_of_clue
from deduce.engine.state import OPEN
from deduce.rulebook.game import Game

# The solver is stopped this often, so that the meter can end a search that runs long.
_PROPAGATIONS_PER_SLICE = 500_000
_PROPAGATIONS_PER_WORK = 10
_MOST_PAIRED = 16
_CLAUSES_PER_CLOCK_READ = 1000


class Oracle:
    """Also the `ClauseSink` that the mechanics write to. Queries raise `LimitError` when their meter runs out."""

    def __init__(
        self, game: Game, meter: Meter | None = None, for_proofs: bool = False, settled: Collection[Fact] = ()
    ) -> None:
        """Stating the rules counts as no work, but the `meter` can end it when time is up.

        Only one that is `for_proofs` can switch rules off, since the switches slow a search of the whole puzzle.
        What is `settled` holds in every query, which spares the clauses for all that it rules out.
        """
        self._game = game
        self._meter = meter or Meter()
        self._clauses = 0
        self._solver = Minisat22()
        self._last_literal = 0
        self._propagations = 0
        self._named: dict[Hashable, int] = {}
        self._guards: list[int] = []
        # Those of the query in hand; None for all.
        self._rules_on: set[str] | None = None
        self._clues_on: Collection[str] = ()
        self._assumptions: list[int] = []
        # The literals that hold in the last grid that the query found, and those that the query implies.
        self._true: set[int] = set()
        self._implied: set[int] | None = None
        self.is_for_proofs = for_proofs
        self.true = self.fresh()
        self.add([self.true])
        self._literals = [self._one_of(bits(domain)) for domain in game.model.domains]
        self._possible = list(game.model.domains)
        for fact in settled:
            value = 1 << value_of(fact)
            self._possible[variable_of(fact)] &= value if is_placement(fact) else ~value
            self.add([self._literal_of(fact)])
        self._switches = {clue: self.fresh() for clue in game.model.clues}
        # Only the rules that have clauses so far have a switch.
        self._rule_switches: dict[str, int] = {}
        for mechanic in game.mechanics:
            mechanic.add_clauses(self)
        self._meter = Meter()

    @property
    def clause_count(self) -> int:
        return self._clauses

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self._solver.delete()
        finally:
            # Ctrl-C or an alarm can land before pysat notes that it is freed, and it would then be freed twice.
            self._solver.minisat = None

    def _one_of(self, values: Sequence[int]) -> dict[int, int]:
        if len(values) == 2:
            literal = self.fresh()
            self.add([literal, -literal])
            return {values[0]: -literal, values[1]: literal}
        literals = {value: self.fresh() for value in values}
        self.add(list(literals.values()))
        if len(values) > _MOST_PAIRED:
            self.at_most(1, list(literals.values()))
        else:
            for first, second in combinations(literals.values(), 2):
                self.add([-first, -second])
        return literals

    def literal(self, variable: int, value: int) -> int:
        return self._literals[variable].get(value, -self.true)

    def folded(self, variable: int, value: int) -> int:
        possible = self._possible[variable]
        if possible == 1 << value:
            return self.true
        return self.literal(variable, value) if possible >> value & 1 else -self.true

    def _literal_of(self, fact: Fact) -> int:
        literal = self.literal(variable_of(fact), value_of(fact))
        return literal if is_placement(fact) else -literal

    def fresh(self) -> int:
        self._last_literal += 1
        return self._last_literal

    def named(self, name: Hashable) -> int:
        if name not in self._named:
            self._named[name] = self.fresh()
        return self._named[name]

    def add(self, clause: Sequence[int], clue: str | None = None) -> None:
        self._clauses += 1
        if not self._clauses % _CLAUSES_PER_CLOCK_READ:
            self._meter.watch_clock()
        guards = self._guards if clue is None else [*self._guards, -self._switches[clue]]
        self._solver.add_clause([*clause, *guards] if guards else clause)

    @contextmanager
    def under(self, *rules: str) -> Iterator[None]:
        outer = self._guards
        if self.is_for_proofs:
            self._guards = [*outer, *(-self._rule_switch(rule) for rule in rules)]
        try:
            yield
        finally:
            self._guards = outer

    def _rule_switch(self, rule: str) -> int:
        if rule not in self._rule_switches:
            self._rule_switches[rule] = self.fresh()
        return self._rule_switches[rule]

    def those_on(self, rules: Collection[str]) -> list[str]:
        return [*rules] if self._rules_on is None else sorted(rule for rule in self._rules_on if rule in rules)

    def is_on(self, rule: str) -> bool:
        return self._rules_on is None or rule in self._rules_on

    def is_clue_on(self, clue: str) -> bool:
        return clue in self._clues_on

    def is_true(self, literal: int) -> bool:
        return literal in self._true

    def is_ruled_out(self, literal: int) -> bool:
        if self._implied is None:
            can_hold, implied = self._solver.propagate(self._assumptions)
            # Clauses added since a grid was found may rule the grid itself out.
            self._implied = self._true.intersection(implied) if self._true else set(implied)
            if not can_hold and not self._true:
                self._implied.add(-self.true)
        return literal == -self.true or -literal in self._implied

    def exactly(self, total: int, literals: Sequence[int], clue: str | None = None) -> None:
        if total > len(literals):
            self.add([], clue)
        elif literals:
            self._count(pycard.encode_atleast, total, literals, clue)
            self._count(pycard.encode_atmost, total, literals, clue)

    def at_most(self, total: int, literals: Sequence[int]) -> None:
        if total < len(literals):
            self._count(pycard.encode_atmost, total, literals, None)

    def _count(self, encode: Callable[..., Any], total: int, literals: Sequence[int], clue: str | None) -> None:
        """`CardEnc` makes the same call, but has it trap Ctrl-C and jump out of whatever it was doing."""
        traps_ctrl_c = 0
        if encoded := encode(list(literals), total, self._last_literal, EncType.seqcounter, traps_ctrl_c):
            clauses, last_literal = encoded
            self._last_literal = max(self._last_literal, last_literal)
            for clause in clauses:
                self.add(clause, clue)

    def prefer(self, literals: Sequence[int]) -> None:
        self._solver.set_phases(literals)

    def solutions(self, meter: Meter, givens: Sequence[Fact] | None = None) -> list[list[int]]:
        """The puzzle's solutions, or two of them if there are more."""
        model = self._game.model
        givens = model.givens if givens is None else givens
        first = self.example(givens, model.clues, meter)
        if first is None:
            return []
        second = self.another(first, givens, meter)
        return [first] if second is None else [first, second]

    def another(
        self, solution: Sequence[int], givens: Collection[Fact], meter: Meter, clues: Collection[str] | None = None
    ) -> list[int] | None:
        """A solution from these givens, and these clues or all, that is not that one."""
        model = self._game.model
        if (name := ("differing", *solution)) not in self._named:
            self.add([-self.named(name), *(-self.literal(v, solution[v]) for v in model.answer_variables)])
        return self._search(givens, model.clues if clues is None else clues, [self.named(name)], meter)

    def example(
        self, facts: Collection[Fact], clues: Collection[str], meter: Meter, literals: Sequence[int] = ()
    ) -> list[int] | None:
        """A finished grid in which all the rules, and these facts, clues and literals hold, if there is one."""
        return self._search(facts, clues, literals, meter)

    def allows(
        self,
        grounds: Grounds,
        meter: Meter,
        any_of: Collection[Fact] | None = None,
        none_of: Collection[Collection[Fact]] = (),
    ) -> bool:
        """Whether some grid keeps to what is cited, with every other rule off.

        It must also have one of the placements of `any_of`, and break some fact of each case in `none_of`.
        """
        assert self.is_for_proofs or not [*self._game.model.rules], "this oracle is not for proofs"
        extra = []
        if any_of is not None:
            extra.append(self.fresh())
            self.add([-extra[0], *(self.literal(variable_of(fact), value_of(fact)) for fact in any_of)])
        for case in none_of:
            extra.append(self.fresh())
            self.add([-extra[-1], *(-self._literal_of(fact) for fact in case)])
        self._rules_on = self._game.model.rules.with_parts(grounds.rules)
        clues = [clue for clue in grounds.clues if rule_of_clue(clue) in self._rules_on]
        clues += [clue for rule, clue in self._game.model.rules.clue_behind.items() if rule in self._rules_on]
        try:
            return self._search(grounds.premises, clues, extra, meter) is not None
        finally:
            self._rules_on = None

    def _search(
        self, facts: Collection[Fact], clues: Collection[str], extra: Sequence[int], meter: Meter
    ) -> list[int] | None:
        clues = self._clues_on = set(clues)
        cited = self._assumptions = [*extra, *self._switches_on(), *map(self._literal_of, facts)]
        self._true, self._implied = set(), None
        for mechanic in self._game.mechanics:
            mechanic.anticipate(self, facts, clues)
        if self._rules_on is not None and self._clash(cited, meter):
            return None
        assumptions = self._assumptions = [*self._switches_off(), *cited]
        assumed = [OPEN] * len(self._literals)
        for fact in filter(is_placement, facts):
            assumed[variable_of(fact)] = value_of(fact)
        while self._satisfiable(assumptions, meter):
            true = self._true = set(self._solver.get_model())
            self._implied = None
            meter.spend(len(true))
            values = [value for literals in self._literals for value, literal in literals.items() if literal in true]
            broken = [mechanic.refine(self, values, assumed) for mechanic in self._game.mechanics]
            if not any(broken):
                return values
        return None

    def _switches_on(self) -> list[int]:
        rules = self.those_on(self._game.model.rules.names) if self.is_for_proofs else ()
        clues = sorted(self._switches[clue] for clue in self._clues_on if clue in self._switches)
        return [*clues, *map(self._rule_switch, rules)]

    def _switches_off(self) -> list[int]:
        clues = [-switch for clue, switch in self._switches.items() if clue not in self._clues_on]
        return clues + [-switch for rule, switch in self._rule_switches.items() if not self.is_on(rule)]

    def _clash(self, cited: Sequence[int], meter: Meter) -> bool:
        """Whether they fail with no search. Most steps are proved so, without a look at the rest of the grid."""
        can_hold, implied = self._solver.propagate(cited)
        meter.spend(1 + len(implied) // _PROPAGATIONS_PER_WORK)
        self._propagations = self._solver.accum_stats()["propagations"]
        return not can_hold

    def _satisfiable(self, assumptions: Sequence[int], meter: Meter) -> bool:
        outcome = None
        while outcome is None:
            self._solver.prop_budget(_PROPAGATIONS_PER_SLICE)
            # This way it leaves Ctrl-C to Python, and lets other threads run.
            outcome = self._solver.solve_limited(assumptions, expect_interrupt=True)
            before, self._propagations = self._propagations, self._solver.accum_stats()["propagations"]
            meter.spend(1 + (self._propagations - before) // _PROPAGATIONS_PER_WORK)
        return bool(outcome)
