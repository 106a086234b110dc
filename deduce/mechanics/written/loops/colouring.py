"""Walls from colours, and colours from walls."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial

from deduce.board.edges import EMPTY, LINE, OUTSIDE
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import counted
from deduce.engine.facts import Fact, bits, has, union, variable_of
from deduce.engine.findings import concluding
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Place, Series, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.counts.mechanic import Number, SideCount
from deduce.mechanics.written.loops.colours import EITHER, IN, OUT, SIDE_NAMES, Colour, Colours
from deduce.mechanics.written.loops.sides import SideNumbers
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.reasoning.cases import narrowing
from deduce.reasoning.citing import as_marked, needed

# By face.
Known = dict[int, Colour]

_MOST_TOLD = 2


def _side_left(lost: int) -> int:
    return OUT if lost == 1 << IN else IN


class _OnColours(Technique):
    def __init__(self, rules: WrittenRules) -> None:
        self._rules = rules
        self._colours = rules.shape(Colours)
        self._walls = rules.layers.walls

    def units(self) -> Sequence[None]:
        return [None] if self._colours.demands else []

    def _load(self, known: Known) -> Load:
        return Load(length=sum(len(colour.walk) for colour in known.values()))

    def _told(self, state: State, known: Known) -> Words:
        if len(known) <= _MOST_TOLD:
            return Series(self._colours.telling(state, face, colour) for face, colour in known.items())
        clauses = []
        for side, name in enumerate(SIDE_NAMES):
            faces = [face for face, colour in known.items() if colour.side == side and face != OUTSIDE]
            walks = tuple(edge for face in faces for edge in known[face].walk)
            cells = self._walls.grid.at(self._walls.cells_round(faces), PATTERN)
            if faces:
                clauses.append(Clause(replace(cells, variables=walks, colour=side), "be", name))
        return Series(clauses)

    def _walls_round(self, state: State, face: int, side: int, known: Known) -> dict[Fact, int]:
        """What a face's colour settles, each with the face beyond."""
        beyond = ((e, other) for e, other in self._walls.round_face[face] if other in known and state.placed[e] == OPEN)
        return {has(edge, LINE if known[other].side != side else EMPTY): other for edge, other in beyond}


class WallsFromColours(_OnColours):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        known = self._colours.known(state)
        for edge, faces in self._walls.faces.items():
            if faces[0] in known and faces[1] in known:
                value = known[faces[0]].side ^ known[faces[1]].side
                pair = {face: known[face] for face in faces}
                # With no rule in it, it is only crossing parity.
                if state.placed[edge] != value and any(colour.demand for colour in pair.values()):
                    yield from concluding(state, [has(edge, value)], partial(self._argue, pair), self._load(pair))

    def _argue(self, pair: Known, state: State, wanted: Sequence[Fact]) -> Argument:
        cells = {face: colour for face, colour in pair.items() if face != OUTSIDE}
        reason = Phrase(self._told(state, cells), ", and on the edge of the grid" if OUTSIDE in pair else None)
        result = self._walls.stating(wanted, self._walls.cells_round(pair))
        account = Account(self._walls.at(map(variable_of, wanted), TARGET), [reason], result)
        return Argument(self._colours.cite(state, [*pair.values()]), lambda _: account)


class ColoursByRule(_OnColours):
    """The colours that are known leave a rule one colour for another cell, or rule out a state or a digit."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        known = self._colours.known(state)
        for demand in self._colours.demands:
            read = self._read(demand, known)
            masks = self._masks(state, demand, read)
            verdict = demand.whole.truth(masks)
            if verdict is False:
                yield Finding((), partial(self._argue, demand, read, {}, {}), self._load(read))
            elif verdict is None:
                yield from self._narrowed(state, demand, known, read, masks)

    def _narrowed(
        self, state: State, demand: Demand, known: Known, read: Known, masks: dict[int, int]
    ) -> Iterator[Finding]:
        def finding(facts: Sequence[Fact], denied: dict[int, int], beyond: Known) -> Finding:
            return Finding(facts, partial(self._argue, demand, read, denied, beyond), self._load(read))

        first, test = self._colours.first, demand.whole
        # The colours that it has ruled out so far, by variable.
        denied: dict[int, int] = {}
        for variable, mask in masks.items():
            lost = union(1 << value for value in bits(mask) if test.truth({**masks, variable: 1 << value}) is False)
            if lost in (0, mask):
                continue
            if variable < first:
                yield finding(narrowing(state, variable, ~lost), {variable: lost}, {})
                continue
            face = self._walls.face_of(variable - first)
            for fact, other in self._walls_round(state, face, _side_left(lost), known).items():
                yield finding([fact], {variable: lost}, {other: known[other]})
            for edge, other in self._walls.round_face[face]:
                earlier = [first + cell for cell in self._walls.cells_round([other]) if first + cell in denied]
                if earlier and state.placed[edge] == OPEN:
                    neighbour = earlier[0]
                    fact = has(edge, EMPTY if denied[neighbour] == lost else LINE)
                    yield finding([fact], {neighbour: denied[neighbour], variable: lost}, {})
            denied[variable] = lost

    def _read(self, demand: Demand, known: Known) -> Known:
        faces = map(self._walls.face_of, self._colours.cells_of(demand))
        return {face: known[face] for face in faces if face in known}

    def _masks(self, state: State, demand: Demand, read: Known) -> dict[int, int]:
        masks = {variable: state.candidates[variable] for variable in self._colours.marked_of(demand)}
        for cell in self._colours.cells_of(demand):
            colour = read.get(self._walls.face_of(cell))
            masks[self._colours.first + cell] = 1 << colour.side if colour else EITHER
        return masks

    def _argue(
        self, demand: Demand, read: Known, denied: dict[int, int], beyond: Known, state: State, wanted: Sequence[Fact]
    ) -> Argument:
        colours, names = self._colours, self._rules.names

        def suffice(faces: Sequence[int]) -> bool:
            masks = self._masks(state, demand, {face: read[face] for face in faces})
            cases = [{**masks, each: 1 << value} for each, lost in denied.items() for value in bits(lost)]
            return all(demand.whole.truth(case) is False for case in cases or [masks])

        used = {face: read[face] for face in needed(read, suffice)}
        marked, subject = colours.marked_of(demand), names.subject(demand.subject)
        marks = as_marked(state, marked)
        seen = Series([self._told(state, used) if used else None, state.model.stating(marks) if marks else None])
        is_named = demand.subject.clue or len(demand.subject.cells) > _MOST_TOLD
        reasons = [names.saying(demand.rule)]
        if seen.parts or is_named:
            reasons.append(Phrase("take", subject, ":" if seen.parts else None, seen) if is_named else seen)
        sides = {each - colours.first: _side_left(lost) for each, lost in denied.items() if each >= colours.first}
        coloured = [
            Clause(replace(self._walls.grid.at([cell], PATTERN), colour=side), "be", SIDE_NAMES[side])
            for cell, side in sides.items()
        ]
        if coloured:
            reasons.append(Phrase("then", Series(coloured)))
        if cells_beyond := {face: colour for face, colour in beyond.items() if face not in (OUTSIDE, *used)}:
            reasons.append(self._told(state, cells_beyond))
        if not wanted:
            reasons.append(Phrase("so", Clause("the rule", "be", "broken")))
        account = Account(subject, reasons, state.model.stating(wanted) if wanted else None)
        grounds = colours.cite(state, [*used.values(), *beyond.values()]) + demand.grounds + Grounds(marks)
        return Argument(grounds, lambda _: account)


class ColourOfNumber(_OnColours):
    """A number has a line against each neighbour of the other colour, so its neighbours may leave it just one."""

    @cached_property
    def _numbers(self) -> list[Number]:
        side_count = self._rules.other(SideCount) or self._rules.shape(SideNumbers).side_count
        return side_count.clues if side_count else []

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        known = self._colours.known(state)
        for number in self._numbers:
            face = self._walls.face_of(number.cell)
            for side in () if face in known else (OUT, IN):
                lines = self._walls_round(state, face, side, known)
                for value, most in ((LINE, number.value), (EMPTY, len(number.core) - number.value)):
                    own = [edge for edge in number.core if state.placed[edge] == value]
                    new = [other for fact, other in lines.items() if fact == has(variable_of(fact), value)]
                    if new and len(own) + len(new) > most:
                        beyond = {other: known[other] for other in lines.values()}
                        facts = [*self._walls_round(state, face, 1 - side, known)]
                        argue = partial(self._argue, number, side, value, own, len(own) + len(new), beyond)
                        yield Finding(facts, argue, self._load(beyond))

    def _argue(
        self,
        number: Number,
        side: int,
        value: int,
        own: Sequence[int],
        amount: int,
        beyond: Known,
        state: State,
        _: Sequence[Fact],
    ) -> Argument:
        told, subject = self._told(state, beyond), number.place()
        too_many = Place(counted(amount, "line" if value == LINE else "empty side"), BLOCKER, variables=tuple(own))
        case = Phrase("if", subject, f"were {SIDE_NAMES[side]}, it would have", too_many)
        reasons = [told, Phrase(case, ", so", Clause("it", "be", SIDE_NAMES[1 - side]))]
        marks = Grounds(has(edge, value) for edge in own)
        grounds = self._colours.cite(state, [*beyond.values()]) + number.grounds + marks
        return Argument(grounds, lambda shown: Account(subject, reasons, self._walls.stating(shown, [number.cell])))
