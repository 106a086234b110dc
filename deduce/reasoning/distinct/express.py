"""A plain sudoku's next single, read from a census. To ask each house in turn would take several times as long."""

from collections.abc import Sequence

from deduce.engine.facts import Fact, has, union, value_of, variable_of
from deduce.engine.ladder import Rung
from deduce.engine.state import State
from deduce.engine.steps import Move
from deduce.engine.technique import Argue, Finding, Technique
from deduce.reasoning.distinct.census import Chart
from deduce.reasoning.distinct.houses import Layout
from deduce.reasoning.distinct.singles import FullHouse, HiddenSingle


class _Tier:
    """A rung, and the fields of a census in which a lone place is one of its steps."""

    def __init__(self, rung: Rung, technique: FullHouse | HiddenSingle, layout: Layout, chart: Chart) -> None:
        self.rung = rung
        indexes = [layout.houses.index(house) for house in technique.houses]
        self.argues: dict[int, Argue] = dict(zip(indexes, technique.argues, strict=True))
        self.fields = union([(1 << chart.side) - 1 << index * chart.field for index in indexes])
        if isinstance(technique, HiddenSingle):
            self.fields *= chart.digit_planes


class SinglesExpress:
    def __init__(self, layout: Layout, chart: Chart, singles: Sequence[tuple[Rung, FullHouse | HiddenSingle]]) -> None:
        self._chart = chart
        self._tiers = [_Tier(rung, technique, layout, chart) for rung, technique in singles]
        self._routine = union([tier.fields for tier in self._tiers])
        # The cell of each bit of a plane.
        self._cell_at = [cell for house in layout.houses for cell in (*house.cells, -1)]
        self._rows = [layout.digits.position(cell)[0] for cell in layout.digits.variables]
        self._columns = [layout.digits.position(cell)[1] for cell in layout.digits.variables]
        self._turn = layout.digits.value_distance
        self._may_clash = False

    def may_clash(self) -> bool:
        return self._may_clash

    def easiest(self, state: State, last: Fact | None) -> Move | None:
        lone = self._chart.lone(self._chart.census(state)) if all(state.candidates) else None
        self._may_clash = lone is None
        if not lone:
            return None
        lone &= self._routine
        for tier in self._tiers:
            if singles := lone & tier.fields:
                return self._nearest(state, tier, singles, last, lone.bit_count())
        return None

    def _nearest(self, state: State, tier: _Tier, singles: int, last: Fact | None, sightings: int) -> Move:
        """As the agenda chooses: by distance, then by house, cell and digit."""
        plane, rows, columns = self._chart.plane, self._rows, self._columns
        last_cell, last_digit = (0, 0) if last is None else (variable_of(last), value_of(last))
        row, column = rows[last_cell], columns[last_cell]
        least, chosen, facts = -1, 0, set()
        for bit in self._chart.each(singles):
            rank = bit % plane
            cell = self._cell_at[rank]
            digit = bit // plane or state.candidates[cell].bit_length() - 1
            facts.add(fact := has(cell, digit))
            if last is not None:
                travel = abs(rows[cell] - row) + abs(columns[cell] - column)
                rank += plane * (travel if digit == last_digit else travel + self._turn)
            if rank <= least or least < 0:
                least, chosen = rank, fact
        argue = tier.argues[least % plane // self._chart.field]
        return Move(tier.rung, Finding((chosen,), argue), len(facts), sightings)


def express_for(layout: Layout, techniques: Sequence[tuple[Rung, Technique]]) -> SinglesExpress | None:
    """For a plain sudoku's ladder, whose routine rungs are singles, each at a price of its own, below all the rest."""
    singles = [
        (rung, technique)
        for rung, technique in techniques
        if rung.routine and isinstance(technique, FullHouse | HiddenSingle)
    ]
    return SinglesExpress(layout, layout.chart, singles) if singles and layout.chart else None
