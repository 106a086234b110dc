"""Turns plug-ins' tests into tables of the combinations that pass, from which all the rest follows."""

import re
from collections.abc import Mapping, Sequence
from itertools import product
from math import prod

from deduce.board.board import Board
from deduce.board.layer import BoardLayer
from deduce.board.marks import Mark, Point, Tag
from deduce.engine.clauses import ClauseSink
from deduce.engine.english import printable
from deduce.engine.facts import bits
from deduce.engine.limits import LimitError
from deduce.engine.puzzle import UNNAMED, Puzzle, PuzzleError, quoted
from deduce.engine.technique import Technique
from deduce.mechanics.base import Mechanic, Options
from deduce.mechanics.plugged.rule import Constraint, Rule
from deduce.mechanics.plugged.tables import Table, TotalOfTable
from deduce.mechanics.plugged.totals import limits_of
from deduce.reasoning.requirements.breaking import Broken

_MOST_COMBINATIONS = 600_000
_LONGEST_LABEL = 3


class PluggedRules(Mechanic):
    def __init__(self, board: Board, rules: Mapping[str, Rule]) -> None:
        self._board = board
        self.tables: list[Table] = []
        for name, rule in rules.items():
            try:
                self.tables += map(self._table, rule.constraints(Puzzle(UNNAMED, board.fields)))
            except (PuzzleError, LimitError):
                raise
            except Exception as error:
                raise PuzzleError(f"the plug-in {name} failed on this puzzle: {error!r}") from error

    @classmethod
    def keys(cls, options: Options) -> Mapping[str, bool]:
        return {key: False for rule in options["rules"].values() for key in rule.keys}

    def _layer(self, place: str) -> BoardLayer:
        if "|" in place:
            return self._board.walls()
        return self._board.links if "-" in place else self._board.digits

    def _locate(self, given: str) -> tuple[BoardLayer, int | None]:
        """A place's layer and variable. Two cells may be named in either order."""
        place = re.sub(r"\s", "", str(given).lower())
        backwards = "".join(reversed(re.split(r"([-|])", place)))
        layer = self._layer(place)
        matches = (variable for variable in layer.variables if layer.place(variable) in (place, backwards))
        return layer, next(matches, None)

    def _table(self, constraint: Constraint) -> Table:
        board, variables, cells = self._board, [], []
        for given in constraint.places:
            layer, variable = self._locate(given)
            if variable is None or variable in variables:
                fault = "is not on the grid" if variable is None else "is named twice"
                raise PuzzleError(f"in {constraint.name}, the place {quoted(given)} {fault}")
            variables.append(variable)
            cells += [cell for cell in layer.cells(variable) if cell not in cells]
        domains = [bits(board.model.domains[variable]) for variable in variables]
        if not domains or prod(map(len, domains)) > _MOST_COMBINATIONS:
            raise PuzzleError(
                f"{constraint.name} must have some places, and at most {_MOST_COMBINATIONS:,} combinations"
            )
        rows = [row for row in product(*domains) if constraint.test(*row)]
        return Table(board, constraint, cells, variables, rows)

    def totals(self) -> list[TotalOfTable]:
        """Those of the tables that are only a sum or a count."""
        model = self._board.model
        unmixed = [table for table in self.tables if len({*map(table.is_digit, table.variables)}) == 1]
        found = ((table, limits_of(table.variables, model.domains, table.rows)) for table in unmixed)
        return [TotalOfTable(table, limits) for table, limits in found if limits]

    def check(self, values: Sequence[int]) -> bool:
        return all(table.constraint.test(*(values[v] for v in table.variables)) for table in self.tables)

    def add_clauses(self, sink: ClauseSink) -> None:
        for table in self.tables:
            chosen = [sink.fresh() for _ in table.rows]
            sink.add(chosen, table.clue)
            for literal, row in zip(chosen, table.rows, strict=True):
                for variable, value in zip(table.variables, row, strict=True):
                    sink.add([-literal, sink.literal(variable, value)])

    def clash_detectors(self) -> list[Technique]:
        return [Broken(self.tables)]

    def marks(self) -> list[Mark]:
        grid, marks = self._board.grid, list[Mark]()
        for table in self.tables:
            label = printable(table.constraint.label)[:_LONGEST_LABEL]
            cells = table.cells
            if label and len(cells) == 2 and cells[1] in grid.neighbours(cells[0]):
                marks.append(Point(grid.midpoint(*cells), label))
            elif label:
                marks += [Tag(cell, label) for cell in cells]
        return marks
