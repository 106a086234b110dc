"""The ways to write one cell of a grid, for each kind of thing that a grid can hold."""

from collections.abc import Callable, Sequence

from deduce.board.tokens import ANY_COUNT, ARROWS, BALL, BLACK, MOON, WHITE
from deduce.rulebook.ruleset import GridShape

KINDS = ("digits", "numbers", "islands", "planets", "pearls", "balls")
BLANK = "."
_BLANKS = {".", "_", "-", "*"}
_DIGIT_BLANKS = {*_BLANKS, "0", "X"}
# The ways to write digits past 9 in one character: 1-9 then A, 0-9 then A, and letters alone.
_LETTERS = "ABCDEFGHIJKLMNOP"
_PEARLS = {"W": WHITE, "○": WHITE, "B": BLACK, "●": BLACK}
_PLAIN_ARROWS = str.maketrans("↑→↓←V", ARROWS + "v")

# Gives a token's usual spelling, or None if it is not one. Tokens come in upper case.
Speller = Callable[[str], str | None]


def speller(shape: GridShape, tokens: set[str], side: int) -> tuple[Speller, str]:
    """How to read this grid's tokens, and the words for what a cell may hold."""
    if shape.holds_digits:
        return _digit_meanings(tokens, side).get, f"a digit from 1 to {side}"
    numbers = [str(number) for number in range(shape.largest + 1)]
    kinds = {
        "numbers": (numbers, f"a whole number up to {shape.largest}"),
        "islands": ([*numbers[1:], ANY_COUNT], f"a number from 1 to {shape.largest}, '?' for an island with none"),
        "planets": (numbers[1:], f"a planet from 1 to {shape.largest}, 'm' for a moon"),
        "pearls": ([], "'w' or 'b' for a white or black pearl"),
        "balls": ([], "a number and then one of v ^ < >, as in '2v'"),
    }
    meanings = dict.fromkeys(_BLANKS, BLANK) | {token: token for kind in shape.holds for token in kinds[kind][0]}
    # Programs write a blank as a number that no clue can be. Beside another blank, it is more likely a wrong clue.
    if not tokens & _BLANKS:
        meanings = {"0": BLANK, "-1": BLANK} | meanings
    if "pearls" in shape.holds:
        meanings |= _PEARLS
    if "planets" in shape.holds:
        meanings[MOON.upper()] = MOON

    def spell(token: str) -> str | None:
        ball = BALL.fullmatch(token.translate(_PLAIN_ARROWS)) if "balls" in shape.holds else None
        return f"{int(ball[1])}{ball[2]}" if ball else meanings.get(token)

    return spell, ", ".join(kinds[kind][1] for kind in shape.holds) or "empty"


def _digit_meanings(tokens: set[str], side: int) -> dict[str, str]:
    digits = [str(digit) for digit in range(1, side + 1)]
    alphabet: Sequence[str] = digits
    if side > 9 and tokens & set(_LETTERS):
        ones = [*digits[:9], *_LETTERS][:side]
        if not any(token.isdigit() and token != "0" for token in tokens):
            alphabet = _LETTERS[:side]
        elif "0" in tokens and tokens & _BLANKS and ones[-1] not in tokens:
            alphabet = ["0", *ones[:-1]]
        else:
            alphabet = ones
    return dict.fromkeys(_DIGIT_BLANKS, BLANK) | dict(zip(alphabet, digits, strict=True))
