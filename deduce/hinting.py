"""The next steps from a position, or every instance of a technique in it."""

from dataclasses import replace

from deduce.core.explanation import explain
from deduce.core.facts import variable_of
from deduce.core.ladder import WHAT_IF
from deduce.core.limits import LimitError
from deduce.core.puzzle import Puzzle
from deduce.core.state import OPEN, State
from deduce.core.steps import Move, Step, argued
from deduce.core.voice import said
from deduce.genres.game import Game
from deduce.mechanics.aliases import techniques_called
from deduce.results import HintResult
from deduce.solving import Options, Solve, publish, uniqueness_test


def _is_written(state: State, move: Move) -> bool:
    """Whether the move makes a mark of the answer, and not a mere note."""
    variables = ((variable, state.model.layer_of[variable]) for variable in map(variable_of, move.finding.conclusions))
    return any(not layer.is_scratch and state.placed[v] not in (OPEN, layer.background) for v, layer in variables)


class Hint:
    """With no `steps`, `message` says why."""

    def __init__(self, puzzle: Puzzle, options: Options, technique: str | None, every: bool) -> None:
        self.steps: list[Step] = []
        self.message: str | None = None
        ids = techniques_called(technique) if technique else []
        if WHAT_IF in ids:
            self._lead_up(Solve(puzzle, options, lambda _, move: move.rung.id == WHAT_IF))
        elif ids or every:
            self.game = Game(puzzle)
            try:
                self._instances(replace(options, only=ids) if ids else options, every)
            except LimitError as limit:
                self.message = f"The search was cut short: {limit}."
        else:
            self._lead_up(Solve(puzzle, options, _is_written))

    def _lead_up(self, solve: Solve) -> None:
        self.game, log = solve.game, solve.log
        if log.limit or log.contradiction or len(log.solutions or ()) > 1 or not log.moves:
            self.message = solve.message or "The grid is complete."
        else:
            self.steps = [
                entry.step for entry in explain(self.game.model, log, log.moves[-1].finding.conclusions).shown
            ]

    def _instances(self, options: Options, every: bool) -> None:
        meter, ladder = options.meter(), self.game.ladder(options.only, options.without)
        state, is_unique = State.start(self.game.model, ladder.wakes), uniqueness_test(self.game, options, meter)
        state.dirty = ladder.everything
        for _, clash in ladder.scan(state, ladder.clashes, meter):
            self.message = f"The position breaks a rule. {said(argued(state, clash, ()).words(()).text)}"
            return
        effects = set()
        for rung, technique in ladder.techniques:
            for finding in technique.every(state):
                meter.spend(1)
                effect = rung.id, frozenset(finding.conclusions)
                if finding.conclusions and effect not in effects and (not technique.assumes_unique or is_unique()):
                    effects.add(effect)
                    self.steps.append(
                        Step(rung, tuple(finding.conclusions), argued(state, finding, finding.conclusions))
                    )
                    if not every:
                        return
        if not self.steps:
            self.message = (
                "Nothing of that kind applies here." if ladder.techniques else "This genre has no such technique."
            )

    def result(self) -> HintResult:
        steps = tuple(publish(self.game, step) for step in self.steps)
        return HintResult(id=self.game.puzzle.id, steps=steps, message=self.message)
