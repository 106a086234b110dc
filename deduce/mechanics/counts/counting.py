"""What one number, or two 3s side by side, settle by themselves."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DOWN, RIGHT, crosswise, opposite
from deduce.engine.english import count, counted, plural, sentence, sentences
from deduce.engine.facts import Fact, has, value_of, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.explain.voice import spoken
from deduce.mechanics.counts.mechanic import Count, SideCount
from deduce.mechanics.loop.strands import Leftover


class ClueCount(Technique):
    def __init__(self, counts: SideCount) -> None:
        self._clues = counts.clues
        self._walls = counts.walls

    def units(self) -> Sequence[Sequence[int]]:
        return [clue.core for clue in self._clues]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        clue = self._clues[unit]
        marks = [state.placed[side] for side in clue.core]
        if OPEN in marks and clue.value - marks.count(LINE) in (0, marks.count(OPEN)):
            value = EMPTY if marks.count(LINE) == clue.value else LINE
            facts = [has(side, value) for side in clue.core if state.placed[side] == OPEN]
            yield Finding(facts, partial(self._argue, clue))

    def _argue(self, clue: Count, state: State, wanted: Sequence[Fact]) -> OldArgument:
        value = value_of(wanted[0])

        def words(shown: Sequence[Fact]) -> OldWords:
            sides = self._walls.its(clue.cell, map(variable_of, shown))
            if value == LINE:
                room = f"~has just {counted(clue.value, 'side')} left" if clue.value < 4 else "needs every side"
                return OldWords(sentence(f"{clue.name} {room}, so the loop ~takes {sides}"))
            empty = f"{sides} {plural(len(shown), '~is', '~are')} empty"
            if not clue.value:
                text = sentence(f"{clue.name} takes no line, so {empty}")
                short = sentence(f"cross out the sides of {clue.name}")
                return OldWords(text, short, "Do the same at {}.", clue.clue)
            full = "its line" if clue.value == 1 else f"its {count(clue.value)} lines"
            return OldWords(sentence(f"{clue.name} ~has {full}, so {empty}"))

        return OldArgument(
            words, (has(side, 1 - value) for side in clue.core if state.placed[side] == 1 - value), [clue.clue]
        )


class AdjacentThrees(Technique):
    """The side that they share is a line only if the loop can't be the ring round the two."""

    def __init__(self, counts: SideCount) -> None:
        self._walls = walls = counts.walls
        self._pairs: list[tuple[tuple[int, int], list[Fact], Fact, Leftover | None]] = []
        numbers, grid = counts.board.numbers, walls.grid
        unmarked = [OPEN] * counts.board.model.size
        for cell in (cell for cell, number in numbers.items() if number == 3):
            for way in (RIGHT, DOWN):
                other = grid.neighbour(cell, way)
                if other is None or numbers.get(other) != 3 or (shared := walls.side(cell, way)) is None:
                    continue
                beside = (grid.neighbour(cell, turn) for turn in crosswise(way))
                marks = [(walls.side(cell, opposite(way)), LINE), (walls.side(other, way), LINE)]
                marks += [(walls.side(near, way), EMPTY) for near in beside if near is not None]
                ring = [side for side in (*walls.sides(cell), *walls.sides(other)) if side != shared]
                spoilt = counts.course.leftover(unmarked, [dot for side in ring for dot in walls.ends[side]], ring)
                facts = [has(shared, LINE)] * bool(spoilt) + [has(side, v) for side, v in marks if side is not None]
                self._pairs.append(((cell, other), facts, has(shared, LINE), spoilt))

    def units(self) -> Sequence[Sequence[int]]:
        return [[variable_of(fact) for fact in facts] for _, facts, _, _ in self._pairs]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        if news := [fact for fact in self._pairs[unit][1] if state.placed[variable_of(fact)] == OPEN]:
            yield Finding(news, partial(self._argue, unit))

    def _argue(self, unit: int, state: State, wanted: Sequence[Fact]) -> OldArgument:
        cells, _, shared, spoilt = self._pairs[unit]
        names = [self._walls.grid.name(cell) for cell in cells]
        no_ring = spoilt if shared in wanted else None

        def words(shown: Sequence[Fact]) -> OldWords:
            ways = f"the 3s at {names[0]} and {names[1]} touch, so the loop snakes between them in an S or a Z"
            if no_ring:
                ways += f" (a ring round both would leave {spoken(no_ring.outcome)})"
            result = self._walls.results(shown, cells)
            return OldWords(sentences(ways + ", or rings both" * (not no_ring), f"either way, {result}"))

        return OldArgument(words, (), [*names, *(no_ring.clues if no_ring else ())])
