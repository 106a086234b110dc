"""Looking one move ahead: a mark would force a few others, for one plain reason, and those would break a rule."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.engine.argument import Account, Argument
from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import Phrase, Would
from deduce.mechanics.written.groups.land import Land
from deduce.mechanics.written.groups.supposing import Supposition
from deduce.reasoning.cases import Outcome
from deduce.reasoning.citing import needed


class Move(NamedTuple):
    """Some cells of a land that would have to pass, or to fail. `why` tells that of any few of them."""

    land: Land
    cells: int
    passes: bool
    why: Callable[[int], Outcome]


class Trial(NamedTuple):
    """One open cell, supposed to pass or to fail."""

    land: Land
    cell: int
    passes: bool

    def supposition(self, state: State) -> Supposition:
        return Supposition(self.land.rules, state, self.land.masks(self.cell, self.passes))


def _fails(supposed: Supposition, move: Move, cells: Sequence[int]) -> bool:
    return supposed.adding(move.land.masks(sum(cells), move.passes)).fault() is not None


class OneMoveAhead(Technique):
    """It follows nothing but the one move, which its sentence tells in full."""

    is_for_trials = False

    def units(self) -> Sequence[None]:
        return [None]

    @abstractmethod
    def trials(self, state: State) -> Iterator[Trial]: ...

    @abstractmethod
    def moves(self, trial: Trial, supposed: Supposition) -> Iterator[Move]: ...

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for trial in dict.fromkeys(self.trials(state)):
            if self._fatal(trial, trial.supposition(state)):
                facts = trial.land.marking(state, trial.cell, not trial.passes)
                yield Finding(facts, partial(self._argue, trial))

    def _fatal(self, trial: Trial, supposed: Supposition) -> Move | None:
        return next((move for move in self.moves(trial, supposed) if _fails(supposed, move, [move.cells])), None)

    def _argue(self, trial: Trial, state: State, _: Sequence[Fact]) -> Argument:
        land, supposed = trial.land, trial.supposition(state)
        move = self._fatal(trial, supposed)
        assert move
        cells = sum(needed(land.sets.singly(move.cells), partial(_fails, supposed, move)))
        fault = supposed.adding(move.land.masks(cells, move.passes)).fault()
        assert fault
        forcing = move.why(cells) if cells else None
        failing = fault()

        def account(shown: Sequence[Fact]) -> Account:
            supposing = land.if_it_were(trial.cell, trial.passes)
            if forcing:
                reasons = [Phrase(supposing, Would(forcing.words)), Phrase("then", Would(failing.words))]
            else:
                reasons = [Phrase(supposing, Would(failing.words))]
            return Account(land.targets(trial.cell), reasons, land.stating(shown))

        return Argument(failing.grounds + forcing.grounds if forcing else failing.grounds, account)
