"""This package's shapes, and its techniques, each with its name and summary."""

from deduce.engine.technique import Technique
from deduce.mechanics.written.connection import suiting
from deduce.mechanics.written.connection.capes import FailingLine, OneLine, capes_of
from deduce.mechanics.written.connection.faults import Depth
from deduce.mechanics.written.connection.knock_on import NeededPocket, Supposing, Trap
from deduce.mechanics.written.connection.layouts import Layouts
from deduce.mechanics.written.connection.limits import Sort
from deduce.mechanics.written.connection.placing import Placings
from deduce.mechanics.written.connection.plane import NoChequer, RoundTheFrame
from deduce.mechanics.written.connection.shape import Connections
from deduce.mechanics.written.connection.twins import BetweenTwins, RepeatedNumber, TwinPair
from deduce.mechanics.written.connection.ways_out import SealedPocket, WayOut, WouldCutOff
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.shape import Shape, uses
from deduce.mechanics.written.specs import written_spec

# What so few placings share is seen at a glance.
_FEW_PLACINGS = 4


def _of(rules: WrittenRules) -> Connections:
    return rules.shape(Connections)


def _piece_fit(rules: WrittenRules, are_few: bool = True) -> Technique:
    if are_few:
        return Placings(_of(rules).pieces, Depth.FIT, most=_FEW_PLACINGS)
    return Placings(_of(rules).pieces, Depth.FIT, fewest=_FEW_PLACINGS + 1)


def _forced_cut(rules: WrittenRules, rounds: int = 1) -> Technique:
    return Supposing(_of(rules).fields, rounds)


def _chequer_trap(rules: WrittenRules, rounds: int = 1) -> Technique:
    # Two areas that fill the grid have the same limits, so one of them will do.
    return Trap(_of(rules).fields[:1], rounds, Sort.CHEQUER)


def _edge_trap(rules: WrittenRules, rounds: int = 1) -> Technique:
    return Trap([field for field in _of(rules).fields if field.frame][:1], rounds, Sort.EDGE)


def _layouts(rules: WrittenRules, rounds: int = 1, supposes: bool = False, clauses: int = 3) -> Technique:
    return Layouts(_of(rules).fields, rounds, supposes, clauses)


def _failing_line(rules: WrittenRules, rounds: int = 0) -> Technique:
    return FailingLine(capes_of(_of(rules)), rounds)


def _twin_trap(rules: WrittenRules, rounds: int = 2) -> Technique:
    return Trap(_of(rules).fields, rounds, Sort.TWINS)


def _neighbour_trap(rules: WrittenRules, rounds: int = 1) -> Technique:
    return Trap(_of(rules).fields, rounds, Sort.NEIGHBOURS)


SHAPES: list[type[Shape]] = [Connections]
TECHNIQUES = [
    written_spec(
        "way-out",
        "Only way out",
        "Cells that must connect to the rest have one free neighbour.",
        lambda rules: WayOut(_of(rules).joins),
        uses("connected"),
        "only ways out",
        1.4,
    ),
    written_spec(
        "sealed-pocket",
        "Sealed pocket",
        "Cells that are walled off from the connected area can't be part of it.",
        lambda rules: SealedPocket(_of(rules).joins),
        uses("connected"),
        "sealed pockets",
        1.5,
    ),
    written_spec(
        "would-cut-off",
        "Would cut off",
        "One more cell would complete a wall that cuts the connected area in two.",
        lambda rules: WouldCutOff(_of(rules).joins),
        uses("connected"),
        "gaps that must stay open",
        1.9,
    ),
    written_spec(
        "needed-pocket",
        "Needed pocket",
        "A pocket must hold part of the connected area, so its only door stays open.",
        lambda rules: NeededPocket(_of(rules).fields),
        suiting.has_other_rules,
        "doors to needed pockets",
        2.4,
    ),
    written_spec(
        "forced-cut",
        "Forced cut",
        "A mark would force others, and together they would cut the connected area.",
        _forced_cut,
        suiting.has_other_rules,
        "marks that would force a cut",
        2.9,
        (3.7, {"rounds": 2}),
    ),
    written_spec(
        "no-chequer",
        "No chequer",
        "Two kinds of cell that must each join up can't cross in a 2x2 block.",
        lambda rules: NoChequer(_of(rules).chequers),
        suiting.has_rivals,
        "chequers avoided",
        1.5,
    ),
    written_spec(
        "round-the-edge",
        "Round the edge",
        "Each of two connected kinds of cell has at most one stretch of the edge.",
        lambda rules: RoundTheFrame(_of(rules).rivals),
        suiting.has_two_areas,
        "stretches of the edge",
        2.0,
    ),
    written_spec(
        "chequer-trap",
        "Chequer trap",
        "A mark would leave a cell nearby to make a chequer or break a ban.",
        _chequer_trap,
        suiting.has_rivals,
        "chequer traps",
        2.5,
        (3.6, {"rounds": 2}),
    ),
    written_spec(
        "piece-fit",
        "Piece fit",
        "Every way to fit a region's piece covers some cells, and none reaches others.",
        _piece_fit,
        suiting.has_pieces,
        "fits of a piece",
        1.4,
        (1.8, {"are_few": False}),
    ),
    written_spec(
        "banned-placing",
        "Banned placing",
        "Some ways to fit a piece break a ban or repeat a shape, and the rest agree.",
        lambda rules: Placings(_of(rules).pieces, Depth.BANS),
        suiting.has_pieces,
        "banned placings",
        2.2,
    ),
    written_spec(
        "piece-must-connect",
        "Piece must connect",
        "Some ways to fit a piece cut the connected area, and the rest agree.",
        lambda rules: Placings(_of(rules).pieces, Depth.CONNECTION),
        suiting.has_connected_pieces,
        "pieces that must connect",
        2.8,
    ),
    written_spec(
        "crowded-piece",
        "Crowded piece",
        "Some ways to fit a piece leave a neighbour none, and the rest agree.",
        lambda rules: Placings(_of(rules).pieces, Depth.NEIGHBOURS),
        suiting.has_pieces,
        "pieces that would crowd a neighbour",
        3.5,
    ),
    written_spec(
        "repeated-number",
        "Repeated number",
        "A number that is kept rules out its repeats.",
        lambda rules: RepeatedNumber(_of(rules).twins),
        suiting.has_distinct_numbers,
        "repeated numbers",
        1.1,
    ),
    written_spec(
        "between-twins",
        "Sandwich",
        "One of two equal numbers is struck out, so the cell between them is not.",
        lambda rules: BetweenTwins(_of(rules).numbered),
        suiting.has_twins,
        "sandwiches",
        1.6,
    ),
    written_spec(
        "twin-pair",
        "Pair",
        "One of two equal numbers side by side is kept, so their other repeats are not.",
        lambda rules: TwinPair(_of(rules).numbered),
        suiting.has_twins,
        "pairs",
        1.8,
    ),
    written_spec(
        "twin-trap",
        "Twin trap",
        "A mark would decide two cells whose repeats then clash.",
        _twin_trap,
        suiting.has_connected_twins,
        "twin traps",
        3.0,
        (3.8, {"rounds": 3}),
    ),
    written_spec(
        "line-trap",
        "Line trap",
        "A mark would force a few others, which the limit on a straight line's borders does not allow.",
        lambda rules: Trap(_of(rules).fields, 2, Sort.LINE),
        suiting.has_long_lines,
        "line traps",
        3.3,
    ),
    written_spec(
        "neighbour-trap",
        "Neighbour trap",
        "A mark would leave a cell nearby to have the wrong number of neighbours, or else break a ban.",
        _neighbour_trap,
        suiting.bans_neighbour_counts,
        "neighbour traps",
        2.7,
        (3.5, {"rounds": 2}),
    ),
    written_spec(
        "one-line-only",
        "One line only",
        "A number that looks along just one line can't look where it would see too few or too many.",
        lambda rules: OneLine(capes_of(_of(rules))),
        suiting.has_capes,
        "lines of the wrong length",
        1.5,
    ),
    written_spec(
        "failing-line",
        "Failing line",
        "A number looks along just one line, and one choice would break a rule or cut the connected area.",
        _failing_line,
        suiting.has_capes,
        "lines that would fail",
        2.2,
        (2.9, {"rounds": 1}),
        (3.6, {"rounds": 2}),
    ),
    written_spec(
        "edge-trap",
        "Edge trap",
        "A mark would take a whole stretch of the edge with it, and that breaks a ban.",
        _edge_trap,
        suiting.has_two_areas,
        "edge traps",
        2.8,
        (3.6, {"rounds": 2}),
    ),
    written_spec(
        "failing-layouts",
        "Failing layouts",
        "A count has few layouts, and some would cut the connected area or break a ban.",
        _layouts,
        suiting.has_counts,
        "counts with failing layouts",
        2.6,
        (3.4, {"rounds": 2}),
        (3.9, {"supposes": True}),
        (4.3, {"rounds": 2, "supposes": True}),
        # A longer step is a last resort before a what-if.
        (4.7, {"rounds": 2, "clauses": 6}),
        (4.8, {"rounds": 2, "supposes": True, "clauses": 6}),
    ),
]
