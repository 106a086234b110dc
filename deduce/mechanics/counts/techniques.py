"""This package's techniques, each with its name and summary."""

from functools import partial

from deduce.engine.technique import Technique
from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.counts import patterns
from deduce.mechanics.counts.colouring import Colouring
from deduce.mechanics.counts.corners import CornerCounts
from deduce.mechanics.counts.mechanic import SideCount
from deduce.mechanics.counts.threes import AdjacentThrees
from deduce.mechanics.loop.clue_cases import ClueCases
from deduce.mechanics.loop.shapes import pictured
from deduce.reasoning.count import Counting

_spec = partial(TechniqueSpec, requires=(SideCount,))


def _clue_count(numbers: SideCount) -> Technique:
    return Counting(numbers.counts)


TECHNIQUES = [
    _spec(
        "clue-count",
        "Clue count",
        "A number has all its lines, or just enough sides left.",
        many="simple counts",
        make=_clue_count,
    ),
    _spec(
        "corner-clue",
        "Corner clue",
        "In a corner, a 1 loses the two outer sides, a 3 takes them, and a 2 sends the loop off along both edges.",
        many="numbers in corners",
        make=partial(pictured, patterns.CORNERS),
    ),
    _spec(
        "zero-and-three",
        "Zero and three",
        "A 3 beside a 0 takes its other three sides; diagonal to one, the two nearest sides.",
        many="3s next to 0s",
        make=partial(pictured, patterns.ZERO_AND_THREE),
    ),
    _spec(
        "adjacent-threes",
        "Adjacent 3s",
        "Two 3s side by side get three parallel lines.",
        many="3s side by side",
        make=AdjacentThrees,
    ),
    _spec(
        "diagonal-threes",
        "Diagonal 3s",
        "Two 3s on a diagonal, with nothing or only 2s between, each take their two far sides.",
        many="diagonal 3s",
        make=partial(pictured, patterns.DIAGONAL_THREES),
    ),
    _spec(
        "line-into-three",
        "Line into a 3",
        "A line that reaches a corner of a 3 enters it, and the two far sides are lines.",
        many="lines into 3s",
        make=partial(pictured, patterns.INTO_THREE),
    ),
    _spec(
        "line-into-one",
        "Line into a 1",
        "A line that has to enter a 1 at a corner leaves the two far sides empty.",
        many="lines into 1s",
        make=partial(pictured, patterns.INTO_ONE),
    ),
    _spec(
        "line-into-two",
        "Line into a 2",
        "A line at a corner of a 2 lets one far side settle the other.",
        many="lines into 2s",
        make=partial(pictured, patterns.INTO_TWO),
    ),
    _spec(
        "border-pair",
        "Border pair",
        "Along an edge, two 1s have no line between them, and a 3 beside a 1 takes its outer side.",
        many="pairs on an edge",
        make=partial(pictured, patterns.BORDER_PAIRS),
    ),
    _spec(
        "corner-counts",
        "Corner counts",
        "At least one, at most one or exactly one line at a corner passes along a diagonal of numbers.",
        many="corner counts",
        make=CornerCounts,
    ),
    _spec(
        "colouring",
        "Colouring",
        "Cells inside the loop have one colour and cells outside the other; a number counts its unlike neighbours.",
        make=Colouring,
    ),
    _spec(
        "clue-cases",
        "Clue cases",
        "Of the few ways to satisfy a number, some go wrong at once, and the rest agree on a side.",
        many="numbers with few ways left",
        make=ClueCases,
    ),
]
