"""A cell's passage is what the loop does there: it misses the cell, goes straight, or turns.

No mark holds a passage, since the lines and crosses round the cell tell it. But a rule about `visited`, `straight` or
`turn` is far plainer in passages than in links. So each gets a variable that only this package knows, past the model's.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import opposite
from deduce.engine.facts import Fact, has, union
from deduce.engine.state import OPEN
from deduce.language.expression import Expr
from deduce.language.grounding.focus import Focus
from deduce.language.grounding.grounder import Grounder
from deduce.language.grounding.words import CellWords
from deduce.language.layers import Layers
from deduce.mechanics.loop.strands import Course
from deduce.reasoning.citing import needed
from deduce.reasoning.terms.term import Test
from deduce.reasoning.terms.tests import NEVER, Is

MISSED, STRAIGHT, TURN = 1, 2, 4
VISITED = STRAIGHT | TURN
ANY_PASSAGE = MISSED | VISITED
PASSAGE_WORDS = {"visited": VISITED, "straight": STRAIGHT, "turn": TURN}
# Each comes between "the loop" and some cells.
DOINGS = {
    MISSED: "miss",
    VISITED: "visit",
    STRAIGHT: "go straight through",
    TURN: "turn in",
    MISSED | STRAIGHT: "can't turn in",
    MISSED | TURN: "can't go straight through",
}


class Tile(NamedTuple):
    """One way for the loop to pass through a cell, or to miss it."""

    passage: int
    lines: tuple[int, ...]


class _Words(CellWords):
    def __init__(self, layers: Layers, first: int) -> None:
        super().__init__(layers)
        self._first = first

    def test(self, word: Expr, focus: Focus) -> Test:
        if word.op not in PASSAGE_WORDS:
            return super().test(word, focus)
        if focus.cell in self._printed.holes:
            return NEVER
        return Is(self._first + focus.cell, PASSAGE_WORDS[word.op], ANY_PASSAGE)


class Passages:
    """`values` are always those of `State.placed`, or of a sketch. The first cell's variable is `first`."""

    def __init__(self, course: Course, layers: Layers, domains: Sequence[int]) -> None:
        self.course = course
        self.links = links = course.links
        self.first = len(domains)
        self.domains = [*domains, *(ANY_PASSAGE for _ in links.nodes)]
        self.grounder = Grounder(layers, self.domains)
        self.grounder.words = _Words(layers, self.first)
        self.edges = [[edge for edge in links.edges_at(cell) if edge not in links.fixed] for cell in links.nodes]
        self._tiles = [[*self._tiles_of(cell)] for cell in links.nodes]
        self._passages: dict[tuple[int, ...], int] = {}

    def _tiles_of(self, cell: int) -> Iterator[Tile]:
        yield Tile(MISSED, ())
        for one, other in combinations(self.edges[cell], 2):
            is_straight = self.links.direction(cell, one) == opposite(self.links.direction(cell, other))
            yield Tile(STRAIGHT if is_straight else TURN, (one, other))

    def _fitting(self, values: Sequence[int], cell: int, edges: Sequence[int]) -> list[Tile]:
        marked = [edge for edge in edges if values[edge] != OPEN]
        return [tile for tile in self._tiles[cell] if all((e in tile.lines) == (values[e] == LINE) for e in marked)]

    def tiles(self, values: Sequence[int], cell: int) -> list[Tile]:
        return self._fitting(values, cell, self.edges[cell])

    def of(self, values: Sequence[int], cell: int) -> int:
        """The passages that the marks leave. A branch or a dead end is the loop's own clash, and counts as a visit."""
        key = (cell, *[values[edge] for edge in self.edges[cell]])
        if key not in self._passages:
            self._passages[key] = union(tile.passage for tile in self.tiles(values, cell)) or VISITED
        return self._passages[key]

    def showing(self, values: Sequence[int], cell: int, passages: int) -> list[Fact]:
        """A few marks that leave the cell no other passages than these."""

        def suffice(edges: Sequence[int]) -> bool:
            return all(tile.passage & passages for tile in self._fitting(values, cell, edges))

        marked = sorted((edge for edge in self.edges[cell] if values[edge] != OPEN), key=values.__getitem__)
        return [has(edge, values[edge]) for edge in needed(marked, suffice)]

    def forced(self, values: Sequence[int], cell: int, passages: int) -> list[Fact]:
        """The new marks that a cell gets from having one of these passages."""
        tiles = [tile for tile in self.tiles(values, cell) if tile.passage & passages]
        facts = []
        for edge in self.edges[cell]:
            uses = {edge in tile.lines for tile in tiles}
            if values[edge] == OPEN and len(uses) == 1:
                facts.append(has(edge, LINE if True in uses else EMPTY))
        return facts

    def forcing(self, values: Sequence[int], cell: int, passages: int, wanted: Sequence[Fact]) -> list[Fact]:
        """A few marks with which these passages give the wanted ones."""

        def suffice(edges: Sequence[int]) -> bool:
            tiles = (tile for tile in self._fitting(values, cell, edges) if tile.passage & passages)
            return all(has(e, EMPTY if e in tile.lines else LINE) not in wanted for tile in tiles for e in own)

        own = self.edges[cell]
        return [has(edge, values[edge]) for edge in needed([e for e in own if values[e] != OPEN], suffice)]
