"""A region without its arrow cell is a piece, which is connected by itself, and may have to differ from the others."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

from deduce.board.board import Board
from deduce.board.polyominoes import Shape, placings, shape_name, shape_of
from deduce.engine.clauses import ClauseSink
from deduce.engine.english import said
from deduce.engine.facts import Fact
from deduce.engine.legacy import OldArgument
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.base import Mechanic
from deduce.mechanics.regions.arrowed import ArrowRegions
from deduce.mechanics.regions.base import OnParts, told
from deduce.mechanics.regions.view import Fault, Part, View
from deduce.reasoning.distinct.houses import House

# There are five tetrominoes, so at this size each is used.
_SIZE_WITH_EVERY_SHAPE = 5


class Pieces(Mechanic):
    builds_on = (ArrowRegions,)

    def __init__(
        self, board: Board, regions: ArrowRegions, different_shapes: bool = False, different_sums: bool = False
    ) -> None:
        self.regions = regions
        self._sets = regions.sets
        self.shapes_differ = different_shapes
        self._sums_differ = different_sums
        self.shape = cache(self._shape)
        self._shape_numbers = cache(lambda layout: hash(self.shape(layout)))
        self._shapes_left: tuple[View | None, dict[Part, set[Shape]]] = None, {}
        regions.shape_rules.append(self._is_whole)
        if different_shapes:
            regions.judges["shapes"] = self._shape_judge
            regions.differing["shape"] = lambda arrow: self._shape_numbers
        if different_sums:
            # A piece adds up to all the digits but its arrow's, so it is the arrows that must differ.
            cells = tuple(regions.layout.digits.variables[arrow] for arrow in regions.arrows)
            regions.layout.add_house(House("set of arrows", "", cells))
            regions.differing["count"] = cache(
                lambda arrow: cache(lambda layout: (layout & regions.ahead[arrow]).bit_count())
            )

    def _is_whole(self, arrow: int, layout: int) -> bool:
        piece = layout & ~self._sets.bit[arrow]
        return self._sets.flood(piece & -piece, piece) == piece

    def _shape(self, layout: int) -> Shape:
        return shape_of(map(self.regions.grid.locate, self._sets.cells(layout & ~self.regions.arrow_cells)))

    def check(self, values: Sequence[int]) -> bool:
        import networkx

        regions, digits = self.regions, self.regions.layout.digits.variables
        plane = networkx.grid_2d_graph(regions.size, regions.size)
        pieces = [[cell for cell in cells if cell not in regions.arrows] for cells in regions.members(values)]
        places = [[*map(regions.grid.locate, piece)] for piece in pieces]
        if not all(piece and networkx.is_connected(plane.subgraph(piece)) for piece in places):
            return False
        sums, shapes = {sum(values[digits[cell]] for cell in piece) for piece in pieces}, {*map(shape_of, places)}
        return (len(shapes) == len(pieces) or not self.shapes_differ) and (
            len(sums) == len(pieces) or not self._sums_differ
        )

    def add_clauses(self, sink: ClauseSink) -> None:
        regions = self.regions
        for arrow in regions.arrows:
            members = {cell: literal for cell, literal in regions.membership(sink, arrow).items() if cell != arrow}
            roots = {cell: sink.fresh() for cell in regions.grid.neighbours(arrow) if cell in members}
            sink.at_most(1, [*roots.values()])
            for cell, root in roots.items():
                sink.add([-root, members[cell]])
            regions.spread(sink, members, roots)

    def refine(self, sink: ClauseSink, values: Sequence[int], assumed: Sequence[int]) -> bool:
        """Once a shape turns up twice, every way for any piece to make it is ruled on."""
        regions, sets = self.regions, self._sets
        shapes = [self.shape(sets.set_of(cells)) for cells in regions.members(values)] if self.shapes_differ else []
        repeated = {shape for shape in shapes if shapes.count(shape) > 1}
        for shape in repeated:
            makers = [sink.fresh() for _ in regions.arrows]
            sink.at_most(1, makers)
            for arrow, makes in zip(regions.arrows, makers, strict=True):
                members = regions.membership(sink, arrow)
                for cells in placings(shape, regions.grid):
                    if (
                        arrow not in cells
                        and members.keys() >= {*cells}
                        and sets.beside(sets.bit[arrow]) & sets.set_of(cells)
                    ):
                        sink.add([makes, *(-members[cell] for cell in cells)])
        return bool(repeated)

    def _shape_judge(self, view: View, part: Part, layout: int) -> Callable[[], Fault] | None:
        if self._shapes_left[0] is not view:
            lists = ((other, view.counted_layouts(other)) for other in view.parts)
            self._shapes_left = view, {other: {*map(self.shape, layouts or ())} for other, layouts in lists}
        shape, left = self.shape(layout), self._shapes_left[1]
        others = [other for other in view.parts if other is not part]
        for other in others:
            if left[other] == {shape}:
                return partial(self._repeated, view, other, shape)
        is_each_used = view.size == _SIZE_WITH_EVERY_SHAPE and all(left.values())
        if is_each_used and (unmade := left[part].difference([shape], *(left[other] for other in others))):
            return partial(self._unmade, view, others, min(unmade))
        return None

    def _repeated(self, view: View, other: Part, shape: Shape) -> Fault:
        premises, clues = view.cite_counted(other, lambda layout: self.shape(layout) != shape)
        must = "is" if other.held.bit_count() == view.size else "has to be"
        return Fault(
            f"make {shape_name(shape)}, as the piece of {view.name(other)} {must}", premises, clues, other.held
        )

    def _unmade(self, view: View, others: Sequence[Part], shape: Shape) -> Fault:
        cited = [view.cite_counted(other, lambda layout: self.shape(layout) == shape) for other in others]
        premises, clues = [p for facts, _ in cited for p in facts], [c for _, names in cited for c in names]
        return Fault(f"not make {shape_name(shape)}, which some piece must and no other can", premises, clues)

    def clash_detectors(self) -> list[Technique]:
        return [_BrokenPiece(self)]

    def notes(self) -> list[str]:
        return ["Different sums mean that the set of arrows holds every digit once, like a row."] * self._sums_differ


class _OnPieces(OnParts):
    def __init__(self, pieces: Pieces) -> None:
        super().__init__(pieces.regions)
        self._pieces = pieces

    def _cut_off(self, part: Part, shut: int) -> tuple[int, int] | None:
        """The area round the piece's first cell, and what it misses: a cell, or nothing if it is too small."""
        piece, room = (cells & ~self._sets.bit[part.anchor] & ~shut for cells in (part.held, part.room))
        area = self._sets.flood(piece & -piece, room)
        lost = piece & ~area
        return (area, lost & -lost) if piece and (lost or area.bit_count() < self._size - 1) else None

    def _trouble(self, view: View, part: Part, shut: int) -> tuple[str, list[Fact], int]:
        area, lost = self._cut_off(part, shut) or (0, 0)
        first, name = area & part.held & -(area & part.held), view.name(part)
        premises = [*view.together(part, first | lost), *view.fence(part, area, shut | self._sets.bit[part.anchor])]
        if lost:
            return f"{name} ~can't join up {self._sets.names(first | lost)} but through its arrow cell", premises, lost
        return f"the piece of {name} at {self._sets.names(first)} ~has too little room", premises, area


class _BrokenPiece(_OnPieces):
    def _find_in(self, view: View, part: Part) -> Iterator[Finding]:
        if self._cut_off(part, 0):
            yield Finding((), partial(self._argue, view, part))
        elif self._pieces.shapes_differ and part.held.bit_count() == self._size:
            for other in view.parts:
                is_earlier = other.anchor < part.anchor and other.held.bit_count() == self._size
                if is_earlier and self._pieces.shape(other.held) == self._pieces.shape(part.held):
                    yield Finding((), partial(self._argue_twins, view, [other, part]))

    def _argue(self, view: View, part: Part, state: State, _: Sequence[Fact]) -> OldArgument:
        text, premises, cells = self._trouble(view, part, 0)
        return told(view, [text], premises, cells | part.held)

    def _argue_twins(self, view: View, pair: list[Part], state: State, _: Sequence[Fact]) -> OldArgument:
        shape = shape_name(self._pieces.shape(pair[0].held))
        text = f"the pieces of {view.name(pair[0])} and {view.name(pair[1])} ~are both {shape}"
        return told(view, [text], [fact for part in pair for fact in view.together(part, part.held)], 0)


class PieceInOnePiece(_OnPieces):
    def _find_in(self, view: View, part: Part) -> Iterator[Finding]:
        for cell in self._sets.cells(
            self._sets.beside(part.held & ~self._sets.bit[part.anchor]) & part.room & ~part.held
        ):
            if self._cut_off(part, door := self._sets.bit[cell]):
                yield Finding(view.joining(part, door), partial(self._argue, view, part, door))

    def _argue(self, view: View, part: Part, door: int, state: State, _: Sequence[Fact]) -> OldArgument:
        text, premises, cells = self._trouble(view, part, door)
        return self._so(view, part, [f"without {self._sets.names(door)}, {said(text, supposed=True)}"], premises, cells)
