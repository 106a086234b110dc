"""Tries a draft with some of its clues: does the ladder solve it, and how near is it to what was ordered?"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from deduce.author.census import clue_count, frame_count
from deduce.author.drafts import Draft, oracle_game, paid_oracle
from deduce.author.orders import Order
from deduce.author.settling import GROUNDING_WORK
from deduce.engine.english import listing
from deduce.engine.facts import Fact, variable_of
from deduce.engine.limits import Meter
from deduce.engine.puzzle import Puzzle
from deduce.mechanics.setting import Slot
from deduce.results import Rating
from deduce.solving.oracle import Oracle
from deduce.solving.solve import rate_below

# Work for each cell of the grid: to set a trial up, and the most that one trial or what-if trial may take.
SET_UP_WORK, _TRIAL_WORK, _WHAT_IF_WORK = 60, 10_000, 15_000
_FEWEST_OF_A_KIND = 2

# Clues that a symmetry keeps or leaves out together.
Orbit = tuple[Slot, ...]


class Height(NamedTuple):
    """The greater is the nearer to what was ordered."""

    # The prices of the required techniques that are used. The dearer are the harder to come by.
    required: float
    score: float
    # Among equal scores, more hard steps are nearer to a harder one.
    toil: float


class Trial(NamedTuple):
    kept: frozenset[Orbit]
    puzzle: Puzzle
    rating: Rating
    height: Height
    clue_count: int
    remarks: Sequence[str] = ()


def _drops_a_kind(draft: Draft, kept: Sequence[Slot]) -> bool:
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
    return clue_count(fields) or (0 if draft.clues else frame_count(fields))


class _Rivals:
    """A quick test for a second solution. Givens are only assumptions to an oracle, so one serves for every trial."""

    def __init__(self, solution: list[int], givens: dict[Slot, Fact], oracle: Oracle) -> None:
        self._solution = solution
        self._givens = givens
        self._oracle = oracle

    @classmethod
    def of(cls, draft: Draft, meter: Meter) -> "_Rivals | None":
        """None unless each clue of the draft is a given of its own cell, and nothing more."""
        if not all(isinstance(slot, int) for slot in draft.clues):
            return None
        bare, full = oracle_game(draft.puzzle(())), oracle_game(draft.puzzle(draft.clues))
        if bare.model.clues != full.model.clues or bare.model.domains != full.model.domains:
            return None
        givens: dict[Slot, Fact] = {
            cell: fact for fact in full.model.givens for cell in full.board.cells_of(variable_of(fact))
        }
        if givens.keys() != draft.clues.keys() or len(givens) != len(full.model.givens):
            return None
        solution = [bare.model.fixed.get(variable, value) for variable, value in enumerate(draft.solution)]
        return cls(solution, givens, Oracle(bare, meter))

    def exist(self, kept: Sequence[Slot], meter: Meter) -> bool:
        return self._oracle.another(self._solution, [self._givens[slot] for slot in kept], meter) is not None


class Judge:
    def __init__(self, order: Order, meter: Meter) -> None:
        self.order = order
        self.nearest: Trial | None = None
        self._meter = meter
        self._cells = len(order.grid.cells)
        self._rivals: _Rivals | None = None
        self._stating_work = 0

    def orbits(self, draft: Draft) -> list[Orbit]:
        orbits = dict.fromkeys(map(self.order.orbit, draft.clues))
        return [orbit for orbit in orbits if all(slot in draft.clues for slot in orbit)]

    def suits(self, trial: Trial) -> bool:
        """In its grade and techniques, however many clues it has."""
        return self.order.is_met(trial.rating)

    def will_do(self, trial: Trial) -> bool:
        return self.suits(trial) and trial.clue_count >= self.order.clues

    def whole(self, draft: Draft, what_ifs: bool = False) -> Trial | None:
        """With all its clues. The trials that follow must be of this draft."""
        self._rivals = None
        found = self.trial(draft, frozenset(self.orbits(draft)), what_ifs)
        if found and draft.clues:
            self._rivals = _Rivals.of(draft, self._meter)
        return found

    def trial(self, draft: Draft, kept: frozenset[Orbit], what_ifs: bool = False, fewest: int = 0) -> Trial | None:
        """None unless the ladder solves it below the order's ceiling, and it has at least the `fewest` clues."""
        order, rating = self.order, None
        slots = [slot for orbit in sorted(kept, key=str) for slot in orbit]
        if _drops_a_kind(draft, slots):
            return None
        with self._meter.part((_WHAT_IF_WORK if what_ifs else _TRIAL_WORK) * self._cells) as meter:
            if self._rivals and self._rivals.exist(slots, meter):
                return None
            meter.spend(SET_UP_WORK * self._cells)
            puzzle, options = draft.puzzle(slots), order.options
            if (count := clues_in(puzzle, draft)) < fewest:
                return None
            if draft.composer:
                # Nested what-ifs on written rules are too slow to try out, unless they are what is wanted.
                if order.grade != "extreme":
                    options = replace(options, max_depth=min(options.max_depth, 1))
                if self._asks_oracle_first and not self._rivals and not self._is_unique(puzzle, meter):
                    return None
                meter.spend(max(GROUNDING_WORK * self._cells, 2 * self._stating_work))
            rating = rate_below(puzzle, options if what_ifs else replace(options, max_depth=0), order.band[1], meter)
        if not rating:
            return None
        found = Trial(kept, puzzle, rating, self._height(rating), count, _remarks(draft, slots))
        if not self.nearest or self._nearness(found) > self._nearness(self.nearest):
            self.nearest = found
        return found

    def _height(self, rating: Rating) -> Height:
        used = [self.order.prices[id] for id in self.order.required if id in rating.techniques]
        return Height(sum(used), rating.score, sum(rating.profile))

    def _nearness(self, trial: Trial) -> tuple[int, Height]:
        return min(trial.clue_count, self.order.clues) if self.suits(trial) else -1, trial.height

    def _is_unique(self, puzzle: Puzzle, meter: Meter) -> bool:
        before = meter.spent
        with paid_oracle(oracle_game(puzzle), meter) as oracle:
            self._stating_work = meter.spent - before
            return len(oracle.solutions(meter)) == 1

    @property
    def _asks_oracle_first(self) -> bool:
        """It is the quicker way to turn a trial down, unless the rules are long to state."""
        return self._stating_work <= GROUNDING_WORK * self._cells
