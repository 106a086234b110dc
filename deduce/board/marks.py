"""What can be drawn on a board. Renderers know these, and no genre."""

from enum import Enum, IntEnum, StrEnum, auto
from typing import NamedTuple

from deduce.board.grid import Grid, Position
from deduce.board.looks import Look
from deduce.board.printed import Numbers
from deduce.engine.values import plain_value

# What stands for a blank among digits.
BLANK_SIGN = "×"


class Layout(IntEnum):
    """How cells are set out. A board takes the last of these that any of its layers asks for."""

    BOXED = auto()
    SPACED = auto()  # with room for links between the cells
    BRIDGED = auto()  # the same, where a double line is two bridges
    DOTTED = auto()  # with a dot at each corner, and room for walls
    RULED = auto()  # the same, in a frame
    THREADED = auto()  # the same, where lines run on through the cells


class Ground(IntEnum):
    """What an empty board is ruled with. It takes the last of these that any of its layers asks for."""

    ANY = auto()  # a grid, unless another layer asks for something else
    CORNER_DOTS = auto()
    FRAMED_DOTS = auto()
    CELL_DOTS = auto()
    BARE = auto()
    GRID = auto()


class Ink(Enum):
    PRINTED = auto()
    PLAIN = auto()
    PENCILLED = auto()
    ROUTINE = auto()
    CITED = auto()
    BLOCKING = auto()
    CONCLUDED = auto()
    SUPPOSED = auto()
    WRONG = auto()


@plain_value
class Label:
    """A clue, digit or letter in a cell."""

    cell: int
    text: str
    role: Ink


@plain_value
class Pencil:
    """A cell's candidates, and those just struck from it."""

    cell: int
    kept: tuple[int, ...]
    struck: tuple[int, ...]
    role: Ink
    # Those that it had lost before, which may be the shorter list.
    gone: tuple[int, ...] = ()


@plain_value
class Link:
    """Lines between two cells of a row or column, lower first. With no `lines`, a cross that says so."""

    cells: tuple[int, int]
    lines: int
    role: Ink


@plain_value
class Wall:
    """A wall on the border at this position; or, if not `drawn`, a cross that says there is none."""

    position: Position
    drawn: bool
    role: Ink


@plain_value
class Point:
    """A name in a cell, on a border or at a corner."""

    position: Position
    text: str


@plain_value
class Tag:
    """Small print at a cell's top left corner."""

    cell: int
    text: str
    is_large: bool = False


@plain_value
class Cage:
    cells: tuple[int, ...]


@plain_value
class Ring:
    cell: int


@plain_value
class Pointer:
    """An arrow in a cell, beside its digit."""

    cell: int
    direction: int


@plain_value
class Barrier:
    """A printed obstacle between two neighbouring cells."""

    cells: tuple[int, int]


@plain_value
class Shade:
    """What a cell belongs to, such as a region's letter. Cells with the same `tint` belong together."""

    cell: int
    text: str
    role: Ink
    tint: int | None = None


@plain_value
class Stride:
    """An arrow from a cell to one that touches it, perhaps only at a corner."""

    cells: tuple[int, int]
    role: Ink


@plain_value
class Kiss:
    """Two lines that bend apart in a cell. If `is_falling`, a falling diagonal would part them."""

    cell: int
    is_falling: bool
    role: Ink


@plain_value
class Caption:
    """A note under the board."""

    text: str
    role: Ink


@plain_value
class Border:
    """A region's edge between two neighbouring cells, lower first."""

    cells: tuple[int, int]


@plain_value
class Stroke:
    """A printed line through cells. Its `letter` tells its rule, and its `look` is a class of the stylesheet."""

    cells: tuple[int, ...]
    letter: str
    look: str
    # The cells in which it swells to a bulb or a circle.
    rings: tuple[int, ...] = ()


@plain_value
class Badge:
    """A cell that is printed shaded, with a few letters to say why."""

    cell: int
    text: str
    is_round: bool = False


@plain_value
class Spot:
    """A cell that a step is about. With the role `PRINTED`, it is a cited clue."""

    cell: int
    role: Ink
    # Whether it is only part of an area, and so has no frame of its own.
    is_wash: bool = False


@plain_value
class Rim:
    """The edge of an area that a step is about."""

    cells: tuple[int, ...]
    role: Ink
    # For an area that has no edge on the empty board, unlike a row or a box.
    is_fence: bool


@plain_value
class Colour:
    """A cell in a colouring. The colours are numbered from 0."""

    cell: int
    index: int


@plain_value
class Site:
    """Where a line could go, if a step names that and nothing is drawn there."""

    ends: tuple[Position, Position]
    role: Ink


@plain_value
class Letter:
    """What a sentence calls the place at this position."""

    position: Position
    text: str
    role: Ink


class DigitIn(NamedTuple):
    cells: tuple[int, ...]
    digit: int


@plain_value
class Inference:
    """One link of a chain, between a digit in some cells and another. If `is_strong`, one of the two is true."""

    start: DigitIn
    end: DigitIn
    is_strong: bool


@plain_value
class Piece:
    """A cell's state, or a printed symbol."""

    cell: int
    look: Look
    role: Ink
    # From 1, for a small one that keeps to a corner since the middle is taken.
    corner: int = 0
    is_given: bool = False
    # Whether it is no state at all.
    is_symbol: bool = False


@plain_value
class RuledOut:
    """The states that an undecided cell can't take."""

    cell: int
    looks: tuple[Look, ...]
    role: Ink


@plain_value
class Hole:
    cell: int
    is_dark: bool


class Setting(StrEnum):
    """How numbers are set in a cell."""

    PLAIN = auto()
    CIRCLED = auto()
    CORNER = auto()
    SPLIT = auto()  # on either side of a diagonal, as in Kakuro


@plain_value
class CellClue:
    cell: int
    numbers: Numbers
    setting: Setting
    # "black" or "white", if they stand on that and not on the page.
    ground: str


@plain_value
class OutsideClue:
    """Numbers beside a row or column. Here and below, `clue` is the name by which a step cites it."""

    clue: str
    side: str
    line: int
    texts: tuple[str, ...]


@plain_value
class CornerClue:
    clue: str
    position: Position
    text: str


@plain_value
class Track:
    """A named path."""

    clue: str
    cells: tuple[int, ...]
    look: Look
    is_dot: bool
    has_direction: bool


@plain_value
class Lit:
    """A clue that is in no one cell, and that a step reads."""

    clue: OutsideClue | CornerClue | Track


@plain_value
class Key:
    """What a reader must be told of the board as a whole."""

    looks: tuple[Look, ...]
    # Such as "stars: 2".
    values: tuple[str, ...]
    # The least that has room for all that is printed.
    layout: Layout
    has_blanks: bool


Mark = (
    Label
    | Pencil
    | Link
    | Wall
    | Point
    | Tag
    | Cage
    | Ring
    | Pointer
    | Barrier
    | Shade
    | Stride
    | Kiss
    | Caption
    | Border
    | Stroke
    | Badge
    | Spot
    | Rim
    | Colour
    | Site
    | Letter
    | Inference
    | Piece
    | RuledOut
    | Hole
    | CellClue
    | OutsideClue
    | CornerClue
    | Track
    | Lit
    | Key
)


@plain_value
class Picture:
    grid: Grid
    marks: tuple[Mark, ...]
    layout: Layout
    # If any are given, only these cells and those round them need be drawn.
    close_up: tuple[int, ...] = ()

    def window(self, margin: int = 1) -> tuple[range, range]:
        """The rows and the columns that are drawn: all of them, or those round the close-up."""
        if not self.close_up:
            return range(self.grid.rows), range(self.grid.columns)
        return self.grid.box_round(self.close_up, margin)

    def cells_drawn(self) -> list[int]:
        """With one more all round, since what is in a cell may reach over its border."""
        rows, columns = self.window(margin=2)
        return [row * self.grid.columns + column for row in rows for column in columns]
