"""The parts of one cell's token in the rule language, such as `17v,23>` or `b4`."""

import re
from collections.abc import Collection
from typing import NamedTuple

from deduce.board.printed import Number, Numbers
from deduce.board.tokens import ANY_COUNT, ARROWS, DRAWN_ARROWS

_PART = re.compile(r"([0-9]{1,9}|\?)([\^>v<↑→↓←]?)|(.)")
_DIRECTIONS = {arrow: way for arrows in (ARROWS, DRAWN_ARROWS) for way, arrow in enumerate(arrows)}


class Token(NamedTuple):
    numbers: Numbers = ()
    # The characters of its symbols.
    characters: str = ""
    # Whether they are written before the numbers, as in `b4` and not `12x`.
    leads_with_symbol: bool = False

    def __str__(self) -> str:
        """Empty for an empty cell."""
        numbers = ",".join(f"{each}{'' if each.arrow is None else ARROWS[each.arrow]}" for each in self.numbers)
        # After a number, such a symbol would read as its arrow.
        leads = self.leads_with_symbol or self.characters[:1] in ARROWS
        return self.characters + numbers if leads else numbers + self.characters


def lex(text: str, symbols: Collection[str] = ()) -> Token:
    """Any character that is no part of a number is taken for a symbol. So is an arrow that is one of the `symbols`."""
    numbers, characters = [], ""
    for figures, arrow, character in _PART.findall("" if text == "." else text):
        if arrow in symbols:
            arrow, character = "", arrow
        if figures:
            numbers.append(Number(None if figures == ANY_COUNT else int(figures), _DIRECTIONS.get(arrow)))
        characters += character.strip(",")
    return Token(tuple(numbers), characters, bool(characters) and text[0] == characters[0])
