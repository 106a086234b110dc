"""A board with room on every border, for walls, cages, regions and trails."""

from collections.abc import Collection
from itertools import accumulate, pairwise

from deduce.board.grid import DOWN, LEFT, RIGHT, Grid, Position, opposite
from deduce.board.marks import (
    Badge,
    Barrier,
    Border,
    Cage,
    CornerClue,
    Ink,
    Key,
    Layout,
    Link,
    Picture,
    Point,
    Stride,
    Stroke,
    Tag,
    Track,
    Wall,
)
from deduce.drawing.text.canvas import FAINT, STYLES, Canvas, Span
from deduce.drawing.text.layouts import BARRIER, BLANK, CROSSES, JUNCTIONS, LINES, Texts, widest_above
from deduce.drawing.text.printed import lit_clues, style_of

# Across, and then down.
_THIN, _HEAVY, _FINE = "─│", "━┃", "┈┊"
_HEAVY_JUNCTIONS = " ┃━┗┃┃┏┣━┛━┻┓┫┳╋"
# By the rows and then the columns moved.
_STRIDES = ("↖↑↗", "← →", "↙↓↘")


def _rulings(picture: Picture) -> dict[Position, tuple[str, str]]:
    """The strokes and style of each printed border. Where there are cages, a region's edge shows by its weight."""
    grid = picture.grid
    regions = {grid.midpoint(*mark.cells) for mark in picture.marks if isinstance(mark, Border)}
    cage_of = {cell: mark for mark in picture.marks if isinstance(mark, Cage) for cell in mark.cells}
    borders = grid.borders() if cage_of else []
    cages = {grid.midpoint(*pair) for pair in borders if cage_of.get(pair[0]) is not cage_of.get(pair[1])}
    rulings = dict.fromkeys(cages | regions, (_THIN, ""))
    if cage_of:
        rulings |= {at: (_HEAVY, "") if at in cages else (_FINE, FAINT) for at in regions}
    if picture.layout >= Layout.RULED:
        frame = [(y, 2 * column) for y in (-1, 2 * grid.rows - 1) for column in range(grid.columns)]
        frame += [(2 * row, x) for x in (-1, 2 * grid.columns - 1) for row in range(grid.rows)]
        rulings |= dict.fromkeys(frame, (_THIN, ""))
    return rulings


class _Lattice:
    """A canvas that is addressed in half cells."""

    def __init__(self, grid: Grid, widths: list[int], gutter: int, last: int) -> None:
        """A `gutter` is the width of the border on a column's left, and `last` that of the frame on the right."""
        self._widths = widths
        self._gutter = gutter
        self._xs = [0, *accumulate(width + gutter for width in widths)]
        self.canvas = Canvas(self._xs[:-1], self._xs[-1] + last, 2 * grid.rows + 2)

    def put(self, position: Position, text: str, style: str) -> None:
        column = (position[1] + 1) // 2
        inset = 0 if position[1] & 1 else self._gutter + (self._widths[column] - len(text) + 1) // 2
        self.canvas.put(position[0] + 2, self._xs[column] + inset, text, style)

    def span(self, row: int, column: int) -> Span:
        return Span(2 * row + 2, self._xs[column] + self._gutter, self._widths[column])

    def rule(self, position: Position, strokes: str, style: str) -> None:
        x = position[1]
        if x & 1:
            self.put(position, strokes[1], style)
        else:
            self.tag(position, strokes[0] * (self._widths[x // 2] + self._gutter - 1), style)

    def tag(self, position: Position, text: str, style: str) -> None:
        self.canvas.put(position[0] + 2, self._xs[position[1] // 2] + 1, text, style)


def dotted(picture: Picture, texts: Texts, tight: bool) -> Canvas:
    grid = picture.grid
    points = [mark for mark in picture.marks if isinstance(mark, Point)]
    tags: dict[int, str] = {}
    for mark in picture.marks:
        if isinstance(mark, Tag | Badge):
            tags[mark.cell] = tags.get(mark.cell, "") + mark.text
    corners = [mark for mark in picture.marks if isinstance(mark, CornerClue)]
    last = max((len(corner.text) for corner in corners), default=1)
    gutter = max([last, *(len(point.text) for point in points)])
    least = max(len(str(grid.columns)), gutter, widest_above(picture), 1 if tight else 3, *map(len, tags.values()))
    widths = [max(least, *(len(texts[cell][0]) for cell in grid.column(column))) for column in range(grid.columns)]
    lattice = _Lattice(grid, widths, gutter, last)
    shows_named_blanks = any(isinstance(mark, Key) for mark in picture.marks)
    for cell in picture.cells_drawn():
        (text, style), (row, column) = texts[cell], grid.locate(cell)
        is_shown = text != BLANK or (shows_named_blanks and style != FAINT)
        lattice.put(grid.centre(cell), text if is_shown else "", style)
        lattice.put((-2, 2 * column), str(column + 1), FAINT)
        lattice.canvas.row_numbers[2 + 2 * row] = row + 1
        span = lattice.canvas.spans[cell] = lattice.span(row, column)
        lattice.canvas.middles[column] = span.x + span.width // 2
    _draw_borders(picture, lattice)
    if picture.layout is Layout.THREADED:
        _thread(picture, texts, lattice)
    _draw_joins(picture, lattice)
    for cell, text in tags.items():
        row, column = grid.locate(cell)
        # A gap keeps a sign such as - apart from the border.
        ends_in_sign = text.endswith(("+", "-")) and len(text) < widths[column]
        lattice.tag((2 * row - 1, 2 * column), text + " " if ends_in_sign else text, STYLES[Ink.PRINTED])
    for point in points:
        lattice.put(point.position, point.text, STYLES[Ink.PRINTED])
    lit = lit_clues(picture)
    _draw_tracks(picture, lattice, lit)
    for corner in corners:
        lattice.put(corner.position, corner.text, STYLES[Ink.CITED if corner.clue in lit else Ink.PRINTED])
    return lattice.canvas


def _draw_joins(picture: Picture, lattice: _Lattice) -> None:
    """What runs from a cell to its neighbour, or stands between them."""
    grid = picture.grid
    for mark in picture.marks:
        if isinstance(mark, Stride):
            (row, column), (next_row, next_column) = map(grid.locate, mark.cells)
            arrow = _STRIDES[next_row - row + 1][next_column - column + 1]
            lattice.put(grid.midpoint(*mark.cells), arrow, STYLES[mark.role] or "bold")
        elif isinstance(mark, Link):
            at, strokes = grid.midpoint(*mark.cells), LINES.get(mark.role, _HEAVY)
            lattice.put(at, strokes[at[0] & 1] if mark.lines else CROSSES.get(mark.role, "x"), STYLES[mark.role])
        elif isinstance(mark, Stroke):
            for pair in pairwise(mark.cells):
                (row, column), (next_row, next_column) = map(grid.locate, pair)
                if max(abs(next_row - row), abs(next_column - column)) == 1:
                    slash = "\\" if next_row - row == next_column - column else "/"
                    lattice.put(grid.midpoint(*pair), mark.letter[:1] or slash, "bold yellow")
        elif isinstance(mark, Barrier):
            lattice.put(grid.midpoint(*mark.cells), BARRIER, STYLES[Ink.PRINTED])


def _draw_tracks(picture: Picture, lattice: _Lattice, lit: Collection[str]) -> None:
    grid = picture.grid
    for track in (mark for mark in picture.marks if isinstance(mark, Track)):
        style = style_of(track.look, Ink.CITED if track.clue in lit else Ink.PRINTED)
        for pair in pairwise(track.cells):
            if grid.are_touching(*pair):
                lattice.put(grid.midpoint(*pair), track.look.letter, style)


def _thread(picture: Picture, texts: Texts, lattice: _Lattice) -> None:
    """Carries each line on from the border to the middle of its cells."""
    grid, canvas = picture.grid, lattice.canvas
    arms: dict[int, dict[int, Link]] = {}
    for mark in picture.marks:
        if isinstance(mark, Link) and mark.lines:
            first, last = mark.cells
            way = RIGHT if grid.locate(first)[0] == grid.locate(last)[0] else DOWN
            arms.setdefault(first, {})[way] = arms.setdefault(last, {})[opposite(way)] = mark
    for cell in arms.keys() & canvas.spans:
        links = arms[cell]
        y, start, width = canvas.spans[cell]
        middle = start + width // 2
        # A line says that its cell is plain as well as a dot does.
        if texts[cell][0] in (BLANK, "•", "o") and texts[cell][1] != STYLES[Ink.PRINTED]:
            junction = _HEAVY_JUNCTIONS[sum(1 << way for way in links)]
            role, *others = {link.role for link in links.values()}
            if not others and junction in _HEAVY:
                junction = LINES.get(role, _HEAVY)[_HEAVY.index(junction)]
            canvas.put(y, middle, junction, "" if others else STYLES[role])
        for way, xs in ((LEFT, range(start, middle)), (RIGHT, range(middle + 1, start + width))):
            for x in xs if way in links else ():
                if canvas.rows[y][x][0] == " ":
                    canvas.put(y, x, LINES.get(links[way].role, _HEAVY)[0], STYLES[links[way].role])


def _draw_borders(picture: Picture, lattice: _Lattice) -> None:
    lines = _rulings(picture)
    crosses = {}
    for mark in picture.marks:
        if isinstance(mark, Wall) and mark.drawn:
            lines[mark.position] = LINES.get(mark.role, _THIN), STYLES[mark.role]
        elif isinstance(mark, Wall):
            crosses[mark.position] = CROSSES.get(mark.role, "x"), STYLES[mark.role] or FAINT
    for position, (strokes, style) in lines.items():
        lattice.rule(position, strokes, style)
    for position, (cross, style) in crosses.items():
        lattice.put(position, cross, style)
    solid = {position for position, (strokes, _) in lines.items() if strokes != _FINE}
    rows, columns = picture.window()
    for y in range(2 * rows.start - 1, 2 * rows.stop, 2):
        for x in range(2 * columns.start - 1, 2 * columns.stop, 2):
            up, right, down, left = (y - 1, x) in solid, (y, x + 1) in solid, (y + 1, x) in solid, (y, x - 1) in solid
            arms = up | right << 1 | down << 2 | left << 3
            if arms.bit_count() > 1:
                lattice.put((y, x), JUNCTIONS[arms], "")
            else:
                lattice.put((y, x), BLANK, FAINT)
