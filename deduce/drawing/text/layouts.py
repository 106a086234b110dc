"""Boards with no room for walls. A `tight` one gives up its padding to fit a narrow page."""

from itertools import accumulate

from deduce.board.grid import DIRECTIONS
from deduce.board.marks import Barrier, Border, Ink, Layout, Link, OutsideClue, Picture, Point
from deduce.drawing.text.canvas import FAINT, STYLES, Canvas, Span

# Each cell's text and its style.
Texts = dict[int, tuple[str, str]]

BLANK, BARRIER = "·", "▒"
# A supposed mark's question mark, and the dot of a plain cell that has a number.
_TRAILING = ("?", "•", "o")
# Across, and then down.
LINES = {Ink.CONCLUDED: "═║", Ink.SUPPOSED: "╌╎"}
_BRIDGES = {Ink.CONCLUDED: ("━┃", "##"), Ink.SUPPOSED: ("╌╎", "≈≈")}
CROSSES = {Ink.CONCLUDED: "X", Ink.SUPPOSED: "?"}
# What is written round a new mark in a cell.
NEWS = {Ink.CONCLUDED: "[{}]", Ink.SUPPOSED: "{}?"}
# Indexed by the arms that meet: up 1, right 2, down 4, left 8.
JUNCTIONS = " │─└││┌├─┘─┴┐┤┬┼"


def as_inked(text: str, role: Ink) -> str:
    return NEWS.get(role, "{}").format(text)


def widest_above(picture: Picture) -> int:
    """The longest number that stands above or below a column."""
    clues = (mark for mark in picture.marks if isinstance(mark, OutsideClue) and mark.side in ("top", "bottom"))
    return max((len(text) for clue in clues for text in clue.texts), default=0)


def spaced(picture: Picture, texts: Texts, tight: bool) -> Canvas:
    grid = picture.grid
    widest = max(len(str(grid.columns)), *(len(text) for text, _ in texts.values()))
    notes = [mark for mark in picture.marks if isinstance(mark, Point)]
    pitch = widest + 1 if tight else max(4, widest + 2)
    pitch = max([pitch, *(widest + len(note.text) + 2 for note in notes)])
    last_width = max([widest, *(len(note.text) for note in notes)])
    canvas = Canvas(
        [pitch * column for column in range(grid.columns)],
        pitch * (grid.columns - 1) + last_width,
        2 * grid.rows,
        border=0,
    )
    bridged = _draw_links(picture, canvas, pitch, to_gap=max(widest, pitch // 2))
    for cell in picture.cells_drawn():
        (text, style), (row, column) = texts[cell], grid.locate(cell)
        if cell not in bridged:
            canvas.put(1 + 2 * row, pitch * column, text, style)
        canvas.put(0, pitch * column, str(column + 1), FAINT)
        canvas.row_numbers[1 + 2 * row] = row + 1
        canvas.spans[cell] = Span(1 + 2 * row, pitch * column, 1)
        canvas.middles[column] = pitch * column
    for note in notes:
        y, x = note.position
        canvas.put(1 + y, pitch * (x // 2) + (widest + 1 if x & 1 else 0), note.text, STYLES[Ink.CITED])
    return canvas


def _draw_links(picture: Picture, canvas: Canvas, pitch: int, to_gap: int) -> set[int]:
    """Gives the cells that they pass over. A sign in the gap on a cell's right stands `to_gap` from its start."""
    grid = picture.grid
    bridged: set[int] = set()
    barred: set[tuple[int, int]] = set()
    for mark in picture.marks:
        if isinstance(mark, Barrier):
            y, x = grid.midpoint(*mark.cells)
            canvas.put(1 + y, pitch * (x // 2) + (to_gap if x & 1 else 0), BARRIER, STYLES[Ink.PRINTED])
            barred.add(mark.cells)
        if not isinstance(mark, Link) or mark.cells in barred:
            continue
        (row, column), (last_row, last_column) = map(grid.locate, mark.cells)
        is_down = last_row > row
        y, x = 1 + 2 * row, pitch * column
        if not mark.lines:
            y, x = (y + 1, x) if is_down else (y, x + to_gap)
            canvas.put(y, x, CROSSES.get(mark.role, "x"), STYLES[mark.role] or FAINT)
            continue
        across, down = _strokes(mark, picture.layout)
        bridged.update(range(*mark.cells, grid.columns if is_down else 1)[1:])
        if is_down:
            for along in range(y + 1, 1 + 2 * last_row):
                canvas.put(along, x, down, STYLES[mark.role])
        else:
            canvas.put(y, x + 1, across * (pitch * (last_column - column) - 1), STYLES[mark.role])
    return bridged


def _strokes(link: Link, layout: Layout) -> tuple[str, str]:
    """Across, and down."""
    if layout is Layout.BRIDGED:
        strokes = _BRIDGES.get(link.role, ("─│", "═║"))[link.lines - 1]
    else:
        strokes = LINES.get(link.role, "─│")
    return strokes[0], strokes[1]


def _centred(text: str, width: int, tight: bool) -> int:
    """How much of a text to count when it is centred. What trails may stand in the padding."""
    if len(text) == width:
        return width
    return len(text) - 1 if len(text) > 1 and text.endswith(_TRAILING) else len(text) + tight


def boxed(picture: Picture, texts: Texts, tight: bool) -> Canvas:
    grid = picture.grid
    # A wall stands to the left of a (row, column), or above it.
    left = {(row, column) for row in range(grid.rows) for column in (0, grid.columns)}
    above = {(row, column) for row in (0, grid.rows) for column in range(grid.columns)}
    for mark in picture.marks:
        if isinstance(mark, Border):
            (row, _), (next_row, next_column) = map(grid.locate, mark.cells)
            (left if row == next_row else above).add((next_row, next_column))
    walled_columns, walled_rows = {column for _, column in left}, {row for row, _ in above}

    def padded(text: str) -> int:
        if tight:
            return len(text) + 1
        if text.startswith(("[", "(")):
            return len(text)
        return len(text) + (1 if text.endswith(_TRAILING) else 2)

    least = max(padded(str(grid.columns)), widest_above(picture) + 1)
    widths = [max(least, *(padded(texts[cell][0]) for cell in grid.column(column))) for column in range(grid.columns)]
    xs = [0, *accumulate(width + (column in walled_columns) for column, width in enumerate(widths))]
    ys = [*accumulate((1 + (row in walled_rows) for row in range(grid.rows)), initial=1)]
    canvas = Canvas(xs[:-1], xs[-1] + 1, ys[-1] + 1)
    for cell in picture.cells_drawn():
        (text, style), (row, column) = texts[cell], grid.locate(cell)
        x, y, width = xs[column] + (column in walled_columns), ys[row] + (row in walled_rows), widths[column]
        canvas.put(y, x + (width - _centred(text, width, tight)) // 2, text, style)
        canvas.put(0, x + (width - len(str(column + 1)) + tight) // 2, str(column + 1), FAINT)
        canvas.row_numbers[y] = row + 1
        canvas.spans[cell] = Span(y, x, width)
        canvas.middles[column] = x + (width - 1 + tight) // 2
    for row, column in left:
        canvas.put(ys[row] + (row in walled_rows), xs[column], "│", FAINT)
    for row, column in above:
        canvas.put(ys[row], xs[column], "─" * (xs[column + 1] - xs[column]), FAINT)
    for row in walled_rows:
        for column in walled_columns:
            arms = (
                (row - 1, column) in left,
                (row, column) in above,
                (row, column) in left,
                (row, column - 1) in above,
            )
            canvas.put(ys[row], xs[column], JUNCTIONS[sum(1 << way for way in DIRECTIONS if arms[way])], FAINT)
    return canvas
