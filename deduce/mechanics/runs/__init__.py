"""Run length: a number is the total length of the straight arms that leave it."""

from functools import partial

from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.runs.counting import ForcedReach, Fulfilled, Overshoot
from deduce.mechanics.runs.mechanic import RunLength

_spec = partial(TechniqueSpec, requires=(RunLength,))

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
