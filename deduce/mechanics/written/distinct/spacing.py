"""Rules that keep only some equal digits apart, as where a larger digit needs more room."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.digits import BLANK
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import a
from deduce.engine.facts import Fact, bits, has, variable_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Words
from deduce.language.expression import DIGIT_OPS
from deduce.language.grounding.demands import Demand
from deduce.language.statement import Rule
from deduce.mechanics.written.distinct.reading import Ban
from deduce.mechanics.written.naming import Names
from deduce.reasoning.distinct.houses import House, Layout
from deduce.reasoning.distinct.reasons import Barred
from deduce.reasoning.fillings.outward import removing


def may_space_digits(rule: Rule) -> bool:
    """Whether it may keep some equal digits apart, and not others. It must then read digits in some further way."""
    readings = sum(part.op in DIGIT_OPS for expression in rule.expressions() for part in expression.walk())
    if any(side.op == "digit" for part in rule.must.conjuncts() if part.op == "==" for side in part.args):
        return False
    return readings > 2 and "digit" in rule.ops and "this" in rule.ops and rule.ops.isdisjoint(("sum", "abs"))


class Spacing:
    def __init__(self, layout: Layout, names: Names) -> None:
        self.layout = layout
        self._names = names
        # By cell: each cell beyond its peers that it can't share some digits with, those digits, and the reason.
        self._bans: dict[int, list[tuple[int, int, Demand]]] = {}
        self._reach: dict[tuple[int, int], dict[int, Demand]] = {}

    def add(self, ban: Ban, demand: Demand) -> None:
        """Every ban is added before any reach is asked for."""
        if digits := ban.digits & ~(1 << BLANK):
            self._bans.setdefault(ban.cell, []).append((ban.other, digits, demand))
            self._bans.setdefault(ban.other, []).append((ban.cell, digits, demand))

    @property
    def cells(self) -> list[int]:
        return sorted(self._bans)

    def reach(self, cell: int, digit: int) -> dict[int, Demand]:
        """The cells that can't have the digit if this one has, each with the reason."""
        found = self._reach.get((cell, digit))
        if found is None:
            found = self._reach[cell, digit] = {}
            for other, digits, demand in self._bans.get(cell, ()):
                if digits >> digit & 1:
                    found.setdefault(other, demand)
        return found

    def furthest(self, cell: int) -> set[int]:
        """The cells that are within its reach with one digit or another."""
        return {other for other, _, _ in self._bans.get(cell, ())}

    def sayings(self, demands: Sequence[Demand]) -> list[Words]:
        return [self._names.saying(rule) for rule in dict.fromkeys(demand.rule for demand in demands)]


class _OnSpacing(Technique):
    def __init__(self, spacing: Spacing) -> None:
        self._spacing = spacing
        self._digits = spacing.layout.digits
        self._cells = spacing.cells

    def units(self) -> Sequence[Sequence[int]]:
        return [(cell, *self._spacing.furthest(cell)) for cell in self._cells]


class TooClose(_OnSpacing):
    def find(self, state: State, unit: int) -> list[Finding]:
        cell, placed, found = self._cells[unit], state.placed, []
        if (digit := placed[cell]) != OPEN:
            for other, demand in self._spacing.reach(cell, digit).items():
                if placed[other] == digit:
                    found.append(Finding((), partial(self._argue, (cell, other), digit, demand)))
        return found

    def _argue(self, cells: Sequence[int], digit: int, demand: Demand, state: State, _: Sequence[Fact]) -> Argument:
        def account(_: Sequence[Fact]) -> Account:
            twins = self._digits.at(cells, BLOCKER)
            clash = Phrase("but", Clause(twins, "be", f"both {digit}s"))
            return Account(twins, [*self._spacing.sayings([demand]), clash])

        return Argument(Grounds(has(cell, digit) for cell in cells) + demand.grounds, account)


class KeepApart(_OnSpacing):
    """A digit that is written clears itself from the cells within its reach."""

    def find(self, state: State, unit: int) -> Sequence[Finding]:
        cell = self._cells[unit]
        digit = state.placed[cell]
        if digit == OPEN or not (gone := removing(state, digit, self._spacing.reach(cell, digit))):
            return ()
        return [Finding(gone, partial(self._argue, cell, digit))]

    def _argue(self, cell: int, digit: int, state: State, wanted: Sequence[Fact]) -> Argument:
        demands = [self._spacing.reach(cell, digit)[variable_of(fact)] for fact in wanted]

        def account(shown: Sequence[Fact]) -> Account:
            source = self._digits.at([cell], BLOCKER).called(f"the {digit} in {self._digits.place(cell)}")
            targets = self._digits.where(map(variable_of, shown), TARGET)
            reasons = [*self._spacing.sayings(demands), Clause(targets, "be", "within reach of", source)]
            gist = Clause(source, "keep", f"{digit} out of", targets)
            return Account(source, reasons, self._digits.stating(shown), gist=gist)

        return Argument(Grounds([has(cell, digit)]) + Grounds.of(demand.grounds for demand in demands), account)


class SeesEveryPlace(Technique):
    """A digit is out of a cell from which it would bar every place that a house has for it, by whichever rules."""

    def __init__(self, spacing: Spacing, most_places: int) -> None:
        self._spacing = spacing
        self._layout = spacing.layout
        self._most_places = most_places

    def units(self) -> Sequence[Sequence[int]]:
        return [sorted({*house.cells, *self._onlookers(house)}) for house in self._layout.houses]

    def _onlookers(self, house: House) -> list[int]:
        """The cells that could bar two of its places."""
        peers, furthest = self._layout.peers, self._spacing.furthest
        seen = Counter(other for cell in house.cells for other in {*peers(cell), *furthest(cell)})
        return [cell for cell, times in seen.items() if times > 1]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        house, candidates = self._layout.houses[unit], state.candidates
        free = [cell for cell in house.cells if state.placed[cell] == OPEN]
        for digit in bits(self._layout.needs(house)) if len(free) > 1 else ():
            places = [cell for cell in free if candidates[cell] >> digit & 1]
            if not 1 < len(places) <= self._most_places:
                continue
            first, *rest = ({*state.model.peers[cell], *self._spacing.reach(cell, digit)} for cell in places)
            if gone := removing(state, digit, sorted(first.intersection(*rest))):
                yield Finding(gone, partial(self._argue, house, places, digit), Load(cases=len(places) - 1))

    def _argue(self, house: House, places: list[int], digit: int, state: State, wanted: Sequence[Fact]) -> Argument:
        layout = self._layout
        others = [cell for cell in house.cells if cell not in places]
        barred = Barred(layout, state, others, digit)
        grounds, demands = Grounds(rules=house.rules) + barred.grounds, []
        for target in map(variable_of, wanted):
            peers = state.model.peers[target]
            demands += [self._spacing.reach(target, digit)[place] for place in places if place not in peers]
            grounds += layout.sight_lines([target], [place for place in places if place in peers])

        def account(shown: Sequence[Fact]) -> Account:
            subject, homes = layout.place(house), layout.digits.at(places, PATTERN, "or")
            needs = Clause(subject, "need", a(digit), "in", homes)
            confined = needs if barred.are_all_filled else barred.leaving("only", homes, f"for the {digit} of", subject)
            targets = layout.digits.where(map(variable_of, shown), TARGET, "or")
            every = "both" if len(places) == 2 else "them all"
            barring = Phrase(a(digit), "in", targets, "would be too close to" if demands else "would see", every)
            result = layout.digits.stating(shown)
            gist = Phrase(needs, ", so", result)
            return Account(subject, [confined, barring], result, gist=gist)

        return Argument(grounds + Grounds.of(demand.grounds for demand in demands), account)
