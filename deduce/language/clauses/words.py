"""The literals and numbers for words about one cell."""

from functools import reduce

from deduce.board.edges import LINE
from deduce.board.grid import DIRECTIONS, DOWN, LEFT, RIGHT, UP
from deduce.engine.facts import bits
from deduce.language.clauses.focus import Focus
from deduce.language.clauses.gates import Gates, Literal
from deduce.language.clauses.numbers import Addends, Arithmetic, Number
from deduce.language.expression import Expr
from deduce.language.layers import Layers
from deduce.language.vocabulary import MEASURES


class CellWords:
    def __init__(self, gates: Gates, layers: Layers) -> None:
        self._gates = gates
        self._true = gates.true
        self._numbers = Arithmetic(gates)
        self._layers = layers
        self._printed = layers.printed
        self._grid = layers.printed.grid
        self._digits: dict[int, Number] = {}

    def test(self, expr: Expr, focus: Focus) -> Literal:
        gates, printed, cell = self._gates, self._printed, focus.cell
        is_hole = cell in printed.holes
        match expr.op:
            case "symbol":
                return gates.constant(expr.name in printed.symbols.get(cell, ()))
            case "cell" | "hole":
                return gates.constant(is_hole == (expr.op == "hole"))
            case "edge":
                return gates.constant(any(self._grid.neighbour(cell, way) is None for way in DIRECTIONS))
            case "has_number":
                return gates.constant(bool(focus.numbers))
            case "inside":
                walls = (self._wall(other, LEFT) for other in (*self._grid.ray(cell, LEFT)[::-1], cell))
                return reduce(gates.differ, walls)
            case _ if is_hole:
                return -self._true
            case "state":
                states = self._layers.states
                return gates.sink.folded(states.variables[cell], states.value_named(expr.name))
            case "has_digit":
                return -self.digit(cell).equals(0)
            case "blank":
                return self.digit(cell).equals(0)
            case "odd" | "even":
                digit = self.digit(cell)
                return gates.any_of(map(digit.equals, range(1 if expr.op == "odd" else 2, digit.values[-1] + 1, 2)))
        up, right, down, left = (self._link(cell, way) for way in (UP, RIGHT, DOWN, LEFT))
        if expr.op == "straight":
            return gates.either(gates.both(up, down), gates.both(left, right))
        if expr.op == "turn":
            return gates.both(gates.either(up, down), gates.either(left, right))
        return gates.either(up, right, down, left)

    def _link(self, cell: int, way: int) -> Literal:
        edge = self._layers.link(cell, way)
        return -self._true if edge is None else self._gates.sink.folded(edge, LINE)

    def links(self, cell: int) -> dict[int, Literal]:
        """By the cell at the other end."""
        ends = ((self._grid.neighbour(cell, way), way) for way in (UP, LEFT, RIGHT, DOWN))
        return {other: self._link(cell, way) for other, way in ends if other is not None}

    def joins(self, cell: int, other: int) -> Literal:
        return self.links(cell).get(other, -self._true)

    def _wall(self, cell: int, way: int) -> Literal:
        edge = self._layers.walls.side(cell, way)
        return -self._true if edge is None else self._gates.sink.folded(edge, LINE)

    def digit(self, cell: int) -> Number:
        if cell in self._printed.holes:
            return self._numbers.constant(0)
        if cell not in self._digits:
            digits, sink = self._layers.digits, self._gates.sink
            literals = {digit: sink.folded(digits.variables[cell], digit) for digit in bits(digits.domain)}
            self._digits[cell] = self._numbers.one_of(literals)
        return self._digits[cell]

    def value(self, expr: Expr, focus: Focus) -> Addends:
        """A `?` comes out as 0."""
        constant, printed = self._numbers.constant, self._printed
        if expr.op in MEASURES:
            return [constant(printed.measure(expr.op))]
        match expr.op:
            case "literal":
                return [constant(expr.value)]
            case "setting":
                return [constant(printed.values[expr.name] or 0)]
            case "number":
                return [constant((focus.numbers[0].value or 0) if focus.numbers else 0)]
            case "digit":
                return [self.digit(focus.cell)]
            case "sides":
                return self._numbers.count([self._wall(focus.cell, way) for way in DIRECTIONS])
            case "distance" if focus.member:
                return [
                    constant(focus.member.place),
                    *map(self._numbers.negated, self._numbers.count(focus.member.absent)),
                ]
        row, column = self._grid.locate(focus.cell)
        return [constant(row + 1 if expr.op == "row_number" else column + 1)]
