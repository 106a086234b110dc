"""The pieces and clues of written rules, in characters, with the words that explain them."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from deduce.board.grid import DOWN, RIGHT
from deduce.board.looks import BLACK, GREY, Form, Look
from deduce.board.marks import (
    BLANK_SIGN,
    CellClue,
    Hole,
    Ink,
    Key,
    Layout,
    Lit,
    OutsideClue,
    Picture,
    Piece,
    RuledOut,
    Setting,
    Track,
)
from deduce.board.printed import Number
from deduce.board.tokens import DRAWN_ARROWS
from deduce.drawing.text.canvas import FAINT, STYLES, Canvas
from deduce.drawing.text.layouts import BLANK, NEWS, Texts, as_inked
from deduce.engine.english import listing

ONLY_SUPPOSED = "A mark with ? is only supposed."
_COLOURS = {
    "blue": "dodger_blue1",
    "orange": "dark_orange",
    "green": "green3",
    "purple": "medium_purple1",
    "red": "red1",
    "teal": "dark_cyan",
    "pink": "hot_pink",
    "yellow": "gold1",
    "brown": "orange4",
}


def style_of(look: Look, role: Ink) -> str:
    """Its own colour, unless it is highlighted."""
    if role not in (Ink.PLAIN, Ink.PRINTED):
        return STYLES[role]
    return f"{STYLES[role]} {_COLOURS.get(look.hue, '')}".strip()


def _sign(look: Look, plain_ascii: bool) -> str:
    return look.letter if plain_ascii else look.glyph


def _is_shading(look: Look) -> bool:
    return look.form is Form.FILL and look.hue in (BLACK, GREY) and look.glyph == "█"


def _rings(look: Look) -> bool:
    """Whether it is drawn as brackets round whatever else its cell shows."""
    return look.form is Form.RING and (look.glyph == "○" or look.hue == GREY)


def _hole_sign(picture: Picture, plain_ascii: bool) -> str:
    if not plain_ascii:
        return "▒"
    looks = (look for mark in picture.marks if isinstance(mark, Key) for look in mark.looks)
    return "%" if any(look.letter == "#" for look in looks) else "#"


def _clue_text(clue: CellClue) -> str:
    if clue.setting is Setting.SPLIT:
        down, right = ("".join(str(each) for each in clue.numbers if each.arrow == way) for way in (DOWN, RIGHT))
        return f"{down}\\{right}"
    text = ",".join(f"{each}{'' if each.arrow is None else DRAWN_ARROWS[each.arrow]}" for each in clue.numbers)
    if clue.setting is Setting.CIRCLED:
        return "( )" if clue.numbers == (Number(None),) else f"({text})"
    return text


def write_cells(picture: Picture, texts: Texts, plain_ascii: bool) -> dict[int, str]:
    """Adds them to the cells' texts. Gives the character with which to fill the rest of each solid cell."""
    fills: dict[int, str] = {}
    for mark in picture.marks:
        if isinstance(mark, CellClue):
            text = _clue_text(mark)
            # A long one would leave no room to show that its cell is black.
            is_long = mark.cell in fills and len(text) > 2 and picture.layout is not Layout.BOXED
            texts[mark.cell] = fills[mark.cell] + text if is_long else text, STYLES[Ink.PRINTED]
        elif isinstance(mark, Hole) and mark.is_dark:
            fills[mark.cell] = _hole_sign(picture, plain_ascii)
            texts[mark.cell] = fills[mark.cell], ""
    for mark in picture.marks:
        if not isinstance(mark, Piece | RuledOut):
            continue
        text, style = texts[mark.cell]
        text = text.removeprefix(BLANK)
        if isinstance(mark, RuledOut):
            own = "¬" + "".join(_sign(look, plain_ascii) for look in mark.looks)
            own_style = STYLES[mark.role] or FAINT
        else:
            own, own_style = _sign(mark.look, plain_ascii), style_of(mark.look, mark.role)
            if _is_shading(mark.look) and mark.role not in NEWS:
                fills[mark.cell] = own
                own = "" if text else own
            elif _rings(mark.look) and text:
                text, own = "", f"({text})"
        is_marked = mark.role not in (Ink.PLAIN, Ink.PRINTED) and style not in map(STYLES.get, NEWS)
        texts[mark.cell] = text + as_inked(own, mark.role), own_style if is_marked or not text else style
    return fills


def lit_clues(picture: Picture) -> set[str]:
    return {mark.clue.clue for mark in picture.marks if isinstance(mark, Lit)}


def write_margins(picture: Picture, canvas: Canvas) -> None:
    lit = lit_clues(picture)
    for mark in picture.marks:
        if isinstance(mark, OutsideClue):
            canvas.margins[mark.side, mark.line] = mark.texts, STYLES[Ink.CITED if mark.clue in lit else Ink.PRINTED]


def legend(picture: Picture, plain_ascii: bool) -> Iterator[str]:
    for key in (mark for mark in picture.marks if isinstance(mark, Key)):
        entries = [_entry(look, plain_ascii) for look in key.looks]
        if any(isinstance(mark, Hole) and mark.is_dark for mark in picture.marks):
            entries.append(f"{_hole_sign(picture, plain_ascii)} black cell")
        if key.has_blanks:
            entries.append(f"{'x' if plain_ascii else BLANK_SIGN} blank")
        if entries:
            yield f"Key: {', '.join(entries)}."
    for mark in picture.marks:
        if isinstance(mark, CellClue) and mark.setting is Setting.SPLIT:
            yield "In 4\\7, the 4 looks down and the 7 to the right."
        elif isinstance(mark, RuledOut):
            yield f"What follows {'!' if plain_ascii else '¬'} is ruled out of that cell."
        elif isinstance(mark, Piece) and mark.role is Ink.SUPPOSED:
            yield ONLY_SUPPOSED
    yield from _paths_legend(picture)


def _entry(look: Look, plain_ascii: bool) -> str:
    sign = _sign(look, plain_ascii)
    if _rings(look):
        sign = "( )" if look.hue == GREY else f"{sign} or ( )"
    return f"{sign} {look.name.replace('_', ' ')}"


def _paths_legend(picture: Picture) -> Iterator[str]:
    """A path whose letters would leave any doubt is spelt out."""
    grid, tracks = picture.grid, [mark for mark in picture.marks if isinstance(mark, Track)]
    kinds = {
        track.look: f"{track.look.name.replace('_', ' ')} {'dots' if track.is_dot else 'paths'}" for track in tracks
    }
    if kinds:
        yield f"Between cells, {listing(f'{look.letter} marks {kind}' for look, kind in kinds.items())}."
    if any(track.has_direction and not track.is_dot for track in tracks):
        yield "Brackets mark the first cell of a path."
    pairs = [pair for track in tracks for pair in pairwise(track.cells)]
    gaps = Counter(grid.midpoint(*pair) for pair in pairs if grid.are_touching(*pair))
    visits = Counter((track.look, cell) for track in tracks if not track.is_dot for cell in track.cells)

    def is_unclear(track: Track) -> bool:
        if len(track.cells) == 1 or (track.is_dot and track.has_direction):
            return True
        if any(visits[track.look, cell] > 1 for cell in track.cells):
            return True
        return any(gaps[grid.midpoint(*pair)] > 1 or not grid.are_touching(*pair) for pair in pairwise(track.cells))

    for look, kind in kinds.items():
        unclear = [track for track in tracks if track.look == look and is_unclear(track)]
        if unclear:
            yield f"In order, {kind} join {listing('-'.join(map(grid.name, track.cells)) for track in unclear)}."
