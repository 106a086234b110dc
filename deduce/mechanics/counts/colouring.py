"""Colouring: chain "same side" and "opposite sides" over settled edges, and through the numbers that pass it on.

Give the two sides of the loop two colours. A settled edge relates the colours of its two cells. A number may relate
two of its neighbours, which may let a further number do so in the next round. It ends when a number can settle a side,
or the two cells of an open side are related.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.walls import Walls
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import Clause, Series, Words
from deduce.mechanics.counts.mechanic import SideCount
from deduce.mechanics.counts.neighbours import Reading, reading_words, readings
from deduce.mechanics.loop.rings import Lettering
from deduce.mechanics.loop.sides import Relation, Sides
from deduce.reasoning.citing import settled

# Each takes a sentence.
_MOST_NUMBERS = 4
# A reader would sooner follow this many edges than read one number.
_NUMBER_COST = 30


class _Inference(NamedTuple):
    """A relation that a number passes on, from what the rounds before have shown."""

    reading: Reading
    relation: Relation
    round: int


class _Chain(NamedTuple):
    """A way from one face to another, and whether they differ."""

    edges: list[int]
    inferences: list[_Inference]
    differ: int


class _Proof:
    """The settled edges and the numbers that some conclusions rest on. Each number comes after those that it needs."""

    def __init__(self) -> None:
        self.conclusions: Sequence[Fact] = ()
        self.edges: dict[int, None] = {}
        self.readings: dict[Reading, None] = {}
        self.relations: list[Relation] = []


class _Relations:
    """All that has been inferred in one position, and the search for short proofs through it."""

    def __init__(self, walls: Walls, values: Sequence[int]) -> None:
        self._walls = walls
        self._values = values
        self.sides = Sides(walls, values)
        self._inferences_at: dict[int, list[_Inference]] = {}

    def infer(self, found: Sequence[Reading], round: int) -> bool:
        """Whether anything was new."""
        passed = (_Inference(reading, relation, round) for reading in found for relation in reading.passes)
        fresh = [new for new in passed if not self.sides.are_related(new.relation.one, new.relation.other)]
        for inference in fresh:
            self.sides.relate(*inference.relation)
            for face in (inference.relation.one, inference.relation.other):
                self._inferences_at.setdefault(face, []).append(inference)
        return bool(fresh)

    def proofs(self, found: Sequence[Reading], round: int) -> Iterator[_Proof]:
        for reading in found:
            proof = _Proof()
            if reading.settles and self._add_reading(proof, reading, round):
                proof.conclusions = reading.settles
                yield proof
        for edge, (one, other) in self._walls.faces.items():
            if self._values[edge] == OPEN and self.sides.are_related(one, other):
                proof, chain = _Proof(), self._chain(one, other, round)
                # With no number in it, it is only crossing parity.
                if chain.inferences and self._add_chain(proof, chain):
                    proof.conclusions = [has(edge, LINE if chain.differ else EMPTY)]
                    yield proof

    def _add_chain(self, proof: _Proof, chain: _Chain) -> bool:
        proof.edges.update(dict.fromkeys(chain.edges))
        proof.relations += [inference.relation for inference in chain.inferences]
        return all(self._add_reading(proof, inference.reading, inference.round) for inference in chain.inferences)

    def _add_reading(self, proof: _Proof, reading: Reading, round: int) -> bool:
        """Whether the proof still holds, and is short enough to tell."""
        if reading.known and reading not in proof.readings:
            chain = self._chain(reading.known.one, reading.known.other, round)
            # Among marks that break the rules, two chains between the same faces may disagree.
            if chain.differ != reading.known.differ or not self._add_chain(proof, chain):
                return False
        proof.readings[reading] = None
        return len(proof.readings) <= _MOST_NUMBERS

    def _chain(self, start: int, goal: int, before: int) -> _Chain:
        """The easiest to follow, by what was inferred `before` a round."""
        edges, inferences = [], []
        differ = 0
        for step in self.sides.cheapest_walk(goal, start, partial(self._inferred_at, before), _NUMBER_COST):
            if isinstance(step, _Inference):
                inferences.append(step)
                differ ^= step.relation.differ
            else:
                edges.append(step)
                differ ^= self._values[step]
        return _Chain(edges, inferences, differ)

    def _inferred_at(self, before: int, face: int) -> Iterator[tuple[_Inference, int]]:
        for inference in self._inferences_at.get(face, ()):
            if inference.round < before:
                yield inference, inference.relation.far_from(face)


class Colouring(Technique):
    def __init__(self, counts: SideCount) -> None:
        self._clues = counts.clues
        self._rule = counts.course.rule
        self._walls = counts.walls

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> list[Finding]:
        walls, values = self._walls, state.placed
        unfinished = [clue for clue in self._clues if any(values[side] == OPEN for side in clue.core)]
        relations = _Relations(walls, values)
        for round in range(_MOST_NUMBERS + 1):
            found = [reading for clue in unfinished for reading in readings(walls, clue, values, relations.sides)]
            proofs = [*relations.proofs(found, round)]
            if proofs or not relations.infer(found, round):
                return [self._finding(proof) for proof in proofs]
        return []

    def _finding(self, proof: _Proof) -> Finding:
        # Each number has two ways to go, and the first is part of the rung's price.
        load = Load(cases=2 * len(proof.readings), length=len(proof.edges))
        return Finding(proof.conclusions, partial(self._argue, proof), load)

    def _argue(self, proof: _Proof, state: State, _: Sequence[Fact]) -> Argument:
        values = state.placed.copy()
        own = [side for reading in proof.readings for side in reading.clue.core if values[side] != OPEN]
        marks = Grounds(settled(state, [*proof.edges, *own]), rules=[self._rule])
        clues = Grounds.of(reading.clue.grounds for reading in proof.readings)
        return Argument(marks + clues, partial(self._account, proof, values))

    def _account(self, proof: _Proof, values: Sequence[int], shown: Sequence[Fact]) -> Account:
        walls, last = self._walls, [*proof.readings][-1]
        known = [reading.known for reading in proof.readings if reading.known]
        lettering = Lettering(walls, values, [*proof.edges], relations=[*known, *proof.relations])
        reasons: list[Words] = [lettering.key()]
        for reading in proof.readings:
            marked = [side for side in reading.clue.core if values[side] != OPEN]
            reasons.append(reading_words(reading, marked, lettering))
        if not last.settles:
            one, other = walls.faces[variable_of(shown[0])]
            verb = "match" if lettering.letters[one] == lettering.letters[other] else "differ"
            reasons.append(Clause(Series([lettering.face(one), lettering.face(other)]), verb))
        return Account(last.clue.place(), reasons, walls.stating(shown, [last.clue.cell]))
