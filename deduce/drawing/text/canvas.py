"""A rectangle of styled characters, with the board's row numbers beside it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from rich.text import Span as StyledSpan
from rich.text import Text

from deduce.board.marks import Ink

FAINT = "dim"
STYLES = {
    Ink.PRINTED: "bold",
    Ink.PLAIN: "",
    Ink.PENCILLED: FAINT,
    Ink.ROUTINE: "grey58",
    Ink.CITED: "bold cyan",
    Ink.BLOCKING: "bold yellow",
    Ink.CONCLUDED: "bold green",
    Ink.SUPPOSED: "bold magenta",
    Ink.WRONG: "bold red",
}
_ASCII = str.maketrans(
    "·─│═║╌╎━┃≈└┌├┘┴┐┤┬┼○●↑→↓←↖↗↘↙┈┊▒◐•▲▶▼◀¬×÷┗┏┣┛┻┓┫┳╋", ".-|=H~:**%+++++++++wb^>v<\\/\\/''#m+^>v<!x/+++++++++"
)


Row = list[tuple[str, str]]


class Span(NamedTuple):
    """Where a cell is written."""

    y: int
    x: int
    width: int


@lru_cache(maxsize=1024)
def _styled(text: str, style: str) -> Row:
    """It is shared, and must not be changed."""
    return [(char, style) for char in text]


class Canvas:
    """`starts` has the x at which each column of cells begins, for cutting a wide board into panels."""

    def __init__(self, starts: list[int], width: int, height: int, border: int = 1) -> None:
        self.border = border
        self.starts = starts
        self.width = width
        self.rows = [[(" ", "")] * width for _ in range(height)]
        self.row_numbers: dict[int, int] = {}
        self.spans: dict[int, Span] = {}
        # The texts and style of each clue outside the grid, by its side and its row or column.
        self.margins: dict[tuple[str, int], tuple[tuple[str, ...], str]] = {}
        # The x at which a lone character stands in each column, by the column.
        self.middles: dict[int, int] = {}

    def put(self, y: int, x: int, text: str, style: str) -> None:
        self.rows[y][x : x + len(text)] = _styled(text, style)

    def fill(self, cell: int, char: str, style: str) -> None:
        """Whatever is not written on in the cell."""
        y, start, width = self.spans[cell]
        for x in range(start, start + width):
            if self.rows[y][x][0] == " ":
                self.rows[y][x] = char, style

    def crop(self, rows: range, columns: range) -> None:
        """Keeps these cells, their borders and the numbers of their columns."""
        y_of_row = {number - 1: y for y, number in self.row_numbers.items()}
        top, bottom = max(1, y_of_row[rows.start] - 1), y_of_row[rows.stop - 1] + 2
        # A neighbouring row may follow at once, with no border between.
        kept = [y for y in range(top, min(bottom, len(self.rows))) if self.row_numbers.get(y, rows.stop) - 1 in rows]
        left = self.starts[columns.start]
        right = self.starts[columns.stop] if columns.stop < len(self.starts) else self.width
        # A border on the right belongs to the next column, whose number does not.
        self.rows = [[*self.rows[0][left:right], (" ", "")], *(self.rows[y][left : right + self.border] for y in kept)]
        self.row_numbers = {index: self.row_numbers[y] for index, y in enumerate(kept, 1) if y in self.row_numbers}
        self.starts = [x - left for x in self.starts[columns.start : columns.stop]]
        self.width = right - left + self.border
        self.middles = {column: x - left for column, x in self.middles.items() if column in columns}

    def _beside(self, side: str, y: int) -> Row:
        texts, style = self.margins.get((side, self.row_numbers.get(y, 0) - 1), ((), ""))
        return _styled(" ".join(texts), style)

    def _stacked(self, side: str, left: int, right: int) -> list[Row]:
        """The clues above or below some columns, each as near to the frame as it can be."""
        clues = {
            x: self.margins.get((side, column), ((), "")) for column, x in self.middles.items() if left <= x < right
        }
        height = max((len(texts) for texts, _ in clues.values()), default=0)
        rows = [[(" ", "")] * (right - left) for _ in range(height)]
        for x, (texts, style) in clues.items():
            for y, text in enumerate(texts, height - len(texts) if side == "top" else 0):
                start = max(0, x - left - len(text) // 2)
                rows[y][start : start + len(text)] = _styled(text, style)
        return rows

    def _heading(self, left: int, right: int) -> Row:
        """Beside clues, bare numbers could be taken for more of them."""
        if not self.margins:
            return self.rows[0][left:right]
        row = [(" ", "")] * (right - left)
        for column, x in self.middles.items():
            if left <= x < right:
                name = f"c{column + 1}"
                start = max(0, x - left - len(name) + 1)
                row[start : start + len(name)] = _styled(name, FAINT)
        return row

    def lines(self, room: int, plain_ascii: bool) -> Iterator[Text]:
        """Each panel repeats the rows' numbers and clues."""
        ys, prefix = range(1, len(self.rows)), "r" if self.margins else ""
        names = {y: f"{prefix}{number}" for y, number in self.row_numbers.items()}
        name_width = max(map(len, names.values()))
        before, after = (max(len(self._beside(side, y)) for y in ys) for side in ("left", "right"))
        margin = name_width + 2 + (before + 1 if before else 0)
        spare = room - margin - (after + 1 if after else 0)
        left = 0
        while left < self.width:
            edges = [x for x in (*self.starts, self.width) if x > left]
            right = max((x for x in edges if x - left <= spare), default=edges[0])
            if left:
                yield Text()
            for row in (self._heading(left, right), *self._stacked("top", left, right)):
                yield _line(_styled(" " * margin, FAINT) + row, plain_ascii)
            for y in ys:
                clue = self._beside("left", y)
                start = _styled(f"{names.get(y, ''):>{name_width}}  ", FAINT)
                if before:
                    start = [*start, *_styled(" " * (before - len(clue)), ""), *clue, (" ", "")]
                yield _line([*start, *self.rows[y][left:right], (" ", ""), *self._beside("right", y)], plain_ascii)
            for row in self._stacked("bottom", left, right):
                yield _line(_styled(" " * margin, "") + row, plain_ascii)
            left = right


def _line(row: Row, plain_ascii: bool) -> Text:
    text = "".join([char for char, _ in row]).rstrip()
    spans, start = [], 0
    for style, run in groupby(row[: len(text)], itemgetter(1)):
        stop = start + len([*run])
        if style:
            spans.append(StyledSpan(start, stop, style))
        start = stop
    return Text(text.translate(_ASCII) if plain_ascii else text, spans=spans)
