"""Draws the pieces and clues of puzzles whose rules are written in the rule language. See printed.css."""

from collections.abc import Iterator, Sequence
from math import cos, pi, sin

from deduce.board import marks
from deduce.board.grid import DOWN, MOVES, Grid
from deduce.board.looks import BLACK, Form, Look
from deduce.board.marks import Ink, Setting
from deduce.board.printed import INWARDS, Number
from deduce.drawing.svg.elements import (
    NOTES,
    PIECES,
    SPOTS,
    TINTS,
    Part,
    circle,
    head,
    number,
    path,
    rectangle,
    square,
    styled,
    text,
)
from deduce.drawing.svg.geometry import CELL, HALF, Place, at, middle, towards

_OUTLINES = {
    Form.DOT: '<circle r="3"/>',
    Form.CROSS: '<path d="M-7-7 7 7M-7 7 7-7"/>',
    Form.RING: '<circle r="16"/>',
    Form.DISC: '<circle r="14"/>',
    Form.SQUARE: '<path d="M-14-14H14V14H-14z"/>',
    Form.DIAMOND: '<path d="M0-18 18 0 0 18-18 0z"/>',
    Form.TRIANGLE: '<path d="M0-13 14 11H-14z"/>',
    Form.STAR: '<path d="M0-14 3.5-3.8 14.3-3.6 5.7 2.9 8.8 13.1 0 7-8.8 13.1-5.7 2.9-14.3-3.6-3.5-3.8z"/>',
    Form.HEART: '<path d="M0 13C-24-3-8-20 0-6 8-20 24-3 0 13z"/>',
    Form.BULB: '<path d="M-4.5 8C-4.5 3-10 1-10-5a10 10 0 0 1 20 0C10 1 4.5 3 4.5 8zM-4 11H4M-2.5 14h5"/>',
    Form.TENT: '<path d="M0-13 15 12H-15z"/><path class="dark" d="M0 0 5 12H-5z"/>',
    Form.TREE: (
        '<path class="dark" d="M-2 4H2V15H-2z"/>'
        '<path d="M-6 6a6.5 6.5 0 0 1-2-12.5 8 8 0 0 1 16 0A6.5 6.5 0 0 1 6 6z"/>'
    ),
    Form.MINE: '<circle r="8.5"/><path d="M-13 0H13M0-13V13M-9-9 9 9M-9 9 9-9"/>',
}
# From a cell's middle, for pieces that must keep clear of it. The top left is for tags.
_CORNERS = ((12.5, -12.5), (12.5, 12.5), (-12.5, 12.5))
_SMALL = {Form.DOT: 0.8, Form.LETTER: 0.58}
# The room that one number of an outside clue takes, across and down.
_ACROSS, _DOWN = 21, 18
_KEY_LINE, _KEY_LETTER = 18, 6.5


def _figure(look: Look, place: Place, scale: float, role: Ink) -> str:
    shape = text("", (0, 0), look.character) if look.form is Form.LETTER else _OUTLINES[look.form]
    moved = f"translate({number(place[0])} {number(place[1])})" + (f" scale({scale})" if scale != 1 else "")
    return f'<g class="{styled(f"piece {look.form}-form {_hue(look)}", role)}" transform="{moved}">{shape}</g>'


def _hue(look: Look) -> str:
    return f"hue-{look.hue}" if look.hue else "unhued"


def piece(grid: Grid, mark: marks.Piece) -> Iterator[Part]:
    x, y = place = middle(grid, mark.cell)
    if mark.look.form is Form.FILL:
        yield TINTS, square(styled(f"fill {_hue(mark.look)}", mark.role), place, HALF)
        if mark.is_given:
            yield TINTS, square("given-frame", place, HALF - 4)
        return
    if mark.is_given:
        yield TINTS, square("given", place, HALF)
    if mark.corner:
        across, down = _CORNERS[(mark.corner - 1) % len(_CORNERS)]
        yield PIECES, _figure(mark.look, (x + across, y + down), _SMALL.get(mark.look.form, 0.45), mark.role)
    else:
        # A loop passes behind a printed symbol, but over a state.
        yield PIECES if mark.is_symbol else SPOTS, _figure(mark.look, place, 1, mark.role)


def ruled_out(grid: Grid, mark: marks.RuledOut) -> Iterator[Part]:
    """A small sample of each, struck through, along the foot of the cell."""
    x, y = middle(grid, mark.cell)
    pitch = min(12, 34 / len(mark.looks))
    for index, look in enumerate(mark.looks):
        across = x + pitch * (index - (len(mark.looks) - 1) / 2)
        stroke = path(styled("cross", mark.role) + " thin", [[(across - 5, y + 18), (across + 5, y + 8)]])
        yield NOTES, _sample(look, (across, y + 13), 0.3) + stroke


def _sample(look: Look, place: Place, scale: float) -> str:
    if look.form is Form.FILL:
        return square(f"fill {_hue(look)}", place, 14 * scale)
    return _figure(look, place, 0.7 if look.form is Form.DOT else scale, Ink.PLAIN)


def hole(grid: Grid, mark: marks.Hole) -> Iterator[Part]:
    yield TINTS, square("hole" if mark.is_dark else "given", middle(grid, mark.cell), HALF)


def cell_clue(grid: Grid, mark: marks.CellClue) -> Iterator[Part]:
    x, y = place = middle(grid, mark.cell)
    ink = f" on-{mark.ground}" if mark.ground else ""
    if mark.setting is Setting.SPLIT:
        yield PIECES, path("slash", [[(x - HALF, y - HALF), (x + HALF, y + HALF)]])
        for each in mark.numbers:
            yield PIECES, text(f"clue third{ink}", (x - 8, y + 10) if each.arrow == DOWN else (x + 8, y - 9), each)
    elif mark.setting is Setting.CORNER:
        yield PIECES, text("tag large", (x - 17, y - 12), ",".join(map(str, mark.numbers)))
    else:
        is_circled = mark.setting is Setting.CIRCLED
        if is_circled:
            yield PIECES, circle("disc", place, 15)
        if not (is_circled and mark.numbers == (Number(None),)):
            yield PIECES, _numbers(mark.numbers, place, ink, is_circled)


def _numbers(numbers: Sequence[Number], place: Place, ink: str, is_circled: bool) -> str:
    """Several stand in a ring, as in Tapa."""
    if len(numbers) == 1:
        is_cramped = is_circled or len(str(numbers[0])) > 2 or numbers[0].arrow is not None
        return _with_arrow(numbers[0], place, "half" if is_cramped else "whole", ink, 1)
    size = "third" if len(numbers) < 5 else "tiny"
    first = -3 * pi / 4 if len(numbers) in (2, 4) else -pi / 2
    angles = (first + 2 * pi * index / len(numbers) for index in range(len(numbers)))
    radius = 10.5 if len(numbers) < 5 else 13
    places = ((place[0] + radius * cos(angle), place[1] + radius * sin(angle)) for angle in angles)
    return "".join(_with_arrow(each, at, size, ink, 0.55) for each, at in zip(numbers, places, strict=True))


def _with_arrow(clue: Number, place: Place, size: str, ink: str, scale: float) -> str:
    """An arrow lies above its number, or stands on its right."""
    if clue.arrow is None:
        return text(f"clue {size}{ink}", place, clue)
    (x, y), (down, right) = place, MOVES[clue.arrow]
    aside_x, aside_y = (12 * scale, 0.0) if down else (0.0, -11 * scale)
    reach = 11 * scale
    tail = x + aside_x - reach * right, y + aside_y - reach * down
    tip = x + aside_x + reach * right, y + aside_y + reach * down
    arrow = path(f"arrow{ink}", [[tail, tip], head(tail, tip, 5 * scale)])
    return arrow + text(f"clue {size}{ink}", (x - aside_x / 3, y - aside_y / 3), clue)


def _pitch(mark: marks.OutsideClue) -> int:
    is_across = mark.side in ("left", "right")
    return max(_ACROSS, 10 * max(map(len, mark.texts))) if is_across else _DOWN


def _depth_of(mark: marks.OutsideClue) -> int:
    """How far it reaches from the frame."""
    return _pitch(mark) * len(mark.texts) + 6


def _outside_places(grid: Grid, mark: marks.OutsideClue) -> list[Place]:
    """In reading order, whichever side it is on."""
    pitch, along = _pitch(mark), CELL * mark.line + HALF
    starts = {"right": CELL * grid.columns + 5, "bottom": CELL * grid.rows + 5}
    start = starts.get(mark.side, -5 - pitch * len(mark.texts))
    offsets = [start + pitch * (index + 0.5) for index in range(len(mark.texts))]
    return [(offset, along) if mark.side in ("left", "right") else (along, offset) for offset in offsets]


def outside_clue(grid: Grid, mark: marks.OutsideClue) -> Iterator[Part]:
    places = _outside_places(grid, mark)
    yield PIECES, "".join(text("clue margin", place, words) for place, words in zip(places, mark.texts, strict=True))


def corner_clue(mark: marks.CornerClue) -> Iterator[Part]:
    place = at(mark.position)
    yield NOTES, circle("disc", place, _corner_radius(mark)) + text("clue third", place, mark.text)


def _corner_radius(mark: marks.CornerClue) -> float:
    return max(9, 3.5 * len(mark.text) + 2)


def track(grid: Grid, mark: marks.Track) -> Iterator[Part]:
    places, hue = [middle(grid, cell) for cell in mark.cells], _hue(mark.look)
    if mark.is_dot:
        centre = at(grid.midpoint(*mark.cells))
        yield PIECES, circle(f"track-dot {hue}", centre, 7.5 if mark.has_direction else 5)
        if mark.has_direction:
            tail, tip = towards(centre, places[0], 4.5), towards(centre, places[1], 4.5)
            ink = "arrow on-black" if mark.look.hue == BLACK else "arrow on-white"
            yield PIECES, path(ink, [[tail, tip], head(tail, tip, 3.5)])
        return
    has_bulb = mark.has_direction or len(places) == 1
    bulb = circle("", places[0], 14) if has_bulb else ""
    # Its ends fall short of their cells' middles, so that two paths which meet do not look like one.
    if len(places) > 1 and places[0] != places[-1]:
        places = [towards(places[0], places[1], 3), *places[1:-1], towards(places[-1], places[-2], 3)]
    yield SPOTS, f'<g class="track {hue}">{path("", [places])}{bulb}</g>'


def lit(grid: Grid, mark: marks.Lit) -> Iterator[Part]:
    clue = mark.clue
    if isinstance(clue, marks.OutsideClue):
        places = _outside_places(grid, clue)
        across, down = (_pitch(clue) / 2, 13.0) if clue.side in ("left", "right") else (15.0, _DOWN / 2 + 1)
        (left, top), (right, bottom) = places[0], places[-1]
        yield SPOTS, rectangle("spot printed", (left - across, top - down), (right + across, bottom + down), 7)
    elif isinstance(clue, marks.CornerClue):
        yield NOTES, circle("spot printed", at(clue.position), _corner_radius(clue) + 3)
    elif clue.is_dot:
        yield NOTES, circle("spot printed", at(grid.midpoint(*clue.cells)), 10.5)
    else:
        yield TINTS, path("glow", [[middle(grid, cell) for cell in (clue.cells[0], *clue.cells)]])


def margins(printed: Sequence[marks.Mark]) -> dict[str, int]:
    """The room that clues need on each side of the grid."""
    least = 8 if any(isinstance(mark, marks.CornerClue) for mark in printed) else 0
    outside = [mark for mark in printed if isinstance(mark, marks.OutsideClue)]
    return {side: max([least, *(_depth_of(mark) for mark in outside if mark.side == side)]) for side in INWARDS}


def key(printed: Sequence[marks.Mark], top: float, width: float) -> tuple[str, int]:
    """What a reader could not tell from the board alone, in rows under it; and how tall that is."""
    keys = [mark for mark in printed if isinstance(mark, marks.Key)]
    tracks = {mark.look: mark for mark in printed if isinstance(mark, marks.Track) and mark.look.is_arbitrary}
    looks = [look for mark in keys for look in mark.looks if look.is_arbitrary]
    entries: list[tuple[Look | None, str]] = [(look, look.name.replace("_", " ")) for look in (*looks, *tracks)]
    entries += [(None, value) for mark in keys for value in mark.values]
    elements, x, rows = [], 0.0, 0
    for look, words in entries:
        room = _KEY_LETTER * len(words) + (32 if look else 12)
        if not rows or x + room > width:
            x, rows = 0, rows + 1
        y = top + _KEY_LINE * (rows - 0.5)
        if look in tracks and tracks[look].is_dot:
            elements.append(circle(f"track-dot {_hue(look)}", (x + 8, y), 5))
        elif look in tracks:
            elements.append(f'<g class="track {_hue(look)}">{path("", [[(x + 4, y), (x + 12, y)]])}</g>')
        elif look:
            elements.append(_sample(look, (x + 8, y), 0.5))
        elements.append(text("key", (x + (20 if look else 0), y), words))
        x += room
    return "".join(elements), _KEY_LINE * rows
