"""Draws marks as SVG. It takes the board's look from its layers, and knows no genre."""

import re
from collections.abc import Iterator
from functools import singledispatchmethod
from itertools import product
from statistics import fmean

from deduce.board import marks
from deduce.board.grid import MOVES
from deduce.board.marks import Ground, Ink
from deduce.board.tokens import BLACK, DRAWN_ARROWS, MOON, WHITE, glyph
from deduce.drawing.svg import printed
from deduce.drawing.svg.elements import (
    LINES,
    NOTES,
    PIECES,
    RULES,
    SPOTS,
    TINTS,
    Part,
    circle,
    cross,
    head,
    path,
    square,
    styled,
    text,
)
from deduce.drawing.svg.geometry import CELL, HALF, Place, at, border, middle, outline, pencil_place, towards
from deduce.rulebook.game import Game

_TINTS = 10
_COLOURS = 6
# How far each of two lines lies from where a single one would.
_LANE = 5.0
# The room for a line of text beside the grid: the axes' numbers, a clue or a caption.
_TEXT_ROOM = 24
_PEARLS = {glyph(WHITE): "white", glyph(BLACK): "black"}
_PLAIN_TO_SEE = ("thermometers", "arrow-sums", "pill", "diagonal")
_BALL = re.compile(rf"(?P<bracket>\(?)(?P<number>[0-9]+)(?P<arrow>[{DRAWN_ARROWS}])\)?")


def _outwards(half: int, cells: int) -> int:
    """Along a line of so many cells: -1 for a position before its start, 1 for one on its far edge, or else 0."""
    if half < 0:
        return -1
    return 1 if half == 2 * cells - 1 else 0


class Artist:
    def __init__(self, game: Game) -> None:
        self._grid, self._layers = game.board.grid, game.board.layers
        self._tokens = game.board.tokens
        self._has_discs = any(layer.crosses_cells for layer in self._layers)
        has_caption = any(layer.variables and not layer.cells(layer.variables[0]) for layer in self._layers)
        every = [mark for mechanic in game.mechanics for mark in mechanic.marks()]
        rim = max((self._overhang(at(mark.position)) for mark in every if isinstance(mark, marks.Point)), default=0)
        self._margins = {side: rim + room for side, room in printed.margins(every).items()}
        self._has_outside_clues = any(isinstance(mark, marks.OutsideClue) for mark in every)
        foot = CELL * self._grid.rows + self._margins["bottom"]
        if has_caption:
            foot += _TEXT_ROOM
        self._key, key_height = printed.key(every, foot + 6, CELL * self._grid.columns)
        self._foot = foot + key_height
        self._largest_digit = game.board.printed.largest_digit or self._grid.longer_side
        statement = game.ruleset.statement
        # A digit must stand clear of a loop that runs through its cell.
        self._digit = "digit haloed" if statement and self._has_discs else "digit"
        self._large_tag = "tag large beside-digit" if statement and statement.vocabulary.has_digits else "tag large"
        # A blank is pencilled after the largest digit.
        self._pencil_slots = self._largest_digit + (1 if game.board.printed.has_blanks else 0)

    def _overhang(self, place: Place) -> int:
        x, y = place
        beyond = max(-x, -y, x - CELL * self._grid.columns, y - CELL * self._grid.rows)
        return 0 if beyond < 0 else int(beyond) + _TEXT_ROOM

    def view_box(self) -> tuple[int, int, int, int]:
        left, top = self._margins["left"] + _TEXT_ROOM, self._margins["top"] + _TEXT_ROOM
        return -left, -top, left + CELL * self._grid.columns + self._margins["right"] + 8, top + self._foot + 8

    def ground(self) -> Iterator[Part]:
        """The empty board, with its rows and columns numbered."""
        grid, width, height = self._grid, CELL * self._grid.columns, CELL * self._grid.rows
        left, top = -13 - self._margins["left"], -13 - self._margins["top"]
        # Bare numbers could be taken for clues.
        r, c = ("r", "c") if self._has_outside_clues else ("", "")
        yield RULES, "".join(text("axis", (left, CELL * i + HALF), f"{r}{i + 1}") for i in range(grid.rows))
        yield RULES, "".join(text("axis", (CELL * i + HALF, top), f"{c}{i + 1}") for i in range(grid.columns))
        yield NOTES, self._key
        ground = max(layer.ground for layer in self._layers)
        if ground in (Ground.CORNER_DOTS, Ground.FRAMED_DOTS):
            corners = product(range(0, width + 1, CELL), range(0, height + 1, CELL))
            yield PIECES, path("dots", ([corner, corner] for corner in corners))
            if ground is Ground.FRAMED_DOTS:
                yield RULES, path("rule", outline(grid, grid.cells, 0))
        elif ground is Ground.CELL_DOTS:
            yield PIECES, path("dots isles", ([middle(grid, cell)] * 2 for cell in grid.cells))
        elif ground is not Ground.BARE:
            across = [[(0, y), (width, y)] for y in range(CELL, height, CELL)]
            down = [[(x, 0), (x, height)] for x in range(CELL, width, CELL)]
            yield RULES, path("rule", [*across, *down])
            yield RULES, path("border", [[(0, 0), (width, 0), (width, height), (0, height), (0, 0)]])
        for cell, token in self._tokens.items():
            yield from self.draw(marks.Label(cell, glyph(token), Ink.PRINTED))

    def _pencil_place(self, cell: int, digit: int) -> Place:
        return pencil_place(self._grid, cell, digit or self._largest_digit + 1, self._pencil_slots)

    @singledispatchmethod
    def draw(self, mark: object) -> Iterator[Part]:
        raise TypeError(f"{mark!r} is not a mark")

    @draw.register
    def _label(self, mark: marks.Label) -> Iterator[Part]:
        x, y = place = middle(self._grid, mark.cell)
        if mark.text in _PEARLS:
            yield PIECES, circle(f"pearl {_PEARLS[mark.text]}", place, 13)
        elif mark.text == glyph(MOON):
            yield PIECES, circle("disc", place, 11) + f'<path class="solid" d="M{x} {y - 11}a11 11 0 0 0 0 22"/>'
        elif mark.text.startswith("(") and mark.cell in self._tokens:
            yield NOTES, text("note cited", (x + 18, y - 14), mark.text)
        elif ball := _BALL.fullmatch(mark.text):
            down, right = MOVES[DRAWN_ARROWS.index(ball["arrow"])]
            arrow = path("solid", [head(place, (x + 17 * right, y + 17 * down), 9)])
            disc = circle("disc phantom" if ball["bracket"] else "disc", place, 11)
            yield PIECES, arrow + disc + text("small", place, ball["number"])
        elif self._has_discs and mark.cell in self._tokens:
            yield PIECES, circle("disc", place, 13) + text("small", place, mark.text)
        else:
            yield PIECES, text(styled(self._digit, mark.role), place, mark.text)

    @draw.register
    def _pencil(self, mark: marks.Pencil) -> Iterator[Part]:
        places = {digit: self._pencil_place(mark.cell, digit) for digit in (*mark.kept, *mark.struck)}
        style = styled("pencil tiny" if self._pencil_slots > 9 else "pencil", mark.role)
        digits = "".join(
            text("struck" if digit in mark.struck else "", place, digit or marks.BLANK_SIGN)
            for digit, place in places.items()
        )
        strokes = "".join(cross("strike", places[digit]) for digit in mark.struck)
        yield PIECES, f'<g class="{style}">{digits}{strokes}</g>'

    @draw.register
    def _link(self, mark: marks.Link) -> Iterator[Part]:
        (x1, y1), (x2, y2) = (middle(self._grid, cell) for cell in mark.cells)
        if not mark.lines:
            yield LINES, cross(styled("cross", mark.role), ((x1 + x2) / 2, (y1 + y2) / 2))
            return
        if mark.lines == 1:
            yield LINES, path(styled("line", mark.role), [[(x1, y1), (x2, y2)]])
            return
        # The two run on past the middle of each cell, so that they meet those of a turn. A band makes one road of them.
        (x1, y1), (x2, y2) = towards((x1, y1), (x2, y2), -_LANE), towards((x2, y2), (x1, y1), -_LANE)
        shifts = [(side, 0.0) if x1 == x2 else (0.0, side) for side in (-_LANE, _LANE)]
        lines = path(styled("line double", mark.role), ([(x1 + x, y1 + y), (x2 + x, y2 + y)] for x, y in shifts))
        yield LINES, path(styled("band", mark.role), [[(x1, y1), (x2, y2)]]) + lines

    @draw.register
    def _wall(self, mark: marks.Wall) -> Iterator[Part]:
        if mark.drawn:
            # Where lines run from cell to cell too, a wall must not look like one.
            style = "line outline" if self._has_discs else "line"
            yield LINES, path(styled(style, mark.role), [border(mark.position)])
        else:
            yield LINES, cross(styled("cross", mark.role), at(mark.position))

    @draw.register
    def _point(self, mark: marks.Point) -> Iterator[Part]:
        x, y = place = at(mark.position)
        if self._overhang(place):
            row, column = mark.position
            place = x + 15 * _outwards(column, self._grid.columns), y + 11 * _outwards(row, self._grid.rows)
            yield PIECES, text("outside", place, mark.text)
        elif colour := _PEARLS.get(mark.text[0]):
            name = mark.text[1:]
            yield PIECES, circle(f"pearl {colour}", place, 6 if name else 4) + text(f"name on-{colour}", place, name)
        else:
            yield PIECES, circle("disc", place, max(8, 3 * len(mark.text))) + text("name", place, mark.text)

    @draw.register
    def _stroke(self, mark: marks.Stroke) -> Iterator[Part]:
        places = [middle(self._grid, cell) for cell in mark.cells]
        lines = [places]
        if mark.look == "arrow-sums":
            lines.append(head(places[-2], places[-1], 9))
        rings = "".join(circle(f"bulb {mark.look}", middle(self._grid, cell), 15.5) for cell in mark.rings)
        yield TINTS, path(f"stroke {mark.look}", lines) + rings
        if mark.look not in _PLAIN_TO_SEE:
            yield TINTS, text("letter", towards(places[-2], places[-1], HALF + 5), mark.letter)

    @draw.register
    def _badge(self, mark: marks.Badge) -> Iterator[Part]:
        x, y = place = middle(self._grid, mark.cell)
        yield TINTS, circle("badge", place, 16) if mark.is_round else square("badge", place, 16)
        yield NOTES, text("note", (x + 17, y - 14), mark.text)

    @draw.register
    def _tag(self, mark: marks.Tag) -> Iterator[Part]:
        x, y = middle(self._grid, mark.cell)
        if mark.is_large:
            yield PIECES, text(self._large_tag, (x - 17.5, y - 14), mark.text)
        else:
            yield PIECES, text("tag", (x - 18, y - 14.5), mark.text)

    @draw.register
    def _cage(self, mark: marks.Cage) -> Iterator[Part]:
        yield RULES, path("cage", outline(self._grid, mark.cells, 3.5))

    @draw.register
    def _ring(self, mark: marks.Ring) -> Iterator[Part]:
        yield RULES, circle("ring", middle(self._grid, mark.cell), 17)

    @draw.register
    def _pointer(self, mark: marks.Pointer) -> Iterator[Part]:
        (x, y), (down, right) = middle(self._grid, mark.cell), MOVES[mark.direction]
        tail, tip = (x - 12 * right, y - 12 * down), (x + 15 * right, y + 15 * down)
        yield RULES, path("pointer", [[tail, tip], head(tail, tip, 11)])

    @draw.register
    def _barrier(self, mark: marks.Barrier) -> Iterator[Part]:
        yield LINES, path("barrier", [border(self._grid.midpoint(*mark.cells))])

    @draw.register
    def _border(self, mark: marks.Border) -> Iterator[Part]:
        yield RULES, path("border", [border(self._grid.midpoint(*mark.cells))])

    @draw.register
    def _shade(self, mark: marks.Shade) -> Iterator[Part]:
        x, y = place = middle(self._grid, mark.cell)
        if mark.tint is not None:
            yield TINTS, square(f"tint t{mark.tint % _TINTS}", place, HALF)
        words = f"not {mark.text[1:]}" if mark.text.startswith("-") else mark.text
        yield NOTES, text(styled("note", mark.role), (x + 15.5, y - 12), words)

    @draw.register
    def _stride(self, mark: marks.Stride) -> Iterator[Part]:
        start, end = (middle(self._grid, cell) for cell in mark.cells)
        tail, tip = towards(start, end, 11), towards(end, start, 11)
        yield LINES, path(styled("stride", mark.role), [[tail, tip], head(tail, tip, 6)])

    @draw.register
    def _kiss(self, mark: marks.Kiss) -> Iterator[Part]:
        x, y = middle(self._grid, mark.cell)
        side = 9 if mark.is_falling else -9
        bends = [[(x, y - 9), (x + side, y)], [(x, y + 9), (x - side, y)]]
        yield PIECES, circle("blank", (x, y), 8.5) + path(styled("line", mark.role), bends)

    @draw.register
    def _caption(self, mark: marks.Caption) -> Iterator[Part]:
        place = HALF * self._grid.columns, CELL * self._grid.rows + self._margins["bottom"] + 16
        yield NOTES, text(styled("caption", mark.role), place, mark.text)

    @draw.register
    def _spot(self, mark: marks.Spot) -> Iterator[Part]:
        place = middle(self._grid, mark.cell)
        if mark.is_wash:
            yield SPOTS, square(styled("wash", mark.role), place, HALF)
        else:
            yield SPOTS, square(styled("spot", mark.role), place, 17.5, corner=9 if mark.role is Ink.PRINTED else 0)

    @draw.register
    def _rim(self, mark: marks.Rim) -> Iterator[Part]:
        # A fence keeps well inside its cells, or it would look like a wall.
        style, inset = ("rim fence", 4.5) if mark.is_fence else ("rim", 1.5)
        yield RULES, path(styled(style, mark.role), outline(self._grid, mark.cells, inset))

    @draw.register
    def _colour(self, mark: marks.Colour) -> Iterator[Part]:
        yield TINTS, square(f"colour c{mark.index % _COLOURS}", middle(self._grid, mark.cell), HALF)

    @draw.register
    def _site(self, mark: marks.Site) -> Iterator[Part]:
        yield SPOTS, path(styled("site", mark.role), [[*map(at, mark.ends)]])

    @draw.register
    def _letter(self, mark: marks.Letter) -> Iterator[Part]:
        """In a cell it keeps to a corner, clear of what is written there."""
        x, y = at(mark.position)
        is_in_cell = not any(half & 1 for half in mark.position)
        place = (x - 12.5, y + 12.5) if is_in_cell else (x + 8, y - 8)
        yield NOTES, text(styled("callout", mark.role), place, mark.text)

    @draw.register
    def _inference(self, mark: marks.Inference) -> Iterator[Part]:
        nodes = [[self._pencil_place(cell, digit) for cell in cells] for cells, digit in (mark.start, mark.end)]
        start, end = ((fmean(x for x, _ in places), fmean(y for _, y in places)) for places in nodes)
        tail, tip = towards(start, end, 5.5), towards(end, start, 5.5)
        if mark.is_strong:
            yield NOTES, "".join(circle("node", place, 5.5) for places in nodes for place in places)
        # A link between two digits of one cell is too short to draw.
        if mark.start.cells != mark.end.cells:
            shaft = path("inference" if mark.is_strong else "inference weak", [[tail, tip]])
            yield NOTES, shaft + path("inference", [head(tail, tip, 5)])

    @draw.register
    def _piece(self, mark: marks.Piece) -> Iterator[Part]:
        return printed.piece(self._grid, mark)

    @draw.register
    def _ruled_out(self, mark: marks.RuledOut) -> Iterator[Part]:
        return printed.ruled_out(self._grid, mark)

    @draw.register
    def _hole(self, mark: marks.Hole) -> Iterator[Part]:
        return printed.hole(self._grid, mark)

    @draw.register
    def _cell_clue(self, mark: marks.CellClue) -> Iterator[Part]:
        return printed.cell_clue(self._grid, mark)

    @draw.register
    def _outside_clue(self, mark: marks.OutsideClue) -> Iterator[Part]:
        return printed.outside_clue(self._grid, mark)

    @draw.register
    def _corner_clue(self, mark: marks.CornerClue) -> Iterator[Part]:
        return printed.corner_clue(mark)

    @draw.register
    def _track(self, mark: marks.Track) -> Iterator[Part]:
        return printed.track(self._grid, mark)

    @draw.register
    def _lit(self, mark: marks.Lit) -> Iterator[Part]:
        return printed.lit(self._grid, mark)

    @draw.register
    def _key_mark(self, mark: marks.Key) -> Iterator[Part]:
        """It is part of the ground, which makes room for it."""
        return iter(())
