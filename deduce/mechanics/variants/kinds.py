"""The kinds of variant clue: each one's key in a puzzle, the shape of its entries, its f-puzzles key and its rule."""

from enum import Enum, auto
from typing import NamedTuple


class Shape(Enum):
    FLAG = auto()
    NAMES = auto()
    CELLS = auto()
    ALLOWED = auto()
    GROUP = auto()
    DOT = auto()
    LINE = auto()
    ARROW = auto()
    CLONE = auto()
    QUADRUPLE = auto()
    DIAGONAL = auto()
    OUTSIDE = auto()


class Kind(NamedTuple):
    shape: Shape
    f_puzzles: str
    rule: str
    noun: str = ""
    # What marks a line of this kind on a board.
    letter: str = ""
    # The least `value`, where an entry may have one; and whether it must.
    least: int | None = None
    needs_value: bool = False
    choices: tuple[str, ...] = ()


def _line(f_puzzles: str, noun: str, letter: str, rule: str, least: int | None = None) -> Kind:
    article = "an" if noun[0] in "aeiou" else "a"
    return Kind(Shape.LINE, f_puzzles, f"On {article} {noun} ({letter}), {rule}.", noun, letter, least)


def _outside(f_puzzles: str, noun: str, letter: str, rule: str, least: int) -> Kind:
    return Kind(
        Shape.OUTSIDE, f_puzzles, f"A number outside with {letter} {rule}.", noun, letter, least, needs_value=True
    )


KINDS = {
    "diagonals": Kind(Shape.NAMES, "", "A marked diagonal holds every digit once.", choices=("falling", "rising")),
    "anti-knight": Kind(Shape.FLAG, "antiknight", "Cells a knight's move apart see each other, and must differ."),
    "anti-king": Kind(Shape.FLAG, "antiking", "Cells that touch at a corner see each other, and must differ."),
    "disjoint-groups": Kind(
        Shape.FLAG,
        "disjointgroups",
        "The cells in one position of their boxes form a set, which holds every digit once.",
    ),
    "extra-regions": Kind(Shape.GROUP, "extraregion", "Shaded cells with the same number repeat no digit."),
    "non-consecutive": Kind(
        Shape.FLAG, "nonconsecutive", "Side neighbours with no dot between them are not consecutive."
    ),
    "negative": Kind(Shape.NAMES, "negative", "", choices=("ratio", "xv")),
    "white-dots": Kind(
        Shape.DOT, "difference", "Digits at a white dot differ by 1, or by the number on it.", "white dot", least=1
    ),
    "black-dots": Kind(
        Shape.DOT,
        "ratio",
        "At a black dot one digit is twice the other, or so many times as it says.",
        "black dot",
        least=2,
    ),
    "xv": Kind(Shape.DOT, "xv", "Digits at an X add up to 10, and at a V to 5.", least=5, needs_value=True),
    "odd": Kind(Shape.CELLS, "odd", "A cell marked odd has an odd digit.", letter="odd"),
    "even": Kind(Shape.CELLS, "even", "A cell marked even has an even digit.", letter="even"),
    "allowed": Kind(Shape.ALLOWED, "", "A cell with digits in small print has one of them."),
    "minimums": Kind(
        Shape.CELLS, "minimum", "A cell marked min is less than each side neighbour that is not.", letter="min"
    ),
    "maximums": Kind(
        Shape.CELLS, "maximum", "A cell marked max is more than each side neighbour that is not.", letter="max"
    ),
    "quadruples": Kind(Shape.QUADRUPLE, "quadruple", "Digits at a corner appear in the four cells round it."),
    "clones": Kind(Shape.CLONE, "clone", "Cells marked with = and the same letter are equal."),
    "arrow-sums": Kind(
        Shape.ARROW, "arrow", "The digits along an arrow (a) add up to the number in its bulb.", "arrow", "a"
    ),
    "thermometers": _line("thermometer", "thermometer", "t", "digits rise from the bulb"),
    "slow-thermometers": _line("slowthermometer", "slow thermometer", "s", "digits rise or stay level from the bulb"),
    "palindromes": _line("palindrome", "palindrome", "p", "digits read the same both ways"),
    "renbans": _line("renban", "renban", "r", "digits are a run of consecutive ones, in any order"),
    "nabners": _line("nabner", "nabner", "n", "no two digits are equal or consecutive"),
    "whispers": _line(
        "whispers", "whisper", "w", "neighbours differ by at least half the highest digit, or as marked", 1
    ),
    "between-lines": _line("betweenline", "between line", "b", "digits lie strictly between those at the ends"),
    "lockouts": _line(
        "lockout",
        "lockout line",
        "l",
        "the ends differ by at least half the highest digit, rounded down, and the rest lie outside them",
    ),
    "double-arrows": _line("doublearrow", "double arrow", "d", "the two ends add up to the same as the rest"),
    "zippers": _line(
        "zipperline", "zipper", "z", "cells equally far from the middle have one sum, which is any middle digit"
    ),
    "region-sums": _line("regionsumline", "region sum line", "g", "each stretch within one box has the same sum"),
    "entropic-lines": _line(
        "entropicline", "entropic line", "e", "any three in a row are a low, a middle and a high digit"
    ),
    "modular-lines": _line("modularline", "modular line", "m", "any three in a row leave different remainders by 3"),
    "little-killers": Kind(
        Shape.DIAGONAL,
        "littlekillersum",
        "A number outside with an arrow is the sum of that diagonal, where digits may repeat.",
        least=1,
        needs_value=True,
    ),
    "sandwiches": _outside(
        "sandwichsum", "sandwich", "s", "is the sum of the digits between 1 and the highest, the crusts", 0
    ),
    "x-sums": _outside("xsum", "X-sum", "x", "is the sum of the first X digits, where X is the first", 1),
    "skyscrapers": _outside(
        "skyscraper", "skyscraper clue", "k", "counts the digits that are higher than all before them", 1
    ),
    "column-indexers": Kind(
        Shape.CELLS,
        "columnindexer",
        "A cell marked col says in which column its row has its own column's number.",
        letter="col",
    ),
    "row-indexers": Kind(
        Shape.CELLS,
        "rowindexer",
        "A cell marked row says in which row its column has its own row's number.",
        letter="row",
    ),
    "box-indexers": Kind(
        Shape.CELLS,
        "boxindexer",
        "A cell marked box says in which position its box has its own position's number.",
        letter="box",
    ),
}
NEGATIVE_RULES = {
    "ratio": "All black dots are given: side neighbours with no dot are in no such ratio.",
    "xv": "All Xs and Vs are given: other side neighbours do not add up to 5 or 10.",
}
