"""This package's techniques, each with its name and summary."""

from functools import partial

from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.runs.counting import ForcedReach, Fulfilled, Overshoot
from deduce.mechanics.runs.mechanic import RunLength

_spec = partial(TechniqueSpec, requires=(RunLength,))

# These need to know what else the lines obey, so each mix of mechanics makes its own version.
smaller_number = partial(
    TechniqueSpec,
    "smaller-number-in-line",
    "Smaller number in line",
    "An arm can't take in a number that would then count too many.",
)
larger_number = partial(
    TechniqueSpec,
    "larger-number-in-line",
    "Larger number in line",
    "An arm can't take in a number that could not then make up the rest.",
)
clue_pair = partial(
    TechniqueSpec, "clue-pair", "Clue pair", "One way to make a number clashes with every way to make another."
)

TECHNIQUES = [
    _spec(
        "fulfilled-island",
        "Fulfilled island",
        "A number has all its bridges, so its arms stop where they are.",
        make=Fulfilled,
    ),
    _spec("overshoot", "Overshoot", "One more bridge would join those beyond and pass the number.", make=Overshoot),
    _spec("forced-reach", "Forced reach", "Three arms at full stretch leave the fourth the rest.", make=ForcedReach),
]
