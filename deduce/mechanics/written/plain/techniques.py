"""This package's shapes, and its techniques, each with its name and summary."""

from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.plain.breaking import Plain, WouldBreak

SHAPES = [Plain]
TECHNIQUES = [
    TechniqueSpec(
        "by-the-rule",
        "By the rule",
        "A mark would break one rule outright.",
        (WrittenRules,),
        WouldBreak,
        rungs=[(2.0, {}), (3.0, {"wide": True})],
        many="marks that a rule forbids",
    )
]
