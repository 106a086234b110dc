"""This package's techniques, each with its name and summary."""

from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.plugged.combinations import Combinations
from deduce.mechanics.plugged.mechanic import PluggedRules

TECHNIQUES = [
    TechniqueSpec(
        "combinations",
        "Combinations",
        "All the ways to satisfy one clue agree on something.",
        (PluggedRules,),
        Combinations,
        rungs=[(1.8, {"open_places": 1}), (2.7, {}), (3.0, {"lists": False})],
        many="clue combinations",
    )
]
