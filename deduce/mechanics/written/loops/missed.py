"""Cases for the cells that the loop misses: one cell's state, or the few ways to meet one count."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import combinations
from math import comb

from deduce.board.edges import EMPTY
from deduce.engine.argument import Grounds
from deduce.engine.english import MOST_CASES
from deduce.engine.facts import variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.words import PATTERN, Phrase, Place, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.loop.cases import Listing
from deduce.mechanics.loop.shapes import Limit, Shape
from deduce.mechanics.written.loops.asks import Ask
from deduce.mechanics.written.loops.cases import Topic, WrittenCases
from deduce.mechanics.written.loops.kinds import CellCount, Partners
from deduce.mechanics.written.loops.passages import MISSED, VISITED
from deduce.mechanics.written.loops.visits import counted_values
from deduce.reasoning.citing import settled
from deduce.reasoning.digitsets import highest

# More ways to choose than this are not worth sifting for the few that keep their cells apart.
_MOST_SIFTED = 40


class TiedCases(WrittenCases):
    """Cases for the states that take a cell off the loop: a single cell's two, or the ways to place a count's."""

    @cached_property
    def _off_values(self) -> dict[int, int]:
        """For each variable of two values, of which just one goes with being missed: that value."""
        visits, found = self._visits, {}
        for variable in visits.ties:
            off, on = visits.values_when(variable, MISSED), visits.values_when(variable, VISITED)
            if off.bit_count() == on.bit_count() == 1 and off ^ on == self._passages.domains[variable]:
                found[variable] = highest(off)
        return found

    def _cell(self, variable: int) -> int:
        return self._visits.ties[variable][0].cells[0]

    def _tied(self, variables: Iterable[int]) -> Grounds:
        return Grounds.of(tie.grounds for variable in variables for tie in self._visits.ties[variable])

    def _crosses(self, cells: Iterable[int]) -> dict[int, int]:
        return {edge: EMPTY for cell in cells for edge in self._passages.edges[cell]}

    def _marks(self, variables: Sequence[int], missed: Sequence[int]) -> dict[int, int]:
        """Of these cells, some are off the loop and the others on it."""
        marks = self._crosses(map(self._cell, missed))
        for variable in variables:
            passages = MISSED if variable in missed else VISITED
            marks[variable] = highest(self._visits.values_when(variable, passages))
        return marks

    def _being(self, variable: int, value: int, cells: int = 1) -> str:
        if self._rules.is_state(variable):
            return self._rules.layers.states.nouns[value].being(cells)
        return self._rules.board.model.layer_of[variable].value_name(value)


class StateCases(TiedCases):
    def _topics(self, state: State) -> Iterator[Topic]:
        for variable in self._off_values:
            if state.placed[variable] == OPEN:
                yield Topic(variable, (self._cell(variable),), partial(self._of_state, state, variable))

    def _of_state(self, state: State, variable: int) -> Iterator[Listing]:
        cell = self._cell(variable)
        if self._passages.of(state.placed, cell) & MISSED and not self._is_in_the_open(state, cell):
            both = self._marks([variable], [variable]), self._marks([variable], [])
            shapes = [Shape("be", self._being(variable, marks[variable]), marks) for marks in both]
            subject = self._links.point(cell, PATTERN)
            yield Listing(subject, shapes, self._tied([variable]), again=subject)


class CountCases(TiedCases):
    """The ways to choose which of a count's cells the loop misses."""

    @cached_property
    def _tied_counts(self) -> list[Demand]:
        demands = self._rules.demands if self._off_values else ()
        counts = {demand: counted_values(demand.whole) for demand in demands}
        return [demand for demand, read in counts.items() if read and read.keys() <= self._off_values.keys()]

    def _topics(self, state: State) -> Iterator[Topic]:
        for demand in self._tied_counts:
            if free := [variable for variable in demand.whole.variables if state.placed[variable] == OPEN]:
                yield Topic(demand, map(self._cell, free), partial(self._of_states, state, demand))
        for ask in self._visits.asks:
            if isinstance(ask, CellCount) and ask.counted in (VISITED, MISSED):
                yield Topic(ask, ask.cells, partial(self._of_passages, state, ask))

    def _choices(self, free: Sequence[int], holds: Callable[[Sequence[int]], bool]) -> list[tuple[int, ...]]:
        """The sets to miss, unless there are many. A count cares only how large a set is."""
        sizes = [size for size in range(len(free) + 1) if holds(free[:size])]
        if not free or sum(comb(len(free), size) for size in sizes) > _MOST_SIFTED:
            return []
        return [chosen for size in sizes for chosen in combinations(free, size)]

    def _listing(self, subject: Place, shapes: list[Shape], grounds: Grounds) -> Iterator[Listing]:
        """A shape's `cells` are those that it misses. Those that miss two partners are dropped at a glance."""
        barred: dict[Ask, list[Shape]] = {}
        for shape in shapes:
            asks = (ask for cell in shape.cells for ask in self._visits.asks_at[cell] if isinstance(ask, Partners))
            if partners := next((ask for ask in asks if {*ask.cells} <= {*shape.cells}), None):
                barred.setdefault(partners, []).append(shape)
        by_saying: dict[Words, list[Ask]] = {}
        for ask in barred:
            by_saying.setdefault(ask.saying(), []).append(ask)
        limits = [
            Limit(Phrase(saying), Grounds.of(ask.grounds for ask in asks), [s for ask in asks for s in barred[ask]])
            for saying, asks in by_saying.items()
        ]
        if 0 < len(shapes) - sum(map(len, barred.values())) <= MOST_CASES:
            yield Listing(subject, shapes, grounds, limits, again=subject)

    def _of_states(self, state: State, demand: Demand) -> Iterator[Listing]:
        variables, counted = demand.whole.variables, counted_values(demand.whole)
        free = [variable for variable in variables if state.placed[variable] == OPEN]
        if not free or len({counted[variable] >> self._off_values[variable] & 1 for variable in free}) > 1:
            return

        def holds(missed: Sequence[int]) -> bool:
            marks = self._marks(free, missed)
            return bool(demand.whole.truth({each: 1 << marks.get(each, state.placed[each]) for each in variables}))

        shapes = []
        for missed in self._choices(free, holds):
            cells = tuple(map(self._cell, missed))
            being = self._being(free[0], self._off_values[free[0]], len(cells))
            named = self._links.grid.at(cells, PATTERN).name if cells else "nothing more"
            shapes.append(Shape("have", f"{named} {being}", self._marks(free, missed), cells))
        marks = settled(state, variables)
        subject = self._rules.names.subject(demand.subject)
        subject = Place(subject.name, subject.role, subject.cells, tuple(map(variable_of, marks)))
        yield from self._listing(subject, shapes, demand.grounds + Grounds(marks) + self._tied(free))

    def _of_passages(self, state: State, ask: Ask) -> Iterator[Listing]:
        masks, first = ask.masks(state.placed), self._passages.first
        free = [cell for cell in ask.cells if masks[first + cell] & MISSED and masks[first + cell] & VISITED]

        def holds(missed: Sequence[int]) -> bool:
            chosen = {first + cell: MISSED if cell in missed else VISITED for cell in free}
            return bool(ask.test.truth(masks | chosen))

        choices = self._choices(free, holds)
        if not choices or not all(choices):
            return
        grid = self._links.grid
        shapes = [Shape("leave out", grid.at(cells, PATTERN).name, self._crosses(cells), cells) for cells in choices]
        known = {variable: mask if mask == MISSED else mask | VISITED for variable, mask in masks.items()}
        grounds, subject = ask.cite(state.placed, known), ask.subject()
        subject = Place(subject.name, subject.role, subject.cells, tuple(map(variable_of, grounds.premises)))
        yield from self._listing(subject, shapes, grounds)
