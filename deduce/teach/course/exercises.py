"""The test that an exercise must pass, and the step at which its technique comes in."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from deduce.engine.facts import Fact
from deduce.engine.limits import Meter
from deduce.engine.puzzle import Puzzle
from deduce.engine.steps import Step
from deduce.explain.slicing import Entry
from deduce.rulebook.game import Game
from deduce.solving.rating import search_work
from deduce.solving.solve import Options, Solve, rate_below


class Moment(NamedTuple):
    """A step, and the marks that were made before it."""

    game: Game
    before: list[Fact]
    step: Step

    @property
    def position(self) -> Puzzle:
        return self.game.puzzle_with([*self.game.marks, *self.before])


def _check_bounds(meter: Meter) -> None:
    """A solve that has reached one would look stuck."""
    meter.spend(1)
    meter.watch_clock()


@dataclass(frozen=True)
class Task:
    """A puzzle that a technique and the earlier ones solve, and the earlier ones alone don't."""

    technique: str
    solve: Solve

    @classmethod
    def tested(cls, puzzle: Puzzle, earlier: Sequence[str], technique: str, meter: Meter) -> "Task | None":
        is_too_easy = rate_below(puzzle, Options(max_depth=0, only=earlier), inf, meter)
        _check_bounds(meter)
        if is_too_easy:
            return None
        solve = Solve(puzzle, Options(only=[*earlier, technique]), meter=meter)
        is_sound = solve.rating and not solve.mistakes and technique in solve.rating.techniques
        return cls(technique, solve) if is_sound else None

    @property
    def game(self) -> Game:
        return self.solve.game

    @property
    def is_whole(self) -> bool:
        return not self.game.marks

    @property
    def effort(self) -> float:
        return search_work(self.solve.log.moves)

    @property
    def uses(self) -> list[Entry]:
        """The technique's steps that the answer rests on."""
        own = [entry for entry in self.solve.explanation.entries if entry.step.rung.id == self.technique]
        return [entry for entry in own if entry.needed] or own

    @property
    def first_use(self) -> Moment:
        entries, first = self.solve.explanation.entries, self.uses[0]
        before = [fact for entry in entries[: entries.index(first)] for fact in entry.step.conclusions]
        return Moment(self.game, before, first.step)

    @property
    def relies_on(self) -> set[str]:
        """The techniques whose marks its steps cite."""
        return {cited.step.rung.id for entry in self.uses for cited in entry.rests_on} - {self.technique}


def in_order(tasks: Sequence[Task]) -> list[Task]:
    """Positions lead up to whole puzzles, and the lighter come first."""
    return sorted(tasks, key=lambda task: (task.is_whole, task.effort))
