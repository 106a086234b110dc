"""This package's techniques, each with its name and summary."""

from functools import partial

from deduce.mechanics.base import TechniqueSpec, when
from deduce.mechanics.loop.closing import ClosingCorridor, LoopClosed, NoEarlyLoop
from deduce.mechanics.loop.colour_connectivity import ColourConnectivity
from deduce.mechanics.loop.continues import TwoFrameEnds, loop_continues
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.mechanics.loop.one_piece import bottleneck, out_of_reach
from deduce.mechanics.loop.parity import InsideOutside

_spec = partial(TechniqueSpec, requires=(SingleLoop,))

TECHNIQUES = [
    _spec(
        "loop-continues",
        "Loop continues",
        "The loop leaves every place that it enters, and never branches.",
        many="loose ends",
        make=loop_continues,
    ),
    _spec(
        "loop-closed",
        "Loop closed",
        "Once the loop has closed, nothing more is drawn.",
        many="the last crosses",
        make=LoopClosed,
    ),
    _spec(
        "no-early-loop",
        "No early loop",
        "The loop can't close while something is left out.",
        many="loops that would close too soon",
        make=NoEarlyLoop,
    ),
    _spec(
        "closing-corridor",
        "Closing corridor",
        "A passage with no side turnings can't be entered if it leads round to close the loop early.",
        many="corridors that would close the loop",
        make=ClosingCorridor,
    ),
    _spec(
        "inside-outside",
        "Inside and outside",
        "The loop crosses the rim of any area an even number of times.",
        many="counts of crossings",
        make=InsideOutside,
    ),
    _spec(
        "crossing-parity",
        "Crossing parity",
        "A walk that comes back to its start has crossed the line an even number of times.",
        many="counts of crossings",
        make=InsideOutside,
    ),
    _spec(
        "two-frame-ends",
        "Two frame ends",
        "The curve meets the frame twice, or not at all.",
        many="the curve's two ends",
        make=TwoFrameEnds,
        fits=when(SingleLoop, along="inner-walls"),
    ),
    _spec(
        "out-of-reach",
        "Out of reach",
        "An area that is cut off from the line stays empty.",
        many="areas that are cut off",
        make=out_of_reach,
    ),
    _spec(
        "bottleneck",
        "Bottleneck",
        "A part that the line must reach needs a way in and a way out.",
        many="bottlenecks",
        make=bottleneck,
    ),
    _spec(
        "colour-connectivity",
        "Colour connectivity",
        "Each side of the line is one piece, so the only passage between two parts of it is on that side too.",
        make=ColourConnectivity,
    ),
]
