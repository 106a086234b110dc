"""This package's techniques, each with its name and summary."""

from functools import partial

from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.variants.bounds import SumBounds, ThermometerBounds
from deduce.mechanics.variants.cases import BlockedClue, CaseClash, Fit, ForcedDigit, Misfit
from deduce.mechanics.variants.mechanic import Variants
from deduce.mechanics.variants.partners import CrowdedPartners, NoRoom, Partners

_spec = partial(TechniqueSpec, requires=(Variants,))

TECHNIQUES = [
    _spec(
        "marked-cell",
        "Marked cell",
        "A cell that is marked odd, even or with digits has no others.",
        make=partial(Fit, ["marked"]),
        many="marked cells",
    ),
    _spec(
        "twin-cells",
        "Twin cells",
        "Cells that a palindrome or clone makes equal have the same digits to choose from.",
        make=partial(Partners, ["twin"]),
        many="twin cells",
    ),
    _spec(
        "dot-pair",
        "Dot pair",
        "A digit at a dot, X or V needs a partner on the other side.",
        make=partial(Partners, ["dot"]),
        many="dot pairs",
    ),
    _spec(
        "neighbour-rule",
        "Neighbour rule",
        "A digit is out if it suits nothing in a cell that a rule ties it to.",
        make=partial(Partners, ["neighbour"]),
        many="neighbour rules",
    ),
    _spec(
        "thermometer-bounds",
        "Thermometer bounds",
        "A cell's least digit pushes up the cells above it, and its greatest holds down those below.",
        make=ThermometerBounds,
        many="thermometers",
    ),
    _spec(
        "whisper-polarity",
        "Whisper polarity",
        "A whisper goes low and high by turns, so one cell tells which is which.",
        make=partial(Fit, ["whisper"]),
        many="whispers",
    ),
    _spec(
        "line-cycle",
        "Line cycle",
        "An entropic or modular line repeats three kinds of digit in one order.",
        make=partial(Fit, ["cycle"]),
        many="line cycles",
    ),
    _spec(
        "renban-range",
        "Renban range",
        "Only a few runs fit a renban's cells.",
        make=partial(Fit, ["renban"]),
        many="renbans",
    ),
    _spec(
        "line-ends",
        "Line ends",
        "The ends of a between or lockout line must leave room for the digits along it.",
        make=partial(Fit, ["ends"]),
        many="line ends",
    ),
    _spec(
        "quadruple",
        "Quadruple",
        "The digits in a circle need cells of their own round it.",
        make=partial(Fit, ["quadruple"]),
        many="quadruples",
    ),
    _spec(
        "arrow-minimum",
        "Arrow minimum",
        "An arrow's least total bounds its bulb, and its bulb bounds each of its cells.",
        make=partial(SumBounds, ["arrow"]),
        many="arrow limits",
    ),
    _spec(
        "sum-bounds",
        "Sum bounds",
        "With the other cells of a sum at their limits, a cell can be only so large or small.",
        make=partial(SumBounds, ["sum"]),
        many="limits on sums",
    ),
    _spec(
        "sum-combinations",
        "Sum combinations",
        "Only a few sets of digits fit an arrow or another sum.",
        make=partial(Fit, ["arrow", "sum", "x-sum"]),
        many="sum combinations",
    ),
    _spec(
        "sandwich-crusts",
        "Sandwich crusts",
        "A sum takes only so many cells, which limits where its crusts can be.",
        make=partial(Fit, ["crusts"]),
        many="sandwich crusts",
    ),
    _spec(
        "sandwich-filling",
        "Sandwich filling",
        "Only a few places for a sandwich leave room for digits that make its sum.",
        make=partial(Fit, ["sandwich"]),
        many="sandwich fillings",
    ),
    _spec(
        "skyscraper-ceiling",
        "Skyscraper ceiling",
        "The more digits a clue sees, the lower the nearest ones must be.",
        make=partial(Fit, ["ceiling"]),
        many="skyscraper ceilings",
    ),
    _spec(
        "skyscraper-view",
        "Skyscraper view",
        "Only a few sets of cells can be the ones that a clue sees.",
        make=partial(Fit, ["skyscrapers"]),
        many="skyscraper views",
    ),
    _spec(
        "misfit-digit",
        "Misfit digit",
        "A digit is out if the other cells of its clue could not go with it.",
        make=Misfit,
        many="misfit digits",
    ),
    _spec(
        "forced-digit",
        "Forced digit",
        "Every way to meet a clue uses one digit, so a cell that sees all its places can't have it.",
        make=ForcedDigit,
        many="forced digits",
    ),
    _spec(
        "crowded-partners",
        "Crowded partners",
        "A digit is out if it would force one digit on two cells that see each other.",
        make=CrowdedPartners,
        many="crowded partners",
    ),
    _spec(
        "no-room",
        "No room",
        "A digit is out if it would bar every place that a house has for some digit.",
        make=NoRoom,
        many="digits that leave no room",
    ),
    _spec(
        "blocked-clue",
        "Blocked clue",
        "A cell outside a clue can't have a digit that the clue needs in the cells that it sees.",
        make=BlockedClue,
        many="blocked clues",
    ),
    _spec(
        "case-clash",
        "Case clash",
        "A way to meet a clue is out if it starves a house or a cell nearby.",
        make=CaseClash,
        many="clashing cases",
    ),
]
