"""The terms for words about one cell."""

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTIONS, DOWN, LEFT, RIGHT, UP
from deduce.engine.facts import bits
from deduce.language.expression import Expr
from deduce.language.grounding.focus import Focus
from deduce.language.layers import Layers
from deduce.language.vocabulary import MEASURES
from deduce.reasoning.terms.term import Test, Value
from deduce.reasoning.terms.tests import NEVER, Is, Odd, any_of, both, fixed, negated, one_of
from deduce.reasoning.terms.values import ZERO, Constant, Lookup, total, when

_EVENS = int("01" * 32, 2)
_DIGITS_THAT_ARE = {"has_digit": ~1, "blank": 1, "odd": _EVENS << 1, "even": _EVENS & ~1}


def _drawn(edge: int | None) -> Test:
    return NEVER if edge is None else Is(edge, 1 << LINE, 1 << LINE | 1 << EMPTY)


class CellWords:
    def __init__(self, layers: Layers) -> None:
        self._layers = layers
        self._printed = layers.printed
        self._grid = layers.printed.grid
        self._digits: dict[int, Value] = {}

    def links(self, cell: int) -> dict[int, Test]:
        """By the cell at the other end, in reading order."""
        ends = ((self._grid.neighbour(cell, way), way) for way in (UP, LEFT, RIGHT, DOWN))
        return {other: _drawn(self._layers.link(cell, way)) for other, way in ends if other is not None}

    def test(self, word: Expr, focus: Focus) -> Test:
        op, cell, layers = word.op, focus.cell, self._layers
        is_hole = cell in self._printed.holes
        if op == "symbol":
            return fixed(word.name in self._printed.symbols.get(cell, ()))
        if op in ("cell", "hole"):
            return fixed(is_hole == (op == "hole"))
        if op == "edge":
            return fixed(len(self._grid.neighbours(cell)) < len(DIRECTIONS))
        if op == "has_number":
            return fixed(bool(focus.numbers))
        if op == "inside":
            return Odd([_drawn(layers.walls.side(other, LEFT)) for other in (cell, *self._grid.ray(cell, LEFT))])
        if is_hole:
            return NEVER
        if op == "state":
            states = layers.states
            return one_of(states.variables[cell], 1 << states.value_named(word.name), states.domain)
        if op in _DIGITS_THAT_ARE:
            return one_of(layers.digits.variables[cell], _DIGITS_THAT_ARE[op], layers.digits.domain)
        up, right, down, left = (_drawn(layers.link(cell, way)) for way in (UP, RIGHT, DOWN, LEFT))
        if op == "straight":
            return any_of([both(up, down), both(left, right)])
        return both(any_of([up, down]), any_of([left, right])) if op == "turn" else any_of([up, right, down, left])

    def digit(self, cell: int) -> Value:
        if cell in self._printed.holes:
            return ZERO
        if cell not in self._digits:
            digits = self._layers.digits
            self._digits[cell] = Lookup(digits.variables[cell], {digit: digit for digit in bits(digits.domain)})
        return self._digits[cell]

    def value(self, word: Expr, focus: Focus) -> Value:
        """A `?` comes out as 0."""
        op, cell = word.op, focus.cell
        if op == "digit":
            return self.digit(cell)
        if op == "sides":
            return total(when(_drawn(self._layers.walls.side(cell, way))) for way in DIRECTIONS)
        if op == "distance" and focus.member:
            return total([Constant(focus.member.place)], (when(negated(test)) for test in focus.member.before))
        if op in MEASURES:
            return Constant(self._printed.measure(op))
        if op in ("literal", "setting"):
            return Constant(word.value if op == "literal" else self._printed.values[word.name] or 0)
        if op == "number":
            return Constant(focus.numbers[0].value or 0) if focus.numbers else ZERO
        row, column = self._grid.locate(cell)
        return Constant(1 + (row if op == "row_number" else column))
