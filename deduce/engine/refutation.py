"""A what-if's proof. Each case has a supposition, the steps that its end needs, and that end."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, is_placement, value_of, variable_of
from deduce.engine.model import Model
from deduce.engine.steps import Step
from deduce.engine.technique import Finding
from deduce.engine.words import CASE, Words, Would

# The written facts that each argument needs.
RestsOn = Mapping[Argument, set[Fact]]
# A unit of the ladder, and a fact that it concluded.
Deed = tuple[int, Fact]

# A step of this price takes as long to read as two of the easiest.
_PRICE_OF_A_LINE = 5.0


class Folded(Argument):
    """Several steps that are told and proved as one: a forced run, or a lemma."""

    def __init__(self, model: Model, parts: Sequence[Step], rests_on: RestsOn, account: Account) -> None:
        made = {fact for part in parts for fact in part.conclusions}
        premises = (fact for part in parts for fact in sorted(rests_on[part.argument] - made))
        clues = (clue for part in parts for clue in part.argument.grounds.clues)
        rules = (rule for part in parts for rule in rules_of(model, part.argument, rests_on[part.argument]))
        super().__init__(Grounds(premises, clues, rules), lambda _: account)
        self.parts = parts
        self.tacit = tuple(fact for part in parts for fact in part.argument.tacit)
        # How many lines it is priced at, beyond the one that it takes.
        self.surcharge = 0
        # For a lemma: a conclusion of the earlier what-if that argued it.
        self.recalls: Fact | None = None


@dataclass(frozen=True, eq=False)
class Case:
    """A supposition followed to a clash, or else to the conclusions of its what-if."""

    assumed: tuple[Fact, ...]
    steps: Sequence[Step]
    # The clash; or, in a case that does not fail, an argument that only cites the conclusions.
    end: Argument
    fails: bool
    rests_on: RestsOn
    # The supposition as a clause, if its facts don't say it well.
    words: Words | None = None
    # What it was made of before any folding, last first, for a replay.
    deeds: Sequence[Deed] = ()

    @property
    def arguments(self) -> list[Argument]:
        return [*(step.argument for step in self.steps), self.end]

    @cached_property
    def outside(self) -> list[Fact]:
        """The facts that it takes from the board."""
        own = {*self.assumed, *(fact for step in self.steps for fact in step.conclusions)}
        cited = {fact for argument in self.arguments for fact in self.rests_on[argument]}
        recalled = {each.recalls for each in self.arguments if isinstance(each, Folded) and each.recalls is not None}
        return sorted(cited - own | recalled)

    @cached_property
    def length(self) -> int:
        return len(self.steps) + sum(each.length for each in self.arguments if isinstance(each, Refutation))

    @cached_property
    def priced_length(self) -> int:
        lines = len(self.steps)
        for argument in self.arguments:
            if isinstance(argument, Refutation):
                lines += argument.priced_length
            elif isinstance(argument, Folded):
                lines += argument.surcharge
        return lines

    @cached_property
    def effort(self) -> float:
        """What it costs to read, in lines of the easiest kind."""
        return self.priced_length + sum(step.rung.difficulty for step in self.steps) / _PRICE_OF_A_LINE

    def supposition(self, model: Model) -> Words:
        return model.stating(self.assumed) if self.words is None else self.words


class Refutation(Argument):
    """The argument of a what-if. Its own premises and clues are all that it takes from outside.

    Most have one case, which fails. A split has several, and a `cover` to show that one of them must hold.
    """

    def __init__(self, model: Model, cases: Sequence[Case], conclusions: Sequence[Fact], cover: Case | None) -> None:
        self._cover = cover
        self._parts = [cover, *cases] if cover else cases
        premises = sorted({fact for part in self._parts for fact in part.outside})
        clues = (clue for part in self._parts for argument in part.arguments for clue in argument.grounds.clues)
        super().__init__(Grounds(premises, clues), self._account, is_one_stroke=True)
        self.has_parts = True
        self.model = model
        self.branches = cases
        self.cover = cover.end if cover else None
        self.conclusions = tuple(conclusions)
        self.length: int = sum(case.length for case in cases)
        # A reader holds one case in mind at a time, but each further one is something to set up and rub out.
        self.priced_length: int = max(case.priced_length for case in cases) + len(cases) - 1
        self.effort: float = sum(case.effort for case in cases) + len(cases) - 1

    @staticmethod
    def of(model: Model, case: Case) -> "Refutation":
        """From one fact that fails."""
        [assumed] = case.assumed
        return Refutation(model, [case], [model.opposite(assumed)], None)

    def with_cases(self, cases: Sequence[Case]) -> "Refutation":
        """The same what-if, with other proofs of its cases."""
        return Refutation(self.model, cases, self.conclusions, self._cover)

    def rules(self) -> list[str]:
        """Those of all its arguments. Most refutations are thrown away, so this is no part of their `grounds`."""
        return [
            rule
            for part in self._parts
            for argument in part.arguments
            for rule in rules_of(self.model, argument, part.rests_on[argument])
        ]

    def _account(self, _: Sequence[Fact]) -> Account:
        """Only its two ends. Its steps have accounts of their own."""
        result = self.model.stating(self.conclusions)
        if self.cover:
            return replace(self.cover.account(()), result=result)
        [case] = self.branches
        variable = variable_of(case.assumed[0])
        supposed = (*case.assumed, *(fact for step in case.steps for fact in step.conclusions))
        subject = replace(self.model.layer_of[variable].at([variable], CASE), supposed=supposed)
        return Account(subject, [Would(reason) for reason in case.end.account(()).reasons], result)

    def as_finding(self) -> Finding:
        return Finding(self.conclusions, lambda state, wanted: self)


def rules_of(model: Model, argument: Argument, written: set[Fact]) -> Iterator[str]:
    """With those for bookkeeping: a premise that nobody wrote is known because a digit was struck from its peers."""
    yield from argument.rules() if isinstance(argument, Refutation) else argument.grounds.rules
    for premise in argument.grounds.premises:
        for source in sorted(written) if premise not in written else ():
            is_relevant = is_placement(premise) or value_of(source) == value_of(premise)
            if is_placement(source) and is_relevant and variable_of(source) != variable_of(premise):
                yield from model.rules.parting(variable_of(premise), variable_of(source))[:1]


def needed_by(facts: Iterable[Fact], steps: Sequence[Step], rests_on: RestsOn) -> list[Step]:
    """Those of the steps that lead to the facts."""
    needed, kept = set(facts), []
    for step in reversed(steps):
        if not needed.isdisjoint(step.conclusions):
            needed |= rests_on[step.argument]
            kept.append(step)
    return kept[::-1]
