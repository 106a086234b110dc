"""List the few shapes of one clue, drop those that go wrong at a glance, and keep what the rest share."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.engine.english import count, sentences
from deduce.engine.facts import Fact, has, value_of, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.loop.shapes import Shape, ShapedClue, ShapedClues, settled
from deduce.mechanics.loop.sketch import Fault, Sketch, Trace
from deduce.mechanics.loop.strands import Course

# Premises, clues and cells.
Citations = tuple[list[Fact], list[str], list[int]]

_MOST_LISTED = 2
_VERBS = ("take ", "leave out ", "run up and down with ", "run left and right with ", "run ", "go ")


def _either(names: Sequence[str]) -> str:
    """Shapes with the same verb say it once."""
    verb = next((verb for verb in _VERBS if all(name.startswith(verb) for name in names)), "")
    joint = ", or " if any(" and " in name for name in names) else " or "
    return verb + joint.join(name.removeprefix(verb) for name in names)


class Listing(NamedTuple):
    """All the shapes that a clue has left. `cite` shows that there is no other."""

    name: str
    cell: int
    shapes: Sequence[Shape]
    cite: Callable[[State], Citations]


class Cases(Technique):
    """`follows` is how many forced lines a glance may take in."""

    def __init__(self, course: Course, follows: int) -> None:
        self._course = course
        self._most_forced = follows

    @abstractmethod
    def _listings(self, state: State) -> Iterator[Iterable[Listing]]:
        """For each clue, the ways to list its shapes, the simplest first."""

    @abstractmethod
    def _spoils(self, state: State, values: list[int], edge: int) -> Callable[[], Fault] | None: ...

    def units(self) -> Sequence[None]:
        return [None]

    def _sketches(self, state: State, listing: Listing) -> list[Sketch]:
        return [Sketch(self._course, self._spoils, state, shape, self._most_forced) for shape in listing.shapes]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for listings in self._listings(state):
            for listing in listings:
                sound = [sketch for sketch in self._sketches(state, listing) if not sketch.fault]
                shared = [
                    e for one in sound[:1] for e in one.causes if all(s.values[e] == one.values[e] for s in sound)
                ]
                own = [edge for edge in shared if all(edge in sketch.shape.marks for sketch in sound)]
                if shared or not sound:
                    yield Finding([has(e, sound[0].values[e]) for e in own or shared], partial(self._argue, listing))
                    break

    def _argue(self, listing: Listing, state: State, wanted: Sequence[Fact]) -> OldArgument:
        links, targets = self._course.links, [variable_of(fact) for fact in wanted]
        premises, clues, cells = listing.cite(state)
        edges: list[int] = []
        # The shapes that share each outcome.
        failing: dict[str, list[str]] = {}
        passing: dict[str, list[str]] = {}
        for sketch in self._sketches(state, listing):
            agrees = wanted and all(sketch.shape.marks.get(variable_of(fact)) == value_of(fact) for fact in wanted)
            fault = sketch.fault() if sketch.fault and not agrees else None
            trace = sketch.trace(fault.edges if fault else targets)
            edges, clues = edges + trace.edges, clues + trace.clues
            if fault:
                premises, clues, cells = [*premises, *fault.premises], [*clues, *fault.clues], [*cells, *fault.cells]
            (failing if fault else passing).setdefault(self._outcome(trace, fault), []).append(sketch.shape.name)

        def words(shown: Sequence[Fact]) -> OldWords:
            lines = [f"it ~can't {_either(names)}: {outcome}" for outcome, names in failing.items()]
            lines += [f"it ~can {_either(names)}, and then {then}" for then, names in passing.items() if then]
            cases = sum(map(len, passing.values()))
            every = ("so", "so", "either way,", f"in all {count(cases)} cases,")[min(cases, 3)]
            if failing and [*passing] == [""] and cases > _MOST_LISTED:
                every = f"in each of the {count(cases)} ways left,"
            elif "" in passing:
                lines.append(f"{'otherwise ' * (len(passing) > 1)}it ~must {_either(passing[''])}")
            lines[0] = listing.name + lines[0].removeprefix("it")
            if cases:
                lines.append(f"{every} {links.results(shown, [listing.cell])}")
            return OldWords(sentences(*lines))

        cells = [*cells, *(cell for edge in edges for cell in links.cells(edge))]
        return OldArgument(words, [*premises, *settled(state, edges)], clues, nodes=cells)

    def _outcome(self, trace: Trace, fault: Fault | None) -> str:
        links = self._course.links
        moves = [f"have to avoid closing early at {links.named(trace.closers)}"] * bool(trace.closers)
        moves += [f"{'have to ' * (not moves)}take {links.named(trace.forced)}"] * bool(trace.forced)
        moves += [fault.outcome] if fault else []
        return f"the {links.nouns.loop} would {', and '.join(moves)}" if moves else ""


class ClueCases(Cases):
    def __init__(self, source: ShapedClues, follows: int = 0) -> None:
        super().__init__(source.course, follows)
        self._source = source

    def _listings(self, state: State) -> Iterator[Iterable[Listing]]:
        for clue in self._source.clues:
            if any(state.placed[edge] == OPEN for edge in clue.core):
                yield [Listing(clue.name, clue.cell, clue.fitting(state.placed), partial(self._cite, clue))]

    def _cite(self, clue: ShapedClue, state: State) -> Citations:
        return settled(state, clue.against(state.placed)), [clue.clue], [clue.cell]

    def _spoils(self, state: State, values: list[int], edge: int) -> Callable[[], Fault] | None:
        for clue in self._source.clues_at[edge]:
            if not clue.can_fit(values):
                return partial(self._fault, clue, values)
        return None

    def _fault(self, clue: ShapedClue, values: list[int]) -> Fault:
        return Fault(f"leave {clue.name} with {clue.lack(values)}", clue.against(values), [clue.clue])
