"""This package's techniques, each with its name and summary."""

from deduce.engine.technique import Technique
from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.plugged.mechanic import PluggedRules
from deduce.reasoning.requirements.breaking import WouldBreak
from deduce.reasoning.requirements.combinations import Combinations


def _bounds(plugged: PluggedRules) -> Technique:
    return WouldBreak(plugged.totals())


def _combinations(plugged: PluggedRules, open_places: int = 16, lists: bool = True) -> Technique:
    return Combinations(plugged.tables, open_places, lists)


TECHNIQUES = [
    TechniqueSpec(
        "over-or-under",
        "Over or under",
        "A mark would put a clue's sum or count out of reach.",
        (PluggedRules,),
        _bounds,
        rungs=[(1.7, {})],
        many="bounds on a clue's total",
    ),
    TechniqueSpec(
        "combinations",
        "Combinations",
        "All the ways to satisfy one clue agree on something.",
        (PluggedRules,),
        _combinations,
        rungs=[(1.8, {"open_places": 1}), (2.7, {}), (3.0, {"lists": False})],
        many="clue combinations",
    ),
]
