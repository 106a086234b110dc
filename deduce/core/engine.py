"""The solving loop: take the easiest step, and start again at the top."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from deduce.core.facts import Fact
from deduce.core.ladder import Ladder
from deduce.core.limits import LimitError, Meter
from deduce.core.model import Model
from deduce.core.state import State
from deduce.core.steps import Move, write_all
from deduce.core.technique import Finding
from deduce.core.whatif import WhatIfSearch

# Gives none, one or two solutions, each as a value for every variable; or raises LimitError.
SolutionFinder = Callable[[], Sequence[Sequence[int]]]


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


class Agenda:
    """The moves on offer. A unit's findings are kept until one of its variables changes."""

    def __init__(self, state: State, ladder: Ladder, meter: Meter) -> None:
        self._state = state
        self._ladder = ladder
        self._meter = meter
        self._offers: list[list[tuple[int, Finding]]] = [[] for _ in ladder.tiers]
        state.dirty = ladder.everything

    def easiest(self, last: Fact | None) -> Move | None:
        state, ladder = self._state, self._ladder
        for tier, units in enumerate(ladder.tiers):
            stale = state.dirty & units
            if stale:
                kept = [offer for offer in self._offers[tier] if not stale >> offer[0] & 1]
                self._offers[tier] = kept + ladder.scan(state, units, self._meter)
            offers = self._offers[tier]
            if offers:
                unit, finding = min(offers, key=lambda offer: (self._distance(last, *offer), offer[0]))
                state.dirty |= 1 << unit  # whatever the unit watches, this offer is spent
                return Move(ladder.rung_of[unit], finding, len({tuple(offer[1].conclusions) for offer in offers}))
        return None

    def _distance(self, last: Fact | None, unit: int, finding: Finding) -> float:
        """An eye takes the nearest routine step, but will travel for a harder one that settles more."""
        if not finding.conclusions:
            return -1
        distance = self._state.model.distance
        nearest = 1 if last is None else min(distance(last, fact) for fact in finding.conclusions)
        return nearest if self._ladder.rung_of[unit].routine else nearest / len(finding.conclusions)


def run(model: Model, ladder: Ladder, find_solutions: SolutionFinder, meter: Meter, max_depth: int) -> Log:
    log = Log()
    try:
        _climb(log, State.start(model, ladder.wakes), ladder, find_solutions, meter, max_depth)
    except LimitError as limit:
        log.limit = str(limit)
    return log


def _climb(
    log: Log, state: State, ladder: Ladder, find_solutions: SolutionFinder, meter: Meter, max_depth: int
) -> None:
    agenda = Agenda(state, ladder, meter)
    last = None
    while True:
        move = agenda.easiest(last)
        if move is None and state.is_complete():
            log.status = Status.SOLVED
            return
        if move is None:
            # Named steps alone prove a solution unique. Count only now, since no what-if can settle a real choice.
            if log.solutions is None:
                log.solutions = find_solutions()
                log.status = (Status.NO_SOLUTION, Status.STUCK, Status.MULTIPLE_SOLUTIONS)[len(log.solutions)]
            if log.status is Status.MULTIPLE_SOLUTIONS:
                return
            move = WhatIfSearch(state, ladder, meter, log.solutions[0] if log.solutions else None).best(max_depth)
        if move is None:
            tried = max_depth and ladder.what_ifs.levels
            rest = f"nor does any what-if up to depth {max_depth}" if tried else "and what-ifs are switched off"
            log.limit = f"no technique in use applies, {rest}"
            return
        if not move.finding.conclusions:
            log.status, log.contradiction = Status.NO_SOLUTION, move.finding
            return
        log.moves.append(move)
        write_all(state, move.finding.conclusions)
        last = move.finding.conclusions[-1]
