"""The ways in which highways go wrong: in one cell, at one border, or along one's length."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from deduce.board.bridges import LEAST, MOST
from deduce.board.edges import EMPTY
from deduce.engine.english import listing, sentence
from deduce.engine.facts import Fact, lacks
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.highways.roads import Roads, Stretch
from deduce.mechanics.highways.tiles import NO_KISS, TILES
from deduce.mechanics.highways.traffic import Law, fitting
from deduce.mechanics.highways.words import amounts
from deduce.reasoning.citing import fewest_marks, pencilled


class BadCell(Technique):
    def __init__(self, roads: Roads) -> None:
        self._roads = roads

    def units(self) -> Sequence[Sequence[int]]:
        return [self._roads.variables_at(cell) for cell in self._roads.grid.cells]

    def _is_bad(self, cell: int, masks: Sequence[int]) -> bool:
        roads = self._roads
        if cell in roads.numbers:
            return not all(masks) or not sum(LEAST[m] for m in masks) <= roads.numbers[cell] <= sum(
                MOST[m] for m in masks
            )
        sides = iter(masks)
        counts = fitting(tuple(1 if edge is None else next(sides) for edge in roads.sides[cell]), 0, Law.ALL)
        kisses = next(sides, 1 << NO_KISS)
        return not any(kisses >> kiss & 1 and (lanes, kiss) in TILES for lanes in counts for kiss in range(3))

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        if self._is_bad(unit, [state.candidates[variable] for variable in self._roads.variables_at(unit)]):
            yield Finding((), partial(self._argue, unit))

    def _argue(self, cell: int, state: State, _: Sequence[Fact]) -> OldArgument:
        roads, variables = self._roads, self._roads.variables_at(cell)
        masks = fewest_marks(state, variables, partial(self._is_bad, cell))
        known = amounts(roads, dict(zip(roads.lanes.edges_at(cell), masks, strict=False)), cell) or "too few ways out"
        fault = "~can't make its number" if cell in roads.planets else "~can't be passed through by one highway or two"
        fault = "~can't have exactly one highway" if cell in roads.moons else fault
        text = sentence(f"{roads.lanes.name(cell)} ~has {known}, so it {fault}")
        return OldArgument(
            lambda _: OldWords(text),
            pencilled(state, variables, masks),
            roads.clue(cell) * (cell in roads.numbers),
            nodes=[cell],
        )


class BadBorder(Technique):
    def __init__(self, roads: Roads, belts: Mapping[int, str], belts_part_galaxies: bool) -> None:
        self._roads = roads
        self._belts = belts
        self._parting = belts if belts_part_galaxies else {}
        self._edges = [
            e for e, ends in roads.lanes.ends.items() if e in belts or any(end in roads.numbers for end in ends)
        ]

    def units(self) -> Sequence[Sequence[int]]:
        return [[e, *(self._roads.owners.variables[end] for end in self._roads.lanes.ends[e])] for e in self._edges]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        roads, edge = self._roads, self._edges[unit]
        ends, belt = roads.lanes.ends[edge], [self._belts[edge]] if edge in self._belts else []
        one, other = (state.placed[roads.owners.variables[end]] for end in ends)
        is_used, place = not state.candidates[edge] >> EMPTY & 1, roads.lanes.place(edge)
        if is_used and belt:
            yield _clash(f"the lane {place} ~crosses a belt", [lacks(edge, EMPTY)], belt)
        elif (
            is_used
            and ({*ends} <= roads.moons or not {*ends}.isdisjoint(roads.planets))
            and roads.are_apart(state, *ends)
        ):
            premises = [lacks(edge, EMPTY), *roads.cite_apart(state, *ends)]
            yield _clash(f"the lane {place} ~leaves a highway without two cells of a galaxy at its end", premises, [])
        elif edge in self._parting and OPEN != one == other:
            yield _clash(f"one galaxy ~has both sides of the belt {place}", roads.cite_owners(ends, state.placed), belt)


def _clash(text: str, premises: Sequence[Fact], clues: Sequence[str]) -> Finding:
    return Finding((), lambda state, _: OldArgument(lambda _: OldWords(sentence(text)), premises, clues))


class BadHighway(Technique):
    """A fault is complete once its last cell is marked, so each cell need watch only itself."""

    def __init__(self, roads: Roads) -> None:
        self._roads = roads

    def units(self) -> Sequence[Sequence[int]]:
        roads, owner = self._roads, self._roads.owners.variables
        return [
            [*roads.variables_at(c), *(owner[near] for near in (c, *roads.grid.neighbours(c)))] for c in roads.plain
        ]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        roads, cell = self._roads, self._roads.plain[unit]
        if tile := roads.tile(cell, state.placed):
            for stretch in roads.stretches(cell, tile, state.placed):
                if roads.fault(stretch, state.placed):
                    yield Finding((), partial(self._argue, stretch))

    def _argue(self, stretch: Stretch, state: State, _: Sequence[Fact]) -> OldArgument:
        roads = self._roads
        outcome, shown_by = roads.fault(stretch, state.placed) or ("", [])
        premises = [fact for cell in stretch.cells for fact in roads.cite_tile(cell, state.placed)]
        text = sentence(f"the highway through {listing(map(roads.name, stretch.cells))} ~must {outcome}")
        return OldArgument(
            lambda _: OldWords(text), [*premises, *roads.cite_owners(shown_by, state.placed)], nodes=stretch.cells
        )
