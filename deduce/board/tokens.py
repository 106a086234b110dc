"""What can be printed in a cell as a clue, and how a sentence and a drawing show it."""

import re

WHITE, BLACK = "w", "b"
ANY_COUNT = "?"
MOON = "m"
# In the order of the directions.
ARROWS = "^>v<"
DRAWN_ARROWS = "↑→↓←"
BALL = re.compile(r"([0-9]{1,3})([\^>v<])")

_NOUNS = {WHITE: "white pearl", BLACK: "black pearl", ANY_COUNT: "island", MOON: "moon"}
_GLYPHS = {WHITE: "○", BLACK: "●", MOON: "◐"}
_DRAWING_ARROWS = str.maketrans(ARROWS, DRAWN_ARROWS)


def noun(token: str) -> str:
    return _NOUNS.get(token, token)


def glyph(token: str) -> str:
    return _GLYPHS.get(token, token.translate(_DRAWING_ARROWS))
