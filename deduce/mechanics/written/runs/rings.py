"""Techniques for blocks round a cell, which read nothing but the ring itself."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property, partial

from deduce.engine.argument import Argument, Grounds
from deduce.engine.english import MOST_CASES, count, counted
from deduce.engine.facts import Fact
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.ways import Way, Ways
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Place, Role, Series, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.runs.clues import OnClues
from deduce.mechanics.written.runs.squares import BlocksClue
from deduce.mechanics.written.shape import Shape
from deduce.reasoning.blocks.packing import CLEAR, FILLED, UNKNOWN
from deduce.reasoning.blocks.ring import arcs, fits, shared
from deduce.reasoning.cases import in_every_case
from deduce.reasoning.citing import needed
from deduce.reasoning.terms.tests import ALWAYS


class RingClue(BlocksClue):
    @cached_property
    def longest(self) -> int:
        """A block whose length is not told has at least one cell."""
        return max((length or 1 for length in self.lengths), default=0)

    @cached_property
    def fewest_filled(self) -> int:
        return sum(length or 1 for length in self.lengths)

    def fits(self, picture: str) -> tuple[str, ...]:
        return fits(picture, self.lengths)

    def drawing(self, state: State, picture: str, wanted: str) -> list[Fact]:
        """The news, if the open cells of the `picture` are as in the one `wanted`."""
        signs = {place: wanted[place] for place in self.open_tests if picture[place] == UNKNOWN}
        filled, cleared = ([place for place in signs if signs[place] == sign] for sign in (FILLED, CLEAR))
        return self.marking(state, filled, cleared)

    def marked(self, picture: str) -> list[int]:
        return [place for place in self.open_tests if picture[place] != UNKNOWN]

    def keeping(self, picture: str, places: Collection[int]) -> str:
        """The picture, with no marks but these."""
        return "".join(
            UNKNOWN if at in self.open_tests and at not in places else sign for at, sign in enumerate(picture)
        )

    def fewest(self, picture: str, follows: Callable[[str], bool]) -> str:
        return self.keeping(picture, needed(self.marked(picture), lambda kept: follows(self.keeping(picture, kept))))

    def citing(self, state: State, picture: str) -> Grounds:
        return Grounds(self.premises(state, self.marked(picture)))

    def arc(self, places: Sequence[int], role: Role) -> Place:
        """Clockwise."""
        ends = [self.at([place]).name for place in dict.fromkeys((places[0], places[-1]))]
        return self.at(places, role).called("-".join(ends), is_plural=len(places) > 1)

    def lying(self, ways: Sequence[str], role: Role = PATTERN) -> Words:
        """Some of its fits, to follow "it can": "run clockwise from r1c1 or r1c2"."""
        if len(self.lengths) == 1 and self.lengths[0] and len(ways) > 1:
            starts = self.at((arcs(way)[0][0] for way in ways), role, "or")
            return Phrase("lie", "at" if self.lengths[0] == 1 else "clockwise from", starts)
        told = [Series(self.arc(arc, role) for arc in arcs(way)) for way in ways]
        is_long = any(len(arc) > 2 for way in ways for arc in arcs(way))
        others = (Phrase(", or at", way) for way in told[1:])
        return Phrase("lie", "clockwise" if is_long else None, "at", told[0], *others)

    def marks(self, picture: str, role: Role = BLOCKER) -> Words | None:
        """Such as "r1c1 shaded and r1c2 white"."""
        parts = []
        for sign in (FILLED, CLEAR):
            if places := [place for place in self.marked(picture) if picture[place] == sign]:
                parts.append(Phrase(self.showing(places, role), self.word(sign == FILLED, len(places))))
        return Series(parts) if parts else None

    def setting(self, picture: str) -> Words | None:
        return Phrase("with", marks, ",") if (marks := self.marks(picture)) else None


class Rings(Shape):
    @cached_property
    def clues(self) -> list[RingClue]:
        return RingClue.all_in(self.rules, is_ring=True)

    def covered(self) -> Collection[Demand]:
        return [clue.demand for clue in self.clues if clue.demand.guard is ALWAYS]

    def clash_detectors(self) -> list[Technique]:
        return [RingDoesNotFit(self.clues)]


def misfit(clue: RingClue, picture: str) -> Words:
    """What is wrong with a picture that has no fit."""
    if None not in clue.lengths:
        run = max(map(len, arcs(picture)), default=0)
        if run > clue.longest:
            return Clause(clue.name, "have", f"a run of {count(run)} beside it")
        if picture.count(FILLED) > clue.fewest_filled:
            return Clause(clue.name, "have", f"{counted(picture.count(FILLED), 'cell')} in its blocks")
    room = arcs(picture, FILLED + UNKNOWN)
    widest = max(map(len, room), default=0)
    if widest < clue.longest:
        return Clause(clue.name, "have", f"room for a run of only {count(widest)}" if widest else "no room")
    begun = [arc for arc in room if any(picture[place] == FILLED for place in arc)]
    if len(begun) > len(clue.lengths):
        return Clause(clue.name, "have", f"{count(len(begun))} separate blocks")
    blocks = "all its blocks" if clue.lengths[1:] else "its block"
    return Clause(clue.name, "have", "no room for", blocks)


class RingDoesNotFit(OnClues[RingClue]):
    def look(self, state: State, clue: RingClue) -> Iterator[Finding]:
        if not clue.fits(picture := clue.picture(state.candidates)):
            yield Finding((), partial(self._argue, clue, picture))

    def _argue(self, clue: RingClue, picture: str, state: State, _: Sequence[Fact]) -> Argument:
        picture = clue.fewest(picture, lambda fewer: not clue.fits(fewer))
        return clue.argument(state, clue.citing(state, picture), [Phrase(clue.setting(picture), misfit(clue, picture))])


class OnRings(OnClues[RingClue]):
    def __init__(self, rules: WrittenRules) -> None:
        super().__init__(rules.shape(Rings).clues)


class RingComplete(OnRings):
    def look(self, state: State, clue: RingClue) -> Iterator[Finding]:
        picture = clue.picture(state.candidates)
        is_complete = None not in clue.lengths and picture.count(FILLED) == clue.fewest_filled
        if is_complete and (facts := clue.drawing(state, picture, CLEAR * len(picture))):
            yield Finding(facts, partial(self._argue, clue, picture))

    def _argue(self, clue: RingClue, picture: str, state: State, _: Sequence[Fact]) -> Argument:
        filled = [place for place, sign in enumerate(picture) if sign == FILLED]
        if len(clue.lengths) > 1:
            reason = Clause(clue.name, "have", "all its blocks")
        else:
            reason = Clause(clue.name, "have", "its block" if filled else "no block")
        return clue.argument(state, Grounds(clue.premises(state, filled)), [reason], is_one_stroke=True)


class RingFullBlock(OnRings):
    """A run that is as long as the longest block stops at both ends."""

    def look(self, state: State, clue: RingClue) -> Iterator[Finding]:
        if None in clue.lengths:
            return
        picture = clue.picture(state.candidates)
        for arc in arcs(picture):
            ends = {(arc[0] - 1) % len(picture), (arc[-1] + 1) % len(picture)}
            if len(arc) == clue.longest and (open_ends := sorted(end for end in ends if picture[end] == UNKNOWN)):
                yield Finding(clue.marking(state, (), open_ends), partial(self._argue, clue, arc))

    def _argue(self, clue: RingClue, arc: Sequence[int], state: State, _: Sequence[Fact]) -> Argument:
        way = "clockwise" if len(arc) > 2 else None
        reason = Clause(clue.name, "have", "a whole block", way, "at", clue.arc(arc, PATTERN), ", since none is longer")
        return clue.argument(state, Grounds(clue.premises(state, arc)), [reason], is_one_stroke=True)


class RingFits(OnRings):
    """What all the fits share, where there are from `least` to `most`."""

    def __init__(self, rules: WrittenRules, least: int = 2, most: int = MOST_CASES) -> None:
        super().__init__(rules)
        self._counts = range(least, most + 1)

    def look(self, state: State, clue: RingClue) -> Iterator[Finding]:
        ways = clue.fits(picture := clue.picture(state.candidates))
        if len(ways) in self._counts and (facts := clue.drawing(state, picture, shared(ways))):
            yield Finding(facts, partial(self._argue, clue, picture), Load(cases=len(ways)))

    def _argue(self, clue: RingClue, picture: str, state: State, _: Sequence[Fact]) -> Argument:
        ways = clue.fits(picture)
        picture = clue.fewest(picture, lambda fewer: clue.fits(fewer) == ways)
        reason: Words = (
            Clause(clue.name, "can", "only", clue.lying(ways)) if clue.lengths else Phrase(clue.name, "has no block")
        )
        reasons = [Phrase(clue.setting(picture), reason)]
        return clue.argument(
            state, clue.citing(state, picture), reasons, in_every_case(len(ways)), is_one_stroke=True, cases=len(ways)
        )

    def ways(self, state: State) -> Iterator[Ways]:
        for clue in self.clues:
            ways = clue.fits(picture := clue.picture(state.candidates))
            if clue.demand.guard is ALWAYS and len(ways) > 2 and len(ways) in self._counts:
                shapes = [Way(clue.drawing(state, picture, way)) for way in ways]
                yield Ways(clue.name, shapes, partial(self._grounds, clue, state, picture))

    def _grounds(self, clue: RingClue, state: State, picture: str) -> Grounds:
        return clue.demand.grounds + clue.citing(state, picture)
