"""This package's shapes, and its techniques, each with its name and summary."""

from collections.abc import Sequence
from functools import partial

from deduce.language.expression import Expr
from deduce.mechanics.base import Mix, Options, TechniqueSpec
from deduce.mechanics.written.runs.between import Betweens
from deduce.mechanics.written.runs.between_ends import BetweenCombinations, BetweenTotal, FewPairs, NoOtherEnd
from deduce.mechanics.written.runs.edges import EdgeLogic
from deduce.mechanics.written.runs.first_seen import FirstSeen, NothingInFront, NotTooDeep
from deduce.mechanics.written.runs.lines import AlongLine, BlockLines, Search
from deduce.mechanics.written.runs.places import Pointers, PointsAtDigit
from deduce.mechanics.written.runs.ring_cases import RingCases
from deduce.mechanics.written.runs.rings import RingComplete, RingFits, RingFullBlock, Rings
from deduce.mechanics.written.runs.tower_cases import TowerCases, TowerOrders
from deduce.mechanics.written.runs.tower_counts import Ceiling, HidesTheRest, OneOrAll, OppositeClues, WrongCount
from deduce.mechanics.written.runs.towers import Towers
from deduce.mechanics.written.shape import Shape, statement_in, uses
from deduce.mechanics.written.specs import written_spec
from deduce.reasoning.blocks import insights


def _calls_of_nth(mix: Mix) -> list[Expr]:
    return [part for whole in statement_in(mix).expressions() for part in whole.walk() if part.op == "nth"]


def _has_first(mix: Mix) -> bool:
    """Whether a rule asks for the first cell that passes a test."""
    arguments = (call.args for call in _calls_of_nth(mix))
    return any(place.is_printed and not scope.is_printed for place, _, scope in arguments)


def _has_pointer(mix: Mix) -> bool:
    """Whether a rule asks for the cell at a place that a digit gives."""
    return any(not call.args[0].is_printed for call in _calls_of_nth(mix))


def _along_line(id: str, name: str, summary: str, search: Search, prices: Sequence[float], many: str) -> TechniqueSpec:
    """Its `prices` are for counting alone, for a reason or two besides, and for more."""
    efforts: list[Options] = [{"most": 0}, {"least": 1, "most": 2}, {"least": 3}]
    rungs = zip(prices, efforts, strict=False)
    return written_spec(id, name, summary, partial(AlongLine, search), uses("blocks"), many, *rungs)


SHAPES: list[type[Shape]] = [BlockLines, Rings, Towers, FirstSeen, Pointers, Betweens]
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
        [1.3, 2.6, 2.9],
        "finished blocks",
    ),
    _along_line(
        "no-block-reaches",
        "No block reaches",
        "Some cells lie beyond the reach of every block.",
        insights.out_of_reach,
        [1.5, 2.6, 2.8],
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
    written_spec(
        "edge-logic",
        "Edge logic",
        "A block along the edge would start crossing blocks that the next line can't take.",
        EdgeLogic,
        uses("blocks"),
        "trials along an edge",
        4.2,
    ),
    written_spec(
        "one-or-all-towers",
        "One tower or all",
        "A clue sees only the tallest tower, or all of them in order.",
        OneOrAll,
        uses("rises"),
        "clues that see one tower or all",
        1.0,
    ),
    written_spec(
        "opposite-clues",
        "Opposite clues",
        "The clues at the two ends of a line leave one place for its tallest tower.",
        OppositeClues,
        uses("rises"),
        "opposite clues",
        1.4,
    ),
    written_spec(
        "tower-ceiling",
        "Tower ceiling",
        "Towers near a clue are short enough for the rest to rise behind them.",
        Ceiling,
        uses("rises"),
        "ceilings",
        1.5,
    ),
    written_spec(
        "too-few-towers",
        "Too few towers",
        "A height would hide too much from a clue.",
        partial(WrongCount, is_too_many=False),
        uses("rises"),
        "heights that would hide too much",
        2.1,
    ),
    written_spec(
        "too-many-towers",
        "Too many towers",
        "A height would let a clue see too many.",
        partial(WrongCount, is_too_many=True),
        uses("rises"),
        "heights that would show too many",
        2.1,
    ),
    written_spec(
        "tower-orders",
        "Tower orders",
        "Only a few orders of a line's last towers give the right count.",
        TowerOrders,
        uses("rises"),
        "lists of orders",
        2.8,
        (3.3, {"both_ends": True}),
    ),
    written_spec(
        "tower-cases",
        "Tower cases",
        "A height makes a count go wrong, wherever another one stands.",
        TowerCases,
        uses("rises"),
        "cases for towers",
        3.8,
    ),
    written_spec(
        "first-seen",
        "First seen",
        "Nothing else can stand in front of what a clue sees first.",
        NothingInFront,
        _has_first,
        "cells that a clue sees first",
        1.2,
    ),
    written_spec(
        "not-too-deep",
        "Not too deep",
        "What a clue sees first can't lie far along its line.",
        NotTooDeep,
        _has_first,
        "limits on depth",
        1.4,
        (2.4, {"counts_room": True}),
    ),
    written_spec(
        "hides-the-rest",
        "Hides the rest",
        "The first tower by a 2 tops all that stand before the tallest.",
        HidesTheRest,
        uses("rises"),
        "towers that hide the rest",
        1.9,
    ),
    written_spec(
        "ring-complete",
        "Ring complete",
        "A clue has all its blocks, so the rest of its ring is clear.",
        RingComplete,
        uses("ring"),
        "completed rings",
        1.0,
    ),
    written_spec(
        "ring-full-block",
        "Full block round a ring",
        "A run is as long as a clue's longest block, so it stops at both ends.",
        RingFullBlock,
        uses("ring"),
        "finished blocks",
        1.2,
    ),
    written_spec(
        "ring-one-way",
        "One way round",
        "A clue's blocks fit round it in just one way.",
        partial(RingFits, least=1, most=1),
        uses("ring"),
        "rings with one fit",
        1.3,
    ),
    written_spec(
        "ring-overlap",
        "Overlap round a ring",
        "The few ways in which a clue's blocks fit agree on some cells.",
        RingFits,
        uses("ring"),
        "overlaps round a ring",
        1.7,
    ),
    written_spec(
        "ring-cases",
        "Ring cases",
        "Some of a clue's fits go wrong at a glance, and the rest agree.",
        RingCases,
        uses("ring"),
        "cases round a ring",
        2.6,
        (3.2, {"reads_rings": True}),
        (3.7, {"reads_rings": True, "looks_ahead": True}),
    ),
    written_spec(
        "points-at-a-digit",
        "Points at a digit",
        "A cell that gives a digit's place can name only the places that are open to it.",
        PointsAtDigit,
        _has_pointer,
        "pointers",
        1.7,
    ),
    written_spec(
        "no-other-end",
        "No other end",
        "A cell can't be one end of a clue's stretch, as nothing could be the other.",
        NoOtherEnd,
        uses("between"),
        "cells that can't be ends",
        1.8,
    ),
    written_spec(
        "places-for-the-ends",
        "Places for the ends",
        "The few pairs of places for a clue's two ends agree on something.",
        FewPairs,
        uses("between"),
        "places for the ends",
        1.9,
    ),
    written_spec(
        "total-between",
        "Total between",
        "With both ends known, the total limits each cell between them.",
        BetweenTotal,
        uses("between"),
        "totals between two ends",
        1.7,
    ),
    written_spec(
        "combinations-between",
        "Combinations between",
        "With both ends known, only a few sets of digits make the sum.",
        BetweenCombinations,
        uses("between"),
        "combinations between two ends",
        2.4,
    ),
]
