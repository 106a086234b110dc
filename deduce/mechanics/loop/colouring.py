"""Colouring: chain "same side" and "opposite sides" over settled edges, and through the clues that pass it on.

Give the two sides of the loop two colours. A settled edge relates the colours of its two faces. A clue allows only some
colourings of the faces round it, so from some relations among them it may *infer* another, which may let a further clue
infer one in the next round. When the two faces of an open edge are related, the edge is settled.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from heapq import heappop, heappush
from itertools import combinations, pairwise, product
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE, PlaneEdges
from deduce.board.links import Links
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, has
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import TARGET, Clause, Phrase, Place, Series, Words
from deduce.mechanics.loop.shapes import ShapedClue, ShapedClues
from deduce.mechanics.loop.sides import Sides, face_place
from deduce.reasoning.citing import needed, settled

_MOST_INFERENCES = 6
# A reader would sooner follow this many edges than one inference.
_INFERENCE_COST = 30

# For each of some faces.
Colours = dict[int, int]


class _Relation(NamedTuple):
    one: int
    other: int
    # 1 if the two faces are on opposite sides, and 0 if they are on the same.
    differ: int

    def far_from(self, face: int) -> int:
        return self.other if face == self.one else self.one


def _fits(colours: Colours, relations: Iterable[_Relation]) -> bool:
    return all(colours[one] ^ colours[other] == differ for one, other, differ in relations)


class _ClueColours:
    """The ways in which one clue lets the faces round it be coloured."""

    def __init__(self, clue: ShapedClue, links: PlaneEdges) -> None:
        self.clue = clue
        faces = sorted({face for edge in clue.core for face in links.faces[edge]})
        self._pairs = list(combinations(faces, 2))
        # Swapping the two colours changes no relation, so the first face may as well have colour 0.
        every = [dict(zip(faces, (0, *rest), strict=True)) for rest in product((0, 1), repeat=len(faces) - 1)]
        shapes = [[_Relation(*links.faces[edge], shape.marks[edge]) for edge in clue.core] for shape in clue.shapes]
        self._allowed = [colours for colours in every if any(_fits(colours, shape) for shape in shapes)]

    def inferences(self, sides: Sides, round: int) -> Iterator["_Inference"]:
        related = [pair for pair in self._pairs if sides.are_related(*pair)]
        known = tuple(_Relation(one, other, sides.colour[one] ^ sides.colour[other]) for one, other in related)
        left = [colours for colours in self._allowed if _fits(colours, known)]
        for one, other in self._pairs:
            if (one, other) not in related:
                differences = {colours[one] ^ colours[other] for colours in left}
                if len(differences) == 1:
                    yield _Inference(self, _Relation(one, other, differences.pop()), known, round)

    def implies(self, relation: _Relation, known: Sequence[_Relation]) -> bool:
        return all(_fits(colours, [relation]) for colours in self._allowed if _fits(colours, known))


class _Inference(NamedTuple):
    """A relation that a clue gives, once others among its faces are `known` from the rounds before."""

    source: _ClueColours
    relation: _Relation
    known: tuple[_Relation, ...]
    round: int


class _Chain(NamedTuple):
    """A way from one face to another. `colours` has its two ends and those of its inferences, in order, from 0."""

    colours: Colours
    edges: list[int]
    inferences: list[_Inference]
    differ: int


class _Lemma(NamedTuple):
    """What an inference needs to know, and a chain that shows each of those relations."""

    known: Sequence[_Relation]
    chains: list[_Chain]

    def holds(self) -> bool:
        """Among marks that break the rules, two chains between the same faces may disagree."""
        return all(chain.differ == relation.differ for relation, chain in zip(self.known, self.chains, strict=True))


class _Proof(NamedTuple):
    """The `chain` between an edge's two faces, and the `lemmas` that it needs, each after those that it rests on."""

    edge: int
    chain: _Chain
    lemmas: dict[_Inference, _Lemma]

    def conclusion(self) -> Fact:
        return has(self.edge, LINE if self.chain.differ else EMPTY)


class _Relations:
    """All that has been inferred in one position, and the search for short proofs through it."""

    def __init__(self, links: PlaneEdges, values: Sequence[int]) -> None:
        self._links = links
        self._values = values
        self._sides = Sides(links, values)
        self._inferences_at: dict[int, list[_Inference]] = {}

    def infer(self, clues: Sequence[_ClueColours], round: int) -> bool:
        """Whether anything was new."""
        fresh = [inference for clue in clues for inference in clue.inferences(self._sides, round)]
        for inference in fresh:
            self._sides.relate(*inference.relation)
            for face in (inference.relation.one, inference.relation.other):
                self._inferences_at.setdefault(face, []).append(inference)
        return bool(fresh)

    def shortest_proofs(self) -> list[_Proof]:
        """Those with the fewest inferences, if that is few enough to tell."""
        faces_of = self._links.faces
        edges = [edge for edge in faces_of if self._values[edge] == OPEN and self._sides.are_related(*faces_of[edge])]
        proofs = [proof for proof in map(self._proof, edges) if all(map(_Lemma.holds, proof.lemmas.values()))]
        fewest = min((len(proof.lemmas) for proof in proofs), default=0)
        return [proof for proof in proofs if len(proof.lemmas) == fewest <= _MOST_INFERENCES]

    def _proof(self, edge: int) -> _Proof:
        chain = self._chain(*self._links.faces[edge], before=_MOST_INFERENCES)
        lemmas: dict[_Inference, _Lemma] = {}
        self._add_lemmas([chain], lemmas)
        return _Proof(edge, chain, lemmas)

    def _add_lemmas(self, chains: Sequence[_Chain], lemmas: dict[_Inference, _Lemma]) -> None:
        """It gives up once there are too many to tell."""
        for inference in (inference for chain in chains for inference in chain.inferences):
            if inference not in lemmas and len(lemmas) <= _MOST_INFERENCES:
                known = self._least_known(inference)
                lemma = _Lemma(known, [self._chain(one, other, before=inference.round) for one, other, _ in known])
                self._add_lemmas(lemma.chains, lemmas)
                lemmas[inference] = lemma

    def _least_known(self, inference: _Inference) -> list[_Relation]:
        """The relations that the clue's own marks show are the last to be dropped."""
        source = inference.source
        marked = [set(self._links.faces[edge]) for edge in source.clue.core if self._values[edge] != OPEN]
        known = sorted(inference.known, key=lambda relation: {relation.one, relation.other} in marked)
        return needed(known, partial(source.implies, inference.relation))

    def _chain(self, start: int, goal: int, before: int) -> _Chain:
        step_from = self._steps_towards(goal, start, before)
        colours, edges, inferences = {start: 0}, [], []
        face, colour = start, 0
        while face != goal:
            onward, step = step_from[face]
            if isinstance(step, _Inference):
                inferences.append(step)
                colours[face] = colour
                colour ^= step.relation.differ
                colours[onward] = colour
            else:
                edges.append(step)
                colour ^= self._values[step]
            face = onward
        colours[goal] = colour
        return _Chain(colours, edges, inferences, colour)

    def _steps_towards(self, goal: int, start: int, before: int) -> dict[int, tuple[int, int | _Inference]]:
        """By Dijkstra's method: for each face, the next on a cheapest way, and the edge or inference to it."""
        step_from: dict[int, tuple[int, int | _Inference]] = {}
        costs, queue = {goal: 0}, [(0, goal)]
        while queue:
            _, face = heappop(queue)
            if face == start:
                break
            for other, step in self._steps_at(face, before):
                cost = costs[face] + (_INFERENCE_COST if isinstance(step, _Inference) else 1)
                if other not in costs or cost < costs[other]:
                    costs[other], step_from[other] = cost, (face, step)
                    heappush(queue, (cost, other))
        return step_from

    def _steps_at(self, face: int, before: int) -> Iterator[tuple[int, int | _Inference]]:
        for edge, other in self._links.round_face[face]:
            if self._values[edge] != OPEN:
                yield other, edge
        for inference in self._inferences_at.get(face, ()):
            if inference.round < before:
                yield inference.relation.far_from(face), inference


class Colouring(Technique):
    def __init__(self, source: ShapedClues) -> None:
        self._clues = source.clues
        self._rule = source.course.rule
        self._links = source.course.links
        self._colours: dict[ShapedClue, _ClueColours] = {}

    def units(self) -> Sequence[None]:
        return [None]

    def _colours_of(self, clue: ShapedClue) -> _ClueColours:
        if clue not in self._colours:
            self._colours[clue] = _ClueColours(clue, self._links)
        return self._colours[clue]

    def find(self, state: State, unit: int) -> list[Finding]:
        unfinished = [clue for clue in self._clues if any(state.placed[edge] == OPEN for edge in clue.core)]
        clues = [self._colours_of(clue) for clue in unfinished]
        relations = _Relations(self._links, state.placed)
        for round in range(_MOST_INFERENCES):
            has_news = relations.infer(clues, round)
            proofs = relations.shortest_proofs()
            if proofs or not has_news:
                return [Finding([proof.conclusion()], partial(self._argue, proof)) for proof in proofs]
        return []

    def _argue(self, proof: _Proof, state: State, _: Sequence[Fact]) -> Argument:
        chains = [*(chain for lemma in proof.lemmas.values() for chain in lemma.chains), proof.chain]
        marks = settled(state, [edge for chain in chains for edge in chain.edges])
        clues = Grounds.of(inference.source.clue.grounds for inference in proof.lemmas)
        return Argument(Grounds(marks, rules=[self._rule]) + clues, partial(self._account, proof))

    def _account(self, proof: _Proof, shown: Sequence[Fact]) -> Account:
        links = self._links
        colour = "colour the cells inside the loop one way and those outside another"
        if isinstance(links, Links):
            colour = (
                "colour the corners of cells by their side of the loop, and call each by the cell to its upper left"
            )
        reasons: list[Words] = [colour, f"the colour changes across a {links.nouns.line}, and nowhere else"]
        reasons += [self._lemma_words(inference, lemma) for inference, lemma in proof.lemmas.items()]
        result = Phrase(self._chain_words(proof.chain), ", and", links.stating(shown))
        return Account(links.at([proof.edge], TARGET).called(links.gap_name(proof.edge)), reasons, result)

    def _lemma_words(self, inference: _Inference, lemma: _Lemma) -> Words:
        clue, relation = inference.source.clue, inference.relation
        # What the marks round the clue show by themselves needs no words.
        near = [chain for chain in lemma.chains if not chain.inferences and set(chain.edges) <= set(clue.core)]
        far = [self._chain_words(chain) for chain in lemma.chains if chain not in near]
        faces = Series([self._face(relation.one), self._face(relation.other)])
        subject = clue.place([edge for chain in near for edge in chain.edges])
        makes = Clause(subject, "make", faces, "differ" if relation.differ else "match")
        return Phrase(Series(far), ", so", makes) if far else makes

    def _chain_words(self, chain: _Chain) -> Words:
        """Such as "r1c1 differs from r1c2, which matches r2c3"."""
        subject: Words = replace(self._face(next(iter(chain.colours))), variables=tuple(chain.edges))
        parts: list[Words] = []
        for before, face in pairwise(chain.colours):
            if parts:
                parts.append(",")
            verb = "match" if chain.colours[before] == chain.colours[face] else "differ from"
            parts.append(Clause(subject, verb, self._face(face)))
            subject = "which"
        return Phrase(*parts)

    def _face(self, face: int) -> Place:
        place = face_place(self._links, face)
        return place.called(self._links.corner_label(face)) if isinstance(self._links, Links) else place
