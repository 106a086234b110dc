"""List the few shapes of one clue, drop those that go wrong at a glance, and keep what the rest share."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.core.facts import Fact, has, value_of, variable_of
from deduce.core.state import OPEN, State
from deduce.core.technique import Argument, Finding, Technique, Words
from deduce.core.voice import count, sentences
from deduce.mechanics.loop.shapes import Shape, ShapedClue, ShapedClues, settled


class _Fault(NamedTuple):
    """`outcome` follows "the loop would"."""

    outcome: str
    edges: Sequence[int]
    clues: Sequence[str] = ()
    nodes: Sequence[int] = ()


class _Sketch:
    """A shape, lightly drawn in. A loose end with one way on is followed for at most `most_forced` lines."""

    def __init__(self, source: ShapedClues, state: State, shape: Shape, most_forced: int) -> None:
        self.shape = shape
        self.values = state.placed.copy()
        # For each edge that the sketch settles, the edges that settle it.
        self.causes: dict[int, Sequence[int]] = {}
        self._source = source
        self._links = source.course.links
        self._ends = source.course.ends(state)
        self._far: dict[int, int] = {}
        self._closed_at: int | None = None
        self._drawn: list[int] = []
        self._forced_left = most_forced
        for edge, value in shape.marks.items():
            if self.values[edge] == OPEN:
                self._draw(edge, value, ())
        self.fault = next(filter(None, map(self._fault_at, self._drawn)), None)

    def _draw(self, edge: int, value: int, causes: Sequence[int]) -> None:
        self.values[edge], self.causes[edge] = value, causes
        self._drawn.append(edge)
        if value == LINE:
            one, other = self._links.ends[edge]
            first, last = (self._far.get(node, self._ends.far[node]) for node in (one, other))
            self._far[first], self._far[last] = last, first
            if first == other:
                self._closed_at = one

    def _fault_at(self, edge: int) -> _Fault | None:
        links, values = self._links, self.values
        for node in links.ends[edge]:
            edges = links.edges_at(node)
            lines, open_edges = [e for e in edges if values[e] == LINE], [e for e in edges if values[e] == OPEN]
            if len(lines) > 2:
                return _Fault(f"branch at {links.spot(node)}", lines[:3], (), [node])
            if len(lines) == 2:
                for side_turning in open_edges:
                    self._draw(side_turning, EMPTY, lines)
            elif lines and not open_edges:
                return _Fault(f"come to a dead end at {links.spot(node)}", edges, (), [node])
            elif lines and len(open_edges) == 1 and self._forced_left:
                self._forced_left -= 1
                self._draw(open_edges[0], LINE, [e for e in edges if e != open_edges[0]])
        if self._closed_at is not None:
            strand, self._closed_at = self._source.course.strand_through(values, self._closed_at), None
            if strand.is_closed and (leftover := self._source.course.leftover(values, strand.nodes, strand.edges)):
                outcome = f"close early and leave {leftover.outcome}"
                return _Fault(outcome, [*strand.edges, *leftover.edges], leftover.clues)
        for clue in self._source.clues_at[edge]:
            if not clue.can_fit(values):
                return _Fault(f"leave {clue.name} with {clue.lack(values)}", clue.against(values), [clue.clue])
        return None

    def trace(self, edges: Iterable[int]) -> tuple[list[int], list[int]]:
        """All the edges that these rest on, and the forced lines among them."""
        found = list(dict.fromkeys(edges))
        for edge in found:
            found += [cause for cause in self.causes.get(edge, ()) if cause not in found]
        return found, [
            edge for edge in self._drawn if edge in found and self.causes[edge] and self.values[edge] == LINE
        ]


class Cases(Technique):
    def __init__(self, source: ShapedClues, follows: int = 0) -> None:
        self._source = source
        self._links = source.course.links
        self._most_forced = follows

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        placed = state.placed
        for clue in self._source.clues:
            if all(placed[edge] != OPEN for edge in clue.core):
                continue
            sketches = [_Sketch(self._source, state, shape, self._most_forced) for shape in clue.fitting(placed)]
            sound = [sketch for sketch in sketches if not sketch.fault]
            shared = [e for s in sound[:1] for e in s.causes if all(other.values[e] == s.values[e] for other in sound)]
            own = [edge for edge in shared if all(edge in sketch.shape.marks for sketch in sound)]
            if shared or not sound:
                facts = [has(edge, sound[0].values[edge]) for edge in own or shared]
                yield Finding(facts, partial(self._argue, clue))

    def _argue(self, clue: ShapedClue, state: State, wanted: Sequence[Fact]) -> Argument:
        links, targets = self._links, [variable_of(fact) for fact in wanted]
        edges, clues, nodes = clue.against(state.placed), [clue.clue], list[int]()
        failing: dict[str, list[str]] = {}
        passing: list[tuple[str, list[int]]] = []
        shapes = clue.fitting(state.placed)
        for shape in shapes:
            sketch = _Sketch(self._source, state, shape, self._most_forced)
            agrees = wanted and all(shape.marks.get(variable_of(fact)) == value_of(fact) for fact in wanted)
            fault = None if agrees else sketch.fault
            used, forced = sketch.trace(fault.edges if fault else targets)
            edges += used
            if fault:
                clues += fault.clues
                nodes += fault.nodes
                onward = f"have to take {links.named(forced)}, and " if forced else ""
                failing.setdefault(f"the loop would {onward}{fault.outcome}", []).append(shape.name)
            else:
                passing.append((shape.name, forced))

        def words(shown: Sequence[Fact]) -> Words:
            lines = [f"{clue.name} ~has {count(len(shapes))} {'shapes' if len(shapes) > 1 else 'shape'} left"]
            lines += [f"if it {', or '.join(names)}, {outcome}" for outcome, names in failing.items()]
            lines += [f"if it {name}, the loop would have to take {links.named(on)}" for name, on in passing if on]
            if len(passing) > 1:
                rest = "either way" if len(passing) == 2 else f"in all {count(len(passing))}"
                if failing:
                    rest = f"in {'both of the' if len(passing) == 2 else f'all {count(len(passing))}'} others"
                lines.append(f"{rest}, {links.results(shown, [clue.cell])}")
            elif passing:
                lines.append(f"so {links.results(shown, [clue.cell])}")
            return Words(sentences(*lines))

        cells = [*links.cells_at(nodes), *(cell for edge in (*edges, *clue.edges) for cell in links.cells(edge))]
        return Argument(words, settled(state, edges), clues, nodes=cells)
