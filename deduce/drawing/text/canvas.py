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
    Ink.CITED: "bold cyan",
    Ink.CONCLUDED: "bold green",
    Ink.SUPPOSED: "bold magenta",
    Ink.WRONG: "bold red",
}
_ASCII = str.maketrans("·─│═║╌╎━┃≈└┌├┘┴┐┤┬┼○●↑→↓←↖↗↘↙┈┊▒◐•▲▶▼◀", ".-|=H~:**%+++++++++wb^>v<\\/\\/''#m+^>v<")


class Canvas:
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
                line.append(f"{self.row_numbers.get(y, ''):>{margin - 2}}  ", FAINT)
                for style, run in groupby(row[left:right], lambda spot: spot[1]):
                    text = "".join(char for char, _ in run)
                    line.append(text.translate(_ASCII) if plain_ascii else text, style)
                line.rstrip()
                yield line
            left = right
