"""This package's shapes, and its techniques, each with its name and summary."""

from collections.abc import Sequence
from functools import partial

from deduce.mechanics.base import Options, TechniqueSpec
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.runs.lines import AlongLine, BlockLines, Search
from deduce.mechanics.written.shape import Shape, uses
from deduce.reasoning.blocks import insights

_ROUTINE = 1.5


def _along_line(id: str, name: str, summary: str, search: Search, prices: Sequence[float], many: str) -> TechniqueSpec:
    """Its `prices` are for counting alone, for a reason or two besides, and for more."""
    efforts: list[Options] = [{"most": 0}, {"least": 1, "most": 2}, {"least": 3}]
    return TechniqueSpec(
        id,
        name,
        summary,
        (WrittenRules,),
        partial(AlongLine, search),
        uses("blocks"),
        rungs=[*zip(prices, efforts, strict=False)],
        many=many,
        routine_up_to=_ROUTINE,
    )


SHAPES: list[type[Shape]] = [BlockLines]
TECHNIQUES = [
    _along_line(
        "blocks-complete",
        "Blocks complete",
        "A line has all its blocks, so the rest of it is clear.",
        insights.complete,
        [1.0],
        "completed lines",
    ),
    _along_line(
        "exact-fit",
        "Exact fit",
        "The blocks and their gaps take up all the room that there is.",
        insights.exact_fit,
        [1.1],
        "exact fits",
    ),
    _along_line(
        "anchored-block",
        "Anchored block",
        "A mark at the end of a line fixes where its block lies.",
        insights.anchored,
        [1.1],
        "anchored blocks",
    ),
    _along_line(
        "block-overlap",
        "Overlap",
        "A block covers some cells wherever it lies.",
        insights.overlap,
        [1.4, 1.9, 2.7],
        "overlaps",
    ),
    _along_line(
        "full-length-block",
        "Full-length block",
        "A run is as long as any block that it could be, so it stops at both ends.",
        insights.full_length,
        [1.3, 2.1, 2.9],
        "finished blocks",
    ),
    _along_line(
        "no-block-reaches",
        "No block reaches",
        "Some cells lie beyond the reach of every block.",
        insights.out_of_reach,
        [1.5, 2.0, 2.8],
        "cells that no block reaches",
    ),
    _along_line(
        "gap-too-small",
        "Gap too small",
        "No block that could reach a gap fits in it.",
        insights.small_gap,
        [1.4, 2.2, 3.0],
        "small gaps",
    ),
    _along_line(
        "join-too-long",
        "Join too long",
        "Joining two runs would make one that is too long.",
        insights.too_long,
        [1.7, 2.3, 3.1],
        "joins that would be too long",
    ),
    _along_line(
        "pushed-block",
        "Pushed block",
        "Whichever block a run belongs to, something close by pushes it out the other way.",
        insights.pushed_out,
        [1.8, 2.5, 3.2],
        "pushed blocks",
    ),
]
