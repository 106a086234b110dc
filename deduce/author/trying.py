"""Tries a draft with some of its clues: does the ladder solve it, and how near is it to what was ordered?"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from math import sqrt
from typing import NamedTuple

from deduce.author.census import clue_count, frame_count
from deduce.author.drafts import Draft, oracle_game, paid_oracle
from deduce.author.orders import Order
from deduce.author.rivals import Rivals
from deduce.author.settling import GROUNDING_WORK
from deduce.engine.english import listing
from deduce.engine.limits import Meter
from deduce.engine.puzzle import Puzzle
from deduce.engine.run import Status
from deduce.engine.steps import Move
from deduce.mechanics.setting import Slot
from deduce.results import Rating
from deduce.rulebook.game import Game
from deduce.solving.rating import rate_moves
from deduce.solving.solve import run_below

# Work for each cell of the grid: to set a trial up, and the most that one trial or what-if trial may take.
SET_UP_WORK, _TRIAL_WORK, _WHAT_IF_WORK = 60, 10_000, 15_000
# And the most for a test of rivals to be set up, and for written rules' techniques to be.
_RIVALS_WORK, _RATING_WORK = 40_000, 4_000
_FEWEST_OF_A_KIND = 2
# A required technique counts as so many steps of the highest price that the order needs.
_WORTH_OF_REQUIRED = 3
# And the steps that follow the rarest count as up to so many.
_MOST_FOR_SEQUEL = 3

# Clues that a symmetry keeps or leaves out together.
Orbit = tuple[Slot, ...]


class Trial(NamedTuple):
    kept: frozenset[Orbit]
    puzzle: Puzzle
    # Of the steps that the ladder took, whether or not they finish it.
    rating: Rating
    is_finished: bool
    # How many steps there are from the first of the rarest kind that was ordered.
    sequel: int
    # The greater, the nearer it is to what was ordered.
    height: float
    clue_count: int
    remarks: Sequence[str] = ()


def _drops_a_kind(draft: Draft, kept: Collection[Slot]) -> bool:
    """Whether too few would be left of some kind of clue."""
    whole = Counter(draft.kinds.values())
    shown = Counter(kind for slot, kind in draft.kinds.items() if slot not in draft.clues or slot in kept)
    return any(shown[kind] < min(count, _FEWEST_OF_A_KIND) for kind, count in whole.items())


def _remarks(draft: Draft, kept: Sequence[Slot]) -> list[str]:
    if not (missing := draft.missing(kept)):
        return [*draft.remarks]
    return [*draft.remarks, f"It has no {listing(missing, 'or')}: no place was found where the rules allow one."]


def clues_in(puzzle: Puzzle, draft: Draft) -> int:
    fields = puzzle.to_dict()
    return clue_count(fields) or (0 if clue_count(draft.puzzle(draft.clues).to_dict()) else frame_count(fields))


def _slots(kept: frozenset[Orbit]) -> list[Slot]:
    return [slot for orbit in sorted(kept, key=str) for slot in orbit]


def _heat(price: float) -> float:
    return max(price - 1, 0) ** 3


class _Tested(NamedTuple):
    draft: Draft
    rivals: Rivals | None


class Judge:
    def __init__(self, order: Order, meter: Meter) -> None:
        self.order = order
        self.nearest: Trial | None = None
        self._meter = meter
        self._cells = len(order.grid.cells)
        # The last two, since a climb goes to and fro between a draft and a change to it.
        self._tested: list[_Tested] = []
        self._stating_work = 0
        # Whether `Rivals` has been seen to miss one, as it does where a hole goes with its number.
        self._is_misled = False
        self._last_unique: Puzzle | None = None

    def orbits(self, draft: Draft) -> list[Orbit]:
        orbits = dict.fromkeys(map(self.order.orbit, draft.clues))
        return [orbit for orbit in orbits if all(slot in draft.clues for slot in orbit)]

    def suits(self, trial: Trial) -> bool:
        """In its grade and techniques, however many clues it has."""
        return self.order.is_met(trial.rating)

    def will_do(self, trial: Trial) -> bool:
        return self.suits(trial) and trial.clue_count >= self.order.clues

    def whole(self, draft: Draft, what_ifs: bool = False) -> Trial | None:
        """With all its clues."""
        found = self._rated(draft, frozenset(self.orbits(draft)), what_ifs, 0, asks_oracle=True)
        return found if found and found.is_finished else None

    def may_be_unique(self, draft: Draft, kept: frozenset[Orbit]) -> bool:
        """A quick test, which some pass that have several solutions."""
        slots = {slot for orbit in kept for slot in orbit}
        if _drops_a_kind(draft, slots):
            return False
        if not (rivals := self._rivals(draft)):
            return True
        has_rival = True
        with self._meter.part(_TRIAL_WORK * self._cells) as meter:
            has_rival = rivals.exist(slots, meter)
        return not (has_rival or (self._is_misled and self._has_several(draft.puzzle(slots))))

    def trial(self, draft: Draft, kept: frozenset[Orbit], what_ifs: bool = False, fewest: int = 0) -> Trial | None:
        """None unless the ladder solves it below the order's ceiling, and it has at least the `fewest` clues."""
        found = self.attempt(draft, kept, what_ifs, fewest)
        return found if found and found.is_finished else None

    def attempt(self, draft: Draft, kept: frozenset[Orbit], what_ifs: bool = False, fewest: int = 0) -> Trial | None:
        """Like a trial, but the ladder may stop short."""
        if not self.may_be_unique(draft, kept):
            return None
        return self._rated(draft, kept, what_ifs, fewest, asks_oracle=not self._rivals(draft))

    def _rivals(self, draft: Draft) -> Rivals | None:
        if not draft.clues:
            return None
        tested = next((each for each in self._tested if each.draft is draft), None)
        if not tested:
            tested = _Tested(draft, None)
            with self._meter.part(_RIVALS_WORK * self._cells) as meter:
                tested = _Tested(draft, Rivals.of(draft, meter))
        self._tested = [*(each for each in self._tested if each is not tested), tested][-2:]
        return tested.rivals

    def _rated(
        self, draft: Draft, kept: frozenset[Orbit], what_ifs: bool, fewest: int, asks_oracle: bool
    ) -> Trial | None:
        order, slots, log = self.order, _slots(kept), None
        self._meter.spend(SET_UP_WORK * self._cells)
        puzzle, options = draft.puzzle(slots), order.options
        if (count := clues_in(puzzle, draft)) < fewest:
            return None
        if draft.composer:
            # Nested what-ifs on written rules are too slow to try out, unless they are what is wanted.
            if order.grade != "extreme":
                options = replace(options, max_depth=min(options.max_depth, 1))
            if asks_oracle and self._is_oracle_quicker and self._has_several(puzzle):
                return None
            self._meter.spend(
                max(GROUNDING_WORK * self._cells, min(2 * self._stating_work, _RATING_WORK * self._cells))
            )
        game = Game(puzzle)
        with self._meter.part((_WHAT_IF_WORK if what_ifs else _TRIAL_WORK) * self._cells) as meter:
            log = run_below(game, options if what_ifs else replace(options, max_depth=0), order.band.ceiling, meter)
        if not log:
            return None
        rating, is_finished = rate_moves(log.moves, game.ruleset), log.status is Status.SOLVED
        if not order.too_hard.isdisjoint(rating.techniques):
            return None
        if not (is_finished or asks_oracle or self._is_misled) and game.board.printed.holes and self._is_oracle_quicker:
            self._is_misled = self._has_several(puzzle)
        sequel = self._sequel(log.moves)
        height = self._height(rating, sequel)
        found = Trial(kept, puzzle, rating, is_finished, sequel, height, count, _remarks(draft, slots))
        if is_finished and (not self.nearest or self._nearness(found) > self._nearness(self.nearest)):
            self.nearest = found
        return found

    def _sequel(self, moves: Sequence[Move]) -> int:
        order = self.order

        def is_rare(move: Move) -> bool:
            if order.required:
                return move.rung.id == order.required[-1]
            return 0 < order.band.least <= move.rung.difficulty

        return next((len(moves) - done for done, move in enumerate(moves) if is_rare(move)), 0)

    def _height(self, rating: Rating, sequel: int) -> float:
        """Many hard steps, and of many kinds, are nearer to a harder one."""
        order, prices = self.order, self.order.prices
        toil = sum(_heat(prices.get(id, 0)) * sqrt(count) for id, count in rating.techniques.items())
        aim = max([order.band.least, *(prices[id] for id in order.required)])
        ordered_steps = _WORTH_OF_REQUIRED * len(order.used_by(rating)) + min(sqrt(sequel), _MOST_FOR_SEQUEL)
        return toil + _heat(rating.score) + _heat(aim) * ordered_steps

    def _nearness(self, trial: Trial) -> tuple[int, int, float]:
        used = len(self.order.used_by(trial.rating))
        clues = min(trial.clue_count, self.order.clues) if self.suits(trial) else -1
        return clues, used, trial.rating.score

    def _has_several(self, puzzle: Puzzle) -> bool:
        """False if the oracle can't soon tell."""
        if puzzle == self._last_unique:
            return False
        game, solutions = oracle_game(puzzle), []
        before = self._meter.spent
        with paid_oracle(game, self._meter) as oracle:
            self._stating_work = self._meter.spent - before
            with self._meter.part(_TRIAL_WORK * self._cells) as meter:
                solutions = oracle.solutions(meter)
        if len(solutions) == 1:
            self._last_unique = puzzle
        return len(solutions) > 1

    @property
    def _is_oracle_quicker(self) -> bool:
        """It is the quicker way to turn a trial down, unless the rules are long to state."""
        return self._stating_work <= GROUNDING_WORK * self._cells
