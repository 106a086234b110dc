"""Finds the quotas in a demand, however it is spelt."""

from collections.abc import Sequence
from operator import eq, ge, gt, le, lt, ne
from typing import NamedTuple

from deduce.board.nouns import StateNoun
from deduce.engine.facts import bits, union
from deduce.language.grounding.demands import Demand
from deduce.language.vocabulary import FUNCTIONS
from deduce.mechanics.written.counts.kinds import Claim, Kind, Kinds, by_kind
from deduce.mechanics.written.counts.labels import COUNTING_OPS, Label
from deduce.mechanics.written.counts.pairing import Pairing
from deduce.mechanics.written.counts.quota import Quota
from deduce.mechanics.written.counts.twins import Line, Square
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.reasoning.terms.areas import Matched
from deduce.reasoning.terms.comparisons import Compare
from deduce.reasoning.terms.lines import NoTwin
from deduce.reasoning.terms.term import Term, Test
from deduce.reasoning.terms.tests import ALWAYS, NEVER, AllOf, AnyOf, Fixed, Is, Not, conjuncts_of
from deduce.reasoning.terms.values import Arithmetic, Constant, Lookup, Total, total

_SCOPE_OPS = ("until", "between", "first", "where")
OTHER_FUNCTIONS = frozenset(FUNCTIONS) - {*COUNTING_OPS, *_SCOPE_OPS, "abs"}
PATTERN_FORMS = ("window", "block", "stretch")
_COMPARED = {"==": eq, "!=": ne, "<": lt, "<=": le, ">": gt, ">=": ge}


class Table(NamedTuple):
    """What a term comes to for each number of the `members`, from none to all, that are of the `kind`."""

    kind: Kind
    members: tuple[int, ...]
    results: list[int]


class Reader:
    def __init__(self, rules: WrittenRules) -> None:
        self._rules = rules
        self.kinds = Kinds(filter(None, (rules.layers.own_states, rules.layers.own_digits)))

    def given(self, demand: Demand) -> Claim | None:
        """What it says, if it is about one cell and counts nothing."""
        is_bare = demand.part.is_printed or demand.part.ops.isdisjoint((*OTHER_FUNCTIONS, *COUNTING_OPS))
        if not is_bare or demand.rule.each.form == "group" or len(demand.whole.variables) != 1:
            return None
        return self.claim(self._rules.grounder.simplest(demand.whole))

    def claim(self, test: Test) -> Claim | None:
        kind = self.kinds.of(test.variable, test.mask) if isinstance(test, Is) else None
        return Claim(test.variables[0], kind) if kind else None

    def _claims(self, tests: Sequence[Test]) -> list[Claim] | None:
        claims = [claim for test in tests if (claim := self.claim(test))]
        return claims if len(claims) == len(tests) else None

    def guard(self, demand: Demand) -> list[Claim] | None:
        return self._claims(conjuncts_of(demand.guard))

    def line(self, demand: Demand) -> Line | None:
        """For a `no_twin` whose test reads one cell."""
        test = demand.test
        if demand.guard is not ALWAYS or not isinstance(test, NoTwin):
            return None
        lines: list[list[Square]] = []
        for tests in (test.own, *test.others):
            squares = [each.verdict if isinstance(each, Fixed) else self.claim(each) for each in tests]
            lines.append([square for square in squares if square is not None])
            if None in squares:
                return None
        variables = [square.variable for line in lines for square in line if isinstance(square, Claim)]
        is_of_cells = demand.part.ops.isdisjoint((*COUNTING_OPS, "nth", "this", "head", "tail"))
        return Line(demand, lines[0], lines[1:]) if is_of_cells and variables else None

    def pairing(self, demand: Demand) -> Pairing | None:
        """For a `matched` between printed cells and cells of one kind."""
        test = demand.test
        if demand.guard is not ALWAYS or not isinstance(test, Matched):
            return None
        for index, (hosts, guests) in enumerate(((test.one, test.other), (test.other, test.one))):
            claims = self._claims([*guests.tests.values()])
            if hosts.variables or not claims or len(by_kind(claims)) > 1 or hosts.tests.keys() & guests.tests.keys():
                continue
            kind, word = claims[0].kind, demand.part.args[index]
            at = {kind.layer.cell(claim.variable): claim.variable for claim in claims}
            if [*at] == [*guests.tests]:
                neighbours = kind.layer.grid.neighbours
                sides = {host: [at[cell] for cell in neighbours(host) if cell in at] for host in hosts.tests}
                noun = StateNoun(word.name or ("number" if word.op == "has_number" else "clue"), True)
                return Pairing(self._rules.names, demand, kind, sides, at.values(), noun)
        return None

    def quotas(self, demand: Demand) -> list[Quota] | None:
        """Together they say just what the demand does. None if it is not of this shape."""
        claims = self.guard(demand)
        if claims is None:
            return None
        if demand.test is NEVER:
            return self._ban(demand, claims, [])
        return self._read(demand, demand.test, claims) if demand.part.ops.isdisjoint(OTHER_FUNCTIONS) else None

    def _read(self, demand: Demand, test: Test, guard: list[Claim]) -> list[Quota] | None:
        if isinstance(test, Is | AllOf | AnyOf):
            parts = [test] if isinstance(test, Is) else test.tests
            if claims := self._claims(parts):
                read = self._one_of if isinstance(test, AnyOf) else self._each
                return read(demand, claims, guard)
        if (table := self.table(test)) and not demand.part.ops.isdisjoint(COUNTING_OPS):
            totals = [number for number, holds in enumerate(table.results) if holds]
            is_ceiling = totals == [*range(len(totals))]
            is_ban = is_ceiling and (demand.rule.each.form in PATTERN_FORMS or (bool(guard) and totals == [0]))
            return [Quota(table.kind, table.members, totals, guard, self._label(demand, is_ban))]
        if isinstance(test, AllOf):
            found = [self._read(demand, part, guard) for part in test.tests]
            return None if None in found else [quota for quotas in found for quota in quotas or ()]
        if isinstance(test, AnyOf):
            others = [part for part in test.tests if not isinstance(part, Is)]
            escapes = self._claims([part for part in test.tests if isinstance(part, Is)])
            if len(others) == 1 and escapes:
                return self._read(demand, others[0], [*guard, *(claim.denied for claim in escapes)])
        return None

    def _label(self, demand: Demand, is_ban: bool) -> Label:
        return Label(self._rules.names, demand, is_ban)

    def _each(self, demand: Demand, claims: list[Claim], guard: list[Claim]) -> list[Quota]:
        """Every claim holds."""
        if demand.part.op == "any" and len(claims) == 1:
            return [Quota(claims[0].kind, [claims[0].variable], [1], guard, self._label(demand, False))]
        label = self._label(demand, True)
        return [Quota(kind.opposite, members, [0], guard, label) for kind, members in by_kind(claims).items()]

    def _one_of(self, demand: Demand, claims: list[Claim], guard: list[Claim]) -> list[Quota] | None:
        """One claim at least holds."""
        groups = by_kind(claims)
        if len(groups) > 1 or demand.rule.each.form in PATTERN_FORMS or "any" not in demand.part.ops:
            return self._ban(demand, [claim.denied for claim in claims], guard)
        [(kind, members)] = groups.items()
        return [Quota(kind, members, range(1, len(members) + 1), guard, self._label(demand, False))]

    def _ban(self, demand: Demand, claims: list[Claim], guard: list[Claim]) -> list[Quota] | None:
        """The claims can't all hold. A long mixture of kinds is no count, and is left alone."""
        groups = by_kind(claims)
        is_long_mixture = len(groups) == 2 and all(len(members) > 1 for members in groups.values())
        if not 1 <= len(groups) <= 2 or is_long_mixture:
            return None
        kind = max(groups, key=lambda each: len(groups[each]))
        guard = [*guard, *(claim for claim in claims if claim.kind is not kind)]
        return [Quota(kind, groups[kind], range(len(groups[kind])), guard, self._label(demand, True))]

    def table(self, term: Term) -> Table | None:
        """For a test or a value that depends on nothing but one count."""
        if isinstance(term, Compare):
            table = self.table(total([term.left], [term.right]))
            holds = _COMPARED[term.op]
            return table and table._replace(results=[holds(gap, 0) for gap in table.results])
        if isinstance(term, Lookup):
            return self._tallied(total([term]))
        if isinstance(term, Total) and all(isinstance(part, Lookup) for part in term.parts()):
            return self._tallied(term)
        if not isinstance(term, Total | Arithmetic | AllOf | AnyOf | Not):
            return None
        parts = [*term.parts()]
        tables = {part: self.table(part) for part in parts if not isinstance(part, Constant)}
        first = next(iter(tables.values()), None)
        if not first or any(
            not each or (each.kind, each.members) != (first.kind, first.members) for each in tables.values()
        ):
            return None
        results = {part: table.results for part, table in tables.items() if table}
        columns = [
            [part.number] * len(first.results) if isinstance(part, Constant) else results[part] for part in parts
        ]
        return first._replace(results=[_combined(term, numbers) for numbers in zip(*columns, strict=True)])

    def _tallied(self, value: Total) -> Table | None:
        """Each cell must add the same for being of the kind, as it does in "as many black as white"."""
        amounts: dict[int, dict[int, int]] = {}
        kind = None
        for sign, parts in ((1, value.added), (-1, value.taken)):
            for part in parts:
                assert isinstance(part, Lookup)
                kind = kind or self.kinds.of(part.variable, _counted_values(part))
                own = amounts.setdefault(part.variable, dict.fromkeys(part.table, 0))
                for each, amount in part.table.items():
                    own[each] += sign * amount
        if kind is None or any(variable not in kind.layer.variables for variable in amounts):
            return None
        inside, outside = bits(kind.mask), bits(kind.opposite.mask)
        base = value.constant
        steps = set()
        for own in amounts.values():
            passing, failing = {own.get(each) for each in inside}, {own.get(each) for each in outside}
            if len(passing) > 1 or len(failing) > 1:
                return None
            base += own[outside[0]]
            steps.add(own[inside[0]] - own[outside[0]])
        if len(steps) > 1:
            return None
        [step] = steps
        return Table(kind, tuple(amounts), [base + step * number for number in range(len(amounts) + 1)])


def _counted_values(lookup: Lookup) -> int:
    least = min(lookup.table.values())
    return union(1 << value for value, amount in lookup.table.items() if amount != least)


def _combined(term: Term, numbers: Sequence[int]) -> int:
    if isinstance(term, Total):
        return term.constant + sum(numbers[: len(term.added)]) - sum(numbers[len(term.added) :])
    if isinstance(term, Arithmetic):
        return term.of(numbers)
    if isinstance(term, Not):
        return not numbers[0]
    return all(numbers) if isinstance(term, AllOf) else any(numbers)
