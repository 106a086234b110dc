"""A rectangle of styled characters, with the board's row numbers beside it."""

from collections.abc import Iterator
from itertools import groupby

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
_ASCII = str.maketrans("·─│═║╌╎━┃≈└┌├┘┴┐┤┬┼○●↑→↓←↖↗↘↙┈┊▒◐•▲▶▼◀¬", ".-|=H~:**%+++++++++wb^>v<\\/\\/''#m+^>v<!")


class Canvas:
    """`starts` has the x at which each column of cells begins, for cutting a wide board into panels."""

    def __init__(self, starts: list[int], width: int, height: int, border: int = 1) -> None:
        self.border = border
        self.starts = starts
        self.width = width
        self.rows = [[(" ", "")] * width for _ in range(height)]
        self.row_numbers: dict[int, int] = {}

    def put(self, y: int, x: int, text: str, style: str) -> None:
        self.rows[y][x : x + len(text)] = [(char, style) for char in text]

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

    def lines(self, room: int, plain_ascii: bool) -> Iterator[Text]:
        margin = len(str(max(self.row_numbers.values()))) + 2
        left = 0
        while left < self.width:
            edges = [x for x in (*self.starts, self.width) if x > left]
            right = max((x for x in edges if x - left + margin <= room), default=edges[0])
            if left:
                yield Text()
            for y, row in enumerate(self.rows):
                line = Text()
                line.append(f"{self.row_numbers.get(y, ''):>{margin - 2}}  ", FAINT)
                for style, run in groupby(row[left:right], lambda spot: spot[1]):
                    text = "".join(char for char, _ in run)
                    line.append(text.translate(_ASCII) if plain_ascii else text, style)
                line.rstrip()
                yield line
            left = right
