"""Draws a picture in characters. Every highlight but "cited" has a shape as well as a colour."""

from collections.abc import Iterator

from rich.text import Text

from deduce.board.marks import Label, Layout, Link, Pencil, Picture, Role, Wall
from deduce.render.canvas import FAINT, STYLES
from deduce.render.layouts import BLANK, boxed, dotted, spaced

_LABELS = {Role.CONCLUDED: "[{}]", Role.SUPPOSED: "{}?"}
_LAYOUTS = {Layout.BOXED: boxed, Layout.SPACED: spaced, Layout.BRIDGED: spaced, Layout.DOTTED: dotted}


def legend(picture: Picture) -> Iterator[str]:
    """What the picture's special shapes mean."""
    has_bridges = picture.layout is Layout.BRIDGED
    for mark in picture.marks:
        if isinstance(mark, Link | Wall) and mark.role is Role.CONCLUDED:
            lines = "Heavy lines (## for a double bridge)" if has_bridges else "Double lines"
            yield f"{lines} and a capital X are this step's marks."
        elif isinstance(mark, Link | Wall) and mark.role is Role.SUPPOSED:
            yield f"Dashed lines{' (wavy for a double bridge)' * has_bridges} are supposed, and ? is supposed empty."
        elif isinstance(mark, Pencil):
            yield "{258} are pencil marks; {28}-5 has just lost its 5."
        elif isinstance(mark, Label) and mark.role is Role.SUPPOSED:
            yield f"A {'digit' if mark.text.isdigit() else 'mark'} with ? is only supposed."


def draw(picture: Picture, room: int, plain_ascii: bool = False) -> list[Text]:
    """Lines no wider than `room`. A board that is too wide is squeezed, and then cut into panels."""
    texts = dict.fromkeys(picture.grid.cells, (BLANK, FAINT))
    for mark in picture.marks:
        if isinstance(mark, Label):
            texts[mark.cell] = _LABELS.get(mark.role, "{}").format(mark.text), STYLES[mark.role]
        elif isinstance(mark, Pencil):
            joint = "," * (picture.grid.columns > 9)
            struck = "-" * bool(mark.struck) + joint.join(map(str, mark.struck))
            texts[mark.cell] = f"{{{joint.join(map(str, mark.kept))}}}{struck}", STYLES[mark.role]
    layout = _LAYOUTS[picture.layout]
    lines = list(layout(picture, texts, False).lines(1 << 30, plain_ascii))
    if max(len(line) for line in lines) > room:
        lines = list(layout(picture, texts, True).lines(room, plain_ascii))
    return lines
