"""This package's techniques, each with its name and summary."""

from functools import partial

from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.cages.combining import CageCombinations, Combining, LastInCage
from deduce.mechanics.cages.innies import InniesAndOuties
from deduce.mechanics.cages.mechanic import Cages
from deduce.mechanics.cages.overlaps import CageClaiming, CagePointing, CageRemainder, CombinationClash

_spec = partial(TechniqueSpec, requires=(Cages,))

TECHNIQUES = [
    _spec(
        "last-in-cage",
        "Last in cage",
        "A cage's last free cell makes up its sum.",
        make=LastInCage,
        many="last cells of cages",
    ),
    _spec(
        "cage-combinations",
        "Cage combinations",
        "Few sets of digits make a sum, as 3 in two cells is 1+2, so the cage holds no others.",
        make=CageCombinations,
        many="cage combinations",
    ),
    _spec(
        "cage-fit",
        "Cage fit",
        "Only some of a cage's combinations fit its cells' pencil marks.",
        make=Combining,
        many="cage sums",
    ),
    _spec(
        "cage-remainder",
        "Cage remainder",
        "A digit is out if the other cells could not make up the rest of the sum.",
        make=CageRemainder,
        many="cage remainders",
    ),
    _spec(
        "innies-and-outies",
        "Innies and outies",
        "Houses have a known total, so the cells that their cages leave over, or that stick out, have one too.",
        make=InniesAndOuties,
        many="innies and outies",
    ),
    _spec(
        "cage-pointing",
        "Cage pointing",
        "Every combination of a cage has one digit, so a cell that sees all its places there can't have it.",
        make=CagePointing,
        many="digits locked in cages",
    ),
    _spec(
        "cage-claiming",
        "Cage claiming",
        "A house must put a digit in one cage, so combinations without it are out.",
        make=CageClaiming,
        many="digits that a cage must have",
    ),
    _spec(
        "combination-clash",
        "Combination clash",
        "A combination is out if it would leave a nearby cell or cage with nothing.",
        make=CombinationClash,
        many="clashing combinations",
    ),
]
