"""A bridge within a set of islands counts twice in their sum, so those that leave the set have the sum's parity."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.bridges import DOUBLE
from deduce.board.edges import EMPTY, LINE
from deduce.board.graphs import cut_edges, reach, rim
from deduce.engine.english import counted, sentences
from deduce.engine.facts import Fact, bits, has, lacks, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.mechanics.islands.mechanic import OnIslands

_SETTLED = (EMPTY, LINE, DOUBLE)


class GroupParity(OnIslands):
    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        graph, numbers = self._bridges.around, self._islands.numbers
        for route in cut_edges(graph, state.placed, _SETTLED):
            values = state.placed.copy()
            values[route] = EMPTY
            sides = [reach(graph, end, values, _SETTLED) for end in self._bridges.ends[route]]
            if side := min(
                (side for side in sides if all(island in numbers for island in side)), key=len, default=None
            ):
                total, leaving = sum(numbers[island] for island in side), sum(values[e] for e in rim(graph, side))
                fitting = [value for value in bits(state.candidates[route]) if (total + leaving + value) % 2 == 0]
                if len(fitting) == 1:
                    yield Finding([has(route, fitting[0])], partial(self._argue, side, total, leaving))

    def _argue(self, side: list[int], total: int, leaving: int, state: State, wanted: Sequence[Fact]) -> OldArgument:
        bridges, route = self._bridges, variable_of(wanted[0])
        premises = [has(edge, state.placed[edge]) for edge in rim(bridges.around, side) if edge != route]
        is_even = (total + leaving) % 2 == 0
        premises += [lacks(route, value) for value in (EMPTY, DOUBLE) if is_even and state.knows(lacks(route, value))]

        def words(_: Sequence[Fact]) -> OldWords:
            return OldWords(
                sentences(
                    f"the numbers of {bridges.group_name(side)[0]} add up to {total}, and a bridge between two of them "
                    f"counts twice, so an {'odd' if total % 2 else 'even'} number of bridges must leave them",
                    f"{counted(leaving, 'bridge')} {'~leave' if leaving > 1 else '~leaves'} by settled routes, and "
                    f"{bridges.place(route)} ~is the only other",
                    f"so {bridges.old_stating(wanted[0])}",
                )
            )

        return OldArgument(words, premises, map(bridges.spot, side))
