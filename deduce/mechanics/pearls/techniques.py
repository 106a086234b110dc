"""This package's techniques, each with its name and summary."""

from functools import partial

from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.loop.clue_cases import ClueCases
from deduce.mechanics.loop.shapes import pictured
from deduce.mechanics.pearls import patterns
from deduce.mechanics.pearls.colouring import PearlColouring
from deduce.mechanics.pearls.mechanic import Pearls
from deduce.mechanics.pearls.rules import BlockedBlack, BlockedWhite, WhiteMustTurn

_spec = partial(TechniqueSpec, requires=(Pearls,))

TECHNIQUES = [
    _spec(
        "blocked-white",
        "Blocked white",
        "A line into a white pearl goes straight through; with one side shut, it runs the other way.",
        many="white pearls",
        make=BlockedWhite,
    ),
    _spec(
        "blocked-black",
        "Blocked black",
        "A black pearl has a leg of two in its row and one in its column; with no room one way, it goes the other.",
        many="black pearls' legs",
        make=BlockedBlack,
    ),
    _spec(
        "white-must-turn",
        "White must turn",
        "The loop turns on at least one side of a white.",
        many="turns beside white pearls",
        make=WhiteMustTurn,
    ),
    _spec(
        "adjacent-blacks",
        "Adjacent blacks",
        "The legs of two black pearls side by side point apart.",
        many="black pearls that touch",
        make=partial(pictured, patterns.ADJACENT_BLACKS),
    ),
    _spec(
        "three-whites",
        "Three whites",
        "The loop crosses each of three white pearls in a row.",
        many="rows of three white pearls",
        make=partial(pictured, patterns.THREE_WHITES),
    ),
    _spec(
        "border-whites",
        "White pair on the border",
        "The loop turns inward at both ends of two white pearls on the edge.",
        many="white pairs on the edge",
        make=partial(pictured, patterns.WHITES_ON_BORDER),
    ),
    _spec(
        "black-gap-whites",
        "Black, gap, two whites",
        "A black pearl's leg points away from two white pearls one cell off.",
        many="black pearls that face two whites",
        make=partial(pictured, patterns.BLACK_AND_TWO_WHITES),
    ),
    _spec(
        "black-diagonal-whites",
        "Black with two diagonal whites",
        "A black pearl's leg points away from the side that has a white pearl on both diagonals.",
        many="black pearls with two diagonal whites",
        make=partial(pictured, patterns.BLACK_AND_DIAGONAL_WHITES),
    ),
    _spec(
        "pearl-cases",
        "Pearl cases",
        "Of a pearl's few shapes, some starve a neighbour or close the loop early, and the rest agree on a gap.",
        many="pearls with few ways left",
        make=ClueCases,
    ),
    _spec(
        "colouring",
        "Colouring",
        "The loop crosses any rim an even number of times, and just once where the rim turns round a white pearl.",
        make=PearlColouring,
    ),
]
