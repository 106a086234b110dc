"""Changes a draft where it is in doubt, until it has one solution and logic reaches that."""

from collections.abc import Callable, Sequence
from random import Random

from deduce.author.drafts import Draft, oracle_game, paid_oracle, recomposed
from deduce.author.orders import Order
from deduce.engine import run as engine
from deduce.engine.facts import has, is_placement, value_of, variable_of
from deduce.engine.limits import Meter
from deduce.engine.puzzle import Puzzle
from deduce.mechanics.setting import Doubt
from deduce.rulebook.game import Game
from deduce.solving.sharing import ladder_for

# Work for each cell: to set up the techniques of written rules, and the most for one look.
GROUNDING_WORK, _LOOK_WORK = 800, 10_000
_MOST_RIVALS = 12
_USUAL_CELLS = 49
# Finding no change to try counts as so many more that are no better.
_COST_OF_NO_CHANGE = 3


def _cells(game: Game, variables: Sequence[int]) -> list[int]:
    return [cell for variable in variables for cell in game.board.cells_of(variable)]


def ambiguity(puzzle: Puzzle, solution: Sequence[int], meter: Meter) -> Doubt | None:
    """Each rival differs from the solution somewhere that the earlier ones don't. None if it is no solution."""
    game = oracle_game(puzzle)
    model = game.model
    agreed = [variable for variable in model.answer_variables if variable not in model.fixed]
    doubtful, rivals = list[int](), list[list[int]]()
    with paid_oracle(game, meter) as oracle:
        if not oracle.example([*model.givens, *(has(each, solution[each]) for each in agreed)], model.clues, meter):
            return None
        while agreed:
            oracle.add([-oracle.literal(each, solution[each]) for each in agreed])
            # Leaning away from the solution finds the doubtful places in fewer rounds.
            oracle.prefer([-oracle.literal(each, solution[each]) for each in agreed])
            if not (rival := oracle.example(model.givens, model.clues, meter)):
                break
            rivals.append(rival)
            doubtful += [each for each in agreed if rival[each] != solution[each]]
            agreed = [each for each in agreed if rival[each] == solution[each]]
            if len(rivals) == _MOST_RIVALS + len(game.board.grid.cells) // 4:
                break
    return Doubt(_cells(game, doubtful), rivals)


def stall(puzzle: Puzzle, order: Order, meter: Meter) -> Doubt:
    """What is still open when the techniques of the order have done all that they can."""
    game, options, price = Game(puzzle), order.options, order.band.ceiling
    meter.spend(GROUNDING_WORK * len(game.board.grid.cells))
    ladder = ladder_for(game, options.only, options.without, price, meter)
    log = engine.run(
        game.model,
        ladder,
        lambda *_: [],
        meter,
        0,
        lambda: options.uniqueness,
        lambda _, move: move.rung.difficulty >= price,
    )
    if log.status is engine.Status.SOLVED:
        return Doubt(())
    left = [*game.model.domains]
    for fact in (*game.model.givens, *(fact for move in log.moves for fact in move.finding.conclusions)):
        left[variable_of(fact)] &= 1 << value_of(fact) if is_placement(fact) else ~(1 << value_of(fact))
    undecided = [variable for variable in game.model.answer_variables if left[variable].bit_count() > 1]
    return Doubt(_cells(game, undecided) or game.board.grid.cells)


class Settler:
    """It leaves the draft's spare givens out of account."""

    def __init__(self, order: Order, rng: Random, meter: Meter) -> None:
        self._order, self._rng, self._meter = order, rng, meter
        # It grows as the search goes on, in case the rules are slow for the oracle.
        self._work = max(_LOOK_WORK * len(order.grid.cells), meter.spent // 8)

    def made_unique(self, draft: Draft, patience: int) -> tuple[Draft, Doubt | None]:
        return self._climb(draft, self._ambiguity, patience)

    def made_solvable(self, draft: Draft, patience: int) -> tuple[Draft, Doubt | None]:
        """From one that is unique."""
        return self._climb(draft, self._stall, patience)

    def _ambiguity(self, draft: Draft, meter: Meter) -> Doubt | None:
        return ambiguity(draft.puzzle(draft.clues.keys() - draft.spare), draft.solution, meter)

    def _stall(self, draft: Draft, meter: Meter) -> Doubt | None:
        doubt = self._ambiguity(draft, meter)
        if doubt is None or doubt.cells:
            return None
        return stall(draft.puzzle(draft.clues.keys() - draft.spare), self._order, meter)

    def _climb(
        self, draft: Draft, measure: Callable[[Draft, Meter], Doubt | None], patience: int
    ) -> tuple[Draft, Doubt | None]:
        """It keeps each change that is no worse, and stops after so many in a row that are no better."""
        # A larger grid has more to lose by starting afresh.
        patience = max(patience, round(patience * (len(draft.grid.cells) / _USUAL_CELLS) ** 2))
        doubt, left = None, patience
        with self._meter.part(self._work) as meter:
            doubt = measure(draft, meter)
        while doubt and doubt.cells and left > 0:
            left -= 1
            other = found = None
            with self._meter.part(2 * self._work) as meter:
                other = recomposed(draft, doubt, self._rng, meter)
                if not other:
                    left -= _COST_OF_NO_CHANGE
                elif len(other.missing(other.clues)) <= len(draft.missing(draft.clues)):
                    found = measure(other, meter)
            if other and found and len(found.cells) <= len(doubt.cells):
                left = patience if len(found.cells) < len(doubt.cells) else left
                draft, doubt = other, found
        return draft, doubt
