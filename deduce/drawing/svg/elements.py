"""SVG elements. Their looks are in board.css."""

from collections.abc import Iterable, Sequence
from html import escape

from deduce.board.marks import Ink
from deduce.drawing.svg.geometry import Place, towards
from deduce.engine.english import printable

# Each is drawn over those before it.
TINTS, SPOTS, RULES, LINES, PIECES, NOTES = DEPTHS = range(6)

# A depth, and the elements to draw at it.
Part = tuple[int, str]


def styled(kind: str, role: Ink) -> str:
    return kind if role is Ink.PLAIN else f"{kind} {role.name.lower()}"


def number(value: float) -> str:
    return f"{round(value, 1):g}"


def path(style: str, lines: Iterable[Sequence[Place]]) -> str:
    moves = "".join("M" + " ".join(f"{number(x)} {number(y)}" for x, y in line) for line in lines)
    return f'<path class="{style}" d="{moves}"/>'


def circle(style: str, place: Place, radius: float) -> str:
    return f'<circle class="{style}" cx="{number(place[0])}" cy="{number(place[1])}" r="{number(radius)}"/>'


def square(style: str, place: Place, half: float, corner: float = 0) -> str:
    box = f'x="{number(place[0] - half)}" y="{number(place[1] - half)}" width="{2 * half:g}" height="{2 * half:g}"'
    rounding = f' rx="{corner:g}"' if corner else ""
    return f'<rect class="{style}" {box}{rounding}/>'


def rectangle(style: str, first: Place, last: Place, corner: float) -> str:
    size = f'width="{number(last[0] - first[0])}" height="{number(last[1] - first[1])}"'
    return f'<rect class="{style}" x="{number(first[0])}" y="{number(first[1])}" {size} rx="{corner:g}"/>'


def text(style: str, place: Place, words: object) -> str:
    attribute = f' class="{style}"' if style else ""
    return f'<text{attribute} x="{number(place[0])}" y="{number(place[1])}">{escape(printable(str(words)))}</text>'


def cross(style: str, place: Place, arm: float = 3.5) -> str:
    x, y = place
    return path(style, [[(x - arm, y - arm), (x + arm, y + arm)], [(x - arm, y + arm), (x + arm, y - arm)]])


def head(start: Place, tip: Place, size: float) -> list[Place]:
    """The barbs of an arrow, with the tip between them."""
    x, y = towards(tip, start, size)
    across, down = (y - tip[1]) * 0.65, (tip[0] - x) * 0.65
    return [(x + across, y + down), tip, (x - across, y - down)]
