"""With as many pieces as there are shapes, each is used. So the straight one and the square must fit somewhere."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.polyominoes import Shape, shape_name, shape_of
from deduce.engine.argument import Grounds
from deduce.engine.english import MOST_CASES
from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CASE, Clause, Phrase, Place, Series, Words
from deduce.mechanics.regions.faults import first_fault
from deduce.mechanics.regions.layouts import Ways
from deduce.mechanics.regions.pieces import Pieces, why_shape_differs
from deduce.mechanics.regions.region import Region
from deduce.reasoning.cases import weigh
from deduce.reasoning.citing import marks_of

# There are five tetrominoes.
_SIZE_WITH_EVERY_SHAPE = 5
# An eye finds the room for these. The others fit in too many ways to be sure of having seen them all.
_PLAIN_SHAPES = (shape_of((0, column) for column in range(4)), shape_of([(0, 0), (0, 1), (1, 0), (1, 1)]))


class _Placings(Ways):
    def __init__(self, pieces: Pieces, shape: Shape, state: State) -> None:
        self._pieces = pieces
        self._shape = shape
        self._regions = pieces.regions.regions(state)
        self._owner = {
            layout: region
            for region in self._regions
            for layout in region.counted_layouts or ()
            if pieces.shape(layout) == shape
        }
        tests = [pieces.regions.layout_tests[name] for name in ("digits", "pockets", "neighbours")]
        faults = {layout: first_fault(tests, owner, layout) for layout, owner in self._owner.items() if self._is_open()}
        super().__init__(state, self._regions[0], [*self._owner], faults.get)
        self.region = self._owner[self.sound[0]] if self.sound else self.region

    def _is_open(self) -> bool:
        return len(self._owner) <= MOST_CASES and all(region.wanting for region in self._owner.values())

    def owner(self, layout: int) -> Region:
        return self._owner[layout]

    def deductions(self) -> Iterator[Sequence[Fact]]:
        if not self.sound:
            yield ()
        elif all(self._owner[layout] is self.region for layout in self.sound) and (facts := self.agreed(self.sound)):
            yield facts

    def subject(self) -> Place:
        return Place(f"the {shape_name(self._shape).partition(' ')[2]}", CASE)

    def _why_no_other(self) -> Grounds:
        def is_shaped(layout: int) -> bool:
            return self._pieces.shape(layout) == self._shape

        return Grounds.of(region.why_counted(is_shaped) + why_shape_differs(region) for region in self._regions)

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        held = (region.why_held(region.held) + region.why_counts() for region in dict.fromkeys(self._owner.values()))
        return self._why_no_other() + Grounds.of(held)

    def doing(self, layouts: Sequence[int]) -> Words:
        return Phrase("lie as", Series(map(self.drawn, layouts), "or"))

    def opening(self) -> list[Words]:
        used = f"all five shapes are used, so one piece is {shape_name(self._shape)}"
        fits = marks_of(self._why_no_other(), BLOCKER, "beside an arrow whose digit it suits")
        if not self.cases:
            return [used, Clause(self.subject(), "fit", "nowhere", fits)]
        return [used, Clause(self.subject(), "fit", fits, "only as", Series(map(self.drawn, self.cases), "or"))]


class NeededShape(Technique):
    work = 300

    def __init__(self, pieces: Pieces) -> None:
        self._pieces = pieces

    def units(self) -> Sequence[None]:
        return [None] if self._pieces.regions.size == _SIZE_WITH_EVERY_SHAPE else []

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for shape in _PLAIN_SHAPES:
            yield from weigh(state, partial(_Placings, self._pieces, shape))
