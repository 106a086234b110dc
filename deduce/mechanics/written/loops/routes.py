"""The few routes that the loop's one visit to an area can take, as cases."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from deduce.board.edges import EMPTY, LINE
from deduce.engine.argument import Grounds
from deduce.engine.english import MOST_CASES, listing
from deduce.engine.facts import variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.ways import Way, Ways
from deduce.engine.words import PATTERN, Clause, Place
from deduce.mechanics.loop.cases import Listing
from deduce.mechanics.loop.shapes import Limit, Shape
from deduce.mechanics.written.loops.cases import Topic, WrittenCases
from deduce.mechanics.written.loops.crossings import Area
from deduce.mechanics.written.loops.passages import MISSED, VISITED
from deduce.reasoning.citing import settled

# An area with more open paths than this is too roomy for a reader to see that just a few will do.
_MOST_PATHS = 150
_MOST_SIFTED = 20


class RouteCases(WrittenCases):
    def _topics(self, state: State) -> Iterator[Topic]:
        for area in self._single.areas:
            if 0 not in area.times and any(state.placed[edge] == OPEN for edge in self._single.inner[area]):
                yield Topic(area, area.cells, partial(self._of_area, state, area))

    def ways(self, state: State) -> Iterator[Ways]:
        """Each rung lists the same routes, so only the first offers them."""
        for topic in self._topics(state) if not self._most_forced else ():
            for listed in topic.listings():
                barred = [shape for limit in listed.limits for shape in limit.ruled_out]
                routes = [shape for shape in listed.shapes if shape not in barred]
                ways = [Way(route.place().supposed, Clause("the loop", route.verb, route.name)) for route in routes]
                grounds = [listed.grounds, *(limit.grounds for limit in listed.limits)]
                if len(ways) > 1:
                    preamble = [limit.words for limit in listed.limits]
                    yield Ways(listed.subject, ways, partial(Grounds.of, grounds), preamble)

    def _paths(self, values: Sequence[int], area: Area) -> list[list[int]]:
        """Those from a cell with a way out, each with every line that meets it on the way. Empty if there are many."""
        links = self._links
        paths = [[cell] for cell in sorted(area.cells) if self._gates(values, area, cell)]
        for path in paths:
            if len(paths) > _MOST_PATHS:
                return []
            onward = [(edge, to) for edge, to in links.around[path[-1]] if to in area.cells and to not in path]
            drawn = [to for edge, to in onward if values[edge] == LINE]
            paths += [[*path, to] for to in drawn or [to for edge, to in onward if values[edge] == OPEN]]
        return [path for path in paths if path[0] <= path[-1]]

    def _gates(self, values: Sequence[int], area: Area, cell: int) -> list[int]:
        return [edge for edge, to in self._links.around[cell] if to not in area.cells and values[edge] != EMPTY]

    def _shape(self, values: Sequence[int], area: Area, path: list[int]) -> Shape | None:
        """None if the marks or the area's own counts rule it out."""
        links, ends = self._links, (path[0], path[-1])
        for end in ends:
            gates = self._gates(values, area, end)
            if not sum(values[gate] == LINE for gate in gates) <= ends.count(end) <= len(gates):
                return None
        steps = {frozenset(pair) for pair in pairwise(path)}
        marks = {edge: LINE if frozenset(links.ends[edge]) in steps else EMPTY for edge in self._single.inner[area]}
        marks |= {edge: EMPTY for edge in area.rim if not any(end in ends for end in links.ends[edge])}
        if any(values[edge] not in (OPEN, value) for edge, value in marks.items()):
            return None
        masks = {self._passages.first + cell: VISITED if cell in path else MISSED for cell in area.cells}
        if any(ask.test.truth(masks) is False for ask in self._single.counts[area]):
            return None
        start, finish = map(links.spot, ends)
        if len(path) == 1:
            return Shape("take", f"just {start}", marks, tuple(path))
        return Shape("run", f"from {start} to {finish}", marks, tuple(path))

    def _told_apart(self, route: Shape, routes: Sequence[Shape]) -> Shape:
        """One that has the same ends as another is named by a cell too, or else by a line."""
        others = [other for other in routes if other.name == route.name and other is not route]
        if not others:
            return route
        spot, theirs = self._links.spot, [set(other.cells) for other in others]
        own_lines = (e for e, v in route.marks.items() if v == LINE and all(other.marks[e] != LINE for other in others))
        details = [
            *(f"by way of {spot(cell)}" for cell in sorted(set(route.cells).difference(*theirs))),
            *(f"without {spot(cell)}" for cell in sorted(set.intersection(*theirs).difference(route.cells))),
            *(f"along {self._links.named_briefly([edge])}" for edge in own_lines),
            "as drawn",
        ]
        return route._replace(name=f"{route.name} {details[0]}")

    def _of_area(self, state: State, area: Area) -> Iterator[Listing]:
        values = state.placed
        shapes = [shape for path in self._paths(values, area) if (shape := self._shape(values, area, path))]
        if not 0 < len(shapes) <= _MOST_SIFTED:
            return
        shapes = [self._told_apart(shape, shapes) for shape in shapes]
        limits, left = [], shapes
        for cell in sorted(area.cells):
            missing = [shape for shape in shapes if cell not in shape.cells]
            if missing and (stop := self._visits.stop(values, cell)):
                limits.append(Limit(Clause("the loop", "must visit", stop.place), stop.grounds, missing))
                left = [shape for shape in left if cell in shape.cells]
        if len(left) > MOST_CASES:
            return
        marks, counts = settled(state, [*area.rim, *self._single.inner[area]]), self._single.counts[area]
        grounds = Grounds.of([area.grounds, Grounds(marks, rules=[self._course.rule]), *(a.grounds for a in counts)])
        name = f"the loop's one visit to {area.place.name}"
        aside = f"to suit {listing(ask.subject().name for ask in counts)}" if counts else ""
        subject = Place(name, PATTERN, area.place.cells, tuple(map(variable_of, marks)), aside=aside)
        yield Listing(subject, shapes, grounds, limits, again="the visit", noun="route")
