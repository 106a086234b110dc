"""This package's techniques, each with its name and summary."""

from functools import partial

from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.loop.cases import ClueCases
from deduce.mechanics.loop.colouring import Colouring
from deduce.mechanics.loop.shapes import pictured
from deduce.mechanics.pearls import patterns
from deduce.mechanics.pearls.mechanic import Pearls
from deduce.mechanics.pearls.rules import BlockedBlack, BlockedWhite, WhiteMustTurn

_spec = partial(TechniqueSpec, requires=(Pearls,))

TECHNIQUES = [
    _spec(
        "blocked-white",
        "Blocked white",
        "A line into a white pearl goes straight through; with one side shut, it runs the other way.",
        make=BlockedWhite,
    ),
    _spec(
        "blocked-black",
        "Blocked black",
        "A black pearl has a leg of two in its row and one in its column; with no room one way, it goes the other.",
        make=BlockedBlack,
    ),
    _spec("white-must-turn", "White must turn", "The loop turns on at least one side of a white.", make=WhiteMustTurn),
    _spec(
        "adjacent-blacks",
        "Adjacent blacks",
        "The legs of two black pearls side by side point apart.",
        make=partial(pictured, patterns.ADJACENT_BLACKS),
    ),
    _spec(
        "three-whites",
        "Three whites",
        "The loop crosses each of three white pearls in a row.",
        make=partial(pictured, patterns.THREE_WHITES),
    ),
    _spec(
        "border-whites",
        "White pair on the border",
        "The loop turns inward at both ends of two white pearls on the edge.",
        make=partial(pictured, patterns.WHITES_ON_BORDER),
    ),
    _spec(
        "black-gap-whites",
        "Black, gap, two whites",
        "A black pearl's leg points away from two white pearls one cell off.",
        make=partial(pictured, patterns.BLACK_AND_TWO_WHITES),
    ),
    _spec(
        "black-diagonal-whites",
        "Black with two diagonal whites",
        "A black pearl's leg points away from the side that has a white pearl on both diagonals.",
        make=partial(pictured, patterns.BLACK_AND_DIAGONAL_WHITES),
    ),
    _spec(
        "pearl-cases",
        "Pearl cases",
        "Of a pearl's few shapes, some starve a neighbour or close the loop early, and the rest agree on a gap.",
        make=ClueCases,
    ),
    _spec(
        "colouring",
        "Colouring",
        "Corners inside the loop have one colour and the rest the other; diagonal corners of a white pearl differ.",
        make=Colouring,
    ),
]
