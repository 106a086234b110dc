"""A cage's digits differ, and add up to its sum. The outline is part of the board; the sum is a clue."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial

from deduce.board.board import Board
from deduce.board.marks import Cage, Mark, Tag
from deduce.engine.argument import Account, Argument
from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import Fact
from deduce.engine.rules import rule_of_clue
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import Clause
from deduce.mechanics.base import Mechanic, Options
from deduce.mechanics.cages.sums import CageSum, Rest, Sum, Summed
from deduce.mechanics.houses.mechanic import Houses
from deduce.reasoning.distinct.clashes import RepeatedDigit
from deduce.reasoning.distinct.clauses import add_all_different
from deduce.reasoning.distinct.houses import House
from deduce.reasoning.fillings.refuting import unfillable
from deduce.reasoning.remembering import Remembering
from deduce.reasoning.sums.combinations import digit_sets

_MOST_IN_A_LEMMA = 12


class Cages(Mechanic):
    builds_on = (Houses,)

    def __init__(self, board: Board, houses: Houses) -> None:
        self.layout = layout = houses.layout
        self.sums: list[CageSum] = []
        self._outlines: list[House] = []
        for cage in board.fields.get("cages", ()):
            cells, corner = [board.grid.cell(name) for name in cage["cells"]], cage["cells"][0]
            outline = House("cage", f"at {corner}", tuple(layout.digits.variables[cell] for cell in cells))
            self._outlines.append(outline)
            layout.add_group(outline)
            if "sum" in cage:
                clue = board.add_clue(corner, cells)
                board.model.rules.add(rule_of_clue(clue), includes=[outline.rule])
                self.sums.append(CageSum(layout, outline.cells, cage["sum"], clue))

    @classmethod
    def keys(cls, options: Options) -> Mapping[str, bool]:
        return {"cages": True}

    def check(self, values: Sequence[int]) -> bool:
        differ = all(len({values[cell] for cell in cage.cells}) == len(cage.cells) for cage in self._outlines)
        return differ and all(sum(values[cell] for cell in cage.cells) == cage.total for cage in self.sums)

    def add_clauses(self, sink: ClauseSink) -> None:
        for outline in self._outlines:
            add_all_different(sink, self.layout, outline)
        for cage in self.sums:
            self._add_sum(sink, cage)

    def _add_sum(self, sink: ClauseSink, cage: CageSum) -> None:
        """The cage holds just the digits of one set that makes its sum."""
        digits, is_on = self.layout.digits, sink.named(cage)
        sets = {sink.fresh(): found for found in digit_sets(len(cage.cells), cage.total, digits.side)}
        sink.add([is_on], cage.clue)
        sink.add([-is_on, *sets])
        for digit in digits.values:
            places = [sink.literal(cell, digit) for cell in cage.cells]
            holds = sink.fresh()
            sink.add([-holds, *places])
            sink.add([-holds, -is_on, *(chosen for chosen, found in sets.items() if found >> digit & 1)])
            for place in places:
                sink.add([-place, holds])
            for chosen, found in sets.items():
                sink.add([-chosen, holds if found >> digit & 1 else -holds])

    def anticipate(self, sink: ClauseSink, facts: Collection[Fact], clues: Collection[str]) -> None:
        """A SAT solver can't add up houses, so it is told what the query's cages leave of those that they mostly fill.

        That holds for any cages and any houses that do not overlap, so a poor choice costs only time.
        """
        cages = [cage for cage in self.sums if cage.clue in clues]
        if len(cages) <= 1:
            return
        caged, side = {cell for cage in cages for cell in cage.cells}, self.layout.digits.side
        by_kind: dict[str, list[House]] = {}
        for house in self.layout.houses:
            if sink.is_on(house.rule) and 2 * len(caged.intersection(house.cells)) >= side:
                by_kind.setdefault(house.kind, []).append(house)
        for houses in by_kind.values():
            housed = {cell for house in houses for cell in house.cells}
            if len(housed) == side * len(houses) and len(housed ^ caged) <= _MOST_IN_A_LEMMA:
                total = len(houses) * sum(self.layout.digits.values) - sum(cage.total for cage in cages)
                signs = {cell: 1 if cell in housed else -1 for cell in sorted(housed ^ caged)}
                with sink.under(*(house.rule for house in houses)):
                    self._add_lemma(sink, cages, signs, total)

    def _add_lemma(self, sink: ClauseSink, cages: Sequence[CageSum], signs: Mapping[int, int], total: int) -> None:
        # For each total so far, a literal that is true if the cages hold and the cells so far make it.
        totals = {0: sink.fresh()}
        sink.add([totals[0], *(-sink.named(cage) for cage in cages)])
        for cell, sign in signs.items():
            before, totals = totals, {}
            for so_far, reached in before.items():
                for digit in self.layout.digits.values:
                    onward = so_far + sign * digit
                    totals[onward] = totals.get(onward) or sink.fresh()
                    sink.add([-reached, -sink.literal(cell, digit), totals[onward]])
        totals.pop(total, None)
        for wrong in totals.values():
            sink.add([-wrong])

    def clash_detectors(self) -> list[Technique]:
        return [RepeatedDigit(self.layout, self._outlines), WrongSum(self)]

    def marks(self) -> list[Mark]:
        cell = self.layout.digits.cell
        outlines = (Cage(tuple(map(cell, outline.cells))) for outline in self._outlines)
        return [*outlines, *(Tag(cell(cage.cells[0]), str(cage.total)) for cage in self.sums)]


class OnSums(Remembering):
    def __init__(self, cages: Summed) -> None:
        self._sums: Sequence[Sum] = cages.sums

    def units(self) -> Sequence[Sequence[int]]:
        return [whole.cells for whole in self._sums]


class WrongSum(OnSums):
    def look(self, state: State, unit: int) -> Iterator[Finding]:
        rest = Rest(self._sums[unit], state)
        if rest.cells:
            yield from unfillable(state, rest)
        elif rest.total:
            yield Finding((), partial(self._argue_full, rest))

    def _argue_full(self, rest: Rest, state: State, _: Sequence[Fact]) -> Argument:
        def account(_: Sequence[Fact]) -> Account:
            digits = rest.written.values()
            addition = " + ".join(map(str, digits))
            if len(digits) > 1:
                addition += f" = {sum(digits)}"
            return Account(rest.subject(), [Clause(rest.subject(), "hold", rest.written_as(addition))])

        return Argument(rest.grounds_of_total(), account)
