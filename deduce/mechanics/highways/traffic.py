"""What one plain cell's rules say about its four sides."""

from collections.abc import Iterator, Sequence
from enum import IntFlag, auto
from functools import cache, partial, reduce
from itertools import product
from operator import or_

from deduce.board.grid import DIRECTIONS
from deduce.engine.english import listing, sentence, sentences
from deduce.engine.facts import Fact, bits, has
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.highways.roads import Roads
from deduce.mechanics.highways.words import amounts, follows, lane_results, narrowing
from deduce.reasoning.citing import fewest_marks, pencilled


class Law(IntFlag):
    VISITED = auto()
    AT_MOST_TWO = auto()
    THROUGH = auto()
    ALL = VISITED | AT_MOST_TWO | THROUGH


_LAWS = {
    Law.VISITED: "some highway must visit it",
    Law.THROUGH: "every lane that comes in must leave by another side",
    Law.AT_MOST_TWO: "it holds at most two highways",
}


@cache
def fitting(masks: tuple[int, ...], outside: int, laws: Law) -> list[tuple[int, ...]]:
    """The lanes that its sides could have. `outside` has a bit for each side that leaves its galaxy."""
    return [
        lanes
        for lanes in product(*map(bits, masks))
        if (sum(lanes) or not laws & Law.VISITED)
        and (sum(lanes) <= 4 or not laws & Law.AT_MOST_TWO)
        and ((sum(lanes) % 2 == 0 and 2 * max(lanes) <= sum(lanes)) or not laws & Law.THROUGH)
        and 2 * sum(lanes[way] for way in bits(outside)) <= sum(lanes)
    ]


@cache
def _kept(masks: tuple[int, ...], outside: int, laws: Law) -> list[int]:
    return [reduce(or_, (1 << lanes[way] for lanes in fitting(masks, outside, laws)), 0) for way in DIRECTIONS]


class OnPlainCells(Technique):
    def __init__(self, roads: Roads) -> None:
        self._roads = roads

    def units(self) -> Sequence[Sequence[int] | None]:
        roads, owner = self._roads, self._roads.owners.variables
        return [
            [*roads.variables_at(c), *(owner[near] for near in (c, *roads.grid.neighbours(c)))] for c in roads.plain
        ]

    def _masks(self, cell: int, candidates: Sequence[int]) -> tuple[int, ...]:
        return tuple(1 if edge is None else candidates[edge] for edge in self._roads.sides[cell])

    def _outside(self, cell: int, state: State) -> int:
        roads = self._roads
        return sum(
            1 << way
            for way, edge in roads.lanes.toward[cell].items()
            if roads.are_apart(state, *roads.lanes.ends[edge])
        )


class Traffic(OnPlainCells):
    """Only if it looks `homeward` does it heed the galaxies."""

    def __init__(self, homeward: bool, roads: Roads) -> None:
        super().__init__(roads)
        self._is_homeward = homeward

    def units(self) -> Sequence[Sequence[int] | None]:
        return super().units() if self._is_homeward else [self._roads.lanes.edges_at(c) for c in self._roads.plain]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        roads, cell = self._roads, self._roads.plain[unit]
        masks, outside = self._masks(cell, state.candidates), self._outside(cell, state) if self._is_homeward else 0
        kept = _kept(masks, outside, Law.ALL)
        if not kept[0]:
            yield Finding((), partial(self._argue, cell, outside, None))
        elif (*kept,) != masks:
            facts = [
                fact for way, edge in roads.lanes.toward[cell].items() for fact in narrowing(state, edge, kept[way])
            ]
            yield Finding(facts, partial(self._argue, cell, outside, None))
        elif self._is_homeward:
            for way, edge in roads.lanes.toward[cell].items():
                known, unknown = sorted(
                    (roads.owners.variables[end] for end in roads.lanes.ends[edge]),
                    key=lambda v: state.placed[v] == OPEN,
                )
                is_half_known = state.placed[known] != OPEN == state.placed[unknown] and not outside >> way & 1
                if is_half_known and not fitting(masks, outside | 1 << way, Law.ALL):
                    yield Finding([has(unknown, state.placed[known])], partial(self._argue, cell, outside, way))

    def _argue(self, cell: int, outside: int, joined: int | None, state: State, wanted: Sequence[Fact]) -> OldArgument:
        """`joined` is a side that has to stay inside the galaxy."""
        roads, edges, laws = self._roads, self._roads.lanes.edges_at(cell), Law.ALL

        def holds(masks: Sequence[int], outside: int, laws: Law) -> bool:
            given = dict(zip(edges, masks, strict=True))
            sides = tuple(1 if edge is None else given[edge] for edge in roads.sides[cell])
            kept = _kept(sides, outside | (0 if joined is None else 1 << joined), laws)
            return (
                follows(wanted, {e: kept[way] for way, e in roads.lanes.toward[cell].items()})
                if wanted and joined is None
                else not kept[0]
            )

        masks = fewest_marks(state, edges, lambda masks: holds(masks, outside, laws))
        for way in bits(outside):
            outside ^= holds(masks, outside ^ 1 << way, laws) << way
        for law in reversed(_LAWS):
            laws ^= law if holds(masks, outside, laws ^ law) else 0
        beyond = [roads.grid.neighbour(cell, way) or 0 for way in bits(outside)]
        premises = [
            *pencilled(state, edges, masks),
            *(f for other in beyond for f in roads.cite_apart(state, cell, other)),
        ]
        nodes, known = [cell, *roads.grid.neighbours(cell)], amounts(roads, dict(zip(edges, masks, strict=True)), cell)
        if joined is not None:
            ends = roads.lanes.ends[roads.lanes.toward[cell][joined]]
            premises += roads.cite_owners(
                [end for end in ends if state.placed[roads.owners.variables[end]] != OPEN], state.placed
            )
        situation = [f"~has {known}"] * bool(known) + [
            f"~isn't in the galaxy of {listing(map(roads.name, beyond), 'or')}"
        ] * bool(beyond)
        rules = [words for law, words in _LAWS.items() if laws & law]
        rules += ["each highway there needs a way home within the galaxy"] * bool(beyond or joined is not None)
        place = "is in a corner" if len(edges) < 3 else "is on the edge" if len(edges) < 4 else "is a plain cell"
        lead = f"{roads.name(cell)} {', and '.join(situation) or place}"

        def words(shown: Sequence[Fact]) -> OldWords:
            if not shown:
                return OldWords(sentence(f"{lead}, but {listing(rules)}"))
            result = (
                state.model.old_stating(shown[0])
                if joined is not None
                else f"it ~must have {lane_results(roads, shown, cell)}"
            )
            short = sentence(f"{lead}, so {result}") if not beyond and joined is None else ""
            return OldWords(sentences(lead, f"{listing(rules)}, so {result}"), short)

        return OldArgument(words, premises, nodes=nodes)
