"""Draws a picture in characters. Every highlight but "cited" has a shape as well as a colour."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from deduce.board.marks import (
    BLANK_SIGN,
    Barrier,
    Cage,
    Caption,
    Ink,
    Kiss,
    Label,
    Layout,
    Letter,
    Link,
    Pencil,
    Picture,
    Point,
    Pointer,
    Ring,
    Shade,
    Spot,
    Stroke,
    Track,
    Wall,
)
from deduce.board.tokens import DRAWN_ARROWS
from deduce.drawing.text import printed
from deduce.drawing.text.canvas import FAINT, STYLES, Canvas
from deduce.drawing.text.dotted import dotted
from deduce.drawing.text.layouts import BLANK, NEWS, Texts, as_inked, boxed, spaced

_MOST_PENCIL_MARKS_LISTED = 6
_ENDLESS = 1 << 30
_LAYOUTS = {Layout.BOXED: boxed, Layout.SPACED: spaced, Layout.BRIDGED: spaced}


def legend(picture: Picture, plain_ascii: bool = False) -> Iterator[str]:
    """What the picture's special shapes mean."""
    yield from printed.legend(picture, plain_ascii)
    if picture.close_up and not any(isinstance(mark, Caption) for mark in picture.marks):
        yield "On so large a board, a step's picture shows only the part that it is about."
    has_bridges = picture.layout is Layout.BRIDGED
    for mark in picture.marks:
        if isinstance(mark, Link | Wall) and mark.role is Ink.CONCLUDED:
            lines = "Heavy lines (## for two side by side)" if has_bridges else "Double lines"
            yield f"{lines} and a capital X are this step's marks."
        elif isinstance(mark, Link | Wall) and mark.role is Ink.SUPPOSED:
            lines = "Dashed lines (wavy for two side by side)" if has_bridges else "Dashed lines"
            yield f"{lines} are supposed, and ? is supposed empty."
        elif isinstance(mark, Point) and has_bridges:
            yield "Numbers such as 0/1 between two cells say how many lines may cross there."
        elif isinstance(mark, Kiss):
            yield "A slash parts two lines that bend away from each other."
        elif isinstance(mark, Barrier):
            yield "A shaded gap is one that nothing may cross."
        elif isinstance(mark, Stroke) and mark.letter:
            yield "A letter between two cells is a line that joins them. Brackets are its bulb, or its ends."
        elif isinstance(mark, Cage):
            yield "Solid lines are cages. The edge of a box or region is heavy, or dotted where it runs through a cage."
        elif isinstance(mark, Pencil):
            yield "{258} are pencil marks; {28}-5 has just lost its 5."
            if _is_told_by_what_is_gone(mark) and mark.gone:
                yield "{¬49} is any digit but 4 or 9."
        elif isinstance(mark, Label | Shade) and mark.role is Ink.SUPPOSED:
            yield printed.ONLY_SUPPOSED


def _is_told_by_what_is_gone(pencil: Pencil) -> bool:
    return len(pencil.kept) > _MOST_PENCIL_MARKS_LISTED and len(pencil.gone) + 2 < len(pencil.kept)


def _pencil_text(pencil: Pencil) -> str:
    joint = "," if max((*pencil.kept, *pencil.struck, *pencil.gone), default=0) > 9 else ""

    def listed(digits: Sequence[int]) -> str:
        return joint.join(str(digit or BLANK_SIGN) for digit in sorted(digits, key=lambda digit: not digit))

    struck = "-" + listed(pencil.struck) if pencil.struck else ""
    if not _is_told_by_what_is_gone(pencil):
        return f"{{{listed(pencil.kept)}}}{struck}"
    return f"{{¬{listed(pencil.gone)}}}{struck}" if pencil.gone else f"{{any}}{struck}"


def _texts(picture: Picture, plain_ascii: bool) -> tuple[Texts, dict[int, str]]:
    """A cell shows what it belongs to, then its own content, with any ring round that and any arrow after it.

    A solid cell also has a character to be filled with.
    """
    texts = dict.fromkeys(picture.grid.cells, (BLANK, FAINT))
    for mark in picture.marks:
        if isinstance(mark, Label):
            texts[mark.cell] = as_inked(mark.text, mark.role), STYLES[mark.role]
        elif isinstance(mark, Kiss):
            texts[mark.cell] = "\\" if mark.is_falling else "/", STYLES[mark.role]
        elif isinstance(mark, Pencil):
            texts[mark.cell] = _pencil_text(mark), STYLES[mark.role]
    fills = printed.write_cells(picture, texts, plain_ascii)
    bulbs = [Ring(cell) for mark in picture.marks if isinstance(mark, Stroke) for cell in mark.rings]
    tracks = [mark for mark in picture.marks if isinstance(mark, Track)]
    bulbs += [Ring(track.cells[0]) for track in tracks if track.has_direction and not track.is_dot]
    for mark in dict.fromkeys([mark for mark in (*picture.marks, *bulbs) if isinstance(mark, (Ring, Pointer))]):
        text, style = texts[mark.cell]
        text = text.removeprefix(BLANK)
        text = f"({text or ' '})" if isinstance(mark, Ring) else text + DRAWN_ARROWS[mark.direction]
        texts[mark.cell] = text, STYLES[Ink.PRINTED] if style == FAINT else style
    for mark in {mark.cell: mark for mark in picture.marks if isinstance(mark, Shade)}.values():
        text, style = texts[mark.cell]
        shade, is_news = as_inked(mark.text, mark.role), mark.role in NEWS
        texts[mark.cell] = shade + text.removeprefix(BLANK), STYLES[mark.role] if is_news or text == BLANK else style
    _mark_places(picture, texts)
    return texts, fills


def _mark_places(picture: Picture, texts: Texts) -> None:
    """Colours the cells that a sentence names, and writes their letters. A line's letter goes in a cell beside it."""
    for mark in picture.marks:
        if isinstance(mark, Spot):
            text, style = texts[mark.cell]
            if style not in (STYLES[Ink.CONCLUDED], STYLES[Ink.SUPPOSED]):
                texts[mark.cell] = text, STYLES[Ink.CITED if mark.role is Ink.PRINTED else mark.role]
        elif isinstance(mark, Letter):
            row, column = mark.position
            inside = min(max(row, 0), 2 * picture.grid.rows - 2), min(max(column, 0), 2 * picture.grid.columns - 2)
            cell = min(picture.grid.touching(inside), key=lambda cell: texts[cell][0] != BLANK)
            text, _ = texts[cell]
            texts[cell] = mark.text if text == BLANK else f"{mark.text}:{text}", STYLES[mark.role]


def _canvas(picture: Picture, plain_ascii: bool, tight: bool) -> Canvas:
    texts, fills = _texts(picture, plain_ascii)
    canvas = _LAYOUTS.get(picture.layout, dotted)(picture, texts, tight)
    for cell in fills.keys() & canvas.spans:
        canvas.fill(cell, fills[cell], texts[cell][1])
    printed.write_margins(picture, canvas)
    if picture.close_up:
        canvas.crop(*picture.window())
    return canvas


def draw(picture: Picture, room: int, plain_ascii: bool = False) -> list[Text]:
    """Lines no wider than `room`. A board that is too wide is squeezed, and then cut into panels."""
    lines = list(_canvas(picture, plain_ascii, tight=False).lines(_ENDLESS, plain_ascii))
    if max(len(line) for line in lines) > room:
        lines = list(_canvas(picture, plain_ascii, tight=True).lines(room, plain_ascii))
    captions = (Text(mark.text, STYLES[mark.role]) for mark in picture.marks if isinstance(mark, Caption))
    return [*lines, *(part for text in captions for part in text.divide(range(room, len(text), room)))]
