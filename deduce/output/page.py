"""Text laid out for a terminal or a pipe. Nothing that it is given is ever read as markup."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.console import Console
from rich.segment import Segment, Segments
from rich.text import Text

from deduce.board.marks import Picture
from deduce.drawing.text.draw import draw, legend
from deduce.engine.english import printable

_WIDEST = 100
_LEAST_TEXT_WIDTH = 40
_GUTTER = 3
# In a sentence, these would become "?", which is a clue too.
_ASCII_SIGNS = str.maketrans("↑→↓←×÷", "^>v<x/")


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # rich would exit with 1, which here means an unsolved puzzle


class Page:
    def __init__(self) -> None:
        self._console = _Console()
        self._explained: set[str] = set()
        self._after_blank = True
        self._ascii_only = self._console.options.ascii_only
        self.width = min(self._console.width, _WIDEST)

    def _print(self, lines: Sequence[Text], indent: int = 0) -> None:
        padded = [Text(" " * indent * bool(line.plain)) + line for line in lines]
        for line in padded:
            line.rstrip()
            if self._ascii_only:
                line.plain = line.plain.translate(_ASCII_SIGNS)
        # As a Text, the lines would be joined only to be parted and wrapped again.
        if self._console.color_system:
            segments = [segment for line in padded for segment in line.render(self._console, end="\n")]
        else:
            segments = [Segment(line.plain + "\n") for line in padded]
        self._console.print(Segments(segments), soft_wrap=True)
        self._after_blank = False

    def _wrap(self, text: str | Text, width: int) -> list[Text]:
        text = Text(printable(text)) if isinstance(text, str) else text
        return list(text.wrap(self._console, max(width, 8), overflow="fold"))

    def blank(self) -> None:
        if not self._after_blank:
            self._console.print()
        self._after_blank = True

    def paragraph(self, text: str | Text, label: str | Text = "", indent: int = 0) -> None:
        """The label hangs at the end of the indent."""
        first, *rest = self._wrap(text, self.width - indent)
        self._print([Text(" " * (indent - len(label))) + label + first, *(Text(" " * indent) + line for line in rest)])

    def board(self, picture: Picture, beside: Sequence[str | Text] = (), indent: int = 0, legends: bool = True) -> None:
        """The paragraphs go beside the board if there is room, and under it if not."""
        lines = draw(picture, self._console.width, self._ascii_only)
        width = _width(lines)
        indent = max(0, min(indent, self._console.width - width))
        paragraphs = [*beside, *self._legends([picture] if legends else [])]
        room = self.width - indent - width - _GUTTER
        self.blank()
        if room >= _LEAST_TEXT_WIDTH:
            words = [line for text in paragraphs for line in (Text(), *self._wrap(text, room))]
            self._print(_side_by_side(lines, words), indent)
        else:
            self._print(lines, indent)
            for text in paragraphs:
                self.blank()
                self.paragraph(text, indent=indent)
        self.blank()

    def boards(self, pictures: Sequence[Picture], indent: int = 0) -> None:
        """Side by side, as many to a row as fit."""
        if len(pictures) == 1:
            self.board(pictures[0], indent=indent)
            return
        row: list[Text] = []
        for picture in pictures:
            lines = draw(picture, self._console.width - indent, self._ascii_only)
            if row and indent + _width(row) + _GUTTER + _width(lines) > self.width:
                self.blank()
                self._print(row, indent)
                row = []
            row = _side_by_side(row, lines) if row else lines
        self.blank()
        self._print(row, indent)
        for note in self._legends(pictures):
            self.paragraph(note, indent=indent)
        self.blank()

    def _legends(self, pictures: Sequence[Picture]) -> list[Text]:
        """Each is given once on a page."""
        every = dict.fromkeys(note for picture in pictures for note in legend(picture, self._ascii_only))
        notes = [note for note in every if note not in self._explained]
        self._explained.update(notes)
        return [Text(note, "dim") for note in notes]


def _width(lines: Sequence[Text]) -> int:
    return max(map(len, lines))


def _side_by_side(left: Sequence[Text], right: Sequence[Text]) -> list[Text]:
    start = _width(left) + _GUTTER
    return [one + " " * (start - len(one)) + other for one, other in zip_longest(left, right, fillvalue=Text())]
