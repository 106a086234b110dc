"""A genre's techniques in order of difficulty, laid out as one bit for each unit so that dirty sets are ints."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import itemgetter

from deduce.core.facts import bits
from deduce.core.limits import Meter
from deduce.core.model import Model
from deduce.core.state import State
from deduce.core.technique import Finding, Technique

WHAT_IF = "what-if"
_VARIABLES_PER_WORK = 8
_MOST_WATCHED_TO_REMEMBER = 40
_MOST_REMEMBERED = 300_000


@dataclass(frozen=True)
class Rung:
    """A technique's name and price."""

    id: str
    name: str
    difficulty: float
    routine: bool = False


CLASH = Rung("clash", "Clash", 0.0)


def what_if_rung(difficulty: float) -> Rung:
    return Rung(WHAT_IF, "What-if", difficulty)


@dataclass(frozen=True)
class WhatIfLevel:
    """A what-if that uses techniques up to the difficulty `follows` costs `difficulty`, plus its length."""

    follows: float
    difficulty: float


@dataclass(frozen=True)
class WhatIfPrices:
    levels: tuple[WhatIfLevel, ...]
    nested: float


class Ladder:
    def __init__(
        self,
        model: Model,
        clashes: Sequence[Technique],
        techniques: Sequence[tuple[Rung, Technique]],
        what_ifs: WhatIfPrices,
    ) -> None:
        self.what_ifs = what_ifs
        self.rung_of: list[Rung] = []
        self._units: list[tuple[Technique, int, int]] = []
        self._tiers: dict[float, int] = {CLASH.difficulty: 0}
        # Trials meet the same few marks round a unit again and again, so what it found there is remembered.
        self.surroundings: list[Callable[[list[int]], object] | None] = []
        self._remembered: dict[tuple[int, object], list[tuple[int, Finding]]] = {}
        candidates_tell_all = not any(layer.written_in for layer in model.layers)
        wakes = [0] * model.size
        always = 0
        ordered = sorted(techniques, key=lambda entry: entry[0].difficulty)
        for rung, technique in [*((CLASH, clash) for clash in clashes), *ordered]:
            first, units = len(self._units), technique.units()
            watchers: dict[int, int] = {}
            for unit, watched in enumerate(units):
                if watched is None:
                    always |= 1 << (first + unit)
                for variable in watched or ():
                    watchers[variable] = watchers.get(variable, 0) | 1 << unit
                work = 1 + (model.size if watched is None else len(watched)) // _VARIABLES_PER_WORK
                self._units.append((technique, unit, work))
                self.rung_of.append(rung)
                is_small = candidates_tell_all and 0 < len(watched or ()) <= _MOST_WATCHED_TO_REMEMBER
                self.surroundings.append(itemgetter(*watched) if watched and is_small else None)
            for variable, mask in watchers.items():
                wakes[variable] |= mask << first
            self._tiers[rung.difficulty] = self._tiers.get(rung.difficulty, 0) | ((1 << len(units)) - 1) << first
        self.wakes = [mask | always for mask in wakes]
        self.everything = (1 << len(self._units)) - 1
        self.clashes = self._tiers[CLASH.difficulty]
        # The units of each difficulty, easiest first.
        self.tiers = list(self._tiers.values())

    def up_to(self, difficulty: float) -> int:
        """The units of the techniques that are no harder than this."""
        return sum(units for price, units in self._tiers.items() if CLASH.difficulty < price <= difficulty)

    def scan(self, state: State, units: int, meter: Meter) -> list[tuple[int, Finding]]:
        """Look at those of the units that are dirty, which makes them clean. Each finding comes with its unit."""
        pending = state.dirty & units
        found: list[tuple[int, Finding]] = []
        if not pending:
            return found
        state.dirty ^= pending
        remembered, in_trial, spent = self._remembered, state.supposed_from is not None, 0
        if len(remembered) > _MOST_REMEMBERED:
            remembered.clear()
        for index in bits(pending):
            technique, unit, work = self._units[index]
            if in_trial and (surroundings := self.surroundings[index]):
                key = index, surroundings(state.candidates)
                known = remembered.get(key)
                if known is None:
                    known = remembered[key] = [(index, finding) for finding in technique.find(state, unit)]
                    spent += work
                spent += 1
                found += known
            else:
                meter.spend(work)
                for finding in technique.find(state, unit):
                    found.append((index, finding))
        meter.spend(spent)
        return found
