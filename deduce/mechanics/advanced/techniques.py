"""This package's techniques, each with its name and summary."""

from collections.abc import Callable, Sequence
from functools import partial

from deduce.engine.technique import Technique
from deduce.mechanics.advanced import escapes, shapes
from deduce.mechanics.advanced.chains import LONGEST, Chains, ShortChain
from deduce.mechanics.advanced.colours import MultiColours, RemotePair, SimpleColours
from deduce.mechanics.advanced.direct import DirectLocked, DirectSubset, LockedSubset
from deduce.mechanics.advanced.escapes import EscapeFinder
from deduce.mechanics.advanced.fish import AnyFish, Fins, FishKind
from deduce.mechanics.advanced.links import LinkKind
from deduce.mechanics.advanced.set_patterns import DeathBlossom, TwoSets
from deduce.mechanics.advanced.suedecoq import SueDeCoq
from deduce.mechanics.advanced.uniqueness import BivalueGrave, UniqueLoops
from deduce.mechanics.base import Mix, Options, TechniqueSpec
from deduce.mechanics.houses.mechanic import Houses
from deduce.reasoning.distinct.houses import BOX, COLUMN, ROW

Make = Callable[..., Technique]

_PLAIN = LinkKind.HOUSE | LinkKind.CELL | LinkKind.SWITCH
_ONE_DIGIT = LinkKind.HOUSE | LinkKind.GROUP


def _is_plain_sudoku(mix: Mix) -> bool:
    return mix == {Houses: {"boxes": True, "regions": False, "diagonals": False}}


# A rung's options are read from a signature, which a compiled class does not keep.
def _chains(kinds: LinkKind, is_loop: bool, houses: Houses, links: int = LONGEST) -> Technique:
    return Chains(kinds, is_loop, houses, links)


def _loops(
    ways_out: Sequence[EscapeFinder], avoidable: bool, houses: Houses, cells: int = 4, gaps: bool = False
) -> Technique:
    return UniqueLoops(ways_out, avoidable, houses, cells, gaps)


def _spec(name: str, summary: str, make: Make, exotic: float = 0.0, many: str = "") -> TechniqueSpec:
    """One that has an `exotic` price is off every ladder, until it is asked for."""
    rungs: list[tuple[float, Options]] = [(exotic, {})] if exotic else []
    return TechniqueSpec(
        name.lower().replace(" ", "-"), name, summary, (Houses,), make, rungs=rungs, is_exotic=bool(exotic), many=many
    )


def _unique(name: str, summary: str, make: Make) -> TechniqueSpec:
    return TechniqueSpec(
        name.lower().replace(" ", "-").replace("+", "-plus-"), name, summary, (Houses,), make, _is_plain_sudoku
    )


def _rectangle(name: str, summary: str, *ways_out: EscapeFinder, avoidable: bool = False) -> TechniqueSpec:
    return _unique(
        name,
        f"Four cells can't be left with two digits that could be swapped. {summary}",
        partial(_loops, ways_out, avoidable),
    )


TECHNIQUES = [
    _spec(
        "Direct pointing",
        "Pointing that leaves a hidden single in another box.",
        partial(DirectLocked, [BOX]),
        many="pointing digits",
    ),
    _spec(
        "Direct claiming",
        "Claiming that leaves a hidden single in a parallel line.",
        partial(DirectLocked, [ROW, COLUMN]),
        many="claimed digits",
    ),
    _spec(
        "Direct hidden pair",
        "A hidden pair that leaves a hidden single in its house.",
        partial(DirectSubset, 2),
        many="hidden pairs",
    ),
    _spec(
        "Direct hidden triple",
        "A hidden triple that leaves a hidden single in its house.",
        partial(DirectSubset, 3),
        many="hidden triples",
    ),
    _spec(
        "Locked pair",
        "A naked pair that lies in a box and a line at once.",
        partial(LockedSubset, 2),
        3.0,
        "locked pairs",
    ),
    _spec(
        "Locked triple",
        "A naked triple that lies in a box and a line at once.",
        partial(LockedSubset, 3),
        3.6,
        "locked triples",
    ),
    _spec(
        "Skyscraper",
        "Two parallel lines have two places each for a digit, and one end of each is level.",
        partial(ShortChain, LinkKind.HOUSE, 2, shapes.is_skyscraper, shapes.may_have_one_digit_chain),
    ),
    _spec(
        "Two-string kite",
        "A row and a column have two places each for a digit, and one end of each shares a box.",
        partial(ShortChain, LinkKind.HOUSE, 2, shapes.is_kite, shapes.may_have_one_digit_chain),
    ),
    _spec(
        "Turbot fish",
        "Two houses have two places each for a digit, and one end of each sees the other.",
        partial(ShortChain, LinkKind.HOUSE, 2, shapes.is_any, shapes.may_have_one_digit_chain),
    ),
    _spec(
        "Empty rectangle",
        "A box's places for a digit lie in one row and one column, and a line with two places meets one.",
        partial(ShortChain, _ONE_DIGIT, 2, shapes.is_empty_rectangle, shapes.may_have_one_digit_chain),
    ),
    _spec("Remote pair", "Cells with the same two digits alternate along a chain.", RemotePair),
    _spec(
        "XY-wing",
        "Whichever of its two digits a cell takes, one of two cells that it sees takes a third.",
        partial(ShortChain, LinkKind.CELL, 3, shapes.is_xy_wing, shapes.may_have_xy_wing),
    ),
    _spec(
        "W-wing",
        "Two cells with the same two digits can't both take one that a house needs.",
        partial(ShortChain, LinkKind.CELL | LinkKind.HOUSE, 3, shapes.is_w_wing, shapes.may_have_w_wing),
    ),
    *(
        _spec(
            f"{letters}-wing",
            f"A cell with two digits and {len(letters) - 1} cells with one to spare can't both have some digit.",
            partial(TwoSets, len(letters)),
        )
        for letters in ("XYZ", "WXYZ", "VWXYZ", "UVWXYZ")
    ),
    _spec("Simple colouring", "A digit is in all the cells of one of two colours.", SimpleColours, 6.6),
    _spec(
        "Multi-colouring",
        "Two colourings of one digit, where a colour of one sees a colour of the other.",
        MultiColours,
        6.9,
    ),
    _spec(
        "X-chain", "A chain of houses that have two places each for one digit.", partial(_chains, LinkKind.HOUSE, False)
    ),
    _spec("Grouped X-chain", "An X-chain in which a place may be several cells.", partial(_chains, _ONE_DIGIT, False)),
    _spec("XY-chain", "A chain of cells that have two digits each.", partial(_chains, LinkKind.CELL, False)),
    _spec(
        "XY-loop",
        "An XY-chain that closes, so that every link rules something out.",
        partial(_chains, LinkKind.CELL, True),
    ),
    _spec(
        "Alternating chain", "A chain through two-digit cells and two-place houses.", partial(_chains, _PLAIN, False)
    ),
    _spec(
        "Continuous loop",
        "An alternating chain that closes, so that every link rules something out.",
        partial(_chains, _PLAIN, True),
    ),
    _spec(
        "Grouped chain",
        "An alternating chain in which a place may be several cells.",
        partial(_chains, _PLAIN | LinkKind.GROUP, False),
    ),
    _spec("Grouped loop", "A grouped chain that closes.", partial(_chains, _PLAIN | LinkKind.GROUP, True)),
    _spec(
        "ALS-XZ", "Two sets of cells, each with one digit to spare, can't both have some digit.", partial(TwoSets, 0)
    ),
    _spec(
        "ALS-XY-wing",
        "A chain of three sets of cells that have one digit to spare.",
        partial(_chains, LinkKind.CELL | LinkKind.SET, False, links=3),
        8.2,
    ),
    _spec(
        "ALS chain",
        "A grouped chain that may pass through sets of cells with one digit to spare.",
        partial(_chains, _PLAIN | LinkKind.GROUP | LinkKind.SET, False),
    ),
    _spec("ALS loop", "An ALS chain that closes.", partial(_chains, _PLAIN | LinkKind.GROUP | LinkKind.SET, True), 8.4),
    _spec(
        "Sue de Coq",
        "Cells where a box meets a line, and some more in each, need every digit that they list.",
        SueDeCoq,
        8.2,
    ),
    _spec(
        "Death blossom",
        "Each digit of a cell locks a set of cells, and all those sets rule out one candidate.",
        DeathBlossom,
    ),
    _rectangle("Unique rectangle 1", "Only one has any other digit.", escapes.one_cell),
    _rectangle("Unique rectangle 2", "Their other digit is the same, so one of them takes it.", escapes.one_digit),
    _rectangle("Unique rectangle 3", "Their other digits make a subset in a house.", escapes.subset),
    _rectangle("Unique rectangle 4", "A house must put one of the digits in two of them.", escapes.locked),
    _rectangle("Unique rectangle 6", "One digit is an X-wing on them.", escapes.crossed),
    _rectangle("Hidden rectangle", "A corner's lines must put one of the digits in them.", escapes.hidden),
    _rectangle(
        "Avoidable rectangle",
        "That holds of digits filled in, too.",
        escapes.one_cell,
        escapes.one_digit,
        avoidable=True,
    ),
    _unique(
        "Unique loop",
        "A unique rectangle's argument, on a ring of six cells or more.",
        partial(_loops, [escapes.one_cell, escapes.one_digit, escapes.locked, escapes.subset], False),
    ),
    _unique(
        "BUG+1",
        "All open cells but one have two digits; that one must take the digit that is over.",
        partial(BivalueGrave, [escapes.one_cell]),
    ),
    _unique(
        "BUG+n",
        "A few cells have a digit over, and one of them must take it.",
        partial(BivalueGrave, [escapes.one_digit, escapes.locked, escapes.subset]),
    ),
]
_FINNED = "but for some fins, and what sees the fins too is ruled out"
for _size, _fish in ((2, "X-wing"), (3, "swordfish"), (4, "jellyfish")):
    TECHNIQUES += [
        _spec(f"Finned {_fish}", f"The pattern holds {_FINNED}.", partial(AnyFish, _size, FishKind.BASIC, Fins.SOME)),
        _spec(
            f"Sashimi {_fish}",
            "A finned one that would fall apart without its fins.",
            partial(AnyFish, _size, FishKind.BASIC, Fins.SASHIMI),
        ),
    ]
    for _kind, _houses in ((FishKind.FRANKEN, "boxes as well as lines"), (FishKind.MUTANT, "any houses")):
        _name = f"{_kind.name.lower()} {_fish}"
        TECHNIQUES += [
            _spec(
                _name[0].upper() + _name[1:], f"A fish on {_houses}.", partial(AnyFish, _size, _kind, Fins.NONE), 7.8
            ),
            _spec(
                f"Finned {_name}", f"A fish on {_houses}, {_FINNED}.", partial(AnyFish, _size, _kind, Fins.SOME), 7.8
            ),
        ]
