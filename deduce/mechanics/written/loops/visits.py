"""Picks out the rules about the cells that a loop visits, and tells the loop's own techniques which it must."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING

from deduce.board.links import Links
from deduce.board.nouns import StateNoun
from deduce.engine.argument import Grounds
from deduce.engine.facts import bits, union, variable_of
from deduce.engine.technique import Technique
from deduce.engine.words import CLUE
from deduce.language.expression import DIGIT_OPS, Expr
from deduce.language.grounding.demands import Demand, demands_on
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.mechanics.written.loops.asks import Ask, Bound
from deduce.mechanics.written.loops.kinds import COUNTABLE, Always, CellCount, Partners, Tie
from deduce.mechanics.written.loops.narrowing import BrokenAsk
from deduce.mechanics.written.loops.passages import (
    ANY_PASSAGE,
    MISSED,
    PASSAGE_WORDS,
    STRAIGHT,
    TURN,
    VISITED,
    Passages,
)
from deduce.mechanics.written.shape import Shape
from deduce.reasoning.connected import Anchor
from deduce.reasoning.digitsets import highest, mask_of
from deduce.reasoning.indexes import by_each
from deduce.reasoning.terms.comparisons import Compare
from deduce.reasoning.terms.term import Test
from deduce.reasoning.terms.tests import AnyOf, Is
from deduce.reasoning.terms.values import Lookup, Total

if TYPE_CHECKING:
    from deduce.mechanics.written.mechanic import WrittenRules

# A rule that reads more than this sweeps the grid, and is left to the plain techniques.
_MOST_READ = 60
_MOST_REMEMBERED = 50_000
_SWEEPING = ("group", "connected", "matched", "same_shape")


def loop_along(rules: "WrittenRules", is_through_cells: bool) -> SingleLoop | None:
    loops = rules.others(SingleLoop)
    return next((loop for loop in loops if isinstance(loop.links, Links) == is_through_cells), None)


def counted_values(test: Test) -> dict[int, int]:
    """If the test compares a plain count with a number: for each variable, a mask of the values that count."""
    if not isinstance(test, Compare) or (test.left.variables and test.right.variables):
        return {}
    amount = test.left if test.left.variables else test.right
    if not isinstance(amount, Total) or amount.taken or amount.constant:
        return {}
    parts = [part for part in amount.added if isinstance(part, Lookup) and {*part.table.values()} == {0, 1}]
    masks = {part.variable: mask_of(value for value, one in part.table.items() if one) for part in parts}
    return masks if len(masks) == len(amount.added) else {}


def _is_about_cells(part: Expr) -> bool:
    """Rules about arms, crossings, and the marks of linked cells have techniques of their own."""
    if "linked" in part.ops and not part.ops.isdisjoint(("state", *DIGIT_OPS)):
        return False
    return part.ops.isdisjoint(("arm", "crossings"))


class Visits(Shape):
    def __init__(self, rules: "WrittenRules") -> None:
        super().__init__(rules)
        self.loop = loop_along(rules, is_through_cells=True)
        self._bounds: dict[tuple[Ask, int, object], Bound | None] = {}
        self._values_when: dict[tuple[int, int], int] = {}
        if self.loop and rules.statement.uses(*PASSAGE_WORDS):
            self.loop.course.find_stop = self.stop

    @cached_property
    def passages(self) -> Passages:
        assert self.loop
        return Passages(self.loop.course, self.rules.layers, self.rules.board.model.domains)

    @cached_property
    def asks(self) -> list[Ask]:
        return [self._ask(demand) for demand in self._demands()]

    def _demands(self) -> Iterator[Demand]:
        for rule in self.rules.statement.rules if self.loop else ():
            if rule.ops.isdisjoint(PASSAGE_WORDS) or rule.each.form == "group" or rule.ops.intersection(_SWEEPING):
                continue
            passages = self.passages
            for subject in self.rules.subjects[rule]:
                for demand in demands_on(subject, passages.grounder, ()):
                    read = demand.whole.variables
                    if 0 < len(read) <= _MOST_READ and max(read) >= passages.first and _is_about_cells(demand.part):
                        yield demand

    def _ask(self, demand: Demand) -> Ask:
        made = self.rules, self.passages, demand, demand.whole, demand.grounds
        ask = Ask(*made)
        counted = set(counted_values(ask.test).values())
        if len(counted) == 1 and counted <= COUNTABLE and not ask.marked:
            count = CellCount(*made)
            [count.counted] = counted
            return count
        if not demand.rule.ops.isdisjoint(("straight", "turn")) or len(ask.test.variables) > 2:
            return ask
        if ask.marked:
            return Tie(*made) if self.rules.board.cells_of(ask.marked[0]) == (ask.cells[0],) else ask
        variables = ask.test.variables
        cases = product((MISSED, VISITED), repeat=len(variables))
        barred = [case for case in cases if not ask.test.truth(dict(zip(variables, case, strict=True)))]
        if barred != [(MISSED,) * len(variables)]:
            return ask
        return Partners(*made) if len(variables) == 2 else Always(*made)

    @cached_property
    def ties(self) -> dict[int, list[Ask]]:
        """By the state or digit."""
        return by_each((ask for ask in self.asks if isinstance(ask, Tie)), lambda tie: tie.marked)

    def values_when(self, variable: int, passages: int) -> int:
        """A mask of what a tied state or digit may be, in a cell with these passages."""
        if (variable, passages) in self._values_when:
            return self._values_when[variable, passages]
        domain, first = self.passages.domains[variable], self.passages.first
        kept = domain
        for tie in self.ties[variable]:
            masks = {first + tie.cells[0]: passages}
            kept &= mask_of(value for value in bits(domain) if not tie.forbids(masks, variable, 1 << value))
        self._values_when[variable, passages] = kept
        return kept

    def missed_noun(self, variable: int) -> StateNoun | None:
        """The state that a tied cell has just when the loop misses it, if there is one."""
        off, on = self.values_when(variable, MISSED), self.values_when(variable, VISITED)
        if not self.rules.is_state(variable) or off & on or off.bit_count() != 1:
            return None
        return self.rules.layers.states.nouns[highest(off)]

    @cached_property
    def implied_partners(self) -> list[Ask]:
        """Where missed cells are shaded and shaded cells can't touch, the loop can't miss two neighbours."""
        found: list[Ask] = []
        for demand in self.rules.demands if self.ties else ():
            pair = demand.whole.variables
            if len(pair) != 2 or not all(variable in self.ties for variable in pair):
                continue
            cases = product(*(bits(self.values_when(variable, MISSED)) for variable in pair))
            if all(demand.whole.truth({pair[0]: 1 << one, pair[1]: 1 << other}) is False for one, other in cases):
                ties = [tie for variable in pair for tie in self.ties[variable]]
                cells = dict.fromkeys(tie.cells[0] for tie in ties)
                test = AnyOf([Is(self.passages.first + cell, VISITED, ANY_PASSAGE) for cell in cells])
                grounds = Grounds.of([demand.grounds, *(tie.grounds for tie in ties)])
                if len(cells) == 2:
                    partners = Partners(self.rules, self.passages, demand, test, grounds)
                    found.append(partners)
                    if self.missed_noun(pair[0]) == self.missed_noun(pair[1]):
                        partners.missed_noun = self.missed_noun(pair[0])
        return found

    @cached_property
    def asks_at(self) -> list[list[Ask]]:
        """For each cell, with the plainest first."""
        found: list[list[Ask]] = [[] for _ in self.rules.board.grid.cells]
        for ask in sorted([*self.asks, *self.implied_partners], key=lambda ask: len(ask.watched)):
            for cell in ask.cells:
                found[cell].append(ask)
        return found

    def _bound(self, ask: Ask, values: Sequence[int], cell: int) -> Bound | None:
        key = ask, cell, ask.marks_round(values)
        if key not in self._bounds:
            if len(self._bounds) > _MOST_REMEMBERED:
                self._bounds.clear()
            self._bounds[key] = self._work_out_bound(ask, values, cell)
        return self._bounds[key]

    def _work_out_bound(self, ask: Ask, values: Sequence[int], cell: int) -> Bound | None:
        variable, masks = self.passages.first + cell, ask.masks(values)
        masks[variable] = ANY_PASSAGE
        lost = union(each for each in (MISSED, STRAIGHT, TURN) if ask.forbids(masks, variable, each))
        # One that is broken whatever the cell does is a clash, and says nothing of the cell.
        if lost in (0, ANY_PASSAGE):
            return None
        known = ask.fewest(masks, {variable: lost})
        grounds = ask.cite(values, known)
        place = self.rules.names.clue(cell, CLUE) if isinstance(ask, Always) else self.passages.links.point(cell, CLUE)
        # Its aside may name the clue, or the partner.
        named = ask.subject().cells if ask.demand.subject.clue or isinstance(ask, Partners) else ()
        cells, marks = tuple(dict.fromkeys((cell, *named))), tuple(map(variable_of, grounds.premises))
        place = replace(place, cells=cells, variables=marks, aside=ask.aside(values, known))
        if isinstance(ask, Tie) and lost == MISSED:
            place = ask.naming(place, known)
        return Bound(ANY_PASSAGE & ~lost, place, grounds)

    def bounds(self, values: Sequence[int], cell: int, without: Ask | None = None) -> list[Bound]:
        """Those that each take a further passage from the cell, while it has one left."""
        left, found = self.passages.of(values, cell), []
        for ask in self.asks_at[cell]:
            if ask is not without and (bound := self._bound(ask, values, cell)) and left & bound.kept not in (0, left):
                left &= bound.kept
                found.append(bound)
        return found

    def stop(self, values: Sequence[int], cell: int) -> Anchor | None:
        """The cell, if some one ask would be broken by missing it."""
        for ask in self.asks_at[cell]:
            if (bound := self._bound(ask, values, cell)) and not bound.kept & MISSED:
                return Anchor(bound.place, bound.grounds)
        return None

    def covered(self) -> Collection[Demand]:
        known = {(ask.demand.subject, ask.demand.part) for ask in self.asks if type(ask) is not Ask}
        return [demand for demand in self.rules.demands if (demand.subject, demand.part) in known] if known else ()

    def clash_detectors(self) -> list[Technique]:
        return [BrokenAsk(self.asks)] if self.asks else []
