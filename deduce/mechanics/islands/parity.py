"""A bridge within a set of islands counts twice in their sum, so those that leave the set have the sum's parity."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.bridges import DOUBLE
from deduce.board.edges import EMPTY, LINE
from deduce.board.graphs import cut_edges, reach, rim
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import counted
from deduce.engine.facts import Fact, bits, has, lacks, variable_of
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CLUE, TARGET, Clause, Phrase, Place, Series
from deduce.mechanics.islands.mechanic import Islands
from deduce.reasoning.citing import settled

_SETTLED = (EMPTY, LINE, DOUBLE)


class GroupParity(Technique):
    """For a set of islands that only one unsettled route leaves."""

    def __init__(self, islands: Islands) -> None:
        self._numbers = islands.numbers
        self._bridges = islands.bridges

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        graph = self._bridges.around
        for route in cut_edges(graph, state.placed, _SETTLED):
            values = state.placed.copy()
            values[route] = EMPTY
            sides = [reach(graph, end, values, _SETTLED) for end in self._bridges.ends[route]]
            numbered = [side for side in sides if all(island in self._numbers for island in side)]
            if not numbered:
                continue
            side = min(numbered, key=len)
            total = sum(self._numbers[island] for island in side)
            leaving = sum(values[other] for other in rim(graph, side))
            fitting = [value for value in bits(state.candidates[route]) if (total + leaving + value) % 2 == 0]
            if len(fitting) == 1:
                argue = partial(self._argue, side, total, leaving)
                yield Finding([has(route, fitting[0])], argue, Load(length=len(side)))

    def _argue(self, side: list[int], total: int, leaving: int, state: State, wanted: Sequence[Fact]) -> Argument:
        bridges, route = self._bridges, variable_of(wanted[0])
        others = tuple(other for other in rim(bridges.around, side) if other != route)
        premises = settled(state, others)
        is_even = (total + leaving) % 2 == 0
        # No bridge and a double one are both even, so a mark must rule out one of them.
        ruled_out = [lacks(route, value) for value in (EMPTY, DOUBLE) if is_even and state.knows(lacks(route, value))]

        def account(shown: Sequence[Fact]) -> Account:
            group, last = bridges.lettered_group(side, CLUE), bridges.at([route], TARGET)
            total_words = Phrase(
                "the numbers in" if group.letter else "the numbers of",
                group,
                f"make {'+'.join(str(self._numbers[island]) for island in sorted(side))} = {total}",
            )
            parity = f"a bridge among them counts twice, so an {'odd' if total % 2 else 'even'} number must leave them"
            gone = Place(counted(leaving, "bridge"), BLOCKER, variables=others, is_plural=leaving > 1)
            exits = Series([Clause(gone, "leave", "by settled routes"), Clause(last, "be", "the only other")])
            known = Phrase("already", bridges.stating(ruled_out)) if ruled_out else ""
            return Account(group, [total_words, parity, exits, known], bridges.stating(shown))

        return Argument(Grounds(premises + ruled_out, map(bridges.spot, side)), account)
