"""Counts a puzzle's solutions when its solve stalls."""

from collections.abc import Sequence

from deduce.engine.facts import Fact
from deduce.engine.limits import Meter
from deduce.rulebook.game import Game
from deduce.solving.sharing import solutions_from

# About a second of search.
_WORK_OF_A_TRY = 1_000_000


class Counting:
    """A `SolutionFinder`. The clauses of a written rule can be far slower than its techniques, as for a large island.

    So for those it starts from the steps made so far, and gives up if it can: more steps will make the count easier.
    """

    def __init__(self, game: Game, meter: Meter) -> None:
        self._game = game
        self._meter = meter
        self._stalls = 0

    def __call__(self, deduced: Sequence[Fact], may_give_up: bool) -> list[list[int]] | None:
        game = self._game
        if not game.ruleset.statement:
            return solutions_from(game, game.model.givens, self._meter)
        known = [*game.model.givens, *deduced]
        if not may_give_up:
            return solutions_from(game, known, self._meter)
        self._stalls += 1
        is_due = self._stalls.bit_count() == 1
        if is_due:
            with self._meter.part(_WORK_OF_A_TRY) as part:
                return solutions_from(game, known, part)
        return None
