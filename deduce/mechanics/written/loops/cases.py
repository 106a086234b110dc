"""Cases for written rules: the few ways through one cell, or to share a number. The loop's sketches weigh them."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTIONS
from deduce.engine.argument import Grounds
from deduce.engine.english import MOST_CASES
from deduce.engine.facts import variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import PATTERN, Clause, Place
from deduce.mechanics.loop.cases import Listing, ShapeCases
from deduce.mechanics.loop.remembered import Remembered
from deduce.mechanics.loop.shapes import Limit, Shape
from deduce.mechanics.loop.sketch import Fault, Sketch
from deduce.mechanics.written.loops.arms import Arms
from deduce.mechanics.written.loops.asks import Ask, duty
from deduce.mechanics.written.loops.crossings import Crossings
from deduce.mechanics.written.loops.one_visit import SingleVisits
from deduce.mechanics.written.loops.passages import MISSED
from deduce.mechanics.written.loops.visits import Visits
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.reasoning.cases import weigh
from deduce.reasoning.citing import settled
from deduce.reasoning.indexes import by_each

# A rule that reads more links than this is not checked in a sketch.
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
        self._remembered = Remembered(self._passages.course, self._reads_at)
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
        standing = self._remembered.standing(state)
        for topic in self._topics(state):
            weighed = standing.get(topic.key)
            yield from self._weigh(state, topic) if weighed is None else weighed.findings

    def _weigh(self, state: State, topic: Topic) -> Sequence[Finding]:
        sketches: list[Sketch] = []
        findings: list[Finding] = []
        for listing in topic.listings():
            sketcher = self._sketcher(listing)
            cases = sketcher(state)
            sketches += cases.cases
            if any(True for _ in cases.deductions()):
                findings = weigh(state, sketcher, cases)
                break
        # A round of single visits can be closed from afar.
        if not self._single.areas and state.supposed_from is None:
            self._remembered.add(topic.key, topic.cells, sketches, findings)
        return findings

    def _reads_at(self, cell: int) -> set[int]:
        """What a sketch may look at when it draws at a cell, or asks about it."""
        edges, asks_at = self._passages.edges, self._visits.asks_at
        near = (cell, *(other for _, other in self._links.around[cell]))
        drawn = [*edges[cell], *(variable for ask in asks_at[cell] for variable in ask.marked)]
        asks = set(asks_at[cell])
        asks.update(ask for variable in drawn for ask in self._asks_on.get(variable, ()))
        read = {edge for each in near for edge in edges[each]}
        read.update(variable for ask in asks for variable in ask.watched)
        return read.union(*(shape.reads(edge) for shape in self._shapes for edge in edges[cell]))

    def _spoils(self, state: State, values: list[int], edge: int) -> Callable[[], Fault] | None:
        for ask in self._asks_on.get(edge, ()):
            if ask.is_broken(values):
                return partial(self._fault, ask, values)
        for other in self._others:
            if fault := other.spoils(values, edge):
                return fault
        return None

    def _fault(self, ask: Ask, values: Sequence[int]) -> Fault:
        known = ask.fewest(ask.masks(values), {})
        cited = ask.cite(values, known)
        grounds = Grounds((), cited.clues, cited.rules)
        return Fault(ask.spoiling(values, known), [*map(variable_of, cited.premises)], grounds)

    def _is_in_the_open(self, state: State, cell: int) -> bool:
        """Whether it and its neighbours have all four ways open, so that nothing drawn there would force a line."""
        near = (cell, *(other for _, other in self._links.around[cell]))
        return all(len(self._links.sorted_at(state, each)[1]) == len(DIRECTIONS) for each in near)


class CellCases(WrittenCases):
    """The ways through a cell, or past it."""

    def _topics(self, state: State) -> Iterator[Topic]:
        for cell in self._links.nodes:
            if OPEN in map(state.placed.__getitem__, self._passages.edges[cell]):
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


class ArmCases(WrittenCases):
    def _topics(self, state: State) -> Iterator[Topic]:
        for clue in self._rules.shape(Arms).clues:
            yield Topic(clue, (clue.cell,), partial(clue.listings, state, self._rules.shape(Arms)))
