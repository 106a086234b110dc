"""This package's techniques, each with its name and summary."""

from functools import partial

from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.regions import counting, filling, measuring
from deduce.mechanics.regions.arrowed import ArrowRegions
from deduce.mechanics.regions.borders import KeptApart, NoHomeTogether, SameRegion
from deduce.mechanics.regions.layouts import LayoutCases
from deduce.mechanics.regions.membership import LastRegion
from deduce.mechanics.regions.owners import OnlyOneInReach
from deduce.mechanics.regions.pieces import Pieces
from deduce.mechanics.regions.routes import Fence, FewRoutes
from deduce.mechanics.regions.shapes import NeededShape
from deduce.mechanics.regions.walled import UnknownRegions
from deduce.mechanics.regions.walled_region import Apart
from deduce.reasoning.groups import Complete, OneWayToGrow, TooFar

_walled = partial(TechniqueSpec, requires=(UnknownRegions,))
_arrowed = partial(TechniqueSpec, requires=(ArrowRegions,))
_NO_TWINS = ("no-twins", "No twins", "Two equal digits are never in one region.")

TECHNIQUES = [
    _walled(
        "same-region",
        "Same region",
        "No wall runs between two cells of one region.",
        make=SameRegion,
        many="borders within a region",
    ),
    _walled(
        "wall-continues",
        "Wall continues",
        "Two regions have a wall wherever they meet.",
        make=partial(KeptApart, Apart.WALL),
        many="walls that continue",
    ),
    _walled(*_NO_TWINS, make=partial(KeptApart, Apart.TWINS), many="equal digits"),
    _walled(
        "too-big",
        "Too big",
        "Two parts can't merge if they would make too many cells.",
        make=partial(KeptApart, Apart.TOO_BIG),
        many="parts too big to merge",
    ),
    _walled(
        "no-home-together",
        "No home together",
        "Two parts can't merge if they could then reach no place for some digit.",
        make=NoHomeTogether,
        many="parts that would lack a digit together",
    ),
    _arrowed(*_NO_TWINS, make=filling.NoTwins, many="equal digits"),
    _arrowed(
        "last-region",
        "Last region",
        "Only one region is left for a cell.",
        make=lambda regions: LastRegion(regions.membership),
        many="cells with one region left",
    ),
    _arrowed(
        "region-reach",
        "Out of reach",
        "A region has too few cells left to get to a cell.",
        make=lambda regions: regions.on_cells(TooFar(regions.regions)),
        many="cells out of reach",
    ),
    _arrowed(
        "arrow-range",
        "Arrow range",
        "The cells known and possible on each side bound an arrow.",
        make=lambda regions: regions.on_cells(counting.ArrowRange(regions)),
        many="arrow counts",
    ),
    _arrowed(
        "quota-met",
        "Quota met",
        "One side of an arrow has all its cells, or just enough room.",
        make=lambda regions: regions.on_cells(counting.QuotaMet(regions)),
        many="full quotas",
    ),
    _arrowed(
        "arrow-stretch",
        "Arrow stretch",
        "A joined-up region can get only so many cells to each side of its arrow.",
        make=lambda regions: regions.on_cells(measuring.ArrowStretch(regions)),
        many="limits on arrows",
    ),
    _arrowed(
        "too-far",
        "Too far",
        "Joining a cell to a region would take too many cells, in all or on one side of its arrow.",
        make=lambda regions: regions.on_cells(measuring.TooManyToJoin(regions)),
        many="distances",
    ),
    _arrowed(
        "needed-cell",
        "Needed cell",
        "Without some cell, a region can't be joined up to give its arrow's count.",
        make=lambda regions: regions.on_cells(measuring.CannotDoWithout(regions)),
        many="needed cells",
    ),
    _arrowed(
        "only-one-in-reach",
        "Only one in reach",
        "Of the regions that are left for a cell, only one can get to it.",
        make=OnlyOneInReach,
        many="cells that only one region can reach",
    ),
    _arrowed(
        "fence",
        "Fence",
        "The cells that a region must take to get to a cell would shut another in, or strand a cell.",
        make=Fence,
        many="fences",
    ),
    _arrowed(
        "few-routes",
        "Few routes",
        "Each of a region's few routes to a cell would shut another in, strand a cell or repeat a digit.",
        make=FewRoutes,
        many="blocked routes",
    ),
    TechniqueSpec(
        "needed-shape",
        "Needed shape",
        "A 5x5 uses every tetromino, and the straight one or the square fits in only a few places.",
        (Pieces,),
        NeededShape,
        lambda mix: mix[Pieces]["different_shapes"],
        many="needed shapes",
    ),
    TechniqueSpec(
        "piece-in-one-piece",
        "Piece in one piece",
        "A piece must be joined up without its arrow cell.",
        (Pieces,),
        lambda pieces: pieces.on_pieces(OneWayToGrow(pieces.pieces)),
        many="pieces that must hold together",
    ),
    TechniqueSpec(
        "shape-checklist",
        "Shape checklist",
        "Of a piece's few ways to lie, those that repeat a finished piece's shape are out.",
        (ArrowRegions,),
        partial(LayoutCases, ["shapes"]),
        lambda mix: Pieces in mix and mix[Pieces]["different_shapes"],
        many="used shapes",
    ),
]
for _spec in (_walled, _arrowed):
    TECHNIQUES += [
        _spec(
            "region-full",
            "Region full",
            "A region with all its cells takes no more.",
            make=lambda regions: regions.on_cells(Complete(regions.regions)),
            many="full regions",
        ),
        _spec(
            "region-digit",
            "Region digit",
            "A region's digit leaves its other cells.",
            make=filling.RegionDigit,
            many="digits that a region has",
        ),
        _spec(
            "only-way-out",
            "Only way out",
            "A region can't be finished without some cell.",
            make=lambda regions: regions.on_cells(OneWayToGrow(regions.regions)),
            many="only ways out",
        ),
        _spec(
            "digit-needs-a-home",
            "Digit needs a home",
            "A region can reach only one place for a digit, or only places that another cell sees.",
            make=filling.DigitNeedsAHome,
            many="digits with one home",
        ),
        _spec(
            "way-to-a-digit",
            "Way to a digit",
            "Without some cell, a region could reach no place for one of its digits.",
            make=filling.WayToADigit,
            many="ways to missing digits",
        ),
        _spec(
            "region-subset",
            "Region subset",
            "A few cells of a region hold only as many digits.",
            make=filling.RegionSubset,
            many="pairs in regions",
        ),
        _spec(
            "region-claiming",
            "Region claiming",
            "A row or column must put a digit in one region, whose other cells can't have it.",
            make=filling.RegionClaiming,
            many="digits claimed by a region",
        ),
        _spec(
            "no-pockets",
            "No pockets",
            "A region can't close off an area that whole regions can't fill.",
            make=partial(LayoutCases, ["pockets"]),
            many="pockets",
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
            many="leftovers",
        ),
    ]
