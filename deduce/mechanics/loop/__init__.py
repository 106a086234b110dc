"""Single loop: the lines form one closed loop."""

from functools import partial

from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.loop.closing import ClosingCorridor, LoopClosed, NoEarlyLoop
from deduce.mechanics.loop.continues import LoopContinues
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.mechanics.loop.parity import InsideOutside

_spec = partial(TechniqueSpec, requires=(SingleLoop,))

TECHNIQUES = [
    _spec(
        "loop-continues",
        "Loop continues",
        "The loop leaves every place that it enters, and never branches.",
        make=LoopContinues,
    ),
    _spec("loop-closed", "Loop closed", "Once the loop has closed, nothing more is drawn.", make=LoopClosed),
    _spec("no-early-loop", "No early loop", "The loop can't close while something is left out.", make=NoEarlyLoop),
    _spec(
        "closing-corridor",
        "Closing corridor",
        "A passage with no side turnings can't be entered if it leads round to close the loop early.",
        make=ClosingCorridor,
    ),
    _spec(
        "inside-outside",
        "Inside and outside",
        "The loop crosses the rim of any area an even number of times.",
        make=InsideOutside,
    ),
]
