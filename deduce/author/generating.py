"""One driver for every genre: it works on draft after draft, until one gives the puzzle that was ordered."""

from collections.abc import Collection
from dataclasses import replace
from random import Random
from typing import NamedTuple

from deduce.author.climbing import Climber
from deduce.author.drafts import Draft, new_draft, oracle_game
from deduce.author.likeness import likeness
from deduce.author.orders import Order
from deduce.author.settling import Settler
from deduce.author.thinning import Thinner
from deduce.author.trying import SET_UP_WORK, Judge, Trial, clues_in
from deduce.engine.alarm import alarm
from deduce.engine.english import listing
from deduce.engine.limits import LimitError, Meter
from deduce.engine.puzzle import Puzzle, PuzzleError
from deduce.mechanics.setting import Bench, Slot
from deduce.results import GenerateResult
from deduce.rulebook.game import Game
from deduce.solving.solve import Solve, count_solutions

# The most work for each cell that one draft may take.
_DRAFT_WORK = 40_000
# For a draft that is composed: how many changes in a row may get no nearer to one solution, and to a solve by logic.
_TOWARDS_UNIQUE, _TOWARDS_SOLVABLE = 20, 10
# After so much work for each cell, less will do: givens beside the clues, a kind of clue missing, and a what-if.
_FUSSY_WORK, _COMPLETE_WORK, _PLAIN_WORK = 50_000, 100_000, 120_000
# It gives up after so many drafts in a row with a solution that it has met before, or with too few clues.
_MOST_STALE, _MOST_SPARSE = 200, 200
_ALL_GIVEN = "It leaves nothing to solve: no puzzle with fewer givens was found that logic can finish."


class Made(NamedTuple):
    result: GenerateResult
    # Of its solution.
    likeness: str | None = None
    # Whether another search for the same order would be in vain.
    has_run_out: bool = False


class _RunOutError(Exception):
    """The drafts have nothing more to offer; the message says why."""


class _Search:
    def __init__(self, order: Order, rng: Random, meter: Meter, taken: Collection[str]) -> None:
        self._order, self._rng, self._meter = order, rng, meter
        self._cells = len(order.grid.cells)
        self._judge = Judge(order, self._meter)
        self._bench = Bench(
            lambda cell: [other for other in order.cell_orbit(cell) if other != cell], order.level, order.clues
        )
        # Unique drafts that logic alone does not finish, each after how much it leaves open.
        self._stalled: list[tuple[int, Draft]] = []
        # The likenesses of the solutions that it must not give, and of those that it has met.
        self._taken, self._met = taken, set(taken)
        self._stale = self._sparse = self._most_clues = 0

    @property
    def nearest(self) -> Trial | None:
        return self._judge.nearest

    def run(self) -> tuple[Trial, str]:
        """It ends with a puzzle and its likeness, or raises."""
        with alarm(self._meter):
            while True:
                found = self._from_new_draft()
                if found and self._judge.will_do(found) and (confirmed := self._confirmed(found)):
                    return confirmed

    def _from_new_draft(self) -> Trial | None:
        order = self._order
        self._meter.spend(10 * SET_UP_WORK * self._cells)
        draft, found = None, None
        with self._meter.part(_DRAFT_WORK * self._cells) as meter:
            draft = new_draft(order.rules, order.grid, self._rng, meter, self._bench)
        if draft and draft.missing(draft.clues) and not self._has_spent(_COMPLETE_WORK):
            return None
        if draft and self._is_sparse(draft):
            return None
        if draft and draft.composer:
            found = self._from_composed(draft)
        elif draft and not self._is_stale(draft):
            found = self._worked(draft)
        found = found or self._with_what_ifs()
        if found and draft and draft.composer and not found.rating.score:
            return found._replace(remarks=[*found.remarks, _ALL_GIVEN]) if self._has_spent(_PLAIN_WORK) else None
        return found

    def _has_enough(self, draft: Draft, kept: Collection[Slot]) -> bool:
        return not self._order.clues or clues_in(draft.puzzle(kept), draft) >= self._order.clues

    def _is_sparse(self, draft: Draft) -> bool:
        """Whether all its clues are too few."""
        if self._has_enough(draft, draft.clues):
            self._sparse = 0
            return False
        self._sparse += 1
        self._most_clues = max(self._most_clues, clues_in(draft.puzzle(draft.clues), draft))
        if self._sparse == _MOST_SPARSE and self._most_clues < self._order.clues and not self.nearest:
            raise _RunOutError(f"the fullest of {_MOST_SPARSE} boards had {self._most_clues}; try a larger size")
        return True

    def _is_stale(self, draft: Draft) -> bool:
        """Whether its solution is taken."""
        if not (self._taken and draft.solution):
            return False
        return self._is_taken(likeness(oracle_game(draft.puzzle(draft.clues)), draft.solution))

    def _is_taken(self, solution: str) -> bool:
        self._stale = self._stale + 1 if solution in self._met else 0
        self._met.add(solution)
        if self._stale >= _MOST_STALE:
            raise _RunOutError(
                "the distinct solutions have run out, with turned, mirrored and relabelled ones counted as the same; "
                "try a larger size"
            )
        return solution in self._taken

    def _worked(self, draft: Draft) -> Trial | None:
        if draft.clues:
            return Thinner(draft, self._judge, self._rng, self._meter).best()
        first = self._judge.whole(draft, self._order.needs_what_ifs)
        return Climber(draft, self._judge, self._rng, self._meter).climb(first)

    def _has_spent(self, work: int) -> bool:
        return self._meter.spent > work * self._cells

    def _from_composed(self, draft: Draft) -> Trial | None:
        """All its clues together may still leave several solutions, so it is mended before it is thinned."""
        order, settler = self._order, Settler(self._order, self._rng, self._meter)
        if not (draft.parts(draft.clues).keys() - {"values"} or draft.wanted or order.rules.grid.holds):
            return self._without_clues(draft)
        if not order.rules.grid.holds_digits or not draft.spare:
            # Where no clue can be left out, as in KenKen, givens are against custom.
            takes_givens = bool(draft.spare) and (len(draft.clues) > len(draft.spare) or self._has_spent(_FUSSY_WORK))
            draft, doubt = settler.made_unique(draft, _TOWARDS_UNIQUE // 3 if takes_givens else _TOWARDS_UNIQUE)
            if doubt and not doubt.cells and not takes_givens:
                draft, doubt = settler.made_solvable(draft, _TOWARDS_SOLVABLE)
                if doubt and doubt.cells:
                    self._stalled.append((len(doubt.cells), draft))
            if not doubt or (doubt.cells and not takes_givens):
                return None
            if not doubt.cells and not takes_givens and self._has_enough(draft, draft.clues.keys() - draft.spare):
                draft.clues = {slot: clue for slot, clue in draft.clues.items() if slot not in draft.spare}
        if self._is_stale(draft):
            return None
        if not (found := self._worked(draft)):
            self._stalled.append((self._cells, draft))
        return found

    def _without_clues(self, draft: Draft) -> Trial | None:
        if len(count_solutions(oracle_game(draft.puzzle(())), self._meter)) > 1:
            advice = "add a rule that reads a number, a symbol or a region, or a symbol that gives a state"
            raise PuzzleError(f"{draft.rules.name} has no clue that could single out one solution; {advice}")
        self._stalled.append((self._cells, draft))
        return self._judge.whole(draft)

    def _with_what_ifs(self) -> Trial | None:
        """A stalled draft will do if what-ifs are wanted, or if no grade is and logic has failed for long enough."""
        order = self._order
        is_resigned = not (order.grade or order.required) and order.options.max_depth and self._has_spent(_PLAIN_WORK)
        if not self._stalled or not (order.needs_what_ifs or is_resigned):
            return None
        self._stalled.sort(key=lambda pair: pair[0])
        _, draft = self._stalled.pop(0)
        self._order = self._judge.order = replace(order, takes_what_ifs=bool(is_resigned))
        return self._judge.whole(draft, what_ifs=True)

    def _confirmed(self, found: Trial) -> tuple[Trial, str] | None:
        """By the oracle, and by the whole ladder."""
        game = Game(found.puzzle)
        solutions = count_solutions(game, self._meter)
        if len(solutions) != 1 or self._is_taken(solution := likeness(game, solutions[0])):
            return None
        rating = Solve(found.puzzle, self._order.options, meter=self._meter).rating
        return (found._replace(rating=rating), solution) if rating and self._order.is_met(rating) else None


def generate_one(order: Order, seed: int, number: int) -> GenerateResult:
    """The same order, seed and number give the same puzzle, whatever was made before."""
    return generate_from(order, seed, number, Random(order.id_for(seed, number)))


def generate_from(order: Order, seed: int, number: int, rng: Random, meter: Meter | None = None) -> GenerateResult:
    """A `meter` takes the place of the order's bounds."""
    return make(order, seed, number, rng, meter).result


def make(
    order: Order, seed: int, number: int, rng: Random, meter: Meter | None = None, taken: Collection[str] = ()
) -> Made:
    """Its solution has none of the likenesses that are `taken`."""
    result = GenerateResult(id=order.id_for(seed, number), genre=order.rules.id, seed=seed)
    search = _Search(order, rng, meter or order.options.meter(), taken)
    try:
        found, solution = search.run()
    except _RunOutError as cause:
        message = f"No {'other ' if taken else ''}{order} was found: {cause}."
        return Made(replace(result, message=message), has_run_out=True)
    except LimitError as limit:
        near = search.nearest
        message = f"No {order} was found before {limit}." + (_shortfall(near, order) if near else "")
        return Made(replace(result, message=message, nearest=near and Puzzle(result.id, near.puzzle.to_dict())))
    puzzle = Puzzle(result.id, found.puzzle.to_dict())
    return Made(replace(result, puzzle=puzzle, rating=found.rating, message=" ".join(found.remarks) or None), solution)


def _shortfall(near: Trial, order: Order) -> str:
    rating = near.rating
    words = f" The nearest is {rating.grade}, with a score of {rating.score}"
    words += f" for {rating.hardest}." if rating.hardest else "."
    if unused := [id for id in order.required if id not in rating.techniques]:
        words += f" It does not use {listing(unused, 'or')}."
    return words + (f" It has {near.clue_count} clues." if near.clue_count < order.clues else "")
