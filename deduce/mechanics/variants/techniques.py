"""This package's techniques, each with its name and summary."""

from collections.abc import Callable
from functools import partial

from deduce.engine.technique import Technique
from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.variants.bounds import SumBounds, ThermometerBounds
from deduce.mechanics.variants.cases import BlockedClue, CaseClash, Fit, ForcedDigit, Misfit
from deduce.mechanics.variants.mechanic import Variants
from deduce.mechanics.variants.partners import CrowdedPartners, NoRoom, Partners

_MANY = {
    "marked-cell": "marked cells",
    "twin-cells": "twin cells",
    "dot-pair": "dot pairs",
    "neighbour-rule": "neighbour rules",
    "thermometer-bounds": "thermometers",
    "whisper-polarity": "whispers",
    "line-cycle": "line cycles",
    "renban-range": "renbans",
    "line-ends": "line ends",
    "quadruple": "quadruples",
    "arrow-minimum": "arrow limits",
    "sum-bounds": "limits on sums",
    "sum-combinations": "sum combinations",
    "sandwich-crusts": "sandwich crusts",
    "sandwich-filling": "sandwich fillings",
    "skyscraper-ceiling": "skyscraper ceilings",
    "skyscraper-view": "skyscraper views",
    "misfit-digit": "misfit digits",
    "forced-digit": "forced digits",
    "crowded-partners": "crowded partners",
    "no-room": "digits that leave no room",
    "blocked-clue": "blocked clues",
    "case-clash": "clashing cases",
}


def _spec(name: str, summary: str, make: Callable[..., Technique], *kinds: str) -> TechniqueSpec:
    id = name.lower().replace(" ", "-")
    return TechniqueSpec(id, name, summary, (Variants,), partial(make, kinds) if kinds else make, many=_MANY[id])


TECHNIQUES = [
    _spec("Marked cell", "A cell that is marked odd, even or with digits has no others.", Fit, "marked"),
    _spec(
        "Twin cells",
        "Cells that a palindrome or clone makes equal have the same digits to choose from.",
        Partners,
        "twin",
    ),
    _spec("Dot pair", "A digit at a dot, X or V needs a partner on the other side.", Partners, "dot"),
    _spec(
        "Neighbour rule", "A digit is out if it suits nothing in a cell that a rule ties it to.", Partners, "neighbour"
    ),
    _spec(
        "Thermometer bounds",
        "A cell's least digit pushes up the cells above it, and its greatest holds down those below.",
        ThermometerBounds,
    ),
    _spec(
        "Whisper polarity", "A whisper goes low and high by turns, so one cell tells which is which.", Fit, "whisper"
    ),
    _spec("Line cycle", "An entropic or modular line repeats three kinds of digit in one order.", Fit, "cycle"),
    _spec("Renban range", "Only a few runs fit a renban's cells.", Fit, "renban"),
    _spec("Line ends", "The ends of a between or lockout line must leave room for the digits along it.", Fit, "ends"),
    _spec("Quadruple", "The digits in a circle need cells of their own round it.", Fit, "quadruple"),
    _spec(
        "Arrow minimum",
        "An arrow's least total bounds its bulb, and its bulb bounds each of its cells.",
        SumBounds,
        "arrow",
    ),
    _spec(
        "Sum bounds",
        "With the other cells of a sum at their limits, a cell can be only so large or small.",
        SumBounds,
        "sum",
    ),
    _spec("Sum combinations", "Only a few sets of digits fit an arrow or another sum.", Fit, "arrow", "sum", "x-sum"),
    _spec("Sandwich crusts", "A sum takes only so many cells, which limits where its crusts can be.", Fit, "crusts"),
    _spec(
        "Sandwich filling", "Only a few places for a sandwich leave room for digits that make its sum.", Fit, "sandwich"
    ),
    _spec("Skyscraper ceiling", "The more digits a clue sees, the lower the nearest ones must be.", Fit, "ceiling"),
    _spec("Skyscraper view", "Only a few sets of cells can be the ones that a clue sees.", Fit, "skyscrapers"),
    _spec("Misfit digit", "A digit is out if the other cells of its clue could not go with it.", Misfit),
    _spec(
        "Forced digit",
        "Every way to meet a clue uses one digit, so a cell that sees all its places can't have it.",
        ForcedDigit,
    ),
    _spec(
        "Crowded partners",
        "A digit is out if it would force one digit on two cells that see each other.",
        CrowdedPartners,
    ),
    _spec("No room", "A digit is out if it would bar every place that a house has for some digit.", NoRoom),
    _spec(
        "Blocked clue",
        "A cell outside a clue can't have a digit that the clue needs in the cells that it sees.",
        BlockedClue,
    ),
    _spec("Case clash", "A way to meet a clue is out if it starves a house or a cell nearby.", CaseClash),
]
