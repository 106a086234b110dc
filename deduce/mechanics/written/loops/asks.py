"""An ask is what a written rule wants of some cells' passages."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from deduce.engine.argument import Grounds
from deduce.engine.english import count, mid_sentence
from deduce.engine.facts import Fact, bits, has, lacks, variable_of
from deduce.engine.state import OPEN
from deduce.engine.words import BLOCKER, Clause, Phrase, Place, Series, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.loops.passages import ANY_PASSAGE, DOINGS, MISSED, STRAIGHT, TURN, VISITED, Passages
from deduce.reasoning.citing import needed
from deduce.reasoning.requirements.requirement import recast
from deduce.reasoning.terms.term import Test

if TYPE_CHECKING:
    from deduce.mechanics.written.mechanic import WrittenRules

# What each of an ask's variables may still be.
Masks = dict[int, int]

_MOST_NAMED = 4
_MOST_REMEMBERED = 500


def duty(passages: int, place: Words) -> Words:
    """That the loop has one of these passages there."""
    verb = DOINGS[passages]
    return Clause("the loop", verb if passages & MISSED and passages != MISSED else f"must {verb}", place)


class Bound(NamedTuple):
    """One ask leaves a cell only the `kept` passages. The cell's `place` says why, in its aside."""

    kept: int
    place: Place
    grounds: Grounds


def stating_bounds(bounds: Sequence[Bound]) -> list[Words]:
    kinds = dict.fromkeys(bound.kept for bound in bounds)
    return [duty(kept, Series(bound.place for bound in bounds if bound.kept == kept)) for kept in kinds]


class Ask:
    """One of any shape, which is told by its rule's `say`. `known` is always the part of the masks that is cited."""

    def __init__(self, rules: "WrittenRules", passages: Passages, demand: Demand, test: Test, grounds: Grounds) -> None:
        self.demand = demand
        self.test = test
        self.grounds = grounds
        self._rules = rules
        self._passages = passages
        self._grid = rules.board.grid
        self.cells = [variable - passages.first for variable in test.variables if variable >= passages.first]
        # The states and digits that it reads.
        self.marked = [variable for variable in test.variables if variable < passages.first]
        self.watched = [*dict.fromkeys([*self.marked, *(e for cell in self.cells for e in passages.edges[cell])])]
        self.marks_round = itemgetter(*self.watched) if self.watched else lambda values: ()
        self._verdicts: dict[object, bool] = {}

    def masks(self, values: Sequence[int], candidates: Sequence[int] | None = None) -> Masks:
        """Without `candidates`, pencil marks go unread."""
        passages = self._passages
        masks = {passages.first + cell: passages.of(values, cell) for cell in self.cells}
        for variable in self.marked:
            if values[variable] != OPEN:
                masks[variable] = 1 << values[variable]
            else:
                masks[variable] = (candidates and candidates[variable]) or passages.domains[variable]
        return masks

    def is_broken(self, values: Sequence[int]) -> bool:
        """Sketches ask this of the same few marks again and again."""
        marks = self.marks_round(values)
        if marks not in self._verdicts:
            if len(self._verdicts) > _MOST_REMEMBERED:
                self._verdicts.clear()
            self._verdicts[marks] = self.test.truth(self.masks(values)) is False
        return self._verdicts[marks]

    def forbids(self, masks: Masks, variable: int, values: int) -> bool:
        """Whether each of these values would break it."""
        return all(self.test.truth({**masks, variable: 1 << value}) is False for value in bits(values))

    def fewest(self, masks: Masks, denied: Mapping[int, int]) -> Masks:
        """As little of the masks as shows that these values break it; or, with none, that it is broken."""
        domains = self._passages.domains

        def follows(known: Masks) -> bool:
            if not denied:
                return self.test.truth(known) is False
            return all(self.forbids(known, variable, values) for variable, values in denied.items())

        def keeping(variables: Sequence[int]) -> Masks:
            return {variable: masks[variable] if variable in variables else domains[variable] for variable in masks}

        narrowed = [variable for variable in masks if masks[variable] != domains[variable]]
        known = keeping(needed(narrowed, lambda variables: follows(keeping(variables))))
        for variable, mask in known.items():
            if variable >= self._passages.first and mask != ANY_PASSAGE:
                looser = (wide for wide in (VISITED, MISSED | TURN, MISSED | STRAIGHT) if not mask & ~wide)
                known[variable] = next((wide for wide in looser if follows({**known, variable: wide})), mask)
        return known

    def _marks(self, values: Sequence[int], variable: int, mask: int) -> list[Fact]:
        passages = self._passages
        if mask == passages.domains[variable]:
            return []
        if variable >= passages.first:
            return passages.showing(values, variable - passages.first, mask)
        if values[variable] != OPEN:
            return [has(variable, values[variable])]
        return [lacks(variable, value) for value in bits(passages.domains[variable] & ~mask)]

    def cite(self, values: Sequence[int], known: Masks) -> Grounds:
        marks = [fact for variable, mask in known.items() for fact in self._marks(values, variable, mask)]
        # Only where the loop can't branch are going straight and turning opposites.
        is_shaped = not self.demand.rule.ops.isdisjoint(("straight", "turn"))
        cells = [cell for cell in self.cells if is_shaped or known[self._passages.first + cell] == MISSED]
        return Grounds(marks, rules=[self._passages.course.rule_at[cell] for cell in cells]) + self.grounds

    def subject(self) -> Place:
        return self._rules.names.subject(self.demand.subject)

    def saying(self) -> Words:
        return self._rules.names.saying(self.demand.rule)

    def _shown(self, values: Sequence[int], known: Masks, cells: Sequence[int]) -> Place:
        """The cells, with the marks that tell their passages."""
        first = self._passages.first
        marks = (fact for cell in cells for fact in self._marks(values, first + cell, known[first + cell]))
        place = replace(self._grid.at(cells, BLOCKER), variables=tuple(map(variable_of, marks)))
        return place.called(f"the {count(len(cells))} cells shown", True) if len(cells) > _MOST_NAMED else place

    def _having(self, known: Masks, passages: int) -> list[int]:
        """The cells that are known to have one of these."""
        return [cell for cell in self.cells if not known[self._passages.first + cell] & ~passages]

    def seen(self, values: Sequence[int], known: Masks) -> Series:
        """Such as "r1c1 is white, and the loop turns in r1c2"."""
        clauses: list[Words] = []
        if marks := [fact for variable in self.marked for fact in self._marks(values, variable, known[variable])]:
            clauses.append(recast(self._rules.board.model.stating(marks), BLOCKER))
        for passages, doing in DOINGS.items():
            if cells := [cell for cell in self.cells if known[self._passages.first + cell] == passages]:
                clauses.append(Clause("the loop", doing, self._shown(values, known, cells)))
        return Series(clauses)

    def reasons(self, values: Sequence[int], known: Masks) -> list[Words]:
        """Sentences, the last of which leads to "so"."""
        seen, subject = self.seen(values, known), self.subject()
        is_named = self.demand.subject.clue or len(self.demand.subject.cells) > _MOST_NAMED
        if not seen.parts:
            return [self.saying(), Phrase("that goes for", subject)] if is_named else [self.saying()]
        return [self.saying(), Phrase("take", subject, ":", seen) if is_named else seen]

    def breach(self, values: Sequence[int], known: Masks) -> list[Words]:
        *before, last = self.reasons(values, known)
        return [*before, Phrase(last, ", so", Clause("the rule", "be", "broken"))]

    def spoiling(self, values: Sequence[int], known: Masks) -> Words:
        """That a sketch breaks it, to follow "the loop would"."""
        say = mid_sentence(self.demand.rule.say.removesuffix("."))
        return Phrase("break a rule at", self.subject(), "(", say, ")")

    def aside(self, values: Sequence[int], known: Masks) -> str:
        """Why a cell has lost a passage, in a few words for brackets."""
        if self.demand.subject.cells == tuple(self.cells) and not self.demand.subject.clue:
            return "by the rules"
        return f"to suit {self.subject().name}"
