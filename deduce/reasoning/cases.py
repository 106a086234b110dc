"""List the few ways to finish one thing, drop those that go wrong at a glance, and keep what the rest share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import MOST_CASES, count
from deduce.engine.facts import Fact, bits, has, is_placement, lacks, value_of, variable_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import Clause, Phrase, Place, Words, Would

Case = TypeVar("Case")
# What a case leaves to each variable that it touches, as a mask of values.
Marks = Mapping[int, int]

_MOST_LISTED = 2


class Outcome(NamedTuple):
    """What comes of supposing a case: a fault, or further marks. Its clauses are told with "would"."""

    words: Words
    grounds: Grounds


# That a case fails is quick to see. Why it does is worked out only if it is told.
Fault = Callable[[], Outcome]


class Cases(ABC, Generic[Case]):
    """All the ways that one clue, region or cell has left, in one position."""

    def __init__(self, state: State, cases: Sequence[Case]) -> None:
        self.state = state
        self.cases = cases

    @abstractmethod
    def subject(self) -> Place:
        """What the cases are of."""

    @abstractmethod
    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        """Why there is no other case."""

    @abstractmethod
    def marks(self, case: Case) -> Marks:
        """What the case itself says."""

    @abstractmethod
    def doing(self, cases: Sequence[Case]) -> Words:
        """One case or another, to follow "it can": "go up or left"."""

    def remaining(self, cases: Sequence[Case]) -> Words:
        """The same, for those that are left at the end. They need no picture."""
        return self.doing(cases)

    def fault(self, case: Case) -> Fault | None:
        return None

    def weight(self, case: Case) -> int:
        """A case that fails only because other cases were gone through counts all those."""
        return 1

    def load(self) -> Load:
        """A subclass may add how far its cases are followed."""
        return Load(cases=self.weighed)

    @cached_property
    def weighed(self) -> int:
        return sum(map(self.weight, self.cases))

    @property
    def are_few(self) -> bool:
        return len(self.cases) <= MOST_CASES and self.weighed <= MOST_CASES

    def leads_to(self, case: Case) -> Marks:
        """Its `marks`, and any that plainly follow from them. A subclass that adds some has a `sequel` too."""
        return self.marks(case)

    def sequel(self, case: Case, wanted: Sequence[Fact]) -> Outcome:
        """How a case leads to conclusions that are not among its own marks."""
        raise NotImplementedError

    def opening(self) -> list[Words]:
        """Sentences that come before the cases."""
        return []

    def result(self, shown: Sequence[Fact]) -> Words:
        return self.state.model.stating(shown)

    def upshot(self, left: Sequence[Case], shown: Sequence[Fact]) -> Words | None:
        """The result, if it is plain from the cases that fail without a word on those that are `left`."""
        return None

    @cached_property
    def sound(self) -> list[Case]:
        return [case for case in self.cases if not self.fault(case)]

    def deductions(self) -> Iterator[Sequence[Fact]]:
        """Each set of conclusions that is worth a step. An empty one is a contradiction."""
        if not self.are_few:
            return
        if not self.sound:
            yield ()
        elif facts := self.shared(self.marks) or self.shared(self.leads_to):
            yield facts

    def shared(self, marks_of: Callable[[Case], Marks]) -> list[Fact]:
        """The news on which all the sound cases agree."""
        first, *others = map(marks_of, self.sound)
        facts = []
        for variable, possible in first.items():
            for marks in others:
                possible |= marks.get(variable, -1)
            facts += narrowing(self.state, variable, possible)
        return facts

    def argument(self, wanted: Sequence[Fact]) -> Argument:
        """A case that gives the conclusions anyway need not be shown to fail."""
        grounds = [self.grounds(wanted)]
        agreeing: list[Case] = []
        failing: dict[Words, list[Case]] = {}
        leading: dict[Words, list[Case]] = {}
        for case in self.cases:
            if wanted and implies(self.marks(case), wanted):
                agreeing.append(case)
                continue
            fault = self.fault(case)
            outcome = fault() if fault else self.sequel(case, wanted)
            grounds.append(outcome.grounds)
            (failing if fault else leading).setdefault(outcome.words, []).append(case)
        subject, opening = self.subject(), self.opening()

        def account(shown: Sequence[Fact]) -> Account:
            reasons = [*opening]
            for words, cases in failing.items():
                reasons.append(Clause(subject, "can't", self.doing(cases), ":", Would(words)))
            for words, cases in leading.items():
                reasons.append(Clause(subject, "can", self.doing(cases), ", and then", Would(words)))
            left = len(agreeing) + sum(map(len, leading.values()))
            if failing and agreeing and not leading and (upshot := self.upshot(agreeing, shown)):
                return Account(subject, reasons, upshot)
            if failing and not leading and left > _MOST_LISTED:
                return Account(subject, reasons, self.result(shown), f"in each of the {count(left)} ways left,")
            if agreeing:
                reasons.append(
                    Phrase("otherwise" if leading else None, Clause(subject, "must", self.remaining(agreeing)))
                )
            return Account(subject, reasons, self.result(shown) if wanted else None, in_every_case(left))

        argument = Argument(Grounds.of(grounds), account)
        argument.cases = self.weighed
        return argument


def weigh(state: State, list_cases: Callable[[State], Cases[Any]], listed: Cases[Any] | None = None) -> list[Finding]:
    """Nothing, if there are more cases than a reader can hold. A caller may have `listed` them already.

    They are listed afresh when a finding is argued, since that happens in another state.
    """

    def argue(state: State, wanted: Sequence[Fact]) -> Argument:
        return list_cases(state).argument(wanted)

    cases = listed or list_cases(state)
    return [Finding(facts, argue, cases.load()) for facts in cases.deductions()] if cases.are_few else []


def narrowing(state: State, variable: int, possible: int) -> list[Fact]:
    """The news, if a variable can only have these values."""
    left = state.candidates[variable] & possible
    if state.placed[variable] != OPEN or left == state.candidates[variable]:
        return []
    if left.bit_count() == 1:
        return [has(variable, left.bit_length() - 1)]
    return [lacks(variable, value) for value in bits(state.candidates[variable] & ~possible)]


def left_by(facts: Iterable[Fact], possible: int = -1) -> dict[int, int]:
    """For each variable that the facts are about, what they leave of the `possible` values."""
    marks: dict[int, int] = {}
    for fact in facts:
        variable, value = variable_of(fact), 1 << value_of(fact)
        marks[variable] = marks.get(variable, possible) & (value if is_placement(fact) else ~value)
    return marks


def implies(marks: Marks, facts: Sequence[Fact]) -> bool:
    for fact in facts:
        possible, value = marks.get(variable_of(fact), -1), 1 << value_of(fact)
        if possible & (~value if is_placement(fact) else value):
            return False
    return True


def in_every_case(cases: int) -> str:
    if cases <= 1:
        return "so"
    return "either way," if cases == 2 else f"in all {count(cases)} cases,"
