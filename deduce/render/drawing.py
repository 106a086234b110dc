"""Draws a picture in characters. Every highlight but "cited" has a shape as well as a colour."""

from collections.abc import Iterator
from itertools import accumulate, groupby

from rich.text import Text

from deduce.board.marks import Border, Label, Link, Pencil, Picture, Role

STYLES = {
    Role.PRINTED: "bold",
    Role.PLAIN: "",
    Role.CITED: "bold cyan",
    Role.CONCLUDED: "bold green",
    Role.SUPPOSED: "bold magenta",
}
_FAINT = "dim"
_LABELS = {Role.CONCLUDED: "[{}]", Role.SUPPOSED: "{}?"}
_LINES = {Role.CONCLUDED: "═║", Role.SUPPOSED: "╌╎"}
_CROSSES = {Role.CONCLUDED: "X", Role.SUPPOSED: "?"}
# Indexed by the arms that meet: up 1, right 2, down 4, left 8.
_JUNCTIONS = " │─└││┌├─┘─┴┐┤┬┼"
_ASCII = str.maketrans("·─│═║╌╎└┌├┘┴┐┤┬┼", ".-|=H~:+++++++++")


def legend(picture: Picture) -> Iterator[str]:
    """What the picture's special shapes mean."""
    for mark in picture.marks:
        if isinstance(mark, Link) and mark.role is Role.CONCLUDED:
            yield "Double lines and a capital X are this step's marks."
        elif isinstance(mark, Link) and mark.role is Role.SUPPOSED:
            yield "Dashed lines are supposed, and ? is supposed empty."
        elif isinstance(mark, Pencil):
            yield "{258} are pencil marks; {28}-5 has just lost its 5."
        elif isinstance(mark, Label) and mark.role is Role.SUPPOSED:
            yield "A digit with ? is only supposed."


class _Canvas:
    """`starts` has the x at which each column of cells begins, for cutting a wide board into panels."""

    def __init__(self, starts: list[int], width: int, height: int) -> None:
        self.starts = starts
        self.width = width
        self.rows = [[(" ", "")] * width for _ in range(height)]
        self.row_numbers: dict[int, int] = {}

    def put(self, y: int, x: int, text: str, style: str) -> None:
        self.rows[y][x : x + len(text)] = [(char, style) for char in text]

    def lines(self, room: int, plain_ascii: bool) -> Iterator[Text]:
        margin = len(str(len(self.row_numbers))) + 2
        left = 0
        while left < self.width:
            edges = [x for x in (*self.starts, self.width) if x > left]
            right = max((x for x in edges if x - left + margin <= room), default=edges[0])
            if left:
                yield Text()
            for y, row in enumerate(self.rows):
                line = Text()
                line.append(f"{self.row_numbers.get(y, ''):>{margin - 2}}  ", _FAINT)
                for style, run in groupby(row[left:right], lambda spot: spot[1]):
                    text = "".join(char for char, _ in run)
                    line.append(text.translate(_ASCII) if plain_ascii else text, style)
                line.rstrip()
                yield line
            left = right


def draw(picture: Picture, room: int, plain_ascii: bool = False) -> list[Text]:
    """Lines no wider than `room`. A board that is too wide is squeezed, and then cut into panels."""
    texts = dict.fromkeys(picture.grid.cells, ("·", _FAINT))
    for mark in picture.marks:
        if isinstance(mark, Label):
            texts[mark.cell] = _LABELS.get(mark.role, "{}").format(mark.text), STYLES[mark.role]
        elif isinstance(mark, Pencil):
            joint = "," * (picture.grid.columns > 9)
            struck = "-" * bool(mark.struck) + joint.join(map(str, mark.struck))
            texts[mark.cell] = f"{{{joint.join(map(str, mark.kept))}}}{struck}", STYLES[mark.role]
    layout = _spaced if picture.spaced else _boxed
    lines = list(layout(picture, texts, False).lines(1 << 30, plain_ascii))
    if max(len(line) for line in lines) > room:
        lines = list(layout(picture, texts, True).lines(room, plain_ascii))
    return lines


def _spaced(picture: Picture, texts: dict[int, tuple[str, str]], tight: bool) -> _Canvas:
    grid = picture.grid
    widest = max(len(str(grid.columns)), *(len(text) for text, _ in texts.values()))
    pitch = widest + 1 if tight else max(4, widest + 2)
    canvas = _Canvas(
        [pitch * column for column in range(grid.columns)], pitch * (grid.columns - 1) + widest, 2 * grid.rows
    )
    for mark in picture.marks:
        if isinstance(mark, Link):
            (row, column), (other_row, _) = map(grid.locate, mark.cells)
            is_down, style = other_row > row, STYLES[mark.role] or ("" if mark.drawn else _FAINT)
            y, x = 1 + 2 * row + is_down, pitch * column
            if not mark.drawn:
                canvas.put(y, x if is_down else x + max(widest, pitch // 2), _CROSSES.get(mark.role, "x"), style)
            elif is_down:
                canvas.put(y, x, _LINES.get(mark.role, "─│")[1], style)
            else:
                canvas.put(y, x + 1, _LINES.get(mark.role, "─│")[0] * (pitch - 1), style)
    for cell, (text, style) in texts.items():
        row, column = grid.locate(cell)
        canvas.put(1 + 2 * row, pitch * column, text, style)
        canvas.put(0, pitch * column, str(column + 1), _FAINT)
        canvas.row_numbers[1 + 2 * row] = row + 1
    return canvas


def _boxed(picture: Picture, texts: dict[int, tuple[str, str]], tight: bool) -> _Canvas:
    grid = picture.grid
    # A wall stands to the left of a (row, column), or above it.
    left = {(row, column) for row in range(grid.rows) for column in (0, grid.columns)}
    above = {(row, column) for row in (0, grid.rows) for column in range(grid.columns)}
    for mark in picture.marks:
        if isinstance(mark, Border):
            (left if mark.cells[1] - mark.cells[0] == 1 else above).add(grid.locate(mark.cells[1]))
    walled_columns, walled_rows = {column for _, column in left}, {row for row, _ in above}

    def padded(text: str) -> int:
        return len(text) + (1 if tight else 0 if text.startswith("[") else 1 if text[-1] == "?" else 2)

    least = padded(str(grid.columns))
    widths = [max(least, *(padded(texts[c][0]) for c in grid.cells[i :: grid.columns])) for i in range(grid.columns)]
    xs = [0, *accumulate(width + (column in walled_columns) for column, width in enumerate(widths))]
    ys = [*accumulate((1 + (row in walled_rows) for row in range(grid.rows)), initial=1)]
    canvas = _Canvas(xs[:-1], xs[-1] + 1, ys[-1] + 1)
    for cell, (text, style) in texts.items():
        row, column = grid.locate(cell)
        x, y, width = xs[column] + (column in walled_columns), ys[row] + (row in walled_rows), widths[column]
        canvas.put(y, x + (width - len(text.rstrip("?")) + tight * (text[-1] != "?")) // 2, text, style)
        canvas.put(0, x + (width - len(str(column + 1)) + tight) // 2, str(column + 1), _FAINT)
        canvas.row_numbers[y] = row + 1
    for row, column in left:
        canvas.put(ys[row] + (row in walled_rows), xs[column], "│", _FAINT)
    for row, column in above:
        canvas.put(ys[row], xs[column], "─" * (xs[column + 1] - xs[column]), _FAINT)
    for row in walled_rows:
        for column in walled_columns:
            arms = (
                (row - 1, column) in left,
                (row, column) in above,
                (row, column) in left,
                (row, column - 1) in above,
            )
            canvas.put(ys[row], xs[column], _JUNCTIONS[sum(arm << bit for bit, arm in enumerate(arms))], _FAINT)
    return canvas
