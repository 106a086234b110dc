"""States each rule instance under its switch."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations

from deduce.engine.clauses import ClauseSink
from deduce.language.clauses.corollaries import Corollaries
from deduce.language.clauses.expressions import Encoder
from deduce.language.clauses.focus import focus_on
from deduce.language.clauses.gates import Gates, Literal
from deduce.language.clauses.groups import EachGroup, Group
from deduce.language.clauses.lazy import GroupQuota, Guarded, Lazy
from deduce.language.expression import Expr
from deduce.language.layers import Layers
from deduce.language.subjects import Subject, lone_cell


class RuleClauses:
    """The rules of one board, for one oracle."""

    def __init__(
        self, sink: ClauseSink, layers: Layers, subjects: Sequence[Subject], encoder: Encoder | None = None
    ) -> None:
        self._sink = sink
        self._gates = encoder.gates if encoder else Gates(sink)
        self._printed = layers.printed
        self._encoder = encoder or Encoder(self._gates, layers)
        self._unfinished: dict[Subject, list[Lazy]] = {}
        self._in_cells: dict[Expr, list[Literal]] = {}
        self._quotas: dict[GroupQuota, Subject] = {}
        self._corollaries = Corollaries(self._gates, self._printed.grid)
        self._unstated = {subject.name: subject for subject in subjects} if sink.is_for_proofs else {}
        if not sink.is_for_proofs:
            self._state_all(subjects)

    def anticipate(self) -> None:
        """A proof cites few rule instances, so each is stated only when a query first has it."""
        if names := self._sink.those_on(self._unstated):
            self._state_all([self._unstated.pop(name) for name in names])
        unfinished = [*filter(self._is_on, self._unfinished)] if self._sink.is_for_proofs else []
        # A query that rules out even what is always true needs no more help.
        if unfinished and not self._sink.is_ruled_out(self._gates.true):
            for subject in unfinished:
                for lazy in self._unfinished[subject]:
                    lazy.anticipate()

    def _is_on(self, subject: Subject) -> bool:
        return self._sink.is_on(subject.name) and (subject.clue is None or self._sink.is_clue_on(subject.clue))

    def _state_all(self, subjects: Sequence[Subject]) -> None:
        encoder, corollaries = self._encoder, self._corollaries
        for subject in subjects:
            self._state(subject)
            self._keep_unfinished(subject)
        corollaries.forbid_crossings([*encoder.connections.values()])
        for quota, subject in self._quotas.items():
            add, test = partial(self._add, subject), subject.rule.each.test
            corollaries.share_out(quota, encoder.small_groups, add)
            for state, connected in encoder.connections.items():
                if test and test.op == "state" and test.name != state:
                    corollaries.forbid_chequers(quota, connected, add)

    def refine(self) -> bool:
        is_refined = False
        for subject, unfinished in [*self._unfinished.items()]:
            if self._is_on(subject):
                for lazy in unfinished:
                    is_refined |= lazy.refine()
                self._keep_unfinished(subject)
        return is_refined

    def _keep_unfinished(self, subject: Subject) -> None:
        if self._encoder.unfinished:
            self._unfinished.setdefault(subject, []).extend(self._encoder.unfinished)
            self._encoder.unfinished = []

    def _add(self, subject: Subject, clause: Iterable[Literal]) -> None:
        literals = [*clause]
        with self._sink.under(subject.name):
            self._gates.add(*literals, clue=subject.clue)

    def _everywhere(self, test: Expr) -> list[Literal]:
        """For each cell, a test that is about that cell alone."""
        if test not in self._in_cells:
            cells = self._printed.grid.cells
            self._in_cells[test] = [self._encoder.test(test, focus_on(lone_cell(self._printed, c))) for c in cells]
        return self._in_cells[test]

    def _possible(self, literals: Iterable[Literal]) -> dict[int, Literal]:
        return {cell: literal for cell, literal in enumerate(literals) if literal != -self._gates.true}

    def _state(self, subject: Subject) -> None:
        rule = subject.rule
        form, test = rule.each.form, rule.each.test
        if rule.must.op == "matched":
            self._match(subject, *rule.must.args)
        elif test is None:
            self._demand(subject, subject.cells, self._gates.true)
        elif form == "cell":
            self._demand(subject, subject.cells, self._encoder.test(test, focus_on(subject)))
        elif form == "stretch":
            self._stretches(subject, self._everywhere(test))
        else:
            self._groups(subject, self._possible(self._everywhere(test)))

    def _demand(self, subject: Subject, cells: Collection[int], applies: Literal) -> None:
        rule, encoder, never = subject.rule, self._encoder, -self._gates.true
        focus = focus_on(replace(subject, cells=tuple(cells)) if cells is not subject.cells else subject)
        condition = encoder.test(rule.condition, focus) if rule.condition else self._gates.true
        if never not in (applies, condition):
            unguarded = len(encoder.unfinished)
            for part in rule.must.conjuncts():
                self._add(subject, [-applies, -condition, encoder.test(part, focus)])
            if lazies := encoder.unfinished[unguarded:]:
                guard = self._gates.both(applies, condition)
                encoder.unfinished[unguarded:] = [Guarded(self._gates, encoder.sets, guard, each) for each in lazies]

    def _stretches(self, line: Subject, passing: Sequence[Literal]) -> None:
        gates = self._gates
        # With a cell that fails beyond each end.
        passes = [-gates.true, *(passing[cell] for cell in line.cells), -gates.true]
        for start in range(1, len(passes) - 1):
            so_far = -passes[start - 1]
            for end in range(start, len(passes) - 1):
                so_far = gates.both(so_far, passes[end])
                if so_far == -gates.true:
                    break
                if passes[end + 1] != gates.true:
                    self._demand(line, line.cells[start - 1 : end], gates.both(so_far, -passes[end + 1]))

    def _groups(self, subject: Subject, passing: dict[int, Literal]) -> None:
        rule, encoder = subject.rule, self._encoder
        quotas = [self._quota(part) for part in rule.must.conjuncts()]
        for counted, limits in filter(None, () if rule.condition else quotas):
            add = partial(self._add, subject)
            quota = GroupQuota(self._gates, encoder.sets, passing, counted, limits, add)
            encoder.unfinished.append(quota)
            self._quotas[quota] = subject
        if rule.condition or None in quotas:
            state = partial(self._demand_of_group, subject)
            encoder.unfinished.append(EachGroup(self._gates, encoder.sets, passing, rule, state))

    def _demand_of_group(self, subject: Subject, group: Group) -> None:
        part = replace(subject, cells=group.ends)
        self._encoder.members[part] = group.members
        self._demand(part, part.cells, group.applies)

    def _quota(self, test: Expr) -> tuple[dict[int, Literal], tuple[int, int]] | None:
        """If the test only limits how many of some cells a group has: those cells, and the least and the most."""
        plenty = len(self._printed.grid.cells)
        is_negated = test.op == "not"
        counting = test.args[0] if is_negated else test
        if counting.op in ("any", "all"):
            limits = (1, plenty) if (counting.op == "any") != is_negated else (0, 0)
        elif test.op in ("==", "<", "<=", ">", ">=") and test.args[0].op in ("count", "size"):
            counting, other = test.args
            total = other.value if other.op == "literal" else self._printed.values.get(other.name)
            if other.op not in ("literal", "setting") or total is None:
                return None
            least = {"==": total, ">=": total, ">": total + 1}.get(test.op, 0)
            limits = least, {"==": total, "<=": total, "<": total - 1}.get(test.op, plenty)
        else:
            return None
        *tests, scope = counting.args
        if scope.op != "cells" or limits[1] < 0 or any(each.reads_subject for each in tests):
            return None
        counted = self._everywhere(tests[0]) if tests else [self._gates.true] * plenty
        return self._possible(-each if counting.op == "all" else each for each in counted), limits

    def _match(self, subject: Subject, one: Expr, other: Expr) -> None:
        """A helper literal for each two cells that could be a pair."""
        grid, focus = self._printed.grid, focus_on(subject)
        firsts, seconds = (
            self._possible(self._encoder.in_cell(test, focus, cell) for cell in grid.cells) for test in (one, other)
        )
        pairs_of_first: dict[int, list[Literal]] = {cell: [] for cell in firsts}
        pairs_of_second: dict[int, list[Literal]] = {cell: [] for cell in seconds}
        for cell in firsts:
            for partner in filter(seconds.__contains__, grid.neighbours(cell)):
                pairs_of_first[cell].append(pair := self._sink.fresh())
                pairs_of_second[partner].append(pair)
        for passing, pairs_of in ((firsts, pairs_of_first), (seconds, pairs_of_second)):
            for cell, pairs in pairs_of.items():
                self._add(subject, [-passing[cell], *pairs])
                for pair in pairs:
                    self._gates.add(-pair, passing[cell])
                for pair, rival in combinations(pairs, 2):
                    self._gates.add(-pair, -rival)
