"""Text laid out for a terminal or a pipe. Nothing that it is given is ever read as markup."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.console import Console
from rich.text import Text

from deduce.board.marks import Picture
from deduce.drawing.text.draw import draw, legend
from deduce.engine.english import printable

_WIDEST = 100
_LEAST_TEXT_WIDTH = 40
_GUTTER = 3


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # rich would exit with 1, which here means an unsolved puzzle


class Page:
    def __init__(self) -> None:
        self._console = _Console()
        self._explained: set[str] = set()
        self._after_blank = True
        self.width = min(self._console.width, _WIDEST)

    def _print(self, lines: Sequence[Text], indent: int = 0) -> None:
        padded = [Text(" " * indent * bool(line.plain)) + line for line in lines]
        for line in padded:
            line.rstrip()
        self._console.print(Text("\n").join(padded), soft_wrap=True)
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
        lines = draw(picture, self._console.width, self._console.options.ascii_only)
        width = max(len(line) for line in lines)
        indent = max(0, min(indent, self._console.width - width))
        notes = [note for note in dict.fromkeys(legend(picture)) if legends and note not in self._explained]
        self._explained.update(notes)
        paragraphs = [*beside, *(Text(note, "dim") for note in notes)]
        room = self.width - indent - width - _GUTTER
        self.blank()
        if room >= _LEAST_TEXT_WIDTH:
            words = [line for text in paragraphs for line in (Text(), *self._wrap(text, room))]
            rows = zip_longest(lines, words, fillvalue=Text())
            self._print([left + " " * (width + _GUTTER - len(left)) + right for left, right in rows], indent)
        else:
            self._print(lines, indent)
            for text in paragraphs:
                self.blank()
                self.paragraph(text, indent=indent)
        self.blank()
