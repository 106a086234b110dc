"""What the marks in some pictures mean. Any page can ask, so that it explains just the marks that it uses."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from deduce.drawing.svg.elements import circle, cross, path, square, text

_MIDDLE = (20, 20)
_ACROSS = [[(6, 20), (34, 20)]]
_ROLES = {
    "cited": "the pattern",
    "blocking": "in the way",
    "routine": "routine",
    "concluded": "new",
    "supposed": "only supposed",
}


class Meaning(NamedTuple):
    # SVG for a box of one cell.
    sample: str
    words: str


_CLUE = Meaning(square("spot printed", _MIDDLE, 17, 9), "clue used")
# By the classes that a picture must have on one element.
_SIGNS = {
    "rim": Meaning(square("rim cited", _MIDDLE, 17), "an area that is named"),
    "fence": Meaning(square("rim fence cited", _MIDDLE, 17), "the rim of a lettered area"),
    "site": Meaning(path("site cited", _ACROSS), "a gap that is named"),
    "colour": Meaning(square("colour c0", (10, 20), 10) + square("colour c1", (30, 20), 10), "one colour, one set"),
    "cross": Meaning(cross("cross cited", _MIDDLE, 8), "stays empty"),
    "piece dot-form": Meaning(f'<g class="piece dot-form unhued">{circle("", _MIDDLE, 3)}</g>', "known to stay blank"),
    "line double": Meaning(path("line double", [[(6, 14), (34, 14)], [(6, 26), (34, 26)]]), "double"),
    "strike": Meaning(text("digit", _MIDDLE, 5) + cross("strike", _MIDDLE, 12), "pencil mark ruled out"),
    "node": Meaning(path("inference", _ACROSS) + circle("node", _MIDDLE, 9), "if not this, then that"),
    "inference weak": Meaning(path("inference weak", _ACROSS), "if this, then not that"),
}


def meanings(pictures: Iterable[str | None]) -> list[Meaning]:
    """For boards that are drawn as SVG, or parts of them."""
    styles = {style for picture in pictures for style in re.findall(r'class="([^"]*)"', picture or "")}
    classes = [set(style.split()) for style in styles]

    def is_used(style: str) -> bool:
        return any(each.issuperset(style.split()) for each in classes)

    found = [_CLUE] if is_used("spot printed") or is_used("glow") else []
    for role, words in _ROLES.items():
        frame = square(f"spot {role}", _MIDDLE, 17) if is_used(f"spot {role}") else ""
        line = path(f"line {role}", [[(11, 20), (29, 20)]]) if is_used(f"line {role}") else ""
        if frame or line:
            found.append(Meaning(frame + line, words))
        elif is_used(f"digit {role}"):
            found.append(Meaning(text(f"digit {role}", _MIDDLE, 5), words))
    return found + [meaning for style, meaning in _SIGNS.items() if is_used(style)]
