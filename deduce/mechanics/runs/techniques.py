"""This package's techniques, each with its name and summary."""

from functools import partial

from deduce.engine.technique import Technique
from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.runs.mechanic import RunLength
from deduce.reasoning.sight import MustSeeFurther, SeesEnough, WouldSeeTooMany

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


def _fulfilled(runs: RunLength) -> Technique:
    return SeesEnough(runs.numbers)


def _overshoot(runs: RunLength) -> Technique:
    return WouldSeeTooMany(runs.numbers)


def _forced_reach(runs: RunLength) -> Technique:
    return MustSeeFurther(runs.numbers)


TECHNIQUES = [
    _spec(
        "fulfilled-island",
        "Fulfilled island",
        "A number has all its bridges, so its arms stop where they are.",
        make=_fulfilled,
    ),
    _spec("overshoot", "Overshoot", "One more bridge would join those beyond and pass the number.", make=_overshoot),
    _spec("forced-reach", "Forced reach", "Three arms at full stretch leave the fourth the rest.", make=_forced_reach),
]
