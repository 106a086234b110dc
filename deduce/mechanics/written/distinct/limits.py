"""Marks that need no thought: the digits that a rule keeps from a cell, and the blanks of a house that is complete."""

from collections.abc import Sequence
from functools import partial

from deduce.board.digits import BLANK
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import counted
from deduce.engine.facts import Fact, bits, has, lacks, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, TARGET, Clause, Phrase, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.distinct.houses import WrittenHouses
from deduce.reasoning.citing import settled
from deduce.reasoning.digitsets import highest, one_of, stating_results
from deduce.reasoning.distinct.houses import House


class AllowedDigits(Technique):
    def __init__(self, houses: WrittenHouses) -> None:
        self._rules = houses.rules
        self._digits = houses.layout.digits
        self._limits = [*houses.limits.items()]

    def units(self) -> Sequence[Sequence[int]]:
        return [[*limits] for _, limits in self._limits]

    def find(self, state: State, unit: int) -> Sequence[Finding]:
        demand, limits = self._limits[unit]
        facts = []
        for cell, mask in limits.items():
            if state.placed[cell] == OPEN and state.candidates[cell] & ~mask and state.candidates[cell] & mask:
                facts += [has(cell, highest(mask))] if mask.bit_count() == 1 else _removals(state, cell, mask)
        return [Finding(facts, partial(self._argue, demand, limits))] if facts else ()

    def _argue(self, demand: Demand, limits: dict[int, int], state: State, _: Sequence[Fact]) -> Argument:
        names = self._rules.names

        def account(shown: Sequence[Fact]) -> Account:
            subject, masks = names.subject(demand.subject), {limits[variable_of(fact)] for fact in shown}
            result = stating_results(self._digits, shown)
            gist: Words = result
            reasons = [names.saying(demand.rule)]
            if len(masks) == 1 and len(limits) > 1:
                gist = Clause(subject, "hold", "only", one_of(*masks))
                result = Clause(self._digits.where({*map(variable_of, shown)}, TARGET), "can only be", one_of(*masks))
            if demand.rule.each.form == "region" and "size" in demand.part.ops:
                reasons.append(Phrase(subject, "has", counted(len(demand.subject.cells), "cell")))
            elif self._is_lone_clue(demand):
                reasons = [Clause(subject, "have", f"a {names.region_noun} of one cell")]
            elif demand.subject.line or (demand.subject.clue and not self._is_own_cell(demand, limits)):
                reasons.append(Phrase("that goes for", subject))
            return Account(subject, reasons, result, gist=gist)

        return Argument(demand.grounds, account, is_one_stroke=True)

    def _is_own_cell(self, demand: Demand, limits: dict[int, int]) -> bool:
        return demand.rule.each.form == "cell" and [*map(self._digits.cell, limits)] == [*demand.subject.cells]

    def _is_lone_clue(self, demand: Demand) -> bool:
        """Whether a number is its own cell's digit because that cell is a whole region."""
        condition, cells = demand.rule.condition, demand.subject.cells
        if not condition or not {"size", "region"} <= condition.ops or demand.rule.each.form != "cell":
            return False
        is_copied = demand.part.op == "==" and {side.op for side in demand.part.args} == {"digit", "number"}
        return is_copied and len(self._rules.printed.region_of[cells[0]].cells) == 1


def _removals(state: State, cell: int, kept: int) -> list[Fact]:
    return [lacks(cell, digit) for digit in bits(state.candidates[cell] & ~kept)]


class RestAreBlank(Technique):
    def __init__(self, houses: WrittenHouses) -> None:
        self._layout = houses.layout

    def units(self) -> Sequence[Sequence[int]]:
        return [house.cells for house in self._layout.all_houses]

    def find(self, state: State, unit: int) -> Sequence[Finding]:
        house, placed = self._layout.all_houses[unit], state.placed
        filled = [cell for cell in house.cells if placed[cell] not in (OPEN, BLANK)]
        if len(filled) < self._layout.digits.side:
            return ()
        facts = [has(cell, BLANK) for cell in house.cells if placed[cell] == OPEN and state.allows(has(cell, BLANK))]
        return [Finding(facts, partial(self._argue, house, filled))] if facts else ()

    def _argue(self, house: House, filled: Sequence[int], state: State, _: Sequence[Fact]) -> Argument:
        def account(shown: Sequence[Fact]) -> Account:
            subject = self._layout.place(house)
            result = Clause(self._layout.digits.where(map(variable_of, shown), TARGET), "be", "blank")
            complete = Clause(subject, "have", self._layout.digits.at(filled, BLOCKER).called("every digit"))
            return Account(subject, [complete], result, gist=Phrase(complete, ", so", result))

        return Argument(Grounds(settled(state, filled), rules=[house.rule]), account, is_one_stroke=True)
