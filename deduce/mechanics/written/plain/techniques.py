"""This package's shapes, and its techniques, each with its name and summary."""

from sys import maxsize

from deduce.engine.technique import Technique
from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.plain.demanded import Plain
from deduce.reasoning.requirements.breaking import WouldBreak
from deduce.reasoning.requirements.combinations import Combinations

# A rule that reads more places than this sweeps much of the grid.
_WIDE = 40


def _would_break(rules: WrittenRules, least_places: int = 0, most_places: int = maxsize) -> Technique:
    every = rules.shape(Plain).requirements
    technique = WouldBreak([each for each in every if least_places <= len(each.variables) <= most_places])
    technique.is_slow = least_places > _WIDE
    return technique


def _combinations(rules: WrittenRules, lists: bool = True) -> Technique:
    narrow = [each for each in rules.shape(Plain).requirements if len(each.variables) <= _WIDE]
    technique = Combinations(narrow, lists=lists)
    technique.is_slow = True
    return technique


SHAPES = [Plain]
TECHNIQUES = [
    TechniqueSpec(
        "by-the-rule",
        "By the rule",
        "A mark would break one rule outright.",
        (WrittenRules,),
        _would_break,
        rungs=[
            (1.8, {"most_places": 4}),
            (2.2, {"least_places": 5, "most_places": _WIDE}),
            (3.0, {"least_places": _WIDE + 1}),
        ],
        many="marks that a rule forbids",
    ),
    TechniqueSpec(
        "ways-to-obey",
        "Ways to obey a rule",
        "The few ways to obey one rule in one place agree on something.",
        (WrittenRules,),
        _combinations,
        rungs=[(3.2, {}), (3.5, {"lists": False})],
        many="lists of the ways to obey a rule",
    ),
]
