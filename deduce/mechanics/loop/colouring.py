"""Colouring: chain "same side" and "opposite sides" over settled edges, and through the clues that pass it on."""

from collections.abc import Iterator, Sequence
from functools import partial
from heapq import heappop, heappush
from itertools import combinations, pairwise, product
from typing import NamedTuple

from deduce.board.links import Links
from deduce.engine.english import listing, sentences
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.loop.shapes import ShapedClue, ShapedClues
from deduce.mechanics.loop.sides import Sides
from deduce.reasoning.citing import settled

_MOST_TIES = 6
_TIE_COST = 30

# Two faces, and 1 if they are on opposite sides.
Relation = tuple[int, int, int]
Shading = dict[int, int]


class _Tie(NamedTuple):
    """A relation that a clue gives, once others among its faces are `known` from the rounds before `round`."""

    clue: ShapedClue
    relation: Relation
    known: tuple[Relation, ...]
    round: int


class _Chain(NamedTuple):
    """`stops` has the faces at which ties begin and end, each with its shade."""

    stops: list[tuple[int, int]]
    edges: list[int]
    ties: list[_Tie]


# Each tie that is needed, after those it rests on, with what it takes as known and why; then, with no tie, the whole.
_Proof = list[tuple[_Tie | None, Sequence[Relation], list[_Chain]]]


def _fits(shading: Shading, relations: Sequence[Relation]) -> bool:
    return all(shading[one] ^ shading[other] == parity for one, other, parity in relations)


def _holds(proof: _Proof) -> bool:
    """Marks that break the rules can give two chains between the same faces different stories."""
    lemmas = (pair for _, known, chains in proof[:-1] for pair in zip(known, chains, strict=True))
    return all(chain.stops[-1][1] == parity for (_, _, parity), chain in lemmas)


class Colouring(Technique):
    def __init__(self, source: ShapedClues) -> None:
        self._clues = source.clues
        self._links = source.course.links
        self._shadings: dict[ShapedClue, list[Shading]] = {}

    def units(self) -> Sequence[None]:
        return [None]

    def _shadings_of(self, clue: ShapedClue) -> list[Shading]:
        if clue not in self._shadings:
            faces = sorted({face for edge in clue.core for face in self._links.faces[edge]})
            every = [dict(zip(faces, (0, *rest), strict=True)) for rest in product((0, 1), repeat=len(faces) - 1)]
            shapes = [[(*self._links.faces[edge], shape.marks[edge]) for edge in clue.core] for shape in clue.shapes]
            self._shadings[clue] = [shading for shading in every if any(_fits(shading, shape) for shape in shapes)]
        return self._shadings[clue]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        links, values = self._links, state.placed
        sides = Sides(links, values)
        patch, shade, patches = sides.patch, sides.shade, sides.patches
        clues = [clue for clue in self._clues if any(values[edge] == OPEN for edge in clue.core)]
        ties: dict[int, list[_Tie]] = {}
        for round in range(_MOST_TIES):
            fresh = [tie for clue in clues for tie in self._ties(clue, patch, shade, round)]
            for tie in fresh:
                one, other, parity = tie.relation
                ties.setdefault(one, []).append(tie)
                ties.setdefault(other, []).append(tie)
                if patch[one] != patch[other]:
                    kept, lost = sorted((patch[one], patch[other]), key=lambda first: -len(patches[first]))
                    flip = shade[one] ^ shade[other] ^ parity
                    for face in patches[lost]:
                        patch[face], shade[face] = kept, shade[face] ^ flip
                    patches[kept] += patches.pop(lost)
            joined = [e for e, (one, other) in links.faces.items() if values[e] == OPEN and patch[one] == patch[other]]
            proofs = {edge: self._proof(values, ties, *links.faces[edge]) for edge in joined}
            proofs = {edge: proof for edge, proof in proofs.items() if _holds(proof)}
            fewest = min(map(len, proofs.values()), default=0)
            if not fresh or 0 < fewest <= _MOST_TIES + 1:
                for edge, proof in proofs.items():
                    if len(proof) == fewest <= _MOST_TIES + 1:
                        yield Finding([has(edge, proof[-1][2][0].stops[-1][1])], partial(self._argue, proof))
                return

    def _ties(self, clue: ShapedClue, patch: Sequence[int], shade: Sequence[int], round: int) -> Iterator[_Tie]:
        if not (shadings := self._shadings_of(clue)):
            return
        pairs = list(combinations(shadings[0], 2))
        known = tuple((one, other, shade[one] ^ shade[other]) for one, other in pairs if patch[one] == patch[other])
        if left := [shading for shading in shadings if _fits(shading, known)]:
            for one, other in pairs:
                parity = left[0][one] ^ left[0][other]
                if patch[one] != patch[other] and all(shading[one] ^ shading[other] == parity for shading in left):
                    yield _Tie(clue, (one, other, parity), known, round)

    def _proof(self, values: Sequence[int], ties: dict[int, list[_Tie]], start: int, goal: int) -> _Proof:
        proof: dict[_Tie | None, tuple[_Tie | None, Sequence[Relation], list[_Chain]]] = {}

        def add(tie: _Tie | None, known: Sequence[Relation], before: int) -> None:
            chains = [self._chain(values, ties, one, other, before) for one, other, _ in known]
            for needed in (needed for chain in chains for needed in chain.ties):
                if needed not in proof and len(proof) <= _MOST_TIES:
                    add(needed, self._least_known(values, needed), needed.round)
            proof[tie] = tie, known, chains

        add(None, [(start, goal, 0)], _MOST_TIES)
        return list(proof.values())

    def _least_known(self, values: Sequence[int], tie: _Tie) -> Sequence[Relation]:
        marked = {frozenset(self._links.faces[edge]) for edge in tie.clue.core if values[edge] != OPEN}
        known = sorted(tie.known, key=lambda relation: frozenset(relation[:2]) in marked)
        for relation in known.copy():
            fewer = [other for other in known if other != relation]
            if all(_fits(shading, [tie.relation]) for shading in self._shadings[tie.clue] if _fits(shading, fewer)):
                known = fewer
        return known

    def _chain(self, values: Sequence[int], ties: dict[int, list[_Tie]], start: int, goal: int, before: int) -> _Chain:
        came_by: dict[int, tuple[int, int | _Tie]] = {}
        costs, queue = {goal: 0}, [(0, goal)]
        while (face := heappop(queue)[1]) != start:
            steps: list[tuple[int, int, int | _Tie]]
            steps = [(1, other, edge) for edge, other in self._links.round_face[face] if values[edge] != OPEN]
            steps += [(_TIE_COST, sum(t.relation[:2]) - face, t) for t in ties.get(face, ()) if t.round < before]
            for cost, other, step in steps:
                if other not in costs or costs[face] + cost < costs[other]:
                    costs[other], came_by[other] = costs[face] + cost, (face, step)
                    heappush(queue, (costs[other], other))
        chain, shade = _Chain([(start, 0)], [], []), 0
        while face != goal:
            onward, step = came_by[face]
            if isinstance(step, _Tie):
                chain.ties.append(step)
                chain.stops.extend([(face, shade), (onward, shade := shade ^ step.relation[2])])
            else:
                chain.edges.append(step)
                shade ^= values[step]
            face = onward
        chain.stops[:] = dict([*chain.stops, (goal, shade)]).items()
        return chain

    def _argue(self, proof: _Proof, state: State, wanted: Sequence[Fact]) -> OldArgument:
        links = self._links
        name, what = links.face_name, "the cells inside the loop one way and those outside another"
        if isinstance(links, Links):
            name = links.corner_label
            what = "the corners of cells by their side of the loop, and call each by the cell to its upper left"
        chains = [chain for _, _, found in proof for chain in found]

        def told(stops: Sequence[tuple[int, int]]) -> str:
            steps = pairwise(stops)
            turns = (f"{'~differs from' if was != now else '~matches'} {name(face)}" for (_, was), (face, now) in steps)
            return f"{name(stops[0][0])} {', which '.join(turns)}"

        def words(shown: Sequence[Fact]) -> OldWords:
            lines = [f"colour {what}", f"the colour changes across a {links.nouns.line}, and nowhere else"]
            for tie, _, found in proof[:-1]:
                assert tie is not None
                one, other, parity = tie.relation
                # What the marks round the clue show by themselves needs no words.
                far = [told(chain.stops) for chain in found if chain.ties or not {*chain.edges} <= {*tie.clue.core}]
                reason = f"{listing(far)}, so {tie.clue.name}" if far else tie.clue.name
                lines.append(f"{reason} ~makes {name(one)} and {name(other)} {'differ' if parity else 'match'}")
            lines.append(f"so {told(proof[-1][2][0].stops)}, and {links.results(shown)}")
            return OldWords(sentences(*lines))

        faces = [face for chain in chains for face, _ in chain.stops] + list(links.faces[variable_of(wanted[0])])
        premises = settled(state, [edge for chain in chains for edge in chain.edges])
        return OldArgument(
            words, premises, (tie.clue.clue for tie, _, _ in proof if tie), nodes=links.cells_round(faces)
        )
