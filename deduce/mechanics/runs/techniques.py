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
    many="smaller numbers in line",
)
larger_number = partial(
    TechniqueSpec,
    "larger-number-in-line",
    "Larger number in line",
    "An arm can't take in a number that could not then make up the rest.",
    many="larger numbers in line",
)
clue_pair = partial(TechniqueSpec, "clue-pair", "Clue pair", "One way to make a number would spoil another close by.")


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
        many="complete numbers",
    ),
    _spec(
        "overshoot",
        "Overshoot",
        "One more bridge would join those beyond and pass the number.",
        make=_overshoot,
        many="bridges that would overshoot",
    ),
    _spec(
        "forced-reach",
        "Forced reach",
        "Three arms at full stretch leave the fourth the rest.",
        make=_forced_reach,
        many="numbers short of room",
    ),
]
