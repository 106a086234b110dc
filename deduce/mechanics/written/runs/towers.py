"""Clues that count the towers seen along a line."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from deduce.engine.argument import Argument
from deduce.engine.english import count
from deduce.engine.facts import Fact, union
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import PATTERN, Clause, Phrase, Series, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.runs.clues import OnClues, compared
from deduce.mechanics.written.runs.digit_lines import LineClue
from deduce.mechanics.written.shape import Shape
from deduce.reasoning.skyline import View, least_seen, most_seen
from deduce.reasoning.terms.term import Value
from deduce.reasoning.terms.tests import ALWAYS
from deduce.reasoning.terms.values import Constant, Lookup, Rises, Total


class Miscount(NamedTuple):
    """The clue sees at least this view, which is too many; or at most, which is too few."""

    clue: "TowerClue"
    view: View
    is_too_many: bool

    def briefly(self) -> Words:
        """For one of several cases. Where too few show, the picture has those that do."""
        clue, view = self.clue, self.view
        if self.is_too_many or not view.places:
            return self.words()
        showing = clue.showing(view.places, PATTERN).called(f"at most {count(view.size)}")
        hidden = Phrase(", with", clue.showing(view.doubtful), "hidden") if view.doubtful else None
        return Clause(clue.name, "see", showing, hidden)

    def words(self) -> Words:
        clue, view = self.clue, self.view
        towers: list[Words] = []
        for place in view.places:
            is_doubtful = self.is_too_many and place in view.doubtful
            towers.append(Phrase(clue.showing([place], PATTERN), "(or what hides it)" if is_doubtful else None))
        towers += [f"the {height}" for height in view.heights]
        subject = clue.name
        if self.is_too_many:
            return Clause(subject, "see", f"at least {count(view.size)}:", Series(towers))
        if not towers:
            return Clause(subject, "see", "none")
        hidden = Phrase(", with", clue.showing(view.doubtful), "too short to show") if view.doubtful else None
        return Clause(subject, "see", f"at most {count(view.size)}:", Series(towers), hidden)


class TowerClue(LineClue):
    """It sees from `least` to `most` towers."""

    def __init__(self, rules: WrittenRules, demand: Demand, line: Sequence[int], least: int, most: int) -> None:
        super().__init__(rules, demand, line)
        self.least = least
        self.most = most
        self.tallest = rules.layers.digits.side
        # The clue that looks along the same cells from their other end.
        self.opposite: TowerClue | None = None

    @property
    def has_every_height(self) -> bool:
        return self.needs.bit_count() == self.tallest == len(self.line)

    def too_many(self, masks: Sequence[int]) -> Miscount | None:
        view = least_seen(masks, self.needs)
        return Miscount(self, view, True) if view.size > self.most else None

    def too_few(self, masks: Sequence[int]) -> Miscount | None:
        view = most_seen(masks, self.needs)
        return Miscount(self, view, False) if view.size < self.least else None

    def miscount(self, masks: Sequence[int]) -> Miscount | None:
        return (self.too_few(masks) or self.too_many(masks)) if self.can_fill(masks) else None

    def can_fill(self, masks: Sequence[int]) -> bool:
        """What goes wrong otherwise has nothing to do with the clue."""
        return all(masks) and not self.needs & ~union(masks)


def _heights(amount: Value, rules: WrittenRules) -> list[int]:
    """The digits along the one ray whose rises the amount counts. A hole hides nothing, and is left out."""
    if isinstance(amount, Total) and len(amount.added) == 1 and not amount.taken and not amount.constant:
        amount = amount.added[0]
    digits = rules.layers.own_digits
    if not digits or not isinstance(amount, Rises):
        return []
    values = [value for value in amount.values if not isinstance(value, Constant) or value.number]
    line = [each.variable for each in values if isinstance(each, Lookup) and each.is_plain]
    return line if len({*line} & {*digits.variables}) == len(values) else []


class Towers(Shape):
    @cached_property
    def clues(self) -> list[TowerClue]:
        clues = []
        for demand in self.rules.demands:
            test = compared(demand) if "rises" in demand.part.ops else None
            if test and test.op != "!=" and (line := _heights(test.amount, self.rules)):
                allowed = test.allowed(len(line))
                clues.append(TowerClue(self.rules, demand, line, allowed.least, allowed.most))
        along = {tuple(clue.line): clue for clue in clues if clue.demand.guard is ALWAYS}
        for cells, clue in along.items():
            clue.opposite = along.get(cells[::-1]) if cells[1:] else None
        return clues

    def covered(self) -> Collection[Demand]:
        return [clue.demand for clue in self.clues if clue.demand.guard is ALWAYS]

    def clash_detectors(self) -> list[Technique]:
        return [WrongView(self.clues)]


class WrongView(OnClues[TowerClue]):
    def look(self, state: State, clue: TowerClue) -> Iterator[Finding]:
        if clue.miscount(clue.masks(state)):
            yield Finding((), partial(self._argue, clue))

    def _argue(self, clue: TowerClue, state: State, _: Sequence[Fact]) -> Argument:
        masks = clue.fewest(state, lambda masks: bool(clue.miscount(masks)))
        miscount = clue.miscount(masks)
        assert miscount
        return clue.argument(state, clue.citing(state, masks) + clue.house_grounds, [miscount.words()])


class OnTowers(OnClues[TowerClue]):
    def __init__(self, rules: WrittenRules) -> None:
        super().__init__(rules.shape(Towers).clues)
