"""This package's shapes, and its techniques, each with its name and summary."""

from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.written.distinct.houses import WrittenHouses
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.shape import statement_in
from deduce.reasoning.distinct.singles import NakedSingle

SHAPES = [WrittenHouses]
TECHNIQUES = [
    TechniqueSpec(
        "naked-single",
        "Naked single",
        "A cell has one digit left.",
        (WrittenRules,),
        lambda rules: NakedSingle(rules.shape(WrittenHouses)),
        fits=lambda mix: bool(statement_in(mix).digits),
        rungs=[(1.2, {})],
        many="naked singles",
        routine_up_to=1.2,
    )
]
