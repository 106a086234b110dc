"""Cases for written rules: the few ways through one cell, or to meet one count. The loop's sketches weigh them."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import combinations
from math import comb
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTIONS
from deduce.engine.argument import Grounds
from deduce.engine.english import MOST_CASES
from deduce.engine.facts import variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import PATTERN, Clause, Phrase, Place, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.loop.barren import Barren
from deduce.mechanics.loop.cases import Listing, ShapeCases
from deduce.mechanics.loop.shapes import Limit, Shape
from deduce.mechanics.loop.sketch import Fault, Sketch
from deduce.mechanics.written.loops.arms import Arms
from deduce.mechanics.written.loops.asks import Ask, CellCount, Partners, duty
from deduce.mechanics.written.loops.crossings import Crossings
from deduce.mechanics.written.loops.one_visit import SingleVisits
from deduce.mechanics.written.loops.passages import MISSED, VISITED
from deduce.mechanics.written.loops.visits import Visits, counted_values
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.reasoning.cases import weigh
from deduce.reasoning.citing import settled
from deduce.reasoning.indexes import by_each

# More ways to choose than this are not worth sifting for the few that keep their cells apart.
_MOST_SIFTED = 40
_MOST_READ = 40


class Topic(NamedTuple):
    """A cell, clue or area, known by its `key`, and the ways to list its cases, the simplest first."""

    key: object
    cells: Iterable[int]
    listings: Callable[[], Iterable[Listing]]


class WrittenCases(ShapeCases):
    """A sketch is spoilt by any written rule about the loop."""

    is_for_trials = False

    def __init__(self, rules: WrittenRules, follows: int = 0) -> None:
        self._rules = rules
        self._visits = rules.shape(Visits)
        self._passages = self._visits.passages
        self._links = self._passages.links
        self._single = SingleVisits(rules)
        self._shapes: list[Crossings | Arms] = [rules.shape(Crossings), rules.shape(Arms)]
        self._others: list[Crossings | Arms | SingleVisits] = [*self._shapes, self._single]
        self._barren = Barren(self._links, self._reads_at)
        super().__init__(self._passages.course, follows)

    @cached_property
    def _asks_on(self) -> dict[int, list[Ask]]:
        return by_each([*self._visits.asks, *self._other_asks()], lambda ask: ask.watched)

    def _other_asks(self) -> Iterator[Ask]:
        """For the rules about links that have no shape of their own."""
        asked = {(ask.demand.subject, ask.demand.part) for ask in self._visits.asks}
        for demand in self._rules.uncovered:
            read = demand.whole.variables
            is_new = (demand.subject, demand.part) not in asked
            if is_new and len(read) <= _MOST_READ and all(variable in self._links.ends for variable in read):
                yield Ask(self._rules, self._passages, demand, demand.whole, demand.grounds)

    @abstractmethod
    def _topics(self, state: State) -> Iterator[Topic]: ...

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        far = self._course.ends(state).far
        for topic in self._topics(state):
            if not self._barren.has(topic.key, state.placed, far):
                yield from self._weigh(state, topic)

    def _weigh(self, state: State, topic: Topic) -> Sequence[Finding]:
        sketches: list[Sketch] = []
        for listing in topic.listings():
            sketcher = self._sketcher(listing)
            cases = sketcher(state)
            if any(True for _ in cases.deductions()):
                return weigh(state, sketcher)
            sketches += cases.cases
        # A round of single visits can be closed from afar.
        if not self._single.areas:
            self._barren.add(topic.key, topic.cells, sketches, state.placed, self._course.ends(state).far)
        return ()

    def _reads_at(self, cell: int) -> set[int]:
        """What a sketch may look at when it draws at a cell."""
        edges, asks_at = self._passages.edges, self._visits.asks_at
        near = (cell, *(other for _, other in self._links.around[cell]))
        drawn = [*edges[cell], *(variable for ask in asks_at[cell] for variable in ask.marked)]
        asks = {ask for each in near for ask in asks_at[each]}
        asks.update(ask for variable in drawn for ask in self._asks_on.get(variable, ()))
        read = {edge for each in near for edge in edges[each]}
        read.update(variable for ask in asks for variable in ask.watched)
        return read.union(*(shape.reads(edge) for shape in self._shapes for edge in edges[cell]))

    def _spoils(self, state: State, values: list[int], edge: int) -> Callable[[], Fault] | None:
        for ask in self._asks_on.get(edge, ()):
            if ask.is_broken(values):
                return partial(self._fault, ask, values)
        return next(filter(None, (other.spoils(values, edge) for other in self._others)), None)

    def _fault(self, ask: Ask, values: Sequence[int]) -> Fault:
        known = ask.fewest(ask.masks(values), {})
        cited = ask.cite(values, known)
        grounds = Grounds((), cited.clues, cited.rules)
        return Fault(ask.spoiling(values, known), [*map(variable_of, cited.premises)], grounds)

    def _is_in_the_open(self, state: State, cell: int) -> bool:
        """Whether it and its neighbours have all four ways open, so that nothing drawn there would force a line."""
        near = (cell, *(other for _, other in self._links.around[cell]))
        return all(len(self._links.sorted_at(state, each)[1]) == len(DIRECTIONS) for each in near)

    def _crosses(self, cells: Iterable[int]) -> dict[int, int]:
        return {edge: EMPTY for cell in cells for edge in self._passages.edges[cell]}


class CellCases(WrittenCases):
    """The ways through a cell, or past it."""

    def _topics(self, state: State) -> Iterator[Topic]:
        for cell in self._links.nodes:
            if any(state.placed[edge] == OPEN for edge in self._passages.edges[cell]):
                yield Topic(cell, (cell,), partial(self._of_cell, state, cell))

    def _of_cell(self, state: State, cell: int) -> Iterator[Listing]:
        links, passages = self._links, self._passages
        edges, tiles = passages.edges[cell], passages.tiles(state.placed, cell)
        marks = settled(state, edges)
        grounds, limits = Grounds(marks, rules=[self._course.rule_at[cell]]), []
        bounds = self._visits.bounds(state.placed, cell)
        may_miss = passages.of(state.placed, cell) & MISSED and all(bound.kept & MISSED for bound in bounds)
        shapes = []
        for tile in tiles:
            drawn = {edge: LINE if edge in tile.lines else EMPTY for edge in edges}
            new = [edge for edge in tile.lines if state.placed[edge] == OPEN]
            going = Shape("carry the loop" if may_miss else "go", links.ways(cell, new), drawn)
            shapes.append(going if new else Shape("be", "off the loop", drawn))
        for bound in bounds:
            barred = [shape for shape, tile in zip(shapes, tiles, strict=True) if not tile.passage & bound.kept]
            limits.append(Limit(duty(bound.kept, bound.place), bound.grounds, barred))
        left = sum(all(shape not in limit.ruled_out for limit in limits) for shape in shapes)
        if not 0 < left <= MOST_CASES or (left == MOST_CASES and self._is_in_the_open(state, cell)):
            return
        subject = Place(links.spot(cell), PATTERN, (cell,), tuple(map(variable_of, marks)))
        if may_miss:
            two = Clause(subject, "have", "only two ways out") if len(shapes) == 2 else None
            yield Listing(subject, shapes, grounds, limits, again=subject, opening=two, is_plain=True)
        else:
            yield Listing(
                subject.called(f"the loop at {subject.name}"), shapes, grounds, limits, again="the loop", is_plain=True
            )


class TiedCases(WrittenCases):
    """Cases for the states that take a cell off the loop: a single cell's two, or the ways to place a count's."""

    @cached_property
    def _off_values(self) -> dict[int, int]:
        """For each variable of two values, of which just one goes with being missed: that value."""
        visits, found = self._visits, {}
        for variable in visits.ties:
            off, on = visits.values_when(variable, MISSED), visits.values_when(variable, VISITED)
            if off.bit_count() == on.bit_count() == 1 and off ^ on == self._passages.domains[variable]:
                found[variable] = off.bit_length() - 1
        return found

    def _cell(self, variable: int) -> int:
        return self._visits.ties[variable][0].cells[0]

    def _tied(self, variables: Iterable[int]) -> Grounds:
        return Grounds.of(tie.grounds for variable in variables for tie in self._visits.ties[variable])

    def _marks(self, variables: Sequence[int], missed: Sequence[int]) -> dict[int, int]:
        """Of these cells, some are off the loop and the others on it."""
        marks = self._crosses(map(self._cell, missed))
        for variable in variables:
            marks[variable] = self._visits.values_when(variable, MISSED if variable in missed else VISITED)
            marks[variable] = marks[variable].bit_length() - 1
        return marks

    def _being(self, variable: int, value: int, cells: int = 1) -> str:
        layer = self._rules.board.model.layer_of[variable]
        is_state = bool(self._rules.statement.states) and layer is self._rules.layers.states
        return self._rules.layers.states.nouns[value].being(cells) if is_state else layer.value_name(value)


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
        return [each for each in demands if (read := counted_values(each.whole)) and read.keys() <= {*self._off_values}]

    def _topics(self, state: State) -> Iterator[Topic]:
        for demand in self._tied_counts:
            yield Topic(demand, map(self._cell, demand.whole.variables), partial(self._of_states, state, demand))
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


class ArmCases(WrittenCases):
    def _topics(self, state: State) -> Iterator[Topic]:
        for clue in self._rules.shape(Arms).clues:
            yield Topic(clue, (clue.cell,), partial(clue.listings, state, self._rules.shape(Arms)))
