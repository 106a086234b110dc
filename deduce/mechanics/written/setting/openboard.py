"""A board whose holes, symbols and numbered cells are unknowns too, so that one search finds them and a solution."""

from collections.abc import Collection, Sequence
from itertools import combinations

from deduce.board.edges import LINE
from deduce.board.grid import DIRECTIONS, DOWN, LEFT, RIGHT, UP
from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import Fact, holds, is_placement, value_of, variable_of
from deduce.engine.limits import Meter
from deduce.language.clauses.expressions import Encoder
from deduce.language.clauses.focus import Focus
from deduce.language.clauses.gates import Gates, Literal
from deduce.language.clauses.numbers import Addends, Number
from deduce.language.clauses.rules import RuleClauses
from deduce.language.clauses.words import CellWords
from deduce.language.expression import Expr
from deduce.language.interpreter import Interpreter
from deduce.language.layers import Layers
from deduce.language.subjects import Subject, subjects_of
from deduce.mechanics.setting import BaseDraft, Parts
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.setting.palette import NUMBER_VALUES, Palette, Stamp

NO_STAMP = Stamp()
# For each cell of the grid: the work of stating the rules, and the most that a first solution or one wish may take.
_SET_UP, _FIRST_WORK, _WISH_WORK = 300, 8_000, 600


class BareRules(WrittenRules):
    """The rules for the oracle alone, which is far quicker to set up."""

    has_shapes = False


class OpenRules(BareRules):
    """`OpenBoard` states the rules, once the oracle is there."""

    clauses: RuleClauses

    def add_clauses(self, sink: ClauseSink) -> None:
        pass

    def refine(self, sink: ClauseSink, values: Sequence[int], assumed: Sequence[int]) -> bool:
        return self.clauses.refine()


class _OpenWords(CellWords):
    """What is printed in a cell is an unknown too."""

    def __init__(self, gates: Gates, layers: Layers, palette: Palette, stamps: Sequence[Stamp]) -> None:
        super().__init__(gates, layers)
        self._palette = palette
        grid = self._grid
        self.stamped = [self._one_of([stamp for stamp in stamps if self._fits(stamp, cell)]) for cell in grid.cells]
        self.holes = [
            gates.any_of(each for stamp, each in self.stamped[cell].items() if palette.makes_hole(stamp, grid, cell))
            for cell in grid.cells
        ]
        largest = layers.printed.largest_digit or grid.longer_side
        self.free_numbers = [
            dict(zip(range(1, largest + 1), self._exactly_one(largest), strict=True))
            for _ in (grid.cells if palette.has_free_numbers else ())
        ]

    def _fits(self, stamp: Stamp, cell: int) -> bool:
        """No arrow points straight off the grid."""
        return stamp.arrow is None or self._palette.heads_runs or self._grid.neighbour(cell, stamp.arrow) is not None

    def _one_of(self, stamps: Sequence[Stamp]) -> dict[Stamp, Literal]:
        return dict(zip(stamps, self._exactly_one(len(stamps)), strict=True))

    def _exactly_one(self, count: int) -> list[Literal]:
        if count == 1:
            return [self._true]
        literals = [self._gates.sink.fresh() for _ in range(count)]
        self._gates.add(*literals)
        for one, other in combinations(literals, 2):
            self._gates.add(-one, -other)
        return literals

    def _has_number(self, cell: int) -> Literal:
        return self._gates.any_of(each for stamp, each in self.stamped[cell].items() if stamp.has_number)

    def test(self, expr: Expr, focus: Focus) -> Literal:
        cell, hole = focus.cell, self.holes[focus.cell]
        match expr.op:
            case "symbol":
                return self._gates.any_of(
                    each for stamp, each in self.stamped[cell].items() if stamp.symbol == expr.name
                )
            case "has_number":
                is_for_region = focus.subject.rule.each.form == "region" and focus.member is None
                return self._true if is_for_region else self._has_number(cell)
            case "cell" | "hole":
                return hole if expr.op == "hole" else -hole
            case "state" | "blank":
                return self._gates.both(-hole, super().test(expr, focus))
        return super().test(expr, focus)

    def digit(self, cell: int) -> Number:
        return self._numbers.when(-self.holes[cell], super().digit(cell))

    def value(self, expr: Expr, focus: Focus) -> Addends:
        if expr.op == "number":
            return [
                self._numbers.when(self._has_number(focus.cell), self._numbers.one_of(self.free_numbers[focus.cell]))
            ]
        return super().value(expr, focus)


class _OpenEncoder(Encoder):
    """A test on a number that is to be read off the solution may go either way."""

    words: _OpenWords

    def test(self, expr: Expr, focus: Focus) -> Literal:
        unknown = {"numbers"} if self.words.free_numbers else NUMBER_VALUES
        if expr.op not in ("and", "or", "not") and expr.ops & unknown:
            return self.gates.sink.fresh()
        return super().test(expr, focus)


class _OpenClauses(RuleClauses):
    _encoder: _OpenEncoder

    def _demand(self, subject: Subject, cells: Collection[int], applies: Literal) -> None:
        if subject.direction is not None:
            stamped = self._encoder.words.stamped[subject.cells[0]]
            points = self._gates.any_of(each for stamp, each in stamped.items() if stamp.arrow == subject.direction)
            applies = self._gates.both(applies, points)
        super()._demand(subject, cells, applies)


class OpenBoard:
    """Its variables are the puzzle's, then a stamp for each cell, and then any free number for each cell."""

    def __init__(self, draft: BaseDraft, board: Parts, palette: Palette, meter: Meter) -> None:
        self._grid = grid = draft.grid
        self.game = draft.game_with(board, OpenRules)
        rules = self.game.mechanics[-1]
        assert isinstance(rules, OpenRules)
        self.layers = rules.layers
        self._oracle = draft.oracle(self.game, meter)
        self._clues = self.game.model.clues if draft.is_bound else []
        in_cells = [stamp for stamp in palette.stamps if not (stamp.has_number and palette.numbers_are_for_regions)]
        self.stamps = [NO_STAMP, *in_cells]
        self._gates = gates = Gates(self._oracle)
        self._words = words = _OpenWords(gates, self.layers, palette, self.stamps)
        encoder = _OpenEncoder(gates, self.layers, words)
        rules.clauses = _OpenClauses(self._oracle, self.layers, self._subjects(palette), encoder)
        self._literals = [
            {self.stamps.index(stamp): literal for stamp, literal in stamped.items()} for stamped in words.stamped
        ]
        self._literals += words.free_numbers
        meter.spend(_SET_UP * len(grid.cells))
        self._size = self.game.model.size
        for cell in grid.cells:
            self._keep_lines_out(cell)
            for partner in draft.bench.partners(cell):
                gates.add(-words.stamped[cell][NO_STAMP], words.stamped[partner][NO_STAMP])
            if palette.heads_runs:
                self._keep_runs_headed(cell)

    def _subjects(self, palette: Palette) -> list[Subject]:
        printed, found = self.layers.printed, list[Subject]()
        for rule in palette.statement.rules:
            if rule.each.form == "arrow" or (rule.each.form == "cell" and "ahead" in rule.ops):
                found += [Subject(rule, "", (cell,), (), way) for cell in self._grid.cells for way in DIRECTIONS]
            else:
                found += subjects_of(
                    rule, printed, [Interpreter(printed).measure(each) or 0 for each in rule.each.sizes]
                )
        return found

    def _keep_lines_out(self, cell: int) -> None:
        for way in DIRECTIONS if self.layers.own_links else ():
            if (edge := self.layers.link(cell, way)) is not None:
                self._gates.add(-self._words.holes[cell], -self._oracle.literal(edge, LINE))

    def _keep_runs_headed(self, cell: int) -> None:
        """Each run starts after a hole, and has two cells or more."""
        gates, holes = self._gates, self._words.holes
        for ways in ((UP, DOWN), (LEFT, RIGHT)):
            before, after = (self._grid.neighbour(cell, way) for way in ways)
            if before is None:
                gates.add(holes[cell])
            else:
                gates.add(holes[cell], *(-holes[other] for other in (before, after) if other is not None))

    def stamp_variable(self, cell: int) -> int:
        return self._size + cell

    def number_variable(self, cell: int) -> int:
        return self._size + len(self._grid.cells) + cell

    def cells_of(self, variable: int) -> Sequence[int]:
        if variable < self._size:
            return self.game.board.cells_of(variable)
        return [(variable - self._size) % len(self._grid.cells)]

    @property
    def variables(self) -> list[int]:
        return [*self.game.model.answer_variables, *range(self._size, self._size + len(self._literals))]

    def options(self, variable: int) -> list[int]:
        """For a stamp or a free number."""
        return [*self._literals[variable - self._size]]

    def _literal(self, fact: Fact) -> Literal:
        variable, value = variable_of(fact), value_of(fact)
        if variable < self._size:
            literal = self._oracle.literal(variable, value)
        else:
            literal = self._literals[variable - self._size].get(value, -self._gates.true)
        return literal if is_placement(fact) else -literal

    def _example(self, facts: Sequence[Fact], meter: Meter) -> list[int] | None:
        own = [self._literal(fact) for fact in facts if variable_of(fact) >= self._size]
        values = self._oracle.example(
            [fact for fact in facts if variable_of(fact) < self._size], self._clues, meter, own
        )
        if values is None:
            return None
        is_true = self._oracle.is_true
        return values + [next(value for value, each in options.items() if is_true(each)) for options in self._literals]

    def granting(self, fixed: Sequence[Fact], wishes: Sequence[Fact], meter: Meter) -> list[int] | None:
        """All that is fixed, and each wish that the earlier ones leave possible without a long search."""
        cells = len(self._grid.cells)
        granted, values = [*self.game.model.givens, *fixed], None
        first_wishes = {variable_of(wish): wish for wish in reversed(wishes)}
        self._oracle.prefer([*map(self._literal, first_wishes.values())])
        with meter.part(_FIRST_WORK * cells) as part:
            values = self._example(granted, part)
        if values is None:
            return None
        settled = {variable_of(fact) for fact in granted if is_placement(fact)}
        for wish in wishes:
            if variable_of(wish) in settled:
                continue
            if not holds(wish, values):
                with meter.part(_WISH_WORK * cells) as part:
                    values = self._example([*granted, wish], part) or values
            if holds(wish, values):
                granted.append(wish)
                if is_placement(wish):
                    settled.add(variable_of(wish))
        return values
