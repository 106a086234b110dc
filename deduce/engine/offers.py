"""The findings that stand on offer, kept so that a step costs the same however many of them there are."""

from functools import cache
from math import inf
from typing import Final

from deduce.engine.facts import Fact, value_of, variable_of
from deduce.engine.ladder import Rung
from deduce.engine.model import Model
from deduce.engine.technique import Finding

# The side of a block of the grid, in half cells.
_BLOCK: Final = 6
_MOST_COMPARED_ONE_BY_ONE = 16


class Offer:
    __slots__ = ("conclusions", "finding", "price", "rank", "spots", "unit", "worth")

    def __init__(self, model: Model, unit: int, place: int, finding: Finding, rung: Rung) -> None:
        """`place` is its place among the unit's findings."""
        self.unit = unit
        self.rank = unit, place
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

    def distance(self, row: int, column: int, value: int) -> float:
        least = 1 << 30
        for other_row, other_column, other_value, turn in self.spots:
            travel = abs(row - other_row) + abs(column - other_column) + (turn if other_value != value else 0)
            if travel < least:
                least = travel
        return least / self.worth

    def blocks(self) -> set[tuple[int, int]]:
        return {(spot[0] // _BLOCK, spot[1] // _BLOCK) for spot in self.spots}


class Shelf:
    """The offers of one price. Once there are many, they are also filed by where on the grid they are."""

    def __init__(self) -> None:
        self.offers: set[Offer] = set()
        # How many offers have each set of conclusions.
        self.effects: dict[tuple[Fact, ...], int] = {}
        self._blocks: dict[tuple[int, int], set[Offer]] = {}
        self._most_worth = 1

    def add(self, offer: Offer) -> None:
        self.offers.add(offer)
        self.effects[offer.conclusions] = self.effects.get(offer.conclusions, 0) + 1
        if self._blocks:
            self._file(offer)

    def remove(self, offer: Offer) -> None:
        self.offers.remove(offer)
        if alike := self.effects.pop(offer.conclusions) - 1:
            self.effects[offer.conclusions] = alike
        if self._blocks:
            for block in offer.blocks():
                self._blocks[block].remove(offer)

    def _file(self, offer: Offer) -> None:
        self._most_worth = max(self._most_worth, offer.worth)
        for block in offer.blocks():
            self._blocks.setdefault(block, set()).add(offer)

    def nearest(self, model: Model, last: Fact | None) -> Offer:
        """A contradiction comes before all else. Of offers that are equally near, the first on the ladder."""
        if () in self.effects:
            return min([offer for offer in self.offers if not offer.conclusions], key=lambda offer: offer.rank)
        if last is None:
            return min(self.offers, key=lambda offer: (-offer.worth, offer.rank))
        row, column = model.positions[variable_of(last)]
        value = value_of(last)
        least, chosen = inf, next(iter(self.offers))
        is_few = len(self.offers) <= _MOST_COMPARED_ONE_BY_ONE
        radius = 0
        while True:
            for offer in self.offers if is_few else self._round(row // _BLOCK, column // _BLOCK, radius):
                distance = offer.distance(row, column, value)
                if distance < least or (distance == least and offer.rank < chosen.rank):
                    least, chosen = distance, offer
            # Whatever has not been seen is further away than this ring's width.
            if is_few or least <= radius * _BLOCK / self._most_worth:
                return chosen
            radius += 1
            is_few = (2 * radius - 1) ** 2 > len(self.offers)

    def _round(self, row: int, column: int, radius: int) -> set[Offer]:
        """Those in a square ring of blocks."""
        if not self._blocks:
            for offer in self.offers:
                self._file(offer)
        found: set[Offer] = set()
        for down, across in _ring(radius):
            found.update(self._blocks.get((row + down, column + across), ()))
        return found


@cache
def _ring(radius: int) -> list[tuple[int, int]]:
    side = range(-radius, radius + 1)
    return [(down, across) for down in side for across in side if radius in (abs(down), abs(across))]


class Offers:
    """Those of one tier of the ladder."""

    def __init__(self) -> None:
        self.count = 0
        # By price. None of them is empty.
        self.shelves: dict[float, Shelf] = {}
        self._of_unit: dict[int, list[Offer]] = {}

    def add(self, model: Model, unit: int, finding: Finding, rung: Rung) -> None:
        own = self._of_unit.setdefault(unit, [])
        own.append(offer := Offer(model, unit, len(own), finding, rung))
        if offer.price not in self.shelves:
            self.shelves[offer.price] = Shelf()
        self.shelves[offer.price].add(offer)
        self.count += 1

    def withdraw(self, units: list[int]) -> None:
        for unit in self._of_unit.keys() & units:
            for offer in self._of_unit.pop(unit):
                self._remove(offer)

    def renew(self, model: Model, units: list[int], found: list[tuple[int, Finding]], rung_of: list[Rung]) -> None:
        """Puts what the units now find in the place of their offers. A finding that one remembered stays as filed."""
        lapsed = {offer for unit in self._of_unit.keys() & units for offer in self._of_unit.pop(unit)}
        earlier = {offer.finding: offer for offer in lapsed}
        for unit, finding in found:
            offer = earlier.pop(finding, None)
            if offer is None or offer.unit != unit:
                self.add(model, unit, finding, rung_of[unit])
            else:
                lapsed.remove(offer)
                own = self._of_unit.setdefault(unit, [])
                offer.rank = unit, len(own)
                own.append(offer)
        for offer in lapsed:
            self._remove(offer)

    def _remove(self, offer: Offer) -> None:
        shelf = self.shelves[offer.price]
        shelf.remove(offer)
        if not shelf.offers:
            del self.shelves[offer.price]
        self.count -= 1
