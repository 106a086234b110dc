"""A number that gives the total length of the loop's straight lines from its cell. It sees along links."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property, partial
from itertools import product, takewhile
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTION_NAMES, DIRECTION_SIDES, opposite
from deduce.engine.argument import Grounds
from deduce.engine.english import MOST_CASES, count, listing
from deduce.engine.facts import Fact, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Technique
from deduce.engine.words import CLUE, Phrase, Place, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.loop.cases import Listing
from deduce.mechanics.loop.shapes import Limit
from deduce.mechanics.loop.shapes import Shape as LoopShape
from deduce.mechanics.loop.sketch import Fault
from deduce.mechanics.written.loops.passages import Passages
from deduce.mechanics.written.loops.visits import Visits
from deduce.mechanics.written.shape import Shape
from deduce.reasoning.citing import settled
from deduce.reasoning.indexes import by_each
from deduce.reasoning.sight import Ray, SightClue, WrongSight
from deduce.reasoning.terms.comparisons import Compare
from deduce.reasoning.terms.tests import Is
from deduce.reasoning.terms.values import Run, Total


class _Split(NamedTuple):
    """The two links by which the loop leaves the clue, and how far it runs along each ray."""

    lines: tuple[int, ...]
    lengths: tuple[int, ...]
    shape: LoopShape

    def fits(self, values: Sequence[int]) -> bool:
        return all(values[edge] in (OPEN, value) for edge, value in self.shape.marks.items())


class ArmClue(SightClue):
    verb = "run"

    def __init__(self, passages: Passages, demand: Demand, place: Place, rays: Sequence[Ray], value: int) -> None:
        super().__init__(rays, value, clear=1 << LINE, opaque=1 << EMPTY, noun="step", grounds=demand.grounds)
        self.demand = demand
        self.cell = demand.subject.cells[0]
        self._passages = passages
        self._place = place

    def subject(self) -> Place:
        return self._place

    def result(self, shown: Sequence[Fact]) -> Words:
        return self._passages.links.stating(shown, [self.cell])

    def miscount(self, values: Sequence[int]) -> tuple[str, list[int]] | None:
        """If the marks give it too much or too little: which, and the marks."""
        drawn: list[int] = []
        crosses: list[int] = []
        room = 0
        for ray in self.near:
            drawn += takewhile(lambda edge: values[edge] == LINE, ray)
            length = next((index for index, edge in enumerate(ray) if values[edge] == EMPTY), len(ray))
            crosses += ray[length:][:1]
            room += length
        if len(drawn) > self.total:
            return f"arms of {count(len(drawn))} or more", drawn
        return (f"room for only {count(room)}", crosses) if room < self.total else None

    @cached_property
    def splits(self) -> list[_Split]:
        links, edges, found = self._passages.links, self._passages.edges[self.cell], []
        for tile in self._passages.tiles([OPEN] * self._passages.first, self.cell):
            reaches = (range(1, len(ray) + 1) if ray[0] in tile.lines else (0,) for ray in self.near)
            for lengths in (each for each in product(*reaches) if sum(each) == self.total):
                marks = {edge: LINE if edge in tile.lines else EMPTY for edge in edges}
                for ray, length in zip(self.near, lengths, strict=True):
                    marks |= dict.fromkeys(ray[:length], LINE) | dict.fromkeys(ray[length:][:1], EMPTY)
                others = [edge for edge in tile.lines if all(edge != ray[0] for ray in self.near)]
                name = listing(filter(None, [self.lengths_phrase(lengths), links.ways(self.cell, others)]))
                found.append(_Split(tile.lines, lengths, LoopShape("run", name or "nowhere", marks)))
        return found

    def _outline(self, alike: Sequence[_Split]) -> LoopShape:
        """What the splits that leave by the same two links share."""
        first = alike[0].shape
        if len(alike) == 1:
            return first
        marks = {
            edge: value
            for edge, value in first.marks.items()
            if all(split.shape.marks.get(edge) == value for split in alike)
        }
        least = (min(split.lengths[way] for split in alike) for way in self.ways)
        return LoopShape("run", f"at least {self.lengths_phrase(least)}", marks)

    def listings(self, state: State, others: "Arms") -> Iterator[Listing]:
        values = state.placed
        marks = settled(state, dict.fromkeys([*self._passages.edges[self.cell], *self.watched]))
        fitting = [split for split in self.splits if split.fits(values)]
        if not any(values[edge] == OPEN for split in fitting for edge in split.shape.marks):
            return
        limits = [*self._limits(fitting, others)]
        barred = [split.shape for split in fitting if any(split.shape in limit.ruled_out for limit in limits)]
        by_lines: dict[tuple[int, ...], list[_Split]] = {}
        for split in fitting:
            if split.shape not in barred:
                by_lines.setdefault(split.lines, []).append(split)
        subject = Place(self._place.name, CLUE, self._place.cells, tuple(map(variable_of, marks)))
        grounds = self.grounds + Grounds(marks, rules=[self._passages.course.rule_at[self.cell]])
        if len(by_lines) < len(fitting) - len(barred):
            yield Listing(subject, [*map(self._outline, by_lines.values()), *barred], grounds, limits)
        if len(fitting) - len(barred) <= MOST_CASES:
            yield Listing(subject, [split.shape for split in fitting], grounds, limits)

    def _limits(self, fitting: Sequence[_Split], others: "Arms") -> Iterator[Limit]:
        """A smaller number can't be on a longer line, if it counts both ways along that."""
        links = self._passages.links
        for way, ray in enumerate(self.near):
            cell, heading = self.cell, links.direction(self.cell, ray[0])
            for distance, edge in enumerate(ray, 1):
                cell = links.across(edge, cell)
                other = others.clue_at.get(cell)
                along = {links.toward[cell].get(heading), links.toward[cell][opposite(heading)]}
                if other and other.counts_along(along) and (long := self._past(fitting, way, distance, other.total)):
                    words = Phrase(other.subject(), f"can't be on a straight line longer than {count(other.total)}")
                    yield Limit(words, other.grounds, long)

    def counts_along(self, edges: Collection[int | None]) -> bool:
        own = self._passages.edges[self.cell]
        return all(any(ray[0] == edge for ray in self.near) for edge in edges if edge in own) and self.is_whole

    @cached_property
    def is_whole(self) -> bool:
        """Whether each of its rays goes on as far as a line could."""
        links = self._passages.links
        for ray in self.rays:
            heading = links.direction(self.cell, ray.variables[0])
            last = links.grid.ray(self.cell, heading)[len(ray.variables) - 1]
            if links.toward[last].get(heading) in self._passages.edges[last]:
                return False
        return True

    def _past(self, fitting: Sequence[_Split], way: int, distance: int, most: int) -> list[LoopShape]:
        """Those that get so far along a ray, on a straight line that is longer than `most`."""
        links = self._passages.links
        headings = [links.direction(self.cell, ray[0]) for ray in self.near]
        in_line = [other for other in self.ways if headings[other] in (headings[way], opposite(headings[way]))]
        reaching = (split for split in fitting if split.lengths[way] >= distance)
        return [split.shape for split in reaching if sum(split.lengths[other] for other in in_line) > most]


class Arms(Shape):
    @cached_property
    def clues(self) -> list[ArmClue]:
        if not self.rules.statement.uses("arm") or not self.rules.shape(Visits).loop:
            return []
        return [clue for demand in self.rules.demands if (clue := self._clue_of(demand))]

    @cached_property
    def clue_at(self) -> dict[int, ArmClue]:
        return {clue.cell: clue for clue in self.clues}

    def _clue_of(self, demand: Demand) -> ArmClue | None:
        test = demand.whole
        if not isinstance(test, Compare) or test.op != "==" or demand.rule.each.form not in ("cell", "arrow"):
            return None
        cell = demand.subject.cells[0]
        amount, number = (test.left, test.right) if test.left.variables else (test.right, test.left)
        if number.variables or not isinstance(amount, Total) or amount.taken or amount.constant:
            return None
        rays = [ray for run in amount.added if isinstance(run, Run) and (ray := self._ray_of(cell, run))]
        value = number.range({}).least
        if value < 0 or not rays or len({ray.direction for ray in rays}) < len(amount.added):
            return None
        return ArmClue(self.rules.shape(Visits).passages, demand, self.rules.names.subject(demand.subject), rays, value)

    def _ray_of(self, cell: int, run: Run) -> Ray | None:
        """If it counts the lines that lead straight on from the cell."""
        links = self.rules.layers.links
        edges = [test.variable for test in run.tests if isinstance(test, Is) and test.mask == 1 << LINE]
        if not edges or len(edges) < len(run.tests) or edges[0] not in links.edges_at(cell):
            return None
        heading = links.direction(cell, edges[0])
        if edges != links.straight_on(cell, heading, len(edges)):
            return None
        return Ray(edges, DIRECTION_NAMES[heading], DIRECTION_SIDES[heading])

    @cached_property
    def _clues_on(self) -> dict[int, list[ArmClue]]:
        return by_each(self.clues, lambda clue: clue.watched)

    def reads(self, edge: int) -> list[int]:
        """All that `spoils` looks at."""
        return [each for clue in self._clues_on.get(edge, ()) for each in clue.watched]

    def spoils(self, values: Sequence[int], edge: int) -> Callable[[], Fault] | None:
        for clue in self._clues_on.get(edge, ()):
            if miscount := clue.miscount(values):
                lack, marks = miscount
                return partial(Fault, Phrase("leave", clue.subject(), f"with {lack}"), marks, clue.grounds)
        return None

    def covered(self) -> Collection[Demand]:
        return [clue.demand for clue in self.clues]

    def clash_detectors(self) -> list[Technique]:
        return [WrongSight(self.clues)] if self.clues else []
