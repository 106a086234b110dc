"""The grid is cut into connected regions, as many as the side and as large, each of which holds every digit once."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from deduce.board.board import Board
from deduce.board.cellsets import CellSets
from deduce.board.grid import rows_of
from deduce.engine.argument import Argument, Grounds
from deduce.engine.clauses import ClauseSink
from deduce.engine.english import letters
from deduce.engine.facts import Fact, has
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import PATTERN, Clause
from deduce.mechanics.base import Mechanic
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.regions.faults import LayoutTest, digit_fault, pocket_fault, twin_fault
from deduce.mechanics.regions.listing import Lister
from deduce.mechanics.regions.region import Position, Region, digits_rule, region_rule
from deduce.reasoning.cases import Outcome
from deduce.reasoning.groups import WrongSize
from deduce.reasoning.reach import OnEach, concluded

Kind = TypeVar("Kind", bound=Region)


class Regions(Mechanic):
    builds_on = (Houses,)

    def __init__(self, board: Board, houses: Houses) -> None:
        self.houses = houses.layout
        self.digits = houses.layout.digits
        self.grid = board.grid
        self.sets = CellSets(board.grid)
        self.size = board.grid.columns
        self.lister = Lister(self.sets)
        # By name. Other mechanics add to them.
        self.layout_tests: dict[str, LayoutTest] = {
            "digits": partial(digit_fault, self.houses),
            "twins": partial(twin_fault, self.houses),
            "pockets": pocket_fault,
        }
        self._last: Position | None = None

    @abstractmethod
    def _read(self, state: State) -> Position: ...

    @abstractmethod
    def members(self, values: Sequence[int]) -> list[list[int]]:
        """The regions of a finished grid."""

    def position(self, state: State) -> Position:
        last = self._last
        if last is None or last.candidates != state.candidates or last.placed != state.placed:
            self._last = last = self._read(state)
        return last

    def regions(self, state: State) -> Sequence[Region]:
        return self.position(state).regions

    def check(self, values: Sequence[int]) -> bool:
        import networkx

        plane = networkx.grid_2d_graph(self.grid.rows, self.grid.columns)
        return all(
            sorted(values[self.digits.variables[cell]] for cell in cells) == [*self.digits.values]
            and networkx.is_connected(plane.subgraph(map(self.grid.locate, cells)))
            for cells in self.members(values)
        )

    def _labels(self, values: Sequence[int]) -> dict[int, str]:
        return {cell: letters(index).upper() for index, cells in enumerate(self.members(values)) for cell in cells}

    def answer(self, values: Sequence[int]) -> dict[str, list[list[str]]]:
        labels = self._labels(values)
        return {"regions": rows_of([labels[cell] for cell in self.grid.cells], self.size)}

    def code(self, values: Sequence[int], cells: Sequence[int]) -> str:
        """The digits, with a dash wherever the region changes."""
        labels, code = self._labels(values), ""
        for before, cell in zip([cells[0], *cells], cells, strict=False):
            if labels[cell] != labels[before]:
                code += "-"
            code += str(values[self.digits.variables[cell]])
        return code

    def add_region_clauses(self, sink: ClauseSink, anchor: int, members: Mapping[int, int]) -> None:
        """`members` has, for each cell that the anchor's region could have, the literal that says it does."""
        with sink.under(region_rule(self.grid, anchor)):
            sink.exactly(self.size, [*members.values()])
            self.add_paths(sink, members, {anchor: members[anchor]})
        with sink.under(digits_rule(self.grid, anchor)):
            for digit in self.digits.values:
                holders = [sink.fresh() for _ in members]
                sink.exactly(1, holders)
                for holder, (cell, member) in zip(holders, members.items(), strict=True):
                    has_digit = sink.literal(self.digits.variables[cell], digit)
                    sink.add([holder, -member, -has_digit])
                    sink.add([-holder, member])
                    sink.add([-holder, has_digit])

    def add_paths(self, sink: ClauseSink, members: Mapping[int, int], roots: Mapping[int, int]) -> None:
        """Each member has a short path of members to a root."""
        # For each cell, a literal that says it is within so many steps of a root.
        near = dict(roots)
        for _ in range(self.size - 1):
            nearer, near = near, {}
            for cell, member in members.items():
                if before := [nearer[other] for other in (cell, *self.grid.neighbours(cell)) if other in nearer]:
                    near[cell] = sink.fresh()
                    sink.add([-near[cell], member])
                    sink.add([-near[cell], *before])
        for cell, member in members.items():
            sink.add([-member, near[cell]] if cell in near else [-member])

    def clash_detectors(self) -> list[Technique]:
        return [self.on_cells(WrongSize(self.regions)), _RepeatedDigit(self)]

    def on_cells(self, technique: OnEach[Any]) -> Technique:
        """A technique that reads no digit but a region's anchor's. A subclass may make it quicker."""
        return technique


class OnRegions(OnEach[Any], Generic[Kind]):
    """A technique that looks at each region in turn. Its `Kind` is the kind of region that its mechanic has."""

    def __init__(self, regions: Regions) -> None:
        super().__init__(regions.regions)
        self._houses = regions.houses
        self._digits = regions.digits
        self._sets = regions.sets

    @abstractmethod
    def find_in(self, region: Kind, /) -> Iterator[Finding]: ...


class _RepeatedDigit(OnRegions[Region]):
    def find_in(self, region: Region) -> Iterator[Finding]:
        filled = region.held & region.position.filled
        if filled.bit_count() > 1:
            for digit, places in enumerate(region.position.places):
                if (filled & places).bit_count() > 1:
                    yield Finding((), partial(self._argue, region, digit, self._sets.cells(filled & places)[:2]))

    def _argue(self, region: Region, digit: int, pair: list[int], state: State, _: Sequence[Fact]) -> Argument:
        twins = [self._digits.variables[cell] for cell in pair]
        grounds = region.why_held(self._sets.set_of(pair)) + Grounds(has(twin, digit) for twin in twins)
        words = Clause(region.place(), "have", f"two {digit}s, in", self._digits.at(twins, PATTERN))
        return concluded(region.place(), Outcome(words, grounds + region.why_each_digit()))
