"""Chooses a look for each state, symbol and kind of path, from its name. No two in a rule set look alike."""

import unicodedata
from collections.abc import Iterable
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from deduce.board.looks import BLACK, BRIGHT_HUES, GREY, HUES, WHITE, Form, Look, suggested
from deduce.language.statement import Statement

# In a terminal, and in one that has only ASCII.
_SIGNS = {
    Form.DOT: "•o",
    Form.RING: "○O",
    Form.SQUARE: "□S",
    Form.DIAMOND: "◆D",
    Form.TRIANGLE: "▲A",
    Form.STAR: "★*",
    Form.HEART: "♥H",
    Form.BULB: "☼*",
    Form.TENT: "▲A",
    Form.TREE: "♣T",
    Form.MINE: "¤*",
    Form.CROSS: "xx",
}
_DISC_SIGNS = {BLACK: "●b", WHITE: "○w", "": "●O"}
_SHADING_SIGNS = "█#"
# A terminal has other uses for these.
_RESERVED = "·.?[](){}:|"
_OPERATORS = {"times": "×", "over": "÷", "divide": "÷", "divided": "÷"}
_WALLS = ("wall", "block", "black", "hole")


class _Asked(NamedTuple):
    """What a name, or its entry in `drawing`, says of its look."""

    form: Form | None
    hue: str


def _is_one_column(character: str) -> bool:
    is_wide = unicodedata.east_asian_width(character) in "WF"
    return not is_wide and unicodedata.category(character)[0] in "LNPS"


class Looks:
    def __init__(self, statement: Statement) -> None:
        self._statement = statement
        self._has_digits = statement.vocabulary.has_digits
        self._taken: list[Look] = []
        names = [*statement.states, *statement.symbols, *statement.path_names]
        asked = {self._asked(name).hue for name in names}
        self._spare_hues = [hue for hue in BRIGHT_HUES if hue not in asked]
        # The symbols that only say that a cell is a black hole.
        self.walls = {name for name in statement.symbols if self._is_wall(name)}
        own = [name for name in statement.symbols if name not in statement.states and name not in self.walls]
        # A symbol has first claim on its own character.
        self.symbols = {name: self._symbol(name) for name in own}
        # The plain state comes first, to be sure of its dot.
        states = {name: self._state(name) for name in (*statement.states[-1:], *statement.states[:-1])}
        self.states = [states[name] for name in statement.states]
        self.paths = {name: self._path(name) for name in statement.path_names}

    def _asked(self, name: str) -> _Asked:
        form, hue = suggested(self._statement.drawing.get(name, name))
        is_only_a_word = form in (Form.FILL, Form.LETTER) and name not in self._statement.drawing
        return _Asked(None if is_only_a_word else form, hue)

    def _is_wall(self, name: str) -> bool:
        holes = self._statement.holes
        is_hole = holes is not None and any(part.op == "symbol" and part.name == name for part in holes.walk())
        is_dark = name in _WALLS or self._statement.symbols[name] in "#█■"
        return is_hole and is_dark and name not in self._statement.drawing

    def _symbol(self, name: str) -> Look:
        form, hue = self._asked(name)
        character = self._statement.symbols[name]
        if form is None and hue in HUES and (name in HUES or name in self._statement.drawing):
            form = Form.DISC if hue in (BLACK, WHITE) else Form.FILL
        if form is Form.RING and hue:
            form = Form.DISC
        if form is Form.DISC and hue == WHITE and self._has_digits:
            form = Form.RING
        if form not in (None, Form.LETTER):
            return self._settled(Look(name, form, hue), character)
        shown = _OPERATORS.get(name, character) if character in "x*/" else character
        return self._settled(Look(name, Form.LETTER, hue, character=shown, is_arbitrary=shown.isalpha()), character)

    def _state(self, name: str) -> Look:
        statement = self._statement
        form, hue = self._asked(name)
        character = statement.symbols.get(name, "")
        is_last, is_told = name == statement.states[-1], name in statement.drawing
        if self._has_stones and name in (BLACK, WHITE) and not is_told:
            form = Form.DISC
        elif is_last and not is_told and name not in BRIGHT_HUES:
            form, hue = Form.DOT, ""
        elif form is Form.RING and hue:
            form = Form.DISC
        elif form is None and hue == WHITE:
            form = Form.RING
        if form not in (None, Form.LETTER):
            return self._settled(Look(name, form, hue), character)
        is_thing = statement.state_nouns[statement.states.index(name)].is_thing
        if form is Form.LETTER or (is_thing and not hue):
            rivals = [other for other in statement.states[:-1] if other != name and other[0] == name[0]]
            initials = name[: 2 if rivals else 1].capitalize()
            look = Look(name, Form.LETTER, hue or self._spare_hue(), character=initials, is_arbitrary=True)
            return self._settled(look, character)
        is_arbitrary = not hue and len(statement.states) > 2
        hue = hue or (self._spare_hue() if is_arbitrary else BLACK)
        return self._settled(Look(name, Form.FILL, hue, is_arbitrary=is_arbitrary), character)

    @property
    def _has_stones(self) -> bool:
        """Black and white are circles where a puzzle prints both, or a cell may have neither."""
        states, symbols = self._statement.states, self._statement.symbols
        if self._has_digits or BLACK not in states or WHITE not in states:
            return False
        return (BLACK in symbols and WHITE in symbols) or states[-1] not in (BLACK, WHITE)

    def _path(self, name: str) -> Look:
        hue = self._asked(name).hue
        if not hue or any(other.hue == hue and other.name in self._statement.path_names for other in self._taken):
            hue = self._spare_hue()
        # A cross between two cells is an x.
        letter = self._free([name[0].lower(), *name.lower(), *ascii_lowercase], also="x")
        look = Look(name, Form.LETTER, hue, letter, letter, is_arbitrary=name != hue)
        self._taken.append(look)
        return look

    def _spare_hue(self) -> str:
        return self._spare_hues.pop(0) if self._spare_hues else GREY

    def _settled(self, look: Look, character: str) -> Look:
        """The look, made unlike those before it, with its signs for a terminal."""
        if any(self._is_alike(look, other) for other in self._taken):
            look = look._replace(hue=self._spare_hue(), is_arbitrary=True)
        signs = self._signs(look, character)
        spare = [
            character,
            look.name[0].lower(),
            look.name[0].upper(),
            *look.name.lower(),
            *ascii_lowercase,
            *ascii_uppercase,
        ]
        letter = self._free([signs[1:], *spare])
        is_usable = signs and _is_one_column(signs[0]) and signs[0] not in self._used()
        look = look._replace(glyph=signs[0] if is_usable else letter, letter=letter)
        self._taken.append(look)
        return look

    def _signs(self, look: Look, character: str) -> str:
        """Those that it would like: for a terminal, and for one that has only ASCII."""
        if look.form is Form.DISC:
            return _DISC_SIGNS.get(look.hue, "")
        if look.form is Form.FILL and look.hue in (BLACK, GREY):
            return _SHADING_SIGNS
        if look.form is Form.LETTER and look.name in self._statement.symbols:
            return (character if look.name in self._statement.states else look.character) + character
        return _SIGNS.get(look.form, "")

    @staticmethod
    def _is_alike(look: Look, other: Look) -> bool:
        return (look.form, look.hue, look.character) == (other.form, other.hue, other.character)

    def _used(self) -> set[str]:
        blank = "x" if self._statement.has_blanks else ""
        return {*_RESERVED, *blank, *(sign for look in self._taken for sign in (look.glyph, look.letter))}

    def _free(self, choices: Iterable[str], also: str = "") -> str:
        used = {*self._used(), *also, *"0123456789_"}
        return next((each for each in choices if each and each.isascii() and each not in used), "&")
