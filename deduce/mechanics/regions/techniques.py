"""This package's techniques, each with its name and summary."""

from functools import partial

from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.regions import counting, filling
from deduce.mechanics.regions.arrowed import ArrowRegions
from deduce.mechanics.regions.borders import KeptApart, SameRegion
from deduce.mechanics.regions.layouts import LayoutCases
from deduce.mechanics.regions.membership import LastRegion
from deduce.mechanics.regions.pieces import Pieces
from deduce.mechanics.regions.walled import UnknownRegions
from deduce.mechanics.regions.walled_region import Apart
from deduce.reasoning.groups import Complete, OneWayToGrow, TooFar

_walled = partial(TechniqueSpec, requires=(UnknownRegions,))
_arrowed = partial(TechniqueSpec, requires=(ArrowRegions,))
_NO_TWINS = ("no-twins", "No twins", "Two equal digits are never in one region.")

TECHNIQUES = [
    _walled("same-region", "Same region", "No wall runs between two cells of one region.", make=SameRegion),
    _walled(
        "wall-continues",
        "Wall continues",
        "Two regions have a wall wherever they meet.",
        make=partial(KeptApart, Apart.WALL),
    ),
    _walled(*_NO_TWINS, make=partial(KeptApart, Apart.TWINS)),
    _walled(
        "too-big",
        "Too big",
        "Two parts can't merge if they would make too many cells.",
        make=partial(KeptApart, Apart.TOO_BIG),
    ),
    _arrowed(*_NO_TWINS, make=filling.NoTwins),
    _arrowed(
        "last-region",
        "Last region",
        "Only one region is left for a cell.",
        make=lambda regions: LastRegion(regions.membership),
    ),
    _arrowed(
        "region-reach",
        "Out of reach",
        "A region has too few cells left to get to a cell.",
        make=lambda regions: TooFar(regions.regions),
    ),
    _arrowed(
        "arrow-range",
        "Arrow range",
        "The cells known and possible on each side bound an arrow.",
        make=counting.ArrowRange,
    ),
    _arrowed(
        "quota-met", "Quota met", "One side of an arrow has all its cells, or just enough room.", make=counting.QuotaMet
    ),
    _arrowed(
        "arrow-stretch",
        "Arrow stretch",
        "A joined-up region can get only so many cells to each side of its arrow.",
        make=counting.ArrowStretch,
    ),
    _arrowed(
        "too-far",
        "Too far",
        "Joining a cell to a region would take too many cells, in all or on one side of its arrow.",
        make=counting.TooManyToJoin,
    ),
    _arrowed(
        "needed-cell",
        "Needed cell",
        "Without some cell, a region can't be joined up to give its arrow's count.",
        make=counting.CannotDoWithout,
    ),
    TechniqueSpec(
        "piece-in-one-piece",
        "Piece in one piece",
        "A piece must be joined up without its arrow cell.",
        (Pieces,),
        lambda pieces: OneWayToGrow(pieces.pieces),
    ),
    TechniqueSpec(
        "shape-checklist",
        "Shape checklist",
        "Of a piece's few ways to lie, those that repeat a shape are out.",
        (ArrowRegions,),
        partial(LayoutCases, ["shapes"]),
        lambda mix: Pieces in mix and mix[Pieces]["different_shapes"],
    ),
]
for _spec in (_walled, _arrowed):
    TECHNIQUES += [
        _spec(
            "region-full",
            "Region full",
            "A region with all its cells takes no more.",
            make=lambda regions: Complete(regions.regions),
        ),
        _spec("region-digit", "Region digit", "A region's digit leaves its other cells.", make=filling.RegionDigit),
        _spec(
            "only-way-out",
            "Only way out",
            "A region can't be finished without some cell.",
            make=lambda regions: OneWayToGrow(regions.regions),
        ),
        _spec(
            "digit-needs-a-home",
            "Digit needs a home",
            "A region can reach only one place for a digit, or only places that another cell sees.",
            make=filling.DigitNeedsAHome,
        ),
        _spec(
            "region-subset",
            "Region subset",
            "A few cells of a region hold only as many digits.",
            make=filling.RegionSubset,
        ),
        _spec(
            "region-claiming",
            "Region claiming",
            "A row or column must put a digit in one region, whose other cells can't have it.",
            make=filling.RegionClaiming,
        ),
        _spec(
            "no-pockets",
            "No pockets",
            "A region can't close off an area that whole regions can't fill.",
            make=partial(LayoutCases, ["pockets"]),
        ),
        _spec(
            "few-layouts",
            "Few layouts",
            "Of a region's few ways to lie, some go wrong at once, and the rest agree on a cell or digit.",
            make=partial(LayoutCases, ["digits", "shapes", "pockets", "neighbours"]),
        ),
        _spec(
            "law-of-leftovers",
            "Law of leftovers",
            "Where finished regions nearly fill some lines, the cells that stick out match those that are missed.",
            make=filling.FinishedLeftovers,
        ),
    ]
