"""A what-if's proof: the supposition, the steps that the clash needs, and the clash."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deduce.engine.english import counted, said, sentence
from deduce.engine.facts import Fact, variable_of
from deduce.engine.ladder import Rung
from deduce.engine.model import Model
from deduce.engine.state import State
from deduce.engine.steps import Step, argued, sources
from deduce.engine.technique import Argument, Finding, Words

_LONGEST_FOR_A_PERSON = 30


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
        arguments = [*(step.argument for step in steps), clash]
        super().__init__(self._summary, outside, (clue for argument in arguments for clue in argument.clues))
        self.assumed = assumed
        self.concluded = model.opposite(assumed)
        self.steps = steps
        self.clash = clash
        # The written facts that the argument of each of its steps needs.
        self.rests_on = rests_on
        self.length: int = sum(1 + (s.argument.length if isinstance(s.argument, Refutation) else 0) for s in steps)
        self._model = model
        self._layer = model.layer_of[variable_of(assumed)]

    def question(self) -> str:
        return f"What if {self._layer.supposing(self.assumed)}?"

    def caveat(self) -> str:
        is_long = self.length > _LONGEST_FOR_A_PERSON
        return f"This takes {self.length} steps, more than a person would follow." * is_long

    def stating(self, fact: Fact) -> str:
        return self._model.stating(fact)

    def verdict(self) -> str:
        return sentence(f"so {self._layer.stating(self.concluded)}")

    def _summary(self, _: Sequence[Fact]) -> Words:
        lead = f" That goes wrong after {counted(self.length, 'step')}." if self.steps else ""
        return Words(f"{self.question()}{lead} {said(self.clash.words(()).text, supposed=True)} {self.verdict()}")

    def as_finding(self) -> Finding:
        return Finding((self.concluded,), lambda state, wanted: self)


def trim(state: State, assumed: Fact, trial: Sequence[Consequence], clashes: Sequence[Finding]) -> Refutation:
    """Walk back from each clash, undoing the trial and keeping only what the clash rests on; take the shortest."""
    arguments = [argued(state, clash, ()) for clash in clashes]
    needs = [sources(state, argument) for argument in arguments]
    kept: list[list[Step]] = [[] for _ in clashes]
    rests_on: dict[Argument, set[Fact]] = {}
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
