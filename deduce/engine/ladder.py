"""A genre's techniques in order of difficulty, laid out as one bit for each unit so that dirty sets are ints."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from math import inf
from operator import itemgetter
from typing import TYPE_CHECKING

from deduce.engine.facts import bits
from deduce.engine.limits import Meter
from deduce.engine.model import Model
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.wakes import Wakes

if TYPE_CHECKING:
    from deduce.engine.express import Express

WHAT_IF = "what-if"
_VARIABLES_PER_WORK = 8
_MOST_WATCHED_TO_REMEMBER = 40
_MOST_REMEMBERED = 300_000
_WORK_AT_A_TIME = 200
# A look by a written rule's technique takes several times as long as its variables would suggest.
_WEIGHT_OF_A_SLOW_TRIAL = 3
# Most units find nothing, and share this.
_NOTHING: list[tuple[int, Finding]] = []


@dataclass(frozen=True)
class Rung:
    """A technique's name and price."""

    id: str
    name: str
    difficulty: float
    routine: bool = False
    # What a player calls several of its steps, such as "dead ends".
    many: str = ""

    def price_of(self, finding: Finding) -> float:
        """A routine step is seen at a glance, whatever its load."""
        if finding.load is None or self.routine:
            return self.difficulty
        return round(self.difficulty + finding.load.surcharge(), 1)

    def at(self, price: float) -> "Rung":
        return self if price == self.difficulty else replace(self, difficulty=price)


CLASH = Rung("clash", "Clash", 0.0)


def what_if_rung(difficulty: float) -> Rung:
    return Rung(WHAT_IF, "What-if", difficulty)


@dataclass(frozen=True)
class WhatIfLevel:
    """A what-if that uses techniques up to the difficulty `follows` costs `difficulty`, plus its length.

    It does `without` those that only do the work of another in more steps.
    Where trials are slow, a level may let a `short` number of steps cost nothing. Its suppositions are then tried in
    order of promise, and the first that fails in so few ends the search.
    A `plain` level takes the cheapest refutation as it is found, with no splits, lemmas or replays.
    """

    follows: float
    difficulty: float
    without: Sequence[str] = ()
    short: int = 0
    plain: bool = False


@dataclass(frozen=True)
class WhatIfPrices:
    levels: tuple[WhatIfLevel, ...]
    nested: float
    # Whether trials are so slow that the search goes by what earlier ones came to, and takes the first nested
    # what-if that it finds. It has no bearing on what any step costs.
    is_hasty: bool = field(default=False, repr=False)


class Ladder:
    """Its tiers are laid out in order, as they are asked for. Most solves never climb to the top."""

    def __init__(
        self,
        model: Model,
        clashes: Sequence[Technique],
        makers: Sequence[tuple[Rung, Callable[[], Technique]]],
        what_ifs: WhatIfPrices,
        meter: Meter,
        ceiling: float = inf,
    ) -> None:
        """Laying it out counts as no work, but the `meter` can end it when time is up."""
        self._model = model
        self._meter = meter
        # No step is taken that costs so much.
        self.ceiling = ceiling
        self.what_ifs = what_ifs
        self.express: Express | None = None
        # By price, for each technique that has a sieve: its units, the first of them, and the sieve.
        self._sieves: dict[float, list[tuple[int, int, Callable[[State], list[int]]]]] = {}
        self.techniques: list[tuple[Rung, Technique]] = []
        self.rung_of: list[Rung] = []
        self._units: list[tuple[Callable[[State, int], Iterable[Finding]], int, int]] = []
        self._units_of: dict[Rung, int] = {CLASH: 0}
        # Trials meet the same few marks round a unit again and again, so what it found there is remembered.
        self.surroundings: list[Callable[[list[int]], object] | None] = []
        self._remembered: dict[tuple[int, object], list[tuple[int, Finding]]] = {}
        self.wakes = Wakes(model.size)
        # The units that read much of the grid each time.
        self.sweeps = 0
        self.everything = self.not_for_trials = self.assuming_unique = self.routine = 0
        # The units whose steps a what-if may fold into a forced run.
        self.drawing_on = 0
        for clash in clashes:
            self._add(CLASH, clash)
        self.clashes = self.everything
        self._makers = makers
        self.tier_prices = sorted({CLASH.difficulty, *[rung.difficulty for rung, _ in makers]})
        dearest_routine = max([rung.difficulty for rung, _ in makers if rung.routine], default=CLASH.difficulty)
        self.tiers_with_routine = self.tier_prices.index(dearest_routine) + 1
        # The units of each difficulty that has been laid out, easiest first.
        self.tiers: list[int] = []

    def tier(self, level: int) -> int:
        while len(self.tiers) <= level:
            below, price = self.everything if self.tiers else 0, self.tier_prices[len(self.tiers)]
            for rung, make in self._makers:
                if rung.difficulty == price:
                    self.techniques.append((rung, technique := make()))
                    self._add(rung, technique)
            self.tiers.append(self.everything ^ below)
        return self.tiers[level]

    def whole(self) -> "Ladder":
        self.tier(len(self.tier_prices) - 1)
        return self

    def _add(self, rung: Rung, technique: Technique) -> None:
        self._meter.watch_clock()
        model, first, units, find = self._model, len(self._units), technique.units(), technique.find
        candidates_tell_all = not any(layer.written_in for layer in model.layers)
        for unit, watched in enumerate(units):
            self._meter.watch_clock()
            if watched is None and not technique.is_incremental:
                self.sweeps |= 1 << (first + unit)
            size = model.size if watched is None else len(watched)
            work = technique.work or (1 if technique.is_incremental else 1 + size // _VARIABLES_PER_WORK)
            self._units.append((find, unit, work))
            is_small = candidates_tell_all and size <= _MOST_WATCHED_TO_REMEMBER
            self.surroundings.append(itemgetter(*watched) if watched and is_small else None)
        self.rung_of += [rung] * len(units)
        self.wakes.add(first, units)
        own = ((1 << len(units)) - 1) << first
        self.everything |= own
        self._units_of[rung] = self._units_of.get(rung, 0) | own
        self.sweeps |= own * technique.is_slow
        self.not_for_trials |= 0 if technique.is_for_trials else own
        self.routine |= own * rung.routine
        if rung.routine and technique.draws_on:
            self.drawing_on |= own
        self.assuming_unique |= own * technique.assumes_unique
        if technique.sieve:
            self._sieves.setdefault(rung.difficulty, []).append((own, first, technique.sieve))

    def sifted(self, state: State, price: float, units: int) -> int:
        """Some units of that price, without those in which a sieve shows that there is nothing to find."""
        for own, first, sieve in self._sieves.get(price) or ():
            if stale := units & own:
                units ^= stale
                for unit in sieve(state):
                    units |= stale & 1 << first + unit
        return units

    def followed_at(self, level: WhatIfLevel) -> int:
        """The units that such a what-if may use."""
        rungs = self._units_of.items()
        return ~self.not_for_trials & sum(
            u
            for rung, u in rungs
            if CLASH.difficulty < rung.difficulty <= level.follows and rung.id not in level.without
        )

    def scan(self, state: State, units: int, meter: Meter) -> list[tuple[int, Finding]]:
        """Look at those of the units that are dirty, which makes them clean. Each finding comes with its unit."""
        pending = state.dirty & units
        if not pending:
            return []
        state.dirty ^= pending
        return self.look(state, bits(pending), meter)

    def look(self, state: State, units: list[int], meter: Meter) -> list[tuple[int, Finding]]:
        found: list[tuple[int, Finding]] = []
        remembered, in_trial, spent = self._remembered, state.supposed_from is not None, 0
        if len(remembered) > _MOST_REMEMBERED:
            remembered.clear()
        weight = _WEIGHT_OF_A_SLOW_TRIAL if in_trial and self.what_ifs.is_hasty else 1
        for index in units:
            find, unit, work = self._units[index]
            if in_trial and (surroundings := self.surroundings[index]):
                key = index, surroundings(state.candidates)
                known = remembered.get(key)
                if known is None:
                    known = remembered[key] = [(index, finding) for finding in find(state, unit)] or _NOTHING
                    spent += work
                spent += 1
                found += known
            else:
                if (spent := spent + work) > _WORK_AT_A_TIME:
                    meter.spend(spent * weight)
                    spent = 0
                if findings := find(state, unit):
                    for finding in findings:
                        found.append((index, finding))
        meter.spend(spent * weight)
        return found
