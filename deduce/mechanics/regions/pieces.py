"""A region without its arrow cell is a piece, which is connected by itself, and may have to differ from the others."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from typing import Any

from deduce.board.board import Board
from deduce.board.cellsets import first
from deduce.board.polyominoes import Shape, placings, shape_name, shape_of
from deduce.engine.argument import Argument, Grounds
from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import PATTERN, Clause, Phrase, Place
from deduce.mechanics.base import Mechanic
from deduce.mechanics.regions.arrow_region import ArrowRegion
from deduce.mechanics.regions.arrowed import ArrowRegions
from deduce.mechanics.regions.base import OnRegions
from deduce.mechanics.regions.listing import ShapeRule
from deduce.mechanics.regions.region import Region, region_rule
from deduce.mechanics.regions.remembering import Remembering
from deduce.reasoning.cases import Fault, Outcome
from deduce.reasoning.distinct.houses import House
from deduce.reasoning.groups import Group, WrongSize
from deduce.reasoning.reach import OnEach, concluded

_DIFFERENT_SHAPES = "different shapes"


class Piece(Group):
    """It must have at least one cell so far."""

    def __init__(self, region: ArrowRegion) -> None:
        arrow = region.sets.bit[region.anchor]
        held = region.held & ~arrow
        super().__init__(region.sets, region.sets.cell(held), held, region.room & ~arrow, region.size - 1)
        self._region = region

    def place(self) -> Place:
        return self.sets.at(self.held, PATTERN).called(f"piece {self._region.letter}")

    def unavoidable(self) -> int:
        return self._region.unavoidable()

    def why_connected(self) -> Grounds:
        """Its anchor is in it only by a mark, and not by the rule, as an arrow is in its region."""
        return self._region.why_shaped() + self._region.why_held(self.sets.bit[self.anchor])

    def why_sized(self) -> Grounds:
        return self._region.why_sized()

    def why_held(self, cells: int) -> Grounds:
        return self._region.why_held(cells)

    def why_out(self, cell: int) -> Grounds:
        return Grounds() if cell == self._region.anchor else self._region.why_out(cell)

    def joining(self, cells: int) -> list[Fact]:
        return self._region.joining(cells)

    def barring(self, cells: int) -> list[Fact]:
        return self._region.barring(cells)

    def marked(self, facts: Iterable[Fact]) -> int:
        return self._region.marked(facts)


def _piece_of(region: ArrowRegion) -> Piece | None:
    return Piece(region) if region.held.bit_count() > 1 else None


class Pieces(Mechanic):
    builds_on = (ArrowRegions,)

    def __init__(
        self, board: Board, regions: ArrowRegions, different_shapes: bool = False, different_sums: bool = False
    ) -> None:
        self.regions = regions
        self._sets = regions.sets
        self._shapes_differ = different_shapes
        self._sums_differ = different_sums
        self.shape = cache(self._shape)
        for arrow in regions.arrows:
            regions.lasting.at[arrow].has_piece = True
            board.model.rules.add(self._rule(arrow), includes=[region_rule(regions.grid, arrow)])
        regions.lister.shape_rules.append(ShapeRule(self._is_whole, self._rule))
        if different_shapes:
            self._add_different_shapes(board)
        if different_sums:
            self._add_different_sums()

    def _add_different_shapes(self, board: Board) -> None:
        board.model.rules.add(_DIFFERENT_SHAPES)
        self.regions.layout_tests["shapes"] = self._shape_fault

    def _add_different_sums(self) -> None:
        """A piece adds up to all the digits but its arrow's, so it is the arrows that must differ."""
        regions = self.regions
        arrows = House("set of arrows", "", tuple(regions.digits.variables[arrow] for arrow in regions.arrows))
        regions.houses.add_house(arrows)

    def _rule(self, arrow: int) -> str:
        """The rule that this arrow's piece is connected."""
        return f"piece of {self.regions.grid.name(arrow)}"

    def pieces(self, state: State) -> list[Piece]:
        return [piece for region in self.regions.regions(state) if (piece := _piece_of(region))]

    def on_pieces(self, technique: OnEach[Any]) -> Technique:
        return Remembering(self.regions.regions, technique, _piece_of)

    def _is_whole(self, arrow: int, layout: int) -> bool:
        piece = layout & ~self._sets.bit[arrow]
        return self._sets.flood(first(piece), piece) == piece

    def _shape(self, layout: int) -> Shape:
        return shape_of(map(self.regions.grid.locate, self._sets.cells(layout & ~self.regions.arrow_cells)))

    def check(self, values: Sequence[int]) -> bool:
        import networkx

        regions, digits = self.regions, self.regions.digits.variables
        plane = networkx.grid_2d_graph(regions.size, regions.size)
        pieces = [[cell for cell in cells if cell not in regions.arrows] for cells in regions.members(values)]
        places = [[*map(regions.grid.locate, piece)] for piece in pieces]
        if not all(piece and networkx.is_connected(plane.subgraph(piece)) for piece in places):
            return False
        if self._shapes_differ and len({*map(shape_of, places)}) < len(pieces):
            return False
        sums = {sum(values[digits[cell]] for cell in piece) for piece in pieces}
        return len(sums) == len(pieces) or not self._sums_differ

    def add_clauses(self, sink: ClauseSink) -> None:
        """The piece spreads from one of the cells next to its arrow."""
        regions = self.regions
        for arrow in regions.arrows:
            members = {cell: literal for cell, literal in regions.member_literals(sink, arrow).items() if cell != arrow}
            roots = {cell: sink.fresh() for cell in regions.grid.neighbours(arrow) if cell in members}
            with sink.under(self._rule(arrow)):
                sink.at_most(1, [*roots.values()])
                for cell, root in roots.items():
                    sink.add([-root, members[cell]])
                regions.add_paths(sink, members, roots)

    def refine(self, sink: ClauseSink, values: Sequence[int], assumed: Sequence[int]) -> bool:
        """Once a shape turns up twice, every way for any piece to make it is ruled on."""
        if not self._shapes_differ or not sink.is_on(_DIFFERENT_SHAPES):
            return False
        regions = zip(self.regions.arrows, self.regions.members(values), strict=True)
        shapes = [self.shape(self._sets.set_of(cells)) for arrow, cells in regions if sink.is_on(self._rule(arrow))]
        repeated = {shape for shape in shapes if shapes.count(shape) > 1}
        for shape in repeated:
            self._at_most_once(sink, shape)
        return bool(repeated)

    def _at_most_once(self, sink: ClauseSink, shape: Shape) -> None:
        regions, sets = self.regions, self._sets
        makers = [sink.fresh() for _ in regions.arrows]
        sink.at_most(1, makers)
        for arrow, makes in zip(regions.arrows, makers, strict=True):
            members = regions.member_literals(sink, arrow)
            with sink.under(_DIFFERENT_SHAPES, self._rule(arrow)):
                for cells in placings(shape, regions.grid):
                    piece = sets.set_of(cells)
                    if piece & sets.beside(sets.bit[arrow]) and not piece & regions.arrow_cells:
                        sink.add([makes, *(-members[cell] for cell in cells)])

    def _shape_fault(self, region: Region, layout: int) -> Fault | None:
        shape = self.shape(layout)
        for other in region.others():
            if not other.wanting and self.shape(other.held) == shape:
                return partial(self._repeated, region, other)
        return None

    def _repeated(self, region: Region, other: Region) -> Outcome:
        grounds = other.why_held(other.held) + why_shape_differs(other) + why_shape_differs(region)
        return Outcome(Clause("that", "make", shape_name(self.shape(other.held)), ", like", other.place()), grounds)

    def clash_detectors(self) -> list[Technique]:
        detectors: list[Technique] = [self.on_pieces(WrongSize(self.pieces))]
        if self._shapes_differ:
            detectors.append(_RepeatedShape(self))
        return detectors

    def notes(self) -> list[str]:
        return ["A shape that is turned or mirrored counts as the same."] if self._shapes_differ else []

    def notation(self) -> list[str]:
        premise = "Different sums mean that the set of arrows holds every digit once, like a row."
        return [premise] if self._sums_differ else []


def why_shape_differs(region: Region) -> Grounds:
    return region.why_shaped() + Grounds(rules=[_DIFFERENT_SHAPES])


class _RepeatedShape(OnRegions[Region]):
    def __init__(self, pieces: Pieces) -> None:
        super().__init__(pieces.regions)
        self._shape = pieces.shape

    def find_in(self, region: Region) -> Iterator[Finding]:
        if region.wanting:
            return
        for other in region.others():
            is_earlier = other.anchor < region.anchor and not other.wanting
            if is_earlier and self._shape(other.held) == self._shape(region.held):
                yield Finding((), partial(self._argue, other, region))

    def _argue(self, one: Region, other: Region, state: State, _: Sequence[Fact]) -> Argument:
        pieces = Phrase("the pieces of", one.place(), "and", other.place(), is_plural=True)
        shape = shape_name(self._shape(one.held))
        words = Clause(pieces, "be", "alike: each is", shape, ", turned or mirrored")
        grounds = Grounds.of(region.why_held(region.held) + why_shape_differs(region) for region in (one, other))
        return concluded(other.place(), Outcome(words, grounds))
