"""The solving loop: take the easiest step, and start again at the top."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from math import inf

from deduce.engine.experience import Experience
from deduce.engine.facts import Fact, value_of, variable_of
from deduce.engine.ladder import Ladder, Rung
from deduce.engine.limits import LimitError, Meter
from deduce.engine.model import Model
from deduce.engine.state import OPEN, State
from deduce.engine.steps import Move, write_all
from deduce.engine.technique import Finding
from deduce.engine.whatif import WhatIfSearch

# Gives none, one or two solutions, each as a value for every variable; or raises LimitError. It is given what has been
# deduced so far, and whether it may give up for now by returning None.
SolutionFinder = Callable[[Sequence[Fact], bool], Sequence[Sequence[int]] | None]

# Once there is known to be no solution, slow what-ifs get one of so many shares of the budget to show why.
_SHARES_FOR_NO_SOLUTION = 8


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


class _Offer:
    __slots__ = ("conclusions", "finding", "price", "spots", "worth")

    def __init__(self, model: Model, finding: Finding, rung: Rung) -> None:
        self.price = rung.price_of(finding)
        self.finding = finding
        self.conclusions = tuple(finding.conclusions)
        # For each conclusion: its row, column and value, and the distance that a change of value counts for.
        self.spots: list[tuple[int, int, int, int]] = []
        for fact in self.conclusions:
            row, column = model.positions[variable := variable_of(fact)]
            self.spots.append((row, column, value_of(fact), model.layer_of[variable].value_distance))
        # An eye takes the nearest routine step, but will travel for a harder one that settles more.
        self.worth = 1 if rung.routine else len(self.conclusions)


class Agenda:
    """The moves on offer. A unit's findings are kept until one of its variables changes."""

    def __init__(self, state: State, ladder: Ladder, meter: Meter, is_unique: Callable[[], bool]) -> None:
        self._is_unique = is_unique
        self._state = state
        self._ladder = ladder
        self._meter = meter
        self._offers: list[dict[int, list[_Offer]]] = [{} for _ in ladder.tiers]
        tiers = zip(ladder.tiers, self._offers, strict=True)
        self._routine = [(units, offers) for units, offers in tiers if not units & (ladder.sweeps | ~ladder.routine)]
        state.dirty = ladder.everything

    def easiest(self, last: Fact | None, clashes_only: bool) -> Move | None:
        ladder = self._ladder
        price, offers = self._cheapest(1 if clashes_only else len(ladder.tiers))
        if not offers:
            return None
        unit, finding = self._nearest(offers, last)
        choices = len({offer.conclusions for found in offers.values() for offer in found})
        sightings = self._sightings() if ladder.rung_of[unit].routine else 0
        self._state.dirty |= 1 << unit  # whatever the unit watches, this offer is spent
        return Move(ladder.rung_of[unit].at(price), finding, choices, sightings)

    def _cheapest(self, tiers: int) -> tuple[float, dict[int, list[_Offer]]]:
        """The cheapest offers, by unit. A light step of a higher rung may undercut a heavy one of a lower."""
        ladder = self._ladder
        lowest = ladder.ceiling
        cheapest: dict[int, list[_Offer]] = {}
        for tier in range(tiers):
            if ladder.tier_prices[tier] >= lowest and tier:
                break
            offers = self._offers[tier]
            if not self._refresh(ladder.tiers[tier], offers):
                continue
            price = min([offer.price for found in offers.values() for offer in found])
            if price < lowest or not tier:
                lowest, cheapest = price, {}
                for unit, found in offers.items():
                    if equals := [offer for offer in found if offer.price == price]:
                        cheapest[unit] = equals
                if not tier:
                    break
        return lowest, cheapest

    def _refresh(self, units: int, offers: dict[int, list[_Offer]]) -> bool:
        state, ladder = self._state, self._ladder
        if not (stale := state.dirty & units):
            return bool(offers)
        for unit in [unit for unit in offers if stale >> unit & 1]:
            del offers[unit]
        is_sure = not stale & ladder.assuming_unique
        for unit, finding in ladder.scan(state, units, self._meter):
            if is_sure or not ladder.assuming_unique >> unit & 1 or self._is_unique():
                offers.setdefault(unit, []).append(_Offer(state.model, finding, ladder.rung_of[unit]))
        return bool(offers)

    def _sightings(self) -> int:
        """Sweeps of the grid are too dear to repeat for a count."""
        seen = 0
        for units, offers in self._routine:
            self._refresh(units, offers)
            for found in offers.values():
                seen += len(found)
        return seen

    def _nearest(self, offers: dict[int, list[_Offer]], last: Fact | None) -> tuple[int, Finding]:
        row, column = (0, 0) if last is None else self._state.model.positions[variable_of(last)]
        value = 0 if last is None else value_of(last)
        least, best, chosen = inf, 0, next(iter(offers.values()))[0].finding
        for unit, found in offers.items():
            for offer in found:
                distance = inf if offer.conclusions else -1.0
                for other_row, other_column, other_value, turn in offer.spots:
                    travel = abs(row - other_row) + abs(column - other_column) + (turn if other_value != value else 0)
                    distance = min(distance, (1 if last is None else travel) / offer.worth)
                if distance < least or (distance == least and unit < best):
                    least, best, chosen = distance, unit, offer.finding
        return best, chosen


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
