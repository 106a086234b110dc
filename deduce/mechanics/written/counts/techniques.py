"""This package's shapes, and its techniques, each with its name and summary."""

from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.written.counts import suiting
from deduce.mechanics.written.counts.bans import Banned, Given
from deduce.mechanics.written.counts.counting import Full, NeedsThemAll, WouldMiscount
from deduce.mechanics.written.counts.shape import Counts
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.shape import Shape

SHAPES: list[type[Shape]] = [Counts]
TECHNIQUES = [
    TechniqueSpec(
        "given-by-rule",
        "Given by a rule",
        "A rule says outright what some cells are.",
        (WrittenRules,),
        lambda rules: Given(rules.shape(Counts).found.givens),
        fits=suiting.has_givens,
        rungs=[(1.0, {})],
        many="cells that a rule gives",
        routine_up_to=1.0,
    ),
    TechniqueSpec(
        "ruled-out",
        "Ruled out",
        "One more mark would make a pattern that a rule forbids.",
        (WrittenRules,),
        lambda rules: Banned(rules.shape(Counts).bans),
        fits=suiting.has_bans,
        rungs=[(1.1, {})],
        many="marks that a ban forces",
        routine_up_to=1.1,
    ),
    TechniqueSpec(
        "full-count",
        "Full count",
        "A count has all that it may have, so its other cells take no more.",
        (WrittenRules,),
        lambda rules: Full([quota for quota in rules.shape(Counts).counts if quota.has_ceiling]),
        fits=suiting.has_counts,
        rungs=[(1.2, {})],
        many="full counts",
        routine_up_to=1.2,
    ),
    TechniqueSpec(
        "needs-them-all",
        "Needs them all",
        "A count has only as many places left as it needs.",
        (WrittenRules,),
        lambda rules: NeedsThemAll([quota for quota in rules.shape(Counts).counts if quota.has_floor]),
        fits=suiting.has_counts,
        rungs=[(1.3, {})],
        many="counts with just enough room",
        routine_up_to=1.3,
    ),
    TechniqueSpec(
        "would-miscount",
        "Would miscount",
        "A mark would bring with it a count that can't be met there.",
        (WrittenRules,),
        lambda rules: WouldMiscount([quota for quota in rules.shape(Counts).found.quotas if quota.guard]),
        fits=suiting.has_guards,
        rungs=[(1.5, {})],
        many="cells whose count could not be met",
        routine_up_to=1.5,
    ),
]
