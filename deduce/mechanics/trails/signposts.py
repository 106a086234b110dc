"""An end of a row or column has a signpost just when its digit is the number of that line's cells on trails."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.board import Board
from deduce.board.grid import DIRECTIONS, DOWN, MOVES, RIGHT, line_name
from deduce.board.marks import Mark, Point
from deduce.board.walls import SIDE_NAMES
from deduce.engine.clauses import ClauseSink
from deduce.engine.english import counted, sentence
from deduce.engine.facts import Fact, has
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.base import Mechanic, Options
from deduce.mechanics.trails.layers import NINE, OFF
from deduce.mechanics.trails.mechanic import OnTrails, Trails
from deduce.mechanics.trails.terrain import Walk

_POINTING_IN = "▼◀▲▶"


class Post(NamedTuple):
    """One end of a line, whether or not a signpost stands there."""

    clue: str
    side: int
    line: str
    cells: range
    cell: int
    is_there: bool

    @property
    def name(self) -> str:
        return f"{'a' if self.is_there else 'no'} signpost at its {SIDE_NAMES[self.side]}"


class Signposts(Mechanic):
    builds_on = (Trails,)

    def __init__(self, board: Board, trails: Trails, all_given: bool = True) -> None:
        """Unless they are `all_given`, a missing signpost says nothing."""
        self.trails = trails
        self._terrain, grid = trails.terrain, board.grid
        self.posts: list[Post] = []
        for side in DIRECTIONS:
            for index in range(NINE):
                cells = grid.cells[index * NINE : (index + 1) * NINE] if side & 1 else grid.cells[index::NINE]
                name, cell = f"{SIDE_NAMES[side]} {line_name(side)[0]}{index + 1}", cells[-(side in (RIGHT, DOWN))]
                if (is_there := name in board.fields.get("signposts", ())) or all_given:
                    self.posts.append(
                        Post(
                            board.add_clue(name, [cell]), side, f"{line_name(side)} {index + 1}", cells, cell, is_there
                        )
                    )
        self._terrain.caps += [(post.cells, post.cell, post.clue) for post in self.posts if post.is_there]

    @classmethod
    def keys(cls, options: Options) -> Mapping[str, bool]:
        return {"signposts": False}

    def check(self, values: Sequence[int]) -> bool:
        visited = {cell for path in self.trails.paths(values) or () for cell in path}
        digit = self._terrain.digit
        return all((values[digit[post.cell]] == len(visited & {*post.cells})) == post.is_there for post in self.posts)

    def add_clauses(self, sink: ClauseSink) -> None:
        terrain, counts = self._terrain, {}
        for cells in dict.fromkeys(post.cells for post in self.posts):
            is_off = [sink.literal(terrain.trail[cell], OFF) for cell in cells]
            counts[cells] = _total(sink, [{0: literal, 1: -literal} for literal in is_off])
        for post in self.posts:
            for total, literal in counts[post.cells].items():
                digit = [sink.literal(terrain.digit[post.cell], total)] if total else []
                if post.is_there or digit:
                    sink.add([-literal, *(one if post.is_there else -one for one in digit)], post.clue)

    def clash_detectors(self) -> list[Technique]:
        return [_WrongPost(self)]

    def marks(self) -> list[Mark]:
        places = (
            (self._terrain.grid.locate(post.cell), MOVES[post.side], post) for post in self.posts if post.is_there
        )
        return [
            Point((2 * row + down, 2 * column + right), _POINTING_IN[post.side])
            for (row, column), (down, right), post in places
        ]


def _total(sink: ClauseSink, terms: Sequence[Mapping[int, int]]) -> dict[int, int]:
    """A literal for each total of the terms, just one of which is true. A term has a literal for each of its values."""
    totals = {0: sink.fresh()}
    sink.add([totals[0]])
    for term in terms:
        before, totals = totals, {total: sink.fresh() for total in range(max(totals) + max(term) + 1)}
        for value, chosen in term.items():
            for total, reached in totals.items():
                if total - value in before:
                    sink.add([-before[total - value], -chosen, reached])
                sink.add([-reached, -chosen, *([before[total - value]] if total - value in before else ())])
    return totals


class _WrongPost(OnTrails):
    """For trails that the digits lay down in full."""

    def __init__(self, signposts: Signposts) -> None:
        super().__init__(signposts.trails)
        self._posts = signposts.posts

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        terrain = self._terrain
        if state.placed[terrain.compass] != OPEN and (walk := terrain.walk(state.placed)).is_whole:
            visited = {cell for trail in walk.trails for cell in trail}
            for post in self._posts:
                total, digit = len(visited.intersection(post.cells)), state.placed[terrain.digit[post.cell]]
                if digit != OPEN and (digit == total) != post.is_there:
                    yield Finding((), partial(self._argue, walk, post, total, digit))

    def _argue(self, walk: Walk, post: Post, total: int, digit: int, state: State, _: Sequence[Fact]) -> OldArgument:
        text = (
            f"the trails ~take {counted(total, 'cell')} of {post.line}, which has {post.name}, "
            f"yet {self._name(post.cell)} ~is {digit}"
        )
        premises = [*self.cite_walk(walk, state), has(self._terrain.digit[post.cell], digit)]
        return OldArgument(lambda _: OldWords(sentence(text)), premises, [post.clue])
