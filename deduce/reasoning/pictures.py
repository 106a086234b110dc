"""A picture of a few clues and marks, and the places on a board where it fits, turned or mirrored."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from deduce.board.grid import MOVES, Grid, Position
from deduce.board.tokens import ARROWS
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.model import Model

# Stands for a clue that has a number, whichever it is. No token has a space.
ANY_NUMBER = "any number"
_ARROW = re.compile(r"(?<=[0-9?])[\^>v<]")
_NUMBER = re.compile(r"[0-9?]")


class Symmetry(NamedTuple):
    """Where the picture's down and right go."""

    down: Position
    right: Position

    def moved(self, origin: Position, offset: Position) -> Position:
        (row, column), (y, x) = origin, offset
        (down_y, down_x), (right_y, right_x) = self
        return row + y * down_y + x * right_y, column + y * down_x + x * right_x

    def direction(self, direction: int) -> int:
        return MOVES.index(self.moved((0, 0), MOVES[direction]))

    def token(self, token: str) -> str:
        """A clue's arrows turn with it."""
        return _ARROW.sub(lambda arrow: ARROWS[self.direction(ARROWS.index(arrow[0]))], token)


UNTURNED = Symmetry((1, 0), (0, 1))
# Down and right stay at right angles.
SYMMETRIES = [Symmetry(MOVES[one], MOVES[other]) for one in range(4) for other in range(4) if (one - other) % 2]


class Mark(NamedTuple):
    position: Position
    layer: str
    value: int
    is_denied: bool = False
    # Whether it is so of a hole, and of whatever is off the grid: no line runs there, and no mine lies there.
    holds_of_nothing: bool = False


@dataclass(frozen=True, eq=False)
class Picture:
    # In reading order.
    clues: Mapping[Position, str]
    given: Sequence[Mark]
    concluded: Sequence[Mark]
    off_grid: Sequence[Position] = ()
    # Cells of the grid that hold no clue.
    unclued: Sequence[Position] = ()
    # Cells that its sentence names. They can't be holes, or off the grid.
    named: Sequence[Position] = ()
    # Cells with one label share a region. Those with a capital are the whole of it.
    regions: Mapping[Position, str] = field(default_factory=dict)

    @cached_property
    def anchor(self) -> Position:
        """The cell by which it is looked for: that of its first clue, or else one that must be on the grid."""
        marks = sorted([*self.concluded, *self.given], key=lambda mark: mark.holds_of_nothing)
        y, x = next(iter(self.clues), marks[0].position)
        return y - y % 2, x - x % 2

    @cached_property
    def positions(self) -> list[Position]:
        """All but those that are off the grid."""
        marks = (mark.position for mark in (*self.given, *self.concluded))
        return [*self.clues, *marks, *self.unclued, *self.named, *self.regions]

    @cached_property
    def turnings(self) -> dict[Symmetry, list[tuple[Position, str]]]:
        """Where each symmetry puts the clues, from the anchor, and how they read then."""
        top, left = self.anchor
        return {
            turn: [(turn.moved((0, 0), (y - top, x - left)), turn.token(token)) for (y, x), token in self.clues.items()]
            for turn in SYMMETRIES
        }


class Match(NamedTuple):
    """A picture whose clues are on the board. Its marks may not be there yet."""

    picture: Picture
    symmetry: Symmetry
    # Where the picture's position (0, 0) is.
    origin: Position
    # Those of its clues.
    cells: tuple[int, ...]
    given: tuple[Fact, ...]
    concluded: tuple[Fact, ...]

    def on_board(self, position: Position) -> Position:
        return self.symmetry.moved(self.origin, position)

    def variables(self) -> Iterator[int]:
        return map(variable_of, (*self.given, *self.concluded))


@dataclass(frozen=True, eq=False)
class Surface:
    """What pictures are looked for on."""

    grid: Grid
    model: Model
    # Each clue, by its cell.
    tokens: Mapping[int, str]
    # For each layer, its variables by position.
    layers: Mapping[str, Mapping[Position, int]]
    holes: frozenset[int] = frozenset()
    # For each cell, those of its region.
    regions: Mapping[int, Sequence[int]] = field(default_factory=dict)

    @cached_property
    def _token_at(self) -> dict[Position, str]:
        return {self.grid.centre(cell): token for cell, token in self.tokens.items()}

    def cell_at(self, position: Position) -> int | None:
        y, x = position
        return self.grid.cell_at(y // 2, x // 2)

    def matches(self, pictures: Sequence[Picture]) -> list[list[Match]]:
        """Those of each anchor that has any. A symmetrical picture fits in several ways, and all are listed."""
        anchors: Iterable[Position] = self._token_at
        if not all(picture.clues for picture in pictures):
            # A wall on the frame may be anchored just outside it.
            rows, columns = range(-1, self.grid.rows + 1), range(-1, self.grid.columns + 1)
            anchors = [(2 * row, 2 * column) for row in rows for column in columns]
        found = ([match for picture in pictures for match in self._anchored_at(at, picture)] for at in anchors)
        return [matches for matches in found if matches]

    def _anchored_at(self, anchor: Position, picture: Picture) -> Iterator[Match]:
        row, column = anchor
        token_at = self._token_at
        for symmetry, clues in picture.turnings.items():
            for (y, x), wanted in clues:
                token = token_at.get((row + y, column + x), "")
                if token != wanted and not (wanted == ANY_NUMBER and _NUMBER.search(token)):
                    break
            else:
                origin = symmetry.moved(anchor, (-picture.anchor[0], -picture.anchor[1]))
                if match := self.laid(picture, symmetry, origin):
                    yield match

    def laid(self, picture: Picture, symmetry: Symmetry, origin: Position) -> Match | None:
        """Its clues are known to be there. None if the rest does not suit the frame, the holes or the regions."""
        match = Match(picture, symmetry, origin, (), (), ())
        if not self._suits_cells(match) or not self._suits_regions(match):
            return None
        given, concluded = self._facts(match, picture.given), self._facts(match, picture.concluded)
        if given is None or not concluded:
            return None
        cells = tuple(self.grid.touching(match.on_board(position))[0] for position in picture.clues)
        return match._replace(cells=cells, given=given, concluded=concluded)

    def _suits_cells(self, match: Match) -> bool:
        picture, grid = match.picture, self.grid
        for y, x in map(match.on_board, picture.off_grid):
            if 0 <= y <= 2 * grid.rows - 2 and 0 <= x <= 2 * grid.columns - 2:
                return False
        for position in picture.unclued:
            cell = self.cell_at(match.on_board(position))
            if cell is None or cell in self.tokens:
                return False
        for position in picture.named:
            cell = self.cell_at(match.on_board(position))
            if cell is None or (cell in self.holes and position not in picture.clues):
                return False
        return True

    def _suits_regions(self, match: Match) -> bool:
        drawn: dict[str, set[int | None]] = {}
        for position, label in match.picture.regions.items():
            drawn.setdefault(label, set()).add(self.cell_at(match.on_board(position)))
        seen = []
        for label, cells in drawn.items():
            first = next(iter(cells))
            region = set(() if first is None else self.regions.get(first, ()))
            if not cells <= region or region in seen or (label.isupper() and cells != region):
                return False
            seen.append(region)
        return True

    def _facts(self, match: Match, marks: Sequence[Mark]) -> tuple[Fact, ...] | None:
        """Without those that hold of themselves. None if one can never hold."""
        model, facts = self.model, []
        for mark in marks:
            variable = self.layers.get(mark.layer, {}).get(match.on_board(mark.position))
            if variable is None or variable in model.fixed:
                if not mark.holds_of_nothing:
                    return None
            elif model.domains[variable] >> mark.value & 1:
                fact = has(variable, mark.value)
                facts.append(model.opposite(fact) if mark.is_denied else fact)
            elif not mark.is_denied:
                return None
        return tuple(dict.fromkeys(facts))
