"""The grid is cut into connected regions, as many as the side and as large, each of which holds every digit once."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial

from deduce.board.board import Board
from deduce.board.cellsets import CellSets
from deduce.engine.clauses import ClauseSink
from deduce.engine.english import count, counted, letters, sentences
from deduce.engine.facts import Fact, has
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.base import Mechanic
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.regions.view import LARGEST_TABLED, Fault, Part, View

_MOST_ROOM_TO_LIST = 20

# Whether a layout goes wrong. The fault itself is worked out only if it is told.
Judge = Callable[[View, Part, int], Callable[[], Fault] | None]


class Regions(Mechanic):
    builds_on = (Houses,)

    def __init__(self, board: Board, houses: Houses) -> None:
        self.layout = houses.layout
        self.grid = board.grid
        self.sets = CellSets(board.grid)
        self.size = board.grid.columns
        # Other mechanics add to these: what a layout's shape must obey, and by name, the ways in which one goes wrong.
        self.shape_rules: list[Callable[[int, int], bool]] = []
        self.judges: dict[str, Judge] = {}
        self._grown = lru_cache(maxsize=1000)(self._grow)
        self._last: View | None = None

    @abstractmethod
    def _look(self, state: State) -> View: ...

    @abstractmethod
    def members(self, values: Sequence[int]) -> list[list[int]]:
        """The regions of a finished grid."""

    def view(self, state: State) -> View:
        last = self._last
        if last is None or last.candidates != state.candidates or last.placed != state.placed:
            self._last = last = self._look(state)
        return last

    def every_layout(self, view: View, part: Part) -> list[int] | None:
        if self.size <= LARGEST_TABLED:
            return self._grown(part.anchor, self.open_ground(part.anchor))
        area = view.reach(part)[0]
        return self._grown(part.anchor, area) if area.bit_count() <= _MOST_ROOM_TO_LIST else None

    def open_ground(self, anchor: int) -> int:
        """The cells that the board itself leaves to a region."""
        return self.sets.everywhere

    def _grow(self, anchor: int, within: int) -> list[int]:
        layouts = self.sets.grown(self.sets.bit[anchor], within, self.size)
        return [layout for layout in layouts if all(rule(anchor, layout) for rule in self.shape_rules)]

    def check(self, values: Sequence[int]) -> bool:
        import networkx

        plane, digits = networkx.grid_2d_graph(self.grid.rows, self.grid.columns), self.layout.digits
        return all(
            sorted(values[digits.variables[cell]] for cell in cells) == [*digits.values]
            and networkx.is_connected(plane.subgraph(map(self.grid.locate, cells)))
            for cells in self.members(values)
        )

    def _labels(self, values: Sequence[int]) -> dict[int, str]:
        return {cell: letters(index).upper() for index, cells in enumerate(self.members(values)) for cell in cells}

    def answer(self, values: Sequence[int]) -> dict[str, list[list[str]]]:
        labels, side = self._labels(values), self.size
        return {"regions": [[labels[row * side + column] for column in range(side)] for row in range(side)]}

    def code(self, values: Sequence[int], cells: Sequence[int]) -> str:
        """The digits, with a dash wherever the region changes."""
        labels, digits = self._labels(values), self.layout.digits.variables
        changes = (labels[cell] != labels[before] for before, cell in zip([cells[0], *cells], cells, strict=False))
        return "".join("-" * is_new + str(values[digits[cell]]) for is_new, cell in zip(changes, cells, strict=True))

    def spread(self, sink: ClauseSink, members: Mapping[int, int], roots: Mapping[int, int]) -> None:
        """Each member has a short path of members to a root."""
        near = dict(roots)
        for _ in range(self.size - 1):
            nearer, near = near, {}
            for cell, member in members.items():
                if before := [nearer[other] for other in (cell, *self.grid.neighbours(cell)) if other in nearer]:
                    near[cell] = sink.fresh()
                    sink.add([-near[cell], member])
                    sink.add([-near[cell], *before])
        for cell, member in members.items():
            sink.add([-member, *([near[cell]] if cell in near else ())])

    def clash_detectors(self) -> list[Technique]:
        return [_Misshapen(self)]


def fill_once(sink: ClauseSink, members: Sequence[int], variables: Sequence[int], digits: Sequence[int]) -> None:
    """The cells whose `members` literals are true hold each digit once."""
    sink.exactly(len(digits), members)
    for digit in digits:
        homes = [sink.fresh() for _ in members]
        sink.exactly(1, homes)
        for home, member, variable in zip(homes, members, variables, strict=True):
            sink.add([home, -member, -sink.literal(variable, digit)])
            sink.add([-home, member])
            sink.add([-home, sink.literal(variable, digit)])


def told(
    view: View, lines: Sequence[str], premises: Sequence[Fact], cells: int, clues: Sequence[str] = ()
) -> OldArgument:
    words = OldWords(sentences(*lines))
    return OldArgument(lambda _: words, premises, clues, nodes=view.sets.cells(cells))


class OnParts(Technique):
    """A technique that looks at each region in turn."""

    is_incremental = True
    work = 30

    def __init__(self, regions: Regions) -> None:
        self._regions = regions
        self._layout = regions.layout
        self._sets = regions.sets
        self._size = regions.size
        self._name = regions.grid.name

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        view = self._regions.view(state)
        for part in view.parts:
            yield from self._find_in(view, part)

    @abstractmethod
    def _find_in(self, view: View, part: Part) -> Iterator[Finding]: ...

    def _so(
        self,
        view: View,
        part: Part,
        lines: Sequence[str],
        premises: Sequence[Fact],
        cells: int,
        clues: Sequence[str] = (),
    ) -> OldArgument:
        """The lines, and then the cells that the conclusions join to the region or keep out of it."""
        argument = told(view, lines, premises, cells | part.held, clues)
        argument.words = lambda shown: OldWords(sentences(*lines, f"so {outcome(view, part, shown)}"))
        return argument


def outcome(view: View, part: Part, facts: Sequence[Fact]) -> str:
    marked = view.cells_marked(part, facts)
    taken = view.cells_marked(part, set(facts).intersection(view.joining(part, marked)))
    clauses = [f"~takes {view.sets.names(taken)}"] * bool(taken)
    clauses += [f"~can't have {view.sets.names(marked & ~taken, 'or')}"] * bool(marked & ~taken)
    return f"it {', and '.join(clauses)}"


class _Misshapen(OnParts):
    def _find_in(self, view: View, part: Part) -> Iterator[Finding]:
        area = view.flood(self._sets.bit[part.anchor], part.room)
        if part.held.bit_count() > self._size or part.held & ~area or area.bit_count() < self._size:
            yield Finding((), partial(self._argue_shape, view, part, area))
        filled = part.held & view.places[0]
        for digit, places in enumerate(view.places) if filled & filled - 1 else ():
            if digit and (filled & places).bit_count() > 1:
                yield Finding((), partial(self._argue_twins, view, part, digit, self._sets.cells(filled & places)[:2]))

    def _argue_shape(self, view: View, part: Part, area: int, state: State, _: Sequence[Fact]) -> OldArgument:
        name, size = view.name(part), part.held.bit_count()
        if size > self._size:
            return told(view, [f"{name} ~has {count(size)} cells"], view.together(part, part.held), part.held)
        if lost := part.held & ~area & -(part.held & ~area):
            cut_off = min(area, view.flood(lost, part.room), key=int.bit_count)
            premises = [*view.together(part, lost), *view.fence(part, cut_off)]
            return told(view, [f"{name} ~is cut off from its cell {self._sets.names(lost)}"], premises, area | lost)
        text = f"{name} ~is shut in with room for only {counted(area.bit_count(), 'cell')}"
        return told(view, [text], view.fence(part, area), area)

    def _argue_twins(
        self, view: View, part: Part, digit: int, pair: list[int], state: State, _: Sequence[Fact]
    ) -> OldArgument:
        cells = self._sets.set_of(pair)
        premises = [*view.together(part, cells), *(has(view.digits[cell], digit) for cell in pair)]
        text = f"{view.name(part)} ~has two {digit}s, in {self._sets.names(cells)}"
        return told(view, [text], premises, cells | self._sets.bit[part.anchor])
