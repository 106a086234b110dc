"""Follows a supposition with named techniques, and cuts what it did down to a proof."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from math import log2
from typing import Final, NamedTuple

from deduce.engine.argument import Argument
from deduce.engine.facts import Fact
from deduce.engine.forced import fold_runs
from deduce.engine.ladder import Ladder, Rung
from deduce.engine.limits import Meter
from deduce.engine.refutation import Case, Deed
from deduce.engine.state import State
from deduce.engine.steps import Step, argued, sources, write_all
from deduce.engine.technique import Finding

ENDLESS: Final = 1 << 30
NO_UNIT: Final = -1
_CLASHES_COMPARED: Final = 4
_LEAST_REPLAYED: Final = 3
_MOST_REPLAYS: Final = 12


class Consequence(NamedTuple):
    """Facts written during a trial, and the point on the trail at which they were found."""

    unit: int
    rung: Rung
    finding: Finding
    written: Sequence[Fact]
    found_at: int


class Trials:
    """Every method leaves the state as it was, except `follow` and `trim`, which are for use while `supposing`."""

    def __init__(self, state: State, ladder: Ladder, meter: Meter) -> None:
        self._state = state
        self._ladder = ladder
        self._meter = meter

    @contextmanager
    def supposing(self, facts: Sequence[Fact]) -> Iterator[None]:
        state = self._state
        mark, dirty, outer = state.mark(), state.dirty, state.supposed_from
        state.supposed_from = mark
        write_all(state, facts)
        try:
            yield
        finally:
            state.undo(mark)
            state.dirty, state.supposed_from = dirty, outer

    def follow(
        self, units: int, trial: list[Consequence], rounds: int, barred: Sequence[Deed] = ()
    ) -> list[Finding] | None:
        """Apply techniques until there are clashes, or none at rest; None if the rounds run out first.

        Each round takes all that the round before made possible, so the first clash met is the nearest one.
        Sweeps of the grid wait until all else is at rest.
        """
        state = self._state
        for _ in range(rounds + 1):
            found = self._next_round(units, barred)
            clashes = [finding for _, finding in found if not finding.conclusions]
            if clashes or not found:
                return clashes[:_CLASHES_COMPARED]
            found_at = state.mark()
            for unit, finding in found:
                written = []
                for fact in finding.conclusions:
                    # A conclusion that this round has ruled out shows up in the next as a clash.
                    if state.is_news(fact) and state.allows(fact):
                        state.write(fact)
                        written.append(fact)
                if written:
                    rung = self._ladder.rung_of[unit]
                    trial.append(Consequence(unit, rung, finding, written, found_at))
        return None

    def _next_round(self, units: int, barred: Sequence[Deed]) -> list[tuple[int, Finding]]:
        ladder = self._ladder
        for stage in (ladder.clashes, units & ~ladder.sweeps, units & ladder.sweeps):
            found = ladder.scan(self._state, stage, self._meter)
            for barred_unit, fact in barred:
                found = [each for each in found if each[0] != barred_unit or fact not in each[1].conclusions]
            if found:
                return found
        return []

    def trim(
        self, assumed: Sequence[Fact], trial: Sequence[Consequence], ends: Sequence[Finding], fails: bool = True
    ) -> list[Case]:
        """A case for each end: walk back from it, undoing the trial and keeping only what it rests on."""
        state = self._state
        arguments = [argued(state, end, ()) for end in ends]
        rests_on = {argument: sources(state, argument) for argument in arguments}
        needs = [set(rests_on[argument]) for argument in arguments]
        kept: list[list[Step]] = [[] for _ in ends]
        unit_of: dict[Argument, int] = {}
        for unit, rung, finding, written, found_at in reversed(trial):
            argument_for: dict[tuple[Fact, ...], Argument] = {}
            for needed, steps in zip(needs, kept, strict=True):
                if needed.isdisjoint(written):
                    continue
                # It may also settle what another step of its round wrote first, which spares that step.
                wanted = tuple(fact for fact in finding.conclusions if fact in needed)
                if wanted not in argument_for:
                    state.undo(found_at)
                    argument_for[wanted] = argument = argued(state, finding, wanted)
                    rests_on[argument] = sources(state, argument)
                    unit_of[argument] = unit
                needed.difference_update(wanted)
                needed.update(rests_on[argument_for[wanted]])
                steps.append(Step(rung, wanted, argument_for[wanted]))

        drawing_on = self._ladder.drawing_on
        foldable = {argument for argument, unit in unit_of.items() if unit != NO_UNIT and drawing_on >> unit & 1}
        cases = []
        for end, backwards in zip(arguments, kept, strict=True):
            told = backwards[::-1]
            if len(foldable) > 1:
                told = fold_runs(state.model, told, foldable, end, rests_on)
            deeds = [(unit_of[step.argument], step.conclusions[0]) for step in backwards]
            cases.append(Case(tuple(assumed), told, end, fails, rests_on, deeds=deeds))
        return cases

    def shortest(self, assumed: Sequence[Fact], trial: Sequence[Consequence], clashes: Sequence[Finding]) -> Case:
        return min(self.trim(assumed, trial, clashes), key=lambda case: case.effort)

    def shortened(self, case: Case, units: int) -> Case:
        """Bar each step of a case that fails, and replay the trial to see if a clash still comes by a shorter way."""
        deeds = case.deeds
        if case.length < _LEAST_REPLAYED or not case.fails or any(unit == NO_UNIT for unit, _ in deeds):
            return case
        barred: list[Deed] = []
        droppable = [deed for deed in deeds if not self._ladder.drawing_on >> deed[0] & 1]
        for deed in droppable[:_MOST_REPLAYS]:
            if deed in case.deeds:
                before, case = case, self._replayed(case, units, [*barred, deed])
                if case is not before:
                    barred.append(deed)
        return case

    def _replayed(self, case: Case, units: int, barred: Sequence[Deed]) -> Case:
        trial: list[Consequence] = []
        with self.supposing(case.assumed):
            clashes = self.follow(units, trial, len(case.deeds) + 1, barred)
            other = self.shortest(case.assumed, trial, clashes) if clashes else case
        return replace(other, words=case.words) if other.effort < case.effort else case

    def left_to_decide(self) -> float:
        """In bits."""
        state = self._state
        left = 0.0  # mypyc takes the result of `sum` for an int
        for variable in state.model.answer_variables:
            if (values := state.candidates[variable].bit_count()) > 1:
                left += log2(values)
        for gauge in state.model.gauges:
            left += gauge(state)
        return left

    def left_after(self, facts: Sequence[Fact], units: int) -> float:
        """How much these units leave to decide, given the facts. Nothing, if they meet a clash."""
        with self.supposing(facts):
            clashes = self.follow(units, [], ENDLESS)
            return 0.0 if clashes else self.left_to_decide()
