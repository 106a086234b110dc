"""Rules about the inside of a loop along walls. A cell's colour is which side of the loop it is on.

The outside's colour is known, and so is that of a cell which one rule settles. A cross passes a colour on, and a line
changes it. As with passages, each colour is a variable that only this package knows.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from deduce.board.edges import OUTSIDE
from deduce.engine.argument import Grounds
from deduce.engine.english import counted
from deduce.engine.facts import variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.words import PATTERN, Clause, Phrase, Place, Words
from deduce.language.expression import Expr
from deduce.language.grounding.demands import Demand, demands_on
from deduce.language.grounding.focus import Focus
from deduce.language.grounding.grounder import Grounder
from deduce.language.grounding.words import CellWords
from deduce.language.layers import Layers
from deduce.mechanics.written.loops.visits import loop_along
from deduce.mechanics.written.shape import Shape
from deduce.reasoning.citing import as_marked, settled
from deduce.reasoning.terms.term import Test
from deduce.reasoning.terms.tests import Is

OUT, IN = 0, 1
EITHER = 1 << OUT | 1 << IN
SIDE_NAMES = ("outside", "inside")
_MOST_READ = 60


class _Words(CellWords):
    def __init__(self, layers: Layers, first: int) -> None:
        super().__init__(layers)
        self._first = first

    def test(self, word: Expr, focus: Focus) -> Test:
        return Is(self._first + focus.cell, 1 << IN, EITHER) if word.op == "inside" else super().test(word, focus)


class Colour(NamedTuple):
    """A face is on this `side`, by a `walk` over settled edges from a `source`, whose own side a `demand` gives."""

    side: int
    source: int
    demand: Demand | None = None
    walk: tuple[int, ...] = ()


class Colours(Shape):
    """Its demands are in colours. The first cell's variable is `first`."""

    @cached_property
    def first(self) -> int:
        return self.rules.board.model.size

    @cached_property
    def loop_rule(self) -> str | None:
        """None where the line may end on the frame, and so has no inside."""
        loop = loop_along(self.rules, is_through_cells=False)
        return loop.course.rule if loop and loop.links.frame is None else None

    @cached_property
    def demands(self) -> list[Demand]:
        rules = self.rules
        grounder = Grounder(rules.layers, [*rules.board.model.domains, *(EITHER for _ in rules.board.grid.cells)])
        grounder.words = _Words(rules.layers, self.first)
        about = [rule for rule in rules.statement.rules if "inside" in rule.ops and rule.each.form != "group"]
        subjects = (subject for rule in about if self.loop_rule for subject in rules.subjects[rule])
        every = (demand for subject in subjects for demand in demands_on(subject, grounder, ()))
        return [demand for demand in every if self.cells_of(demand) and len(demand.whole.variables) <= _MOST_READ]

    def cells_of(self, demand: Demand) -> list[int]:
        return [variable - self.first for variable in demand.whole.variables if variable >= self.first]

    def marked_of(self, demand: Demand) -> list[int]:
        return [variable for variable in demand.whole.variables if variable < self.first]

    @cached_property
    def _sources(self) -> list[tuple[int, Demand]]:
        """Each cell whose colour a demand could settle with no help from other colours."""
        found = []
        for demand in self.demands:
            cells = self.cells_of(demand)
            if len(cells) == 1:
                found.append((cells[0], demand))
            elif not self.marked_of(demand):
                found += [(cell, demand) for cell in cells if len(self._sides_left(demand, cell, [])) == 1]
        return found

    def _sides_left(self, demand: Demand, cell: int, candidates: Sequence[int]) -> list[int]:
        masks = {each: candidates[each] if each < self.first else EITHER for each in demand.whole.variables}
        return [side for side in (OUT, IN) if demand.whole.truth({**masks, self.first + cell: 1 << side}) is not False]

    def given(self, state: State) -> list[tuple[int, Colour]]:
        """The faces that are sources."""
        found = [(OUTSIDE, Colour(OUT, OUTSIDE))]
        for cell, demand in self._sources:
            sides = self._sides_left(demand, cell, state.candidates)
            if len(sides) == 1:
                face = self.rules.layers.walls.face_of(cell)
                found.append((face, Colour(sides[0], face, demand)))
        return found

    def known(self, state: State) -> dict[int, Colour]:
        """By face, each from the nearest source."""
        found = dict(self.given(state))
        faces, round_face = [*found], self.rules.layers.walls.round_face
        for face in faces:
            for edge, other in round_face[face]:
                if other not in found and state.placed[edge] != OPEN:
                    own = found[face]
                    found[other] = own._replace(side=own.side ^ state.placed[edge], walk=(*own.walk, edge))
                    faces.append(other)
        return found

    def cite(self, state: State, colours: Sequence[Colour]) -> Grounds:
        parts = [Grounds(rules=filter(None, [self.loop_rule]))]
        for colour in colours:
            parts.append(Grounds(settled(state, colour.walk)))
            if colour.demand:
                marks = as_marked(state, self.marked_of(colour.demand))
                parts += [Grounds(marks), colour.demand.grounds]
        return Grounds.of(parts)

    def place(self, face: int) -> Place:
        """By what it prints, if anything."""
        if face == OUTSIDE:
            return Place("beyond the frame", PATTERN)
        return self.rules.names.clue(self.rules.layers.walls.cells_round([face])[0])

    def _source(self, state: State, colour: Colour) -> Place:
        """With the marks that settle it, such as "r1c2 (shaded)"."""
        place, model = self.place(colour.source), state.model
        marked = self.marked_of(colour.demand) if colour.demand else []
        marks = [variable_of(fact) for fact in settled(state, marked)]
        is_own = len(marks) == 1 and self.rules.board.cells_of(marks[0]) == place.cells
        aside = model.layer_of[marks[0]].value_name(state.placed[marks[0]]).replace("_", " ") if is_own else ""
        cells = place.cells
        if colour.demand and colour.demand.subject.cells != cells:
            subject = self.rules.names.subject(colour.demand.subject)
            aside, cells = f"to suit {subject.name}", (*cells, *subject.cells)
        return Place(place.name, place.role, cells, tuple(marked), aside=aside)

    def telling(self, state: State, face: int, colour: Colour) -> Words:
        """Such as "r2c2 is inside (one line from the wolf at r2c4)"."""
        side, source = SIDE_NAMES[colour.side], self._source(state, colour)
        if not colour.walk:
            source = replace(source, colour=colour.side) if len(source.cells) == 1 else source
            return Phrase(source, "is outside") if face == OUTSIDE else Clause(source, "be", side)
        lines = sum(state.placed[edge] for edge in colour.walk)
        walk = Place(counted(lines, "line"), PATTERN, variables=colour.walk)
        origin: Words = "the outside"
        if colour.source != OUTSIDE:
            own_side = SIDE_NAMES[(colour.side + lines) % 2]
            origin = Phrase(replace(source, aside=""), f", which is {own_side}" if source.aside else None)
        coloured = replace(self.place(face), colour=colour.side)
        return Clause(coloured, "be", side, "(", walk, "between it and", origin, ")")
