"""A what-if's proof: the supposition, the steps that the clash needs, and the clash."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, is_placement, value_of, variable_of
from deduce.engine.ladder import Rung
from deduce.engine.model import Model
from deduce.engine.state import State
from deduce.engine.steps import Step, argued, sources
from deduce.engine.technique import Finding
from deduce.engine.words import CASE, Words, Would


class Consequence(NamedTuple):
    """Facts written during a trial, and the point on the trail at which they were found."""

    rung: Rung
    finding: Finding
    written: Sequence[Fact]
    found_at: int


class Refutation(Argument):
    """The argument of a what-if. Its own premises and clues are all that it takes from outside."""

    def __init__(
        self,
        model: Model,
        assumed: Fact,
        steps: Sequence[Step],
        clash: Argument,
        outside: Sequence[Fact],
        rests_on: Mapping[Argument, set[Fact]],
    ) -> None:
        self._arguments = [*(step.argument for step in steps), clash]
        clues = (clue for argument in self._arguments for clue in argument.grounds.clues)
        super().__init__(Grounds(outside, clues), self._account)
        self.model = model
        self.assumed = assumed
        self.concluded = model.opposite(assumed)
        self.steps = steps
        self.clash = clash
        # The written facts that each of its arguments needs.
        self.rests_on = rests_on
        self.length: int = sum(1 + (s.argument.length if isinstance(s.argument, Refutation) else 0) for s in steps)

    def rules(self) -> list[str]:
        """Those of all its arguments. Most refutations are thrown away, so this is no part of their `grounds`."""
        found: list[str] = []
        for argument in self._arguments:
            found += argument.rules() if isinstance(argument, Refutation) else argument.grounds.rules
            found += self._bookkeeping(argument)
        return found

    def _bookkeeping(self, argument: Argument) -> Iterator[str]:
        """A premise that nobody wrote is known because a digit was struck from its peers, which takes a rule too."""
        written = self.rests_on[argument]
        for premise in argument.grounds.premises:
            for source in sorted(written) if premise not in written else ():
                is_relevant = is_placement(premise) or value_of(source) == value_of(premise)
                if is_placement(source) and is_relevant and variable_of(source) != variable_of(premise):
                    yield from self.model.rules.parting(variable_of(premise), variable_of(source))[:1]

    def supposition(self) -> Words:
        return self.model.stating([self.assumed])

    def _account(self, _: Sequence[Fact]) -> Account:
        """Only its two ends. Its steps have accounts of their own."""
        variable = variable_of(self.assumed)
        supposed = (self.assumed, *(fact for step in self.steps for fact in step.conclusions))
        subject = replace(self.model.layer_of[variable].at([variable], CASE), supposed=supposed)
        clash = self.clash.account(())
        reasons = [Would(reason) for reason in clash.reasons]
        return Account(subject, reasons, self.model.stating([self.concluded]))

    def as_finding(self) -> Finding:
        return Finding((self.concluded,), lambda state, wanted: self)


def trim(state: State, assumed: Fact, trial: Sequence[Consequence], clashes: Sequence[Finding]) -> Refutation:
    """Walk back from each clash, undoing the trial and keeping only what the clash rests on; take the shortest."""
    arguments = [argued(state, clash, ()) for clash in clashes]
    rests_on = {argument: sources(state, argument) for argument in arguments}
    needs = [set(rests_on[argument]) for argument in arguments]
    kept: list[list[Step]] = [[] for _ in clashes]
    for rung, finding, written, found_at in reversed(trial):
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
            needed.difference_update(wanted)
            needed.update(rests_on[argument_for[wanted]])
            steps.append(Step(rung, wanted, argument_for[wanted]))
    refutations = (
        Refutation(state.model, assumed, steps[::-1], clash, sorted(needed - {assumed}), rests_on)
        for clash, needed, steps in zip(arguments, needs, kept, strict=True)
    )
    return min(refutations, key=lambda refutation: refutation.length)
