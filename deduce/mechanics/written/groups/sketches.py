"""The ways to finish one clue, each drawn in and checked against the other rules."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count, counted
from deduce.engine.facts import Fact, union
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import Clause, Phrase, Words, Would
from deduce.mechanics.written.groups.ahead import Trial
from deduce.mechanics.written.groups.land import Land
from deduce.mechanics.written.groups.supposing import Supposition
from deduce.reasoning.cases import Case, Cases, Fault, Marks, implies
from deduce.reasoning.sight import kept_to

# A clue with more ways than this is too open to be worth a look.
MOST_WAYS = 40
# A step tells so many faults, and a fault that shows only after forced marks counts twice.
_MOST_TOLD = 3


class SketchedCases(Cases[Case]):
    """Each case makes some cells of the `land` pass, and some fail. No more than `MOST_WAYS` and one are listed."""

    # What follows "three ways".
    purpose: str

    def __init__(self, state: State, land: Land, cases: Sequence[Case]) -> None:
        super().__init__(state, cases)
        self.land = land
        self._sketches: dict[Case, Supposition] = {}
        self._faults: dict[Case, tuple[Fault | None, int]] = {}

    @abstractmethod
    def cells(self, case: Case) -> tuple[int, int]:
        """Those that pass, and those that fail."""

    def preamble(self) -> list[Words]:
        """What limits the cases, if the reader needs telling."""
        return []

    def forced_to(self, case: Case, trial: Trial) -> Words:
        """That the trial leaves just this case."""
        return Clause(self.subject(), "must", self.doing([case]))

    def burden(self, cases: Sequence[Case]) -> int:
        """What it costs to name these cases, counted in faults."""
        return 0

    def opening(self) -> list[Words]:
        ways = counted(len(self.cases), "way")
        return [*self.preamble(), Clause(self.subject(), "have", ways, self.purpose)]

    def marks(self, case: Case) -> Marks:
        passing, failing = self.cells(case)
        return self.land.masks(passing, True) | self.land.masks(failing, False)

    def sketch(self, case: Case) -> Supposition:
        if case not in self._sketches:
            self._sketches[case] = Supposition(self.land.rules, self.state, self.marks(case))
        return self._sketches[case]

    def _judged(self, case: Case) -> tuple[Fault | None, int]:
        """Its fault, and how many that counts for."""
        if case not in self._faults:
            sketch = self.sketch(case)
            fault = sketch.fault()
            self._faults[case] = (fault, 1) if fault else (sketch.fault_once_forced(Supposition.fault), 2)
        return self._faults[case]

    def fault(self, case: Case) -> Fault | None:
        return self._judged(case)[0]

    def effort(self, failing: Sequence[Case]) -> int:
        return sum(self._judged(case)[1] for case in failing)

    def result(self, shown: Sequence[Fact]) -> Words:
        return self.land.stating(shown)

    def shared(self, marks_of: Callable[[Case], Marks]) -> list[Fact]:
        """It pays no regard to the other marks on a variable, which then need no citing."""
        first, *others = map(marks_of, self.sound)
        facts = []
        for variable, possible in first.items():
            if all(variable in marks for marks in others):
                facts += kept_to(self.state, variable, possible | union(marks[variable] for marks in others))
        return facts

    def is_brief(self, wanted: Sequence[Fact]) -> bool:
        """Whether it is quick to go through all the cases."""
        others = [case for case in self.cases if not implies(self.marks(case), wanted)]
        for_listing = 1 if len(others) > 1 else 0
        return self.effort(others) + self.burden(self.cases) + for_listing < _MOST_TOLD

    def fatal_trials(self) -> Iterator[tuple[Trial, list[Case]]]:
        """Each mark that leaves just a few cases, all of which fail."""
        if len(self.cases) > MOST_WAYS:
            return
        sure, possible = self.land.extent(self.state)
        cells = {case: self.cells(case) for case in self.cases}
        for passes in (True, False):
            against = {case: failing if passes else passing for case, (passing, failing) in cells.items()}
            for cell in self.land.sets.singly(union(against.values()) & possible & ~sure):
                left = [case for case in self.cases if not against[case] & cell]
                is_short = 0 < len(left) <= _MOST_TOLD - self.burden(left)
                if is_short and all(map(self.fault, left)) and self.effort(left) + self.burden(left) <= _MOST_TOLD:
                    yield Trial(self.land, cell, passes), left

    def argument_against(self, trial: Trial, left: Sequence[Case], wanted: Sequence[Fact]) -> Argument:
        grounds = [self.grounds(wanted)]
        alike: dict[Words, list[Case]] = {}
        for case in left:
            fault = self.fault(case)
            assert fault
            outcome = fault()
            grounds.append(outcome.grounds)
            alike.setdefault(outcome.words, []).append(case)
        words, *others = alike
        if others:
            first: Words = Clause(self.subject(), "have", count(len(left)), "ways left")
            rest: list[Words] = [
                Would(Clause(self.subject(), "can't", self.doing(cases), ":", words)) for words, cases in alike.items()
            ]
        elif len(left) > 1:
            first = Clause(self.subject(), "must", self.doing(left))
            rest = [Phrase("either way," if len(left) == 2 else "in each case,", Would(words))]
        else:
            first, rest = self.forced_to(left[0], trial), [Phrase("then", Would(words))]
        reasons = [*self.preamble(), Phrase(self.land.if_it_were(trial.cell, trial.passes), Would(first)), *rest]
        argument = Argument(Grounds.of(grounds), lambda shown: Account(self.subject(), reasons, self.result(shown)))
        argument.cases = len(left)
        return argument


def weigh_sketches(state: State, list_cases: Callable[[State], SketchedCases[Case]]) -> list[Finding]:
    """All that the cases show, if that is soon told. Otherwise one cell at a time, with only the cases that it leaves.

    They are listed afresh when a finding is argued, since that happens in another state.
    """

    def argue(state: State, wanted: Sequence[Fact]) -> Argument:
        return list_cases(state).argument(wanted)

    def argue_against(trial: Trial, left: Sequence[Case], state: State, wanted: Sequence[Fact]) -> Argument:
        return list_cases(state).argument_against(trial, left, wanted)

    cases = list_cases(state)
    if whole := [Finding(facts, argue, cases.load()) for facts in cases.deductions() if cases.is_brief(facts)]:
        return whole
    return [
        Finding(
            cases.land.marking(state, trial.cell, not trial.passes),
            partial(argue_against, trial, left),
            Load(cases=2 * cases.effort(left)),
        )
        for trial, left in cases.fatal_trials()
    ]
