"""A written rule's demand on one subject, told by its `say`."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from deduce.board.grid import DOWN, LEFT, RIGHT, UP
from deduce.engine.english import listing
from deduce.engine.technique import Technique
from deduce.engine.words import Phrase, Place, Series, Words, leaves
from deduce.language.expression import Expr
from deduce.language.grounding.demands import Demand
from deduce.language.vocabulary import FUNCTIONS
from deduce.mechanics.written.shape import Shape
from deduce.reasoning.requirements.breaking import Broken
from deduce.reasoning.requirements.gauge import Gauge
from deduce.reasoning.requirements.requirement import Requirement
from deduce.reasoning.terms.comparisons import Compare

if TYPE_CHECKING:
    from deduce.mechanics.written.mechanic import WrittenRules

_FEW_CELLS = 4
# A way with more open places than this is no longer read at a glance.
_MOST_DIGITS_LISTED = 3
_MOST_MARKS_LISTED = 5
_AMOUNTS = {
    **dict.fromkeys(("count", "size", "run", "rises", "borders", "crossings", "sides"), "the count"),
    **dict.fromkeys(("sum", "+"), "the total"),
    **dict.fromkeys(("product", "*"), "the product"),
    **dict.fromkeys(("abs", "-"), "the difference"),
    "min": "the smallest",
    "max": "the largest",
    "arm": "the length",
    "%": "the remainder",
}
_WAYS = {
    "up": (UP, "above"),
    "down": (DOWN, "below"),
    "left": (LEFT, "to its left"),
    "right": (RIGHT, "to its right"),
}


def _own_scopes(expr: Expr) -> Iterator[str]:
    """The words that are said of the subject, and not of a cell that a function looks at."""
    yield expr.op
    for argument in expr.args[-1:] if expr.op in FUNCTIONS else expr.args:
        yield from _own_scopes(argument)


class Demanded(Requirement):
    def __init__(self, rules: "WrittenRules", demand: Demand) -> None:
        super().__init__(rules.board, demand.whole.variables, demand.whole, demand.grounds)
        self._names = rules.names
        self._demand = demand

    def subject(self) -> Place:
        return self._names.subject(self._demand.subject)

    def opening(self, masks: Sequence[int]) -> list[Words]:
        saying = self._names.saying(self._demand.rule)
        seen = Series([self._beyond_the_frame(), self.marks(masks)])
        if seen.parts:
            return [saying, Phrase(self._setting(seen), seen)]
        return [saying, Phrase("that goes for", self.subject())] if self._needs_naming else [saying]

    def can_list(self, masks: Sequence[int]) -> bool:
        most = _MOST_DIGITS_LISTED if self.is_all_digits else _MOST_MARKS_LISTED
        return sum(mask.bit_count() > 1 for mask in masks) <= most and super().can_list(masks)

    @property
    def _needs_naming(self) -> bool:
        """A few cells with nothing printed are plain enough from the marks and the result."""
        subject = self._demand.subject
        if subject.rule.each.form in ("grid", "group"):
            return False
        if subject.clue or subject.line or subject.rule.each.form == "region" or len(subject.cells) > _FEW_CELLS:
            return True
        return set(subject.cells) != {cell for variable in self.variables for cell in self.board.cells_of(variable)}

    def _setting(self, seen: Words) -> Words | None:
        """Such as "in row 3,"."""
        subject, place = self._demand.subject, self.subject()
        named = {cell for part in leaves(seen) if isinstance(part, Place) for cell in part.cells}
        is_lone_cell = len(subject.cells) == 1 and not subject.clue
        if not self._needs_naming or place in leaves(seen) or (is_lone_cell and subject.cells[0] in named):
            return None
        if subject.path:
            return Phrase("on", place.called(f"the {subject.path.name.replace('_', ' ')} path"), ",")
        return Phrase("take", place, ":") if subject.clue or is_lone_cell else Phrase("in", place, ",")

    def _beyond_the_frame(self) -> Words | None:
        """Such as "r1c4 has nothing above"."""
        subject, scopes = self._demand.subject, set(_own_scopes(self._demand.part))
        if subject.rule.each.form != "cell":
            return None
        grid, cell = self.board.grid, subject.cells[0]
        ways = [name for word, (way, name) in _WAYS.items() if word in scopes and grid.neighbour(cell, way) is None]
        return Phrase(self.subject(), "has nothing", listing(ways, "or")) if ways else None

    def gauge(self) -> Gauge | None:
        test, part = self._demand.test, self._demand.part
        if not isinstance(test, Compare) or len(part.args) != 2:
            return None
        sides = [(part.args[0], test.left, test.right), (part.args[1], test.right, test.left)]
        gauges = [
            Gauge(_AMOUNTS[side.op], amount, limit)
            for side, amount, limit in sides
            if side.op in _AMOUNTS and len(amount.variables) > 1
        ]
        return gauges[0] if len(gauges) == 1 else None


class Plain(Shape):
    """Every demand that no other shape has covered."""

    @cached_property
    def requirements(self) -> list[Demanded]:
        return [Demanded(self.rules, demand) for demand in self.rules.uncovered]

    def clash_detectors(self) -> list[Technique]:
        return [Broken(self.requirements)]
