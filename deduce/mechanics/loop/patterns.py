"""Patterns that players learn by heart, written as pictures and found in all eight turns and mirrorings."""

from collections.abc import Iterator, Sequence
from functools import partial
from inspect import cleandoc
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTION_NAMES, MOVES
from deduce.engine.english import sentences
from deduce.engine.facts import Fact, has
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.loop.shapes import ShapedClues

_GIVEN = {"-": LINE, "|": LINE, "x": EMPTY}
_CONCLUDED = {"=": LINE, "H": LINE, "X": EMPTY}
_ABSENT = "#"
_FILLERS = " .+"
# Where the picture's down and right go.
_SYMMETRIES = [(down, right) for down in MOVES for right in MOVES if down[0] * right[0] + down[1] * right[1] == 0]


class Pattern:
    """The picture has a character for each half cell.

    `-` and `|` are lines and `x` is empty; `=`, `H` and `X` are the same as conclusions. An `x` may be off the grid,
    and a `#` must be. Any other character but `.` and `+` is a clue. In the reason, `{0}`, `{1}`... are the clues'
    cells in reading order, and `{up}`, `{right}`... and `{corner}`, the top left, turn with the picture.
    """

    def __init__(self, picture: str, reason: str) -> None:
        self.reason = reason
        rows = cleandoc(picture).split("\n")
        spots = [(y, x, char) for y, row in enumerate(rows) for x, char in enumerate(row) if char not in _FILLERS]
        clues = [spot for spot in spots if spot[2] not in (*_GIVEN, *_CONCLUDED, _ABSENT)]
        top, left, self.anchor = clues[0]
        self.clues = [(y - top, x - left, char) for y, x, char in clues]
        self.edges = [(y - top, x - left, char) for y, x, char in spots if (y, x, char) not in clues]


class _Instance(NamedTuple):
    pattern: Pattern
    cells: list[int]
    given: list[tuple[int, int]]
    concluded: list[tuple[int, int]]
    symmetry: tuple[tuple[int, int], tuple[int, int]]


class Patterns(Technique):
    def __init__(self, patterns: Sequence[Pattern], source: ShapedClues) -> None:
        self._board = board = source.board
        self._links = source.course.links
        self._instances: list[list[_Instance]] = []
        for cell, token in board.tokens.items():
            found = [instance for p in patterns if p.anchor == token for instance in self._placings(p, cell)]
            distinct = {(frozenset(one.given), frozenset(one.concluded)): one for one in reversed(found)}
            if distinct:
                self._instances.append(list(distinct.values()))

    def _placings(self, pattern: Pattern, anchor: int) -> Iterator[_Instance]:
        grid, tokens, edge_at = self._board.grid, self._board.tokens, self._links.edge_at
        row, column = grid.locate(anchor)
        for symmetry in _SYMMETRIES:
            (a, b), (c, d) = symmetry
            found = _Instance(pattern, [], [], [], symmetry)
            for y, x, token in pattern.clues:
                cell = grid.cell_at(row + (y * a + x * c) // 2, column + (y * b + x * d) // 2)
                if cell is None or tokens.get(cell) != token:
                    break
                found.cells.append(cell)
            else:
                for y, x, char in pattern.edges:
                    edge = edge_at.get((2 * row + y * a + x * c, 2 * column + y * b + x * d))
                    if edge is None and char in "xX#":
                        continue
                    if edge is None or char == _ABSENT:
                        break
                    marks, values = (found.given, _GIVEN) if char in _GIVEN else (found.concluded, _CONCLUDED)
                    marks.append((edge, values[char]))
                else:
                    yield found

    def units(self) -> Sequence[Sequence[int]]:
        return [
            sorted({edge for one in found for edge, _ in (*one.given, *one.concluded)}) for found in self._instances
        ]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        placed = state.placed
        for instance in self._instances[unit]:
            for edge, value in instance.given:
                if placed[edge] != value:
                    break
            else:
                if news := [has(edge, value) for edge, value in instance.concluded if placed[edge] == OPEN]:
                    yield Finding(news, partial(self._argue, instance))

    def _argue(self, instance: _Instance, state: State, _: Sequence[Fact]) -> OldArgument:
        names = [self._board.grid.name(cell) for cell in instance.cells]
        (a, b), (c, d) = instance.symmetry

        def words(shown: Sequence[Fact]) -> OldWords:
            turned = [DIRECTION_NAMES[MOVES.index((y * a + x * c, y * b + x * d))] for y, x in MOVES]
            corner = f"{'top' if a + c > 0 else 'bottom'} {'left' if b + d > 0 else 'right'} corner"
            reason = instance.pattern.reason.format(
                *names, corner=corner, **dict(zip(DIRECTION_NAMES, turned, strict=True))
            )
            return OldWords(sentences(reason, f"so {self._links.results(shown, instance.cells)}"))

        return OldArgument(words, (has(edge, value) for edge, value in instance.given), names)
