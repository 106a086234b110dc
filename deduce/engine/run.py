"""The solving loop: take the easiest step, and start again at the top."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from deduce.engine.experience import Experience
from deduce.engine.facts import Fact, bits
from deduce.engine.ladder import Ladder
from deduce.engine.limits import LimitError, Meter
from deduce.engine.model import Model
from deduce.engine.offers import Offers
from deduce.engine.state import OPEN, State
from deduce.engine.steps import Move, write_all
from deduce.engine.technique import Finding
from deduce.engine.whatif import WhatIfSearch

# Gives none, one or two solutions, each as a value for every variable; or raises LimitError. It is given what has been
# deduced so far, and whether it may give up for now by returning None.
SolutionFinder = Callable[[Sequence[Fact], bool], Sequence[Sequence[int]] | None]

# Once there is known to be no solution, slow what-ifs get one of so many shares of the budget to show why.
_SHARES_FOR_NO_SOLUTION = 8
# About what its units would have been charged.
_WORK_OF_AN_EXPRESS_STEP = 40


class Status(StrEnum):
    SOLVED = "solved"
    STUCK = "stuck"
    NO_SOLUTION = "no-solution"
    MULTIPLE_SOLUTIONS = "multiple-solutions"


@dataclass
class Log:
    status: Status = Status.STUCK
    moves: list[Move] = field(default_factory=list)
    contradiction: Finding | None = None
    # What stopped the solve short of an answer or a contradiction.
    limit: str = ""
    solutions: Sequence[Sequence[int]] | None = None


class _Tier:
    """The units of one difficulty, and what they offer."""

    def __init__(self, units: int, start: int, price: float) -> None:
        self.units = units
        self.price = price
        self.start, self.stop = start, start + units.bit_count()
        self.offers = Offers()
        # On a large grid: how much of the trail it has seen, and the units that are dirty whatever the rest says.
        self.seen = 0
        self.due: set[int] = set()


class Agenda:
    """The moves on offer. A unit's findings are kept until one of its variables changes."""

    def __init__(self, state: State, ladder: Ladder, meter: Meter, is_unique: Callable[[], bool]) -> None:
        self._is_unique = is_unique
        self._state = state
        self._ladder = ladder
        self._meter = meter
        self._tiers: list[_Tier] = []
        self._routine: list[_Tier] = []
        self._express = ladder.express
        state.dirties_only_in_trials = not ladder.wakes.is_small

    def easiest(self, last: Fact | None, clashes_only: bool) -> Move | None:
        ladder, first = self._ladder, 0
        if (express := self._express) is not None:
            self._meter.spend(_WORK_OF_AN_EXPRESS_STEP)
            if (move := express.easiest(self._state, last)) is not None:
                return move
            if express.may_clash():
                self._express = None
            else:
                first = ladder.tiers_with_routine
        tier = self._cheapest(first, 1 if clashes_only else len(ladder.tier_prices))
        if tier is None:
            if self._express is not None or not ladder.wakes.is_small:
                self._state.dirty = 0
            return None
        price = min(tier.offers.shelves)
        shelf = tier.offers.shelves[price]
        offer, choices = shelf.nearest(self._state.model, last), len(shelf.effects)
        rung = ladder.rung_of[offer.unit]
        sightings = self._sightings() if rung.routine else 0
        # Whatever the unit watches, this offer is spent.
        if ladder.wakes.is_small:
            self._state.dirty |= 1 << offer.unit
        else:
            tier.due.add(offer.unit)
        return Move(rung.at(price), offer.finding, choices, sightings)

    def _cheapest(self, first: int, tiers: int) -> _Tier | None:
        """The tier with the cheapest offers. A light step of a higher rung may undercut a heavy one of a lower."""
        ladder = self._ladder
        lowest = ladder.ceiling
        cheapest = None
        for level in range(first, tiers):
            if ladder.tier_prices[level] >= lowest and level:
                break
            while level >= len(self._tiers):
                self._add_tier()
            tier = self._tiers[level]
            self._refresh(tier)
            if tier.offers.count:
                if not level:
                    return tier
                if (price := min(tier.offers.shelves)) < lowest:
                    lowest, cheapest = price, tier
        return cheapest

    def _add_tier(self) -> None:
        ladder = self._ladder
        units, price = ladder.tier(len(self._tiers)), ladder.tier_prices[len(self._tiers)]
        self._tiers.append(tier := _Tier(units, self._tiers[-1].stop if self._tiers else 0, price))
        if not units & (ladder.sweeps | ~ladder.routine):
            self._routine.append(tier)
        if ladder.wakes.is_small:
            self._state.dirty |= units
        else:
            tier.seen, tier.due = self._state.mark(), set(range(tier.start, tier.stop))

    def _refresh(self, tier: _Tier) -> None:
        state, ladder = self._state, self._ladder
        if ladder.wakes.is_small:
            if not (dirty := state.dirty & tier.units):
                return
            state.dirty ^= dirty
            if tier.offers.count:
                tier.offers.withdraw(bits(dirty))
            if not (dirty := ladder.sifted(state, tier.price, dirty)):
                return
            stale = bits(dirty)
        else:
            if tier.seen < state.mark():
                tier.due |= ladder.wakes.woken(state.changed_since(tier.seen), tier.start, tier.stop)
                tier.seen = state.mark()
            if not tier.due:
                return
            stale, tier.due = sorted(tier.due), set()
        found = ladder.look(state, stale, self._meter)
        if found and (unsure := ladder.assuming_unique):
            found = [(unit, finding) for unit, finding in found if not unsure >> unit & 1 or self._is_unique()]
        if tier.offers.count and not ladder.wakes.is_small:
            tier.offers.renew(state.model, stale, found, ladder.rung_of)
        else:
            for unit, finding in found:
                tier.offers.add(state.model, unit, finding, ladder.rung_of[unit])

    def _sightings(self) -> int:
        """Sweeps of the grid are too dear to repeat for a count."""
        while len(self._tiers) < self._ladder.tiers_with_routine:
            self._add_tier()
        seen = 0
        for tier in self._routine:
            self._refresh(tier)
            seen += tier.offers.count
        return seen


def run(
    model: Model,
    ladder: Ladder,
    find_solutions: SolutionFinder,
    meter: Meter,
    max_depth: int,
    is_unique: Callable[[], bool] = lambda: False,
    is_enough: Callable[[State, Move], bool] = lambda state, move: False,
) -> Log:
    """`is_unique` is asked before any step that assumes so. The solve stops early at a move that `is_enough`."""
    log, state = Log(), State.start(model, ladder.wakes)
    try:
        for move in _climb(
            log, state, Agenda(state, ladder, meter, is_unique), ladder, find_solutions, meter, max_depth
        ):
            log.moves.append(move)
            write_all(state, move.finding.conclusions)
            if is_enough(state, move):
                break
    except LimitError as limit:
        log.limit = str(limit)
    return log


def _count(log: Log, find_solutions: SolutionFinder, may_give_up: bool) -> None:
    if log.solutions is None:
        log.solutions = find_solutions([fact for move in log.moves for fact in move.finding.conclusions], may_give_up)
        if log.solutions is not None:
            log.status = (Status.NO_SOLUTION, Status.STUCK, Status.MULTIPLE_SOLUTIONS)[len(log.solutions)]


def _climb(
    log: Log, state: State, agenda: Agenda, ladder: Ladder, find_solutions: SolutionFinder, meter: Meter, max_depth: int
) -> Iterator[Move]:
    last = None
    experience = Experience(state)
    allowance = meter.share(_SHARES_FOR_NO_SOLUTION)
    unsettled = state.model.answer_variables.copy()
    while True:
        while unsettled and state.placed[unsettled[-1]] != OPEN:
            unsettled.pop()
        move = agenda.easiest(last, clashes_only=not unsettled)
        if move is None and not unsettled:
            log.status = Status.SOLVED
            return
        if move is None:
            # Named steps alone prove a solution unique. Count only now, since no what-if can settle a real choice.
            _count(log, find_solutions, may_give_up=max_depth > 0)
        if move is None and log.solutions is None:
            move = WhatIfSearch(state, ladder, meter, None, log.moves, experience).best(1)
        if move is None:
            _count(log, find_solutions, may_give_up=False)
            if log.status is Status.MULTIPLE_SOLUTIONS:
                return
            solution = log.solutions[0] if log.solutions else None
            if solution or not ladder.what_ifs.is_hasty:
                move = WhatIfSearch(state, ladder, meter, solution, log.moves, experience).best(max_depth)
            else:
                with meter.part(allowance) as part:
                    move = WhatIfSearch(state, ladder, part, None, log.moves, experience).best(max_depth)
                allowance -= part.spent
                if move is None and allowance < 0:
                    log.limit = "the what-ifs that might show it would take too long"
                    return
        if move is None:
            tried = max_depth and ladder.what_ifs.levels
            rest = f"nor does any what-if up to depth {max_depth}" if tried else "and what-ifs are switched off"
            log.limit = f"no technique in use applies, {rest}"
            return
        if not move.finding.conclusions:
            log.status, log.contradiction = Status.NO_SOLUTION, move.finding
            return
        yield move
        last = move.finding.conclusions[-1]
