"""This package's shapes, and its techniques, each with its name and summary."""

from collections.abc import Callable, Sequence
from functools import partial

from deduce.engine.technique import Technique
from deduce.mechanics.base import Mix, Options, TechniqueSpec
from deduce.mechanics.written.mechanic import WrittenRules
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
from deduce.mechanics.written.specs import ROUTINE, written_spec
from deduce.reasoning.blocks import insights


def _has_nth(is_first: bool, mix: Mix) -> bool:
    """Whether a rule asks for the first cell that passes a test; or else, for one at a place that a digit gives."""
    calls = [part for whole in statement_in(mix).expressions() for part in whole.walk() if part.op == "nth"]
    return any(
        call.args[0].is_printed and not call.args[2].is_printed if is_first else not call.args[0].is_printed
        for call in calls
    )


# The uses of a word that suit different techniques.
_FITS = {"first": partial(_has_nth, True), "pointer": partial(_has_nth, False)}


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
        routine_up_to=ROUTINE,
    )


def _spec(
    id: str,
    name: str,
    summary: str,
    make: Callable[..., Technique],
    word: str,
    many: str,
    *rungs: tuple[float, Options],
) -> TechniqueSpec:
    """For the rule sets that use a `word`."""
    return written_spec(id, name, summary, make, _FITS.get(word) or uses(word), many, *rungs)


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
    _spec(
        "edge-logic",
        "Edge logic",
        "A block along the edge would start crossing blocks that the next line can't take.",
        EdgeLogic,
        "blocks",
        "trials along an edge",
        (4.2, {}),
    ),
    _spec(
        "one-or-all-towers",
        "One tower or all",
        "A clue sees only the tallest tower, or all of them in order.",
        OneOrAll,
        "rises",
        "clues that see one tower or all",
        (1.0, {}),
    ),
    _spec(
        "opposite-clues",
        "Opposite clues",
        "The clues at the two ends of a line leave one place for its tallest tower.",
        OppositeClues,
        "rises",
        "opposite clues",
        (1.4, {}),
    ),
    _spec(
        "tower-ceiling",
        "Tower ceiling",
        "Towers near a clue are short enough for the rest to rise behind them.",
        Ceiling,
        "rises",
        "ceilings",
        (1.5, {}),
    ),
    _spec(
        "too-few-towers",
        "Too few towers",
        "A height would hide too much from a clue.",
        partial(WrongCount, is_too_many=False),
        "rises",
        "heights that would hide too much",
        (2.1, {}),
    ),
    _spec(
        "too-many-towers",
        "Too many towers",
        "A height would let a clue see too many.",
        partial(WrongCount, is_too_many=True),
        "rises",
        "heights that would show too many",
        (2.1, {}),
    ),
    _spec(
        "tower-orders",
        "Tower orders",
        "Only a few orders of a line's last towers give the right count.",
        TowerOrders,
        "rises",
        "lists of orders",
        (2.8, {}),
        (3.3, {"both_ends": True}),
    ),
    _spec(
        "tower-cases",
        "Tower cases",
        "A height makes a count go wrong, wherever another one stands.",
        TowerCases,
        "rises",
        "cases for towers",
        (3.8, {}),
    ),
    _spec(
        "first-seen",
        "First seen",
        "Nothing else can stand in front of what a clue sees first.",
        NothingInFront,
        "first",
        "cells that a clue sees first",
        (1.2, {}),
    ),
    _spec(
        "not-too-deep",
        "Not too deep",
        "What a clue sees first can't lie far along its line.",
        NotTooDeep,
        "first",
        "limits on depth",
        (1.4, {}),
        (2.4, {"counts_room": True}),
    ),
    _spec(
        "hides-the-rest",
        "Hides the rest",
        "The first tower by a 2 tops all that stand before the tallest.",
        HidesTheRest,
        "rises",
        "towers that hide the rest",
        (1.9, {}),
    ),
    _spec(
        "ring-complete",
        "Ring complete",
        "A clue has all its blocks, so the rest of its ring is clear.",
        RingComplete,
        "ring",
        "completed rings",
        (1.0, {}),
    ),
    _spec(
        "ring-full-block",
        "Full block round a ring",
        "A run is as long as a clue's longest block, so it stops at both ends.",
        RingFullBlock,
        "ring",
        "finished blocks",
        (1.2, {}),
    ),
    _spec(
        "ring-one-way",
        "One way round",
        "A clue's blocks fit round it in just one way.",
        partial(RingFits, least=1, most=1),
        "ring",
        "rings with one fit",
        (1.3, {}),
    ),
    _spec(
        "ring-overlap",
        "Overlap round a ring",
        "The few ways in which a clue's blocks fit agree on some cells.",
        RingFits,
        "ring",
        "overlaps round a ring",
        (1.7, {}),
    ),
    _spec(
        "ring-cases",
        "Ring cases",
        "Some of a clue's fits go wrong at a glance, and the rest agree.",
        RingCases,
        "ring",
        "cases round a ring",
        (2.6, {}),
        (3.2, {"reads_rings": True}),
        (3.7, {"reads_rings": True, "looks_ahead": True}),
    ),
    _spec(
        "points-at-a-digit",
        "Points at a digit",
        "A cell that gives a digit's place can name only the places that are open to it.",
        PointsAtDigit,
        "pointer",
        "pointers",
        (1.7, {}),
    ),
    _spec(
        "no-other-end",
        "No other end",
        "A cell can't be one end of a clue's stretch, as nothing could be the other.",
        NoOtherEnd,
        "between",
        "cells that can't be ends",
        (1.8, {}),
    ),
    _spec(
        "places-for-the-ends",
        "Places for the ends",
        "The few pairs of places for a clue's two ends agree on something.",
        FewPairs,
        "between",
        "places for the ends",
        (1.9, {}),
    ),
    _spec(
        "total-between",
        "Total between",
        "With both ends known, the total limits each cell between them.",
        BetweenTotal,
        "between",
        "totals between two ends",
        (1.7, {}),
    ),
    _spec(
        "combinations-between",
        "Combinations between",
        "With both ends known, only a few sets of digits make the sum.",
        BetweenCombinations,
        "between",
        "combinations between two ends",
        (2.4, {}),
    ),
]
