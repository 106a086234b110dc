"""Two 3s side by side. It is no mere picture, since it asks whether a ring round the two could be the whole loop."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DOWN, RIGHT, crosswise, opposite
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import CLUE, Phrase, Place
from deduce.mechanics.counts.mechanic import SideCount
from deduce.mechanics.loop.strands import Leftover


class _Pair(NamedTuple):
    cells: tuple[int, int]
    shared: int
    conclusions: list[Fact]
    # What a ring round both would leave out. Without one, the side that they share may be empty.
    leftover: Leftover | None


class AdjacentThrees(Technique):
    def __init__(self, counts: SideCount) -> None:
        self._walls = counts.walls
        self._course = counts.course
        self._unmarked = [OPEN] * counts.board.model.size
        self._pairs = []
        threes = [cell for cell, number in counts.board.numbers.items() if number == 3]
        for cell in threes:
            for way in (RIGHT, DOWN):
                other = self._walls.grid.neighbour(cell, way)
                if other is not None and counts.board.numbers.get(other) == 3:
                    self._pairs.append(self._pair(cell, way, other))

    def _pair(self, cell: int, way: int, other: int) -> _Pair:
        walls = self._walls
        shared = walls.between(cell, other)
        ring = [side for side in (*walls.sides(cell), *walls.sides(other)) if side != shared]
        leftover = self._course.leftover(self._unmarked, [dot for side in ring for dot in walls.ends[side]], ring)
        lines = [shared if leftover else None, walls.side(cell, opposite(way)), walls.side(other, way)]
        beside = (walls.grid.neighbour(cell, turn) for turn in crosswise(way))
        empties = [walls.side(near, way) for near in beside if near is not None]
        conclusions = [has(side, LINE) for side in lines if side is not None]
        conclusions += [has(side, EMPTY) for side in empties if side is not None]
        return _Pair((cell, other), shared, conclusions, leftover)

    def units(self) -> Sequence[Sequence[int]]:
        return [[variable_of(fact) for fact in pair.conclusions] for pair in self._pairs]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        pair = self._pairs[unit]
        if news := [fact for fact in pair.conclusions if state.placed[variable_of(fact)] == OPEN]:
            yield Finding(news, partial(self._argue, pair))

    def _argue(self, pair: _Pair, state: State, wanted: Sequence[Fact]) -> Argument:
        first, second = map(self._walls.grid.name, pair.cells)
        leftover = pair.leftover if has(pair.shared, LINE) in wanted else None
        grounds = Grounds(
            clues=[first, second], rules=[self._course.rule_at[dot] for dot in self._walls.ends[pair.shared]]
        )
        if leftover:
            grounds += self._course.too_short(leftover)

        def account(shown: Sequence[Fact]) -> Account:
            threes = Place(f"the 3s at {first} and {second}", CLUE, pair.cells, is_plural=True)
            ring = Phrase("(a ring round both would leave", leftover.outcome, ")") if leftover else ", or rings both"
            reason = Phrase(threes, "touch, so the loop snakes between them in an S or a Z", ring)
            return Account(threes, [reason], self._walls.stating(shown, pair.cells), link="either way,")

        return Argument(grounds, account)
