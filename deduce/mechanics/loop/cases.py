"""The cases of a clue are its shapes. Each is sketched, to see whether it goes wrong and what it leads to."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import groupby
from math import ceil
from typing import NamedTuple

from deduce.board.edges import LINE
from deduce.engine.argument import Argument, Grounds
from deduce.engine.english import MOST_CASES, count, letters
from deduce.engine.facts import Fact, value_of, variable_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Technique
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Place, Series, Words
from deduce.mechanics.loop.moves import moves_words
from deduce.mechanics.loop.shapes import Limit, Shape
from deduce.mechanics.loop.sketch import Fault, Sketch, Spoils, Trace, Why
from deduce.mechanics.loop.strands import Course
from deduce.reasoning.cases import Cases, Marks, Outcome, implies
from deduce.reasoning.citing import needed

# Following so many forced moves is as much to hold in mind as one more case.
_MOVES_PER_CASE = 2
_MOST_NAMED = 3


class Listing(NamedTuple):
    """All the shapes that a clue has left. `grounds` shows that there is no other."""

    subject: Place
    shapes: Sequence[Shape]
    grounds: Grounds
    limits: Sequence[Limit] = ()
    # What to call the subject a second time, if not its name without its cell.
    again: Words | None = None
    # Why there are so few, if that needs saying.
    opening: Words | None = None
    # Such as "route", if a shape that has a letter goes by that alone.
    noun: str = ""
    # Whether the shapes are seen at a glance, so that those that are left need not be listed.
    is_plain: bool = False


class _Failure(NamedTuple):
    trace: Trace
    fault: Fault

    def reads_like(self, other: "_Failure") -> bool:
        return self.trace.moves == other.trace.moves and self.fault.outcome == other.fault.outcome


def _marks_of(shape: Shape) -> Marks:
    return {edge: 1 << value for edge, value in shape.marks.items()}


class _Sketches(Cases[Sketch]):
    def __init__(self, course: Course, spoils: Spoils, most_forced: int, listing: Listing, state: State) -> None:
        ruled_out = [shape for limit in listing.limits for shape in limit.ruled_out]
        shapes = [shape for shape in listing.shapes if shape not in ruled_out]
        super().__init__(state, [Sketch(course, spoils, state, shape, most_forced) for shape in shapes])
        self._relisted = partial(_Sketches, course, spoils, most_forced)
        self._links = course.links
        self._listing = listing
        self._most_forced = most_forced
        self._failures: dict[Sketch, _Failure] = {}
        self._letters: dict[Sketch, str] = {}

    def subject(self) -> Place:
        return self._listing.subject

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        return Grounds.of([self._listing.grounds, *(limit.grounds for limit in self._listing.limits)])

    def opening(self) -> list[Words]:
        limits = [limit.words for limit in self._listing.limits]
        return [self._listing.opening, *limits] if self._listing.opening else limits

    def marks(self, case: Sketch) -> Marks:
        return _marks_of(case.shape)

    def leads_to(self, case: Sketch) -> Marks:
        return {edge: 1 << mark.value for edge, mark in case.marks.items()}

    def fault(self, case: Sketch) -> Callable[[], Outcome] | None:
        return partial(self._failing, case) if case.faults else None

    @cached_property
    def _conclusions(self) -> Sequence[Fact] | None:
        """None if there are none; and empty for a contradiction."""
        if not self.sound:
            return ()
        if facts := self.shared(self.marks):
            # Where shapes mark cells, the crosses round those follow as a matter of routine.
            return [fact for fact in facts if variable_of(fact) not in self._links.ends] or facts
        shared = self.shared(self.leads_to)
        moves = {fact: sum(self._moves_told(case, [fact]) for case in self.cases) for fact in shared}
        # Those that are further off will follow from the nearest.
        nearest = [fact for fact in moves if moves[fact] == min(moves.values())]
        return [fact for fact in nearest if value_of(fact) == LINE] or nearest or None

    @property
    def lead_nowhere(self) -> bool:
        return bool(self.sound) and not self.shared(self.leads_to)

    def _moves_told(self, case: Sketch, wanted: Sequence[Fact] | None) -> int:
        if wanted is None or (wanted and implies(self.marks(case), wanted)):
            return 0
        trace = self._failure(case).trace if case.faults else case.trace(map(variable_of, wanted))
        return len(trace.moves)

    def weight(self, case: Sketch) -> int:
        moves = self._moves_told(case, self._conclusions)
        # The loose ends of one shape may together go further than a glance can follow.
        return 1 + ceil(moves / _MOVES_PER_CASE) if moves <= self._most_forced + 1 else moves + MOST_CASES

    def load(self) -> Load:
        moves = sum(self._moves_told(case, self._conclusions) for case in self.cases)
        return Load(cases=self.weighed, length=moves)

    def deductions(self) -> Iterator[Sequence[Fact]]:
        if self._conclusions is not None and self.are_few:
            yield self._conclusions

    def argument(self, wanted: Sequence[Fact]) -> Argument:
        """A limit is told only if the conclusions need it."""
        limits = self._listing.limits
        against = [shape for shape in self._listing.shapes if not (wanted and implies(_marks_of(shape), wanted))]
        barred = [shape for shape in against if any(shape in limit.ruled_out for limit in limits)]
        enough = needed(limits, lambda some: all(any(shape in one.ruled_out for one in some) for shape in barred))
        if len(enough) < len(limits):
            relisted = self._relisted(self._listing._replace(limits=enough), self.state)
            if relisted.are_few:
                return relisted.argument(wanted)
        drawn = [case for case in self.cases if case.shape in against]
        if len(drawn) > 1:
            self._letters = {case: letters(index).upper() for index, case in enumerate(drawn)}
        return super().argument(wanted)

    def doing(self, cases: Sequence[Sketch]) -> Words:
        if self._listing.noun and all(case in self._letters for case in cases):
            places = (replace(self._drawn(case), name=self._letters[case], aside="") for case in cases)
            return Phrase("take", self._listing.noun, Series(places, "or"))
        return self._either(cases, self._drawn)

    def remaining(self, cases: Sequence[Sketch]) -> Words:
        return self._either(cases, lambda case: Place(case.shape.name, PATTERN, case.shape.cells))

    def _either(self, cases: Sequence[Sketch], named: Callable[[Sketch], Words]) -> Words:
        """Shapes with the same verb say it once."""
        by_verb = groupby(cases, lambda case: case.shape.verb)
        return Series((Phrase(verb, Series(map(named, alike), "or")) for verb, alike in by_verb), "or")

    def _drawn(self, case: Sketch) -> Place:
        """Each shape has a picture, and if there are several, a letter tells which."""
        letter = self._letters.get(case, "")
        return replace(case.shape.place(), letter=letter, aside=letter)

    def result(self, shown: Sequence[Fact]) -> Words:
        if any(variable_of(fact) not in self._links.ends for fact in shown):
            return self.state.model.stating(shown)
        if self._listing.noun and len(shown) > _MOST_NAMED and all(value_of(fact) != LINE for fact in shown):
            gaps = self._links.at([*map(variable_of, shown)], TARGET)
            return Clause(gaps.called(f"the {count(len(shown))} gaps marked", is_plural=True), "be", "empty")
        return self._links.stating(shown, self.subject().cells[:1])

    def upshot(self, left: Sequence[Sketch], shown: Sequence[Fact]) -> Words | None:
        shape = left[0].shape
        if len(left) > 1:
            return self.result(shown) if shape.is_one_mark or self._listing.is_plain else None
        target = Place(shape.name, TARGET, shape.cells, tuple(map(variable_of, shown)))
        # Not "it", which could be the loop.
        clue = self._listing.again or self.subject().name.partition(" at ")[0]
        return Clause(clue, "must", shape.verb, target)

    def _failure(self, case: Sketch) -> _Failure:
        """The one that is quickest to tell."""
        if case not in self._failures:
            faults = (fault() for fault in case.faults)
            failures = (_Failure(case.trace(fault.edges), fault) for fault in faults)
            self._failures[case] = min(failures, key=lambda failure: len(failure.trace.moves))
        return self._failures[case]

    def _failing(self, case: Sketch) -> Outcome:
        failure = self._failure(case)
        # Shapes that fail in the same words share a sentence, which shows what is in the way of any of them.
        failures = [self._failure(other) for other in self.cases if other.faults]
        alike = [other.trace for other in failures if other.reads_like(failure)]
        words = self._loop_would(alike, failure.fault.outcome)
        return Outcome(words, failure.trace.grounds(self.state) + failure.fault.grounds)

    def sequel(self, case: Sketch, wanted: Sequence[Fact]) -> Outcome:
        targets = [variable_of(fact) for fact in wanted]
        trace = case.trace(targets)
        ending = None
        if turnings := [edge for edge in targets if case.marks[edge].why is Why.SIDE_TURNING]:
            branches = self._links.at(turnings, TARGET).called(self._links.named_briefly(turnings))
            ending = Phrase("be unable to branch along", branches)
        alike = [other.trace(targets) for other in self.sound]
        alike = [other for other in alike if other.moves == trace.moves]
        return Outcome(self._loop_would(alike, ending), trace.grounds(self.state))

    def _loop_would(self, traces: Sequence[Trace], ending: Words | None) -> Words:
        """The traces all make the same moves."""
        marked = {edge for trace in traces for edge in trace.edges if self.state.placed[edge] != OPEN}
        name = f"the {self._links.nouns.loop}"
        loop = Place("it" if self._listing.again == name else name, BLOCKER, variables=tuple(sorted(marked)))
        return moves_words(self._links, loop, traces[0].moves, ending)


class ShapeCases(Technique):
    """`follows` is how far a glance may follow a loose end."""

    def __init__(self, course: Course, follows: int) -> None:
        self._course = course
        self._most_forced = follows

    @abstractmethod
    def _spoils(self, state: State, values: list[int], edge: int) -> Callable[[], Fault] | None: ...

    def units(self) -> Sequence[None]:
        return [None]

    def _sketcher(self, listing: Listing) -> Callable[[State], _Sketches]:
        return partial(_Sketches, self._course, self._spoils, self._most_forced, listing)
