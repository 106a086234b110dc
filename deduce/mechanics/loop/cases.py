"""The cases of a clue are its shapes. Each is sketched, to see whether it goes wrong and what it leads to."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import groupby
from typing import NamedTuple

from deduce.board.edges import LINE
from deduce.engine.argument import Grounds
from deduce.engine.english import letters
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CASE, TARGET, Phrase, Place, Series, Words
from deduce.mechanics.loop.shapes import Shape, ShapedClue, ShapedClues
from deduce.mechanics.loop.sketch import Fault, Sketch, Spoils, Trace
from deduce.mechanics.loop.strands import Course
from deduce.reasoning.cases import Cases, Marks, Outcome, weigh
from deduce.reasoning.citing import settled


class Listing(NamedTuple):
    """All the shapes that a clue has left. `grounds` shows that there is no other."""

    subject: Place
    shapes: Sequence[Shape]
    grounds: Grounds


class _Failure(NamedTuple):
    trace: Trace
    fault: Fault

    def reads_like(self, other: "_Failure") -> bool:
        is_same_way = self.trace.closers == other.trace.closers and self.trace.forced == other.trace.forced
        return is_same_way and self.fault.outcome == other.fault.outcome


class _Sketches(Cases[Sketch]):
    def __init__(self, course: Course, spoils: Spoils, most_forced: int, listing: Listing, state: State) -> None:
        super().__init__(state, [Sketch(course, spoils, state, shape, most_forced) for shape in listing.shapes])
        self._links = course.links
        self._listing = listing
        self._told: list[Shape] = []

    def subject(self) -> Place:
        return self._listing.subject

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        return self._listing.grounds

    def marks(self, case: Sketch) -> Marks:
        return {edge: 1 << value for edge, value in case.shape.marks.items()}

    def leads_to(self, case: Sketch) -> Marks:
        return {edge: 1 << case.values[edge] for edge in case.causes}

    def doing(self, cases: Sequence[Sketch]) -> Words:
        """Shapes with the same verb say it once."""
        named = self._lettered if len(cases) > 1 else Shape.place
        by_verb = groupby((case.shape for case in cases), lambda shape: shape.verb)
        return Series((Phrase(verb, Series(map(named, shapes), "or")) for verb, shapes in by_verb), "or")

    def _lettered(self, shape: Shape) -> Place:
        """Shapes that share a sentence each have a picture, and a letter tells which."""
        if shape not in self._told:
            self._told.append(shape)
        letter = letters(self._told.index(shape)).upper()
        return replace(shape.place(), letter=letter, aside=letter)

    def result(self, shown: Sequence[Fact]) -> Words:
        return self._links.stating(shown, self.subject().cells[:1])

    def fault(self, case: Sketch) -> Callable[[], Outcome] | None:
        return partial(self._failing, case) if case.fault else None

    @cached_property
    def _failures(self) -> dict[Sketch, _Failure]:
        faults = {case: case.fault() for case in self.cases if case.fault}
        return {case: _Failure(case.trace(fault.edges), fault) for case, fault in faults.items()}

    def _failing(self, case: Sketch) -> Outcome:
        failure = self._failures[case]
        # Shapes that fail in the same words share a sentence, which shows what is in the way of any of them.
        alike = [other.trace for other in self._failures.values() if other.reads_like(failure)]
        words = self._loop_would(alike, failure.fault.outcome)
        return Outcome(words, failure.trace.grounds(self.state) + failure.fault.grounds)

    def sequel(self, case: Sketch, wanted: Sequence[Fact]) -> Outcome:
        targets = [variable_of(fact) for fact in wanted]
        trace = case.trace(targets)
        # With no move to tell, the shape meets a line, and the conclusions are turnings off it.
        turnings = self._links.at([edge for edge in targets if edge not in case.shape.marks], TARGET)
        ending = None if trace.forced or trace.closers else Phrase("have to avoid a branch along", turnings)
        alike = [other.trace(targets) for other in self.sound]
        alike = [other for other in alike if (other.forced, other.closers) == (trace.forced, trace.closers)]
        return Outcome(self._loop_would(alike, ending), trace.grounds(self.state))

    def _loop_would(self, traces: Sequence[Trace], ending: Words | None) -> Words:
        """The traces all make the same moves."""
        links, closers, forced = self._links, traces[0].closers, traces[0].forced
        marked = {edge for trace in traces for edge in trace.edges if self.state.placed[edge] != OPEN}
        moves: list[Words] = []
        if closers:
            moves.append(Phrase("have to avoid closing early at", links.at(closers, CASE)))
        if forced:
            lines = replace(links.at(forced, CASE), supposed=tuple(has(edge, LINE) for edge in forced))
            moves.append(Phrase("take" if closers else "have to take", lines))
        if ending:
            moves.append(ending)
        loop = Place(f"the {links.nouns.loop}", BLOCKER, variables=tuple(sorted(marked)))
        return Phrase(loop, "would", moves[0], *(Phrase(", and", move) for move in moves[1:]))


class ShapeCases(Technique):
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

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for listings in self._listings(state):
            for listing in listings:
                if findings := weigh(state, partial(_Sketches, self._course, self._spoils, self._most_forced, listing)):
                    yield from findings
                    break


class ClueCases(ShapeCases):
    def __init__(self, source: ShapedClues, follows: int = 0) -> None:
        super().__init__(source.course, follows)
        self._source = source
        # By a clue and the marks round it.
        self._listed: dict[tuple[ShapedClue, object], Listing] = {}

    def _listings(self, state: State) -> Iterator[Iterable[Listing]]:
        for clue in self._source.clues:
            if any(state.placed[edge] == OPEN for edge in clue.core):
                key = clue, clue.marks_round(state.placed)
                if key not in self._listed:
                    self._listed[key] = self._listing(clue, state)
                yield [self._listed[key]]

    def _listing(self, clue: ShapedClue, state: State) -> Listing:
        against = clue.against(state.placed)
        return Listing(clue.place(against), clue.fitting(state.placed), clue.grounds + Grounds(settled(state, against)))

    def _spoils(self, state: State, values: list[int], edge: int) -> Callable[[], Fault] | None:
        for clue in self._source.clues_at[edge]:
            if not clue.can_fit(values):
                return partial(self._fault, clue, values)
        return None

    def _fault(self, clue: ShapedClue, values: list[int]) -> Fault:
        return Fault(Phrase("leave", clue.place(), f"with {clue.lack(values)}"), clue.against(values), clue.grounds)
