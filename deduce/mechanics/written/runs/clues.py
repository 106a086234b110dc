"""What every clue of this package has: a demand, and cells in order."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby, pairwise
from typing import Generic, NamedTuple, TypeVar

from deduce.board.digits import BLANK, digit_name
from deduce.board.grid import DIRECTIONS, DOWN, LEFT, RIGHT, UP, opposite
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, has, is_placement, value_of, variable_of
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Place, Role, Series, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.reasoning.citing import fewest_marks, pencilled
from deduce.reasoning.digitsets import mask_of
from deduce.reasoning.terms.comparisons import MIRRORED, Compare
from deduce.reasoning.terms.term import Range, Value
from deduce.reasoning.terms.tests import ALWAYS

_SIDES = {LEFT: "left of", RIGHT: "right of", UP: "above", DOWN: "below"}
# So many cells in a row are named by their two ends.
_FEWEST_SPANNED = 3
ONLY_BLANK = 1 << BLANK


class Compared(NamedTuple):
    """A comparison with its fixed `number` on the right."""

    amount: Value
    op: str
    number: int
    is_swapped: bool

    def allowed(self, most: int) -> Range:
        """For any `op` but `!=`, and an amount from 0 to `most`."""
        least = {"==": self.number, ">=": self.number, ">": self.number + 1}.get(self.op, 0)
        return Range(least, {"==": self.number, "<=": self.number, "<": self.number - 1}.get(self.op, most))


def compared(demand: Demand) -> Compared | None:
    test = demand.test
    if not isinstance(test, Compare) or bool(test.left.variables) == bool(test.right.variables):
        return None
    if test.left.variables:
        return Compared(test.left, test.op, test.right.range({}).least, False)
    return Compared(test.right, MIRRORED[test.op], test.left.range({}).least, True)


class Clue:
    """`cells` has None off the grid and between two rays, and `variables` wherever nothing is to be decided."""

    def __init__(
        self, rules: WrittenRules, demand: Demand, cells: Sequence[int | None], variables: Sequence[int | None]
    ) -> None:
        self.rules = rules
        self.demand = demand
        self.cells = cells
        self.variables = variables
        self.grid = rules.board.grid
        self.model = rules.board.model
        self.watched = demand.whole.variables

    def applies(self, state: State) -> bool:
        """Whether its guard holds. A cell with no value left is another detector's clash."""
        guard, candidates = self.demand.guard, state.candidates
        return all(map(candidates.__getitem__, self.watched)) and (guard is ALWAYS or bool(guard.truth(candidates)))

    def guard_marks(self, state: State) -> list[Fact]:
        guard = self.demand.guard

        def follows(masks: Sequence[int]) -> bool:
            return bool(guard.truth(dict(zip(guard.variables, masks, strict=True))))

        return pencilled(state, guard.variables, fewest_marks(state, guard.variables, follows))

    def argument(
        self,
        state: State,
        grounds: Grounds,
        reasons: Sequence[Words],
        link: str | None = "so",
        is_one_stroke: bool = False,
        cases: int = 0,
    ) -> Argument:
        """Its picture shows every mark that is cited."""
        guard = self.guard_marks(state)
        grounds = self.demand.grounds + grounds + Grounds(guard)
        subject = replace(self.name, variables=tuple(dict.fromkeys(map(variable_of, grounds.premises))))
        opening = [Phrase(self.rules.names.saying(self.demand.rule))] if self.needs_saying else []

        def account(shown: Sequence[Fact]) -> Account:
            return Account(subject, [*opening, *reasons], self.stating(shown) if shown else None, link)

        argument = Argument(grounds, account, is_one_stroke)
        argument.cases = cases
        return argument

    @cached_property
    def needs_saying(self) -> bool:
        """With no printed clue to point at, only the rule's own sentence tells a reader what is asked."""
        return not self.demand.subject.clue or self.demand.guard is not ALWAYS

    @cached_property
    def name(self) -> Place:
        return self.rules.names.subject(self.demand.subject)

    @cached_property
    def direction(self) -> int | None:
        """The way in which its cells run, if they are a straight line."""
        for way in DIRECTIONS:
            if all(self._is_step(one, other, way) for one, other in pairwise(self.cells)):
                return way
        return None

    def _is_step(self, one: int | None, other: int | None, way: int) -> bool:
        return one is not None and other is not None and self.grid.neighbour(one, way) == other

    def side(self, is_onward: bool) -> str:
        """Such as "left of"."""
        if self.direction is None:
            return "after" if is_onward else "before"
        return _SIDES[self.direction if is_onward else opposite(self.direction)]

    def cells_at(self, places: Iterable[int]) -> list[int]:
        return [cell for place in places if (cell := self.cells[place]) is not None]

    def at(self, places: Iterable[int], role: Role = PATTERN, joint: str = "and") -> Place:
        return self.grid.at(self.cells_at(places), role, joint)

    def showing(self, places: Iterable[int], role: Role = BLOCKER, joint: str = "and") -> Place:
        """The cells, with their marks on show."""
        chosen = [*places]
        variables = (variable for place in chosen if (variable := self.variables[place]) is not None)
        return replace(self.at(chosen, role, joint), variables=tuple(variables))

    def span(self, places: Iterable[int], role: Role = PATTERN) -> Words:
        """Such as "r1c1 to r1c4 and r1c7"."""
        chosen = sorted(places, reverse=self.direction in (LEFT, UP))
        if self.direction is None:
            return self.at(chosen, role)
        parts: list[Place] = []
        for _, pairs in groupby(enumerate(chosen), lambda pair: abs(pair[1] - chosen[0]) - pair[0]):
            run = [place for _, place in pairs]
            if len(run) < _FEWEST_SPANNED:
                parts += [self.at([place], role) for place in run]
            else:
                ends = (self.at([place]).name for place in (run[0], run[-1]))
                parts.append(self.at(run, role).called(" to ".join(ends), is_plural=True))
        return parts[0] if len(parts) == 1 else Series(parts)

    def _plainest(self, facts: Sequence[Fact]) -> list[Fact]:
        """A cell that loses every state but one is said to have that one."""
        left = {variable_of(fact): self.model.domains[variable_of(fact)] for fact in facts}
        for fact in facts:
            left[variable_of(fact)] &= ~(1 << value_of(fact))
        plainest = []
        for fact in facts:
            variable = variable_of(fact)
            is_settled = left[variable].bit_count() == 1 and not self.model.layer_of[variable].written_in
            plainest.append(has(variable, bits(left[variable])[0]) if is_settled and not is_placement(fact) else fact)
        return [*dict.fromkeys(plainest)]

    def stating(self, facts: Sequence[Fact]) -> Words:
        """Cells in a row that get the same marks are named as one span."""
        facts = self._plainest(facts)
        if not all(variable_of(fact) in self.variables for fact in facts):
            return self.model.stating(facts)
        alike: dict[Phrase, list[int]] = {}
        clauses: dict[Phrase, Clause] = {}
        for place, variable in enumerate(self.variables):
            if own := [fact for fact in facts if variable_of(fact) == variable]:
                clause = self.model.stating(own)
                if not isinstance(clause, Clause):
                    return self.model.stating(facts)
                said = Phrase(clause.verb, clause.rest)
                alike.setdefault(said, []).append(place)
                clauses[said] = clause
        parts = []
        for said, places in alike.items():
            # The layer knows the plural of what the cells are.
            variables = [self.variables[place] for place in places]
            whole = self.model.stating([fact for fact in facts if variable_of(fact) in variables])
            clause = whole if isinstance(whole, Clause) else clauses[said]
            parts.append(Clause(self.span(places, TARGET), clause.verb, clause.rest))
        return parts[0] if len(parts) == 1 else Series(parts)

    def being(self, variable: int, mask: int, cells: int = 1, is_plain: bool = False) -> str:
        """What follows "is": "shaded", "a star", "1 or 3". Unless it `is_plain`, some digits have a name: "odd"."""
        if self.rules.is_state(variable):
            return " or ".join(self.rules.layers.states.nouns[value].being(cells) for value in bits(mask))
        if not is_plain and mask.bit_count() > 1:
            filled = self.model.domains[variable] & ~ONLY_BLANK
            odd = mask_of(value for value in bits(filled) if value % 2)
            names = {filled: "filled", odd: "odd", filled & ~odd: "even"}
            if mask in names:
                return names[mask]
        return listing(map(digit_name, bits(mask)), "or")


Kind = TypeVar("Kind", bound=Clue)


class OnClues(Technique, Generic[Kind]):
    """A technique that looks at one clue at a time, wherever its rule applies."""

    def __init__(self, clues: Sequence[Kind]) -> None:
        self.clues = clues

    def units(self) -> Sequence[Sequence[int]]:
        return [clue.watched for clue in self.clues]

    def find(self, state: State, unit: int) -> Iterable[Finding]:
        clue = self.clues[unit]
        return self.look(state, clue) if clue.applies(state) else ()

    @abstractmethod
    def look(self, state: State, clue: Kind) -> Iterator[Finding]: ...
