"""One thing that a rule asks of some variables, and how a sentence sets it out."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import product
from math import prod

from deduce.board.board import Board
from deduce.board.digits import Digits
from deduce.engine.argument import Grounds
from deduce.engine.facts import Fact, bits, has, lacks, variable_of
from deduce.engine.state import State
from deduce.engine.words import BLOCKER, Clause, Phrase, Place, Role, Series, Words
from deduce.reasoning.citing import pencilled
from deduce.reasoning.digitsets import stating_marks, stating_results
from deduce.reasoning.requirements.gauge import Gauge
from deduce.reasoning.terms.term import Test

# A value for each of a requirement's variables.
Row = tuple[int, ...]

# A reader can check a list of the ways that pass only if there are few to try.
_MOST_TRIED = 128
# More marks than this are left to the picture.
_MOST_NAMED = 6


class Requirement(ABC):
    """`masks` are always the candidates of its `variables`, in their order."""

    def __init__(self, board: Board, variables: Sequence[int], test: Test, grounds: Grounds) -> None:
        self.board = board
        self.variables = variables
        self.test = test
        self.grounds = grounds

    @abstractmethod
    def subject(self) -> Place: ...

    @abstractmethod
    def opening(self, masks: Sequence[int]) -> list[Words]:
        """Sentences that give the rule, and what these candidates say of its places."""

    def gauge(self) -> Gauge | None:
        """The amount that it limits, if that has a name."""
        return None

    def by_variable(self, masks: Sequence[int]) -> dict[int, int]:
        return dict(zip(self.variables, masks, strict=True))

    def grounds_with(self, state: State, masks: Sequence[int]) -> Grounds:
        """The rule, and the marks that leave these candidates."""
        return Grounds(pencilled(state, self.variables, masks)) + self.grounds

    def can_list(self, masks: Sequence[int]) -> bool:
        return prod(map(int.bit_count, masks)) <= _MOST_TRIED

    def fitting(self, masks: Sequence[int]) -> list[Row]:
        rows = product(*map(bits, masks))
        return [row for row in rows if self.test.truth(self.by_variable([1 << value for value in row]))]

    def is_digit(self, variable: int) -> bool:
        return isinstance(self.board.model.layer_of[variable], Digits)

    @property
    def is_all_digits(self) -> bool:
        return all(map(self.is_digit, self.variables))

    def marks(self, masks: Sequence[int]) -> Words | None:
        """What these candidates say, if anything."""
        model = self.board.model
        marked = {
            variable: mask for variable, mask in self.by_variable(masks).items() if mask != model.domains[variable]
        }
        if len(marked) > _MOST_NAMED:
            return Clause(Place("the marks", BLOCKER, variables=tuple(marked), is_plural=True), "be", "as shown")
        cells = [variable for variable in marked if self.is_digit(variable)]
        clauses = []
        for mask in dict.fromkeys(marked[cell] for cell in cells):
            alike = [cell for cell in cells if marked[cell] == mask]
            clauses.append(stating_marks(self.board.digits, alike, [mask] * len(alike)))
        others = {variable: bits(mask) for variable, mask in marked.items() if variable not in cells}
        if settled := [has(variable, values[0]) for variable, values in others.items() if len(values) == 1]:
            clauses.append(recast(model.stating(settled), BLOCKER))
        for variable, values in others.items():
            if len(values) > 1:
                gone = bits(model.domains[variable] & ~marked[variable])
                clauses.append(recast(model.stating([lacks(variable, value) for value in gone]), BLOCKER))
        return Series(clauses) if clauses else None

    def result(self, facts: Sequence[Fact]) -> Words:
        if all(self.is_digit(variable_of(fact)) for fact in facts):
            return stating_results(self.board.digits, facts)
        return self.board.model.stating(facts)


def recast(words: Words, role: Role) -> Words:
    """The same words, with all their places in this role. A layer states facts as targets."""
    if isinstance(words, Place):
        return words.playing(role)
    if isinstance(words, Phrase):
        return Phrase(*(recast(part, role) for part in words.parts), is_plural=words.is_plural)
    if isinstance(words, Series):
        return Series((recast(part, role) for part in words.parts), words.joint)
    if isinstance(words, Clause):
        return Clause(recast(words.subject, role), words.verb, recast(words.rest, role))
    return words
