"""What a state, a symbol or a path looks like, and the words that suggest each look."""

from enum import StrEnum, auto
from typing import NamedTuple


class Form(StrEnum):
    FILL = auto()  # the whole cell is coloured
    DOT = auto()
    CROSS = auto()
    RING = auto()
    DISC = auto()
    SQUARE = auto()
    DIAMOND = auto()
    TRIANGLE = auto()
    STAR = auto()
    HEART = auto()
    BULB = auto()
    TENT = auto()
    TREE = auto()
    MINE = auto()
    LETTER = auto()  # its own character


# A number or a digit can be written inside these.
HOLLOW = (Form.FILL, Form.RING, Form.DISC, Form.SQUARE, Form.DIAMOND)
BLACK, WHITE, GREY = "black", "white", "grey"
# In the order in which they are handed out.
BRIGHT_HUES = ("blue", "orange", "green", "purple", "red", "teal", "pink", "yellow", "brown")
HUES = (*BRIGHT_HUES, BLACK, WHITE, GREY)


class Look(NamedTuple):
    # What the rules call it.
    name: str
    form: Form
    # One of `HUES`, or empty for the form's own.
    hue: str = ""
    # One column wide in a terminal; and the same where there is only ASCII.
    glyph: str = ""
    letter: str = ""
    # What a `LETTER` shows in a drawing.
    character: str = ""
    # Whether a drawing needs a key to tell what it is.
    is_arbitrary: bool = False

    @property
    def is_stone(self) -> bool:
        """Whether it is a black or a white disc, on which the page's own ink may not show."""
        return self.form is Form.DISC and self.hue in (BLACK, WHITE)


_HUE_WORDS = {
    BLACK: "shaded dark filled painted wall rock block blocked solid stone",
    GREY: "gray silver",
    "blue": "water sea ocean river lake canal wet cold ice sky navy",
    "green": "forest lime",
    "red": "fire lava hot crimson",
    "yellow": "gold golden sand sun",
    "purple": "violet lilac",
    "teal": "cyan turquoise",
    "pink": "magenta",
}
_FORM_WORDS = {
    Form.RING: "circle circled",
    Form.DISC: "pearl ball balloon disk coin",
    Form.SQUARE: "box",
    Form.BULB: "lamp lightbulb lantern",
    Form.MINE: "bomb",
    Form.TRIANGLE: "mountain hill",
}
_HUE_OF = {word: hue for hue in HUES for word in (hue, *_HUE_WORDS.get(hue, "").split())}
_FORM_OF = {word: form for form in Form for word in (form.value, *_FORM_WORDS.get(form, "").split())}
DRAWING_WORDS = (*HUES, *map(str, Form))


def suggested(words: str) -> tuple[Form | None, str]:
    """The form and the hue that a name such as `red_star` asks for, as far as it says."""
    parts = words.lower().replace("_", " ").split()
    parts += [part.removesuffix("s") for part in parts]
    form = next((_FORM_OF[part] for part in parts if part in _FORM_OF), None)
    return form, next((_HUE_OF[part] for part in parts if part in _HUE_OF), "")
