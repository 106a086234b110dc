"""This package's shapes, and its techniques, each with its name and summary."""

from collections.abc import Iterator

from deduce.engine.technique import Technique
from deduce.language.expression import Expr
from deduce.mechanics.base import Mix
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
from deduce.mechanics.written.shape import Shape, statement_in, uses
from deduce.mechanics.written.sight.shape import is_sight
from deduce.mechanics.written.specs import written_spec

# What so few placings share is seen at a glance.
_FEW_PLACINGS = 4


def _parts(mix: Mix) -> Iterator[Expr]:
    return (part for rule in statement_in(mix).rules for part in rule.must.walk())


def _wholes(mix: Mix) -> int:
    """How many areas must be connected over the whole grid."""
    return sum(part.op == "connected" and part.args[1].op == "grid" for part in _parts(mix))


def _has_other_rules(mix: Mix) -> bool:
    return _wholes(mix) > 0 and sum(len(rule.must.conjuncts()) for rule in statement_in(mix).rules) > 1


def _has_rivals(mix: Mix) -> bool:
    reach_the_frame = any(
        {"edge"} <= rule.must.ops and "group" in (rule.each.form, *rule.must.ops) for rule in statement_in(mix).rules
    )
    return _wholes(mix) > 1 or (_wholes(mix) == 1 and reach_the_frame)


def _has_pieces(mix: Mix) -> bool:
    is_local = any(part.op == "connected" and part.args[1].op != "grid" for part in _parts(mix))
    return is_local and statement_in(mix).uses("count", "size")


def _has_distinct_numbers(mix: Mix) -> bool:
    calls = (part for part in _parts(mix) if part.op == "distinct")
    return any(call.args[0].op == "number" and "state" in call.args[1].ops for call in calls)


def _has_twins(mix: Mix) -> bool:
    compared = (part for part in _parts(mix) if part.op in ("==", "!="))
    is_spelt_out = any(all("number" in side.ops for side in part.args) and "this" in part.ops for part in compared)
    return _has_distinct_numbers(mix) or (is_spelt_out and _wholes(mix) > 0)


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


def _has_counts(mix: Mix) -> bool:
    compared = (part for part in _parts(mix) if part.op == "==")
    sides = (side for part in compared for side in part.args if side.op == "count")
    has_count = any("state" in side.args[0].ops and "group" not in side.ops for side in sides)
    return _wholes(mix) > 0 and has_count and not _has_pieces(mix)


def _has_capes(mix: Mix) -> bool:
    counts_beside = any(part.op == "count" and part.args[1].op == "beside" for part in _parts(mix))
    return _wholes(mix) > 0 and counts_beside and any(map(is_sight, _parts(mix)))


def _failing_line(rules: WrittenRules, rounds: int = 0) -> Technique:
    return FailingLine(capes_of(_of(rules)), rounds)


def _twin_trap(rules: WrittenRules, rounds: int = 2) -> Technique:
    return Trap(_of(rules).fields, rounds, Sort.TWINS)


def _bans_neighbour_counts(mix: Mix) -> bool:
    """Whether a rule counts the neighbours of each cell of some kind."""
    rules = (rule for rule in statement_in(mix).rules if rule.each.form == "cell")
    tests = (rule.must for rule in rules if rule.each.test and "state" in rule.each.test.ops)
    return _wholes(mix) > 0 and any({"count", "beside", "state"} <= test.ops for test in tests)


def _neighbour_trap(rules: WrittenRules, rounds: int = 1) -> Technique:
    return Trap(_of(rules).fields, rounds, Sort.NEIGHBOURS)


def _has_long_lines(mix: Mix) -> bool:
    rules = statement_in(mix).rules
    return _wholes(mix) > 0 and any(rule.each.form == "stretch" and "borders" in rule.must.ops for rule in rules)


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
        _has_other_rules,
        "doors to needed pockets",
        2.4,
    ),
    written_spec(
        "forced-cut",
        "Forced cut",
        "A mark would force others, and together they would cut the connected area.",
        _forced_cut,
        _has_other_rules,
        "marks that would force a cut",
        2.9,
        (3.7, {"rounds": 2}),
    ),
    written_spec(
        "no-chequer",
        "No chequer",
        "Two kinds of cell that must each join up can't cross in a 2x2 block.",
        lambda rules: NoChequer(_of(rules).chequers),
        _has_rivals,
        "chequers avoided",
        1.5,
    ),
    written_spec(
        "round-the-edge",
        "Round the edge",
        "Each of two connected kinds of cell has at most one stretch of the edge.",
        lambda rules: RoundTheFrame(_of(rules).rivals),
        lambda mix: _wholes(mix) > 1,
        "stretches of the edge",
        2.0,
    ),
    written_spec(
        "chequer-trap",
        "Chequer trap",
        "A mark would leave a cell nearby to make a chequer or break a ban.",
        _chequer_trap,
        _has_rivals,
        "chequer traps",
        2.5,
        (3.6, {"rounds": 2}),
    ),
    written_spec(
        "piece-fit",
        "Piece fit",
        "Every way to fit a region's piece covers some cells, and none reaches others.",
        _piece_fit,
        _has_pieces,
        "fits of a piece",
        1.4,
        (1.8, {"are_few": False}),
    ),
    written_spec(
        "banned-placing",
        "Banned placing",
        "Some ways to fit a piece break a ban or repeat a shape, and the rest agree.",
        lambda rules: Placings(_of(rules).pieces, Depth.BANS),
        _has_pieces,
        "banned placings",
        2.2,
    ),
    written_spec(
        "piece-must-connect",
        "Piece must connect",
        "Some ways to fit a piece cut the connected area, and the rest agree.",
        lambda rules: Placings(_of(rules).pieces, Depth.CONNECTION),
        lambda mix: _has_pieces(mix) and _wholes(mix) > 0,
        "pieces that must connect",
        2.8,
    ),
    written_spec(
        "crowded-piece",
        "Crowded piece",
        "Some ways to fit a piece leave a neighbour none, and the rest agree.",
        lambda rules: Placings(_of(rules).pieces, Depth.NEIGHBOURS),
        _has_pieces,
        "pieces that would crowd a neighbour",
        3.5,
    ),
    written_spec(
        "repeated-number",
        "Repeated number",
        "A number that is kept rules out its repeats.",
        lambda rules: RepeatedNumber(_of(rules).twins),
        _has_distinct_numbers,
        "repeated numbers",
        1.1,
    ),
    written_spec(
        "between-twins",
        "Sandwich",
        "One of two equal numbers is struck out, so the cell between them is not.",
        lambda rules: BetweenTwins(_of(rules).numbered),
        _has_twins,
        "sandwiches",
        1.6,
    ),
    written_spec(
        "twin-pair",
        "Pair",
        "One of two equal numbers side by side is kept, so their other repeats are not.",
        lambda rules: TwinPair(_of(rules).numbered),
        _has_twins,
        "pairs",
        1.8,
    ),
    written_spec(
        "twin-trap",
        "Twin trap",
        "A mark would decide two cells whose repeats then clash.",
        _twin_trap,
        lambda mix: _has_twins(mix) and _wholes(mix) > 0,
        "twin traps",
        3.0,
        (3.8, {"rounds": 3}),
    ),
    written_spec(
        "line-trap",
        "Line trap",
        "A mark would force a few others, which the limit on a straight line's borders does not allow.",
        lambda rules: Trap(_of(rules).fields, 2, Sort.LINE),
        _has_long_lines,
        "line traps",
        3.3,
    ),
    written_spec(
        "neighbour-trap",
        "Neighbour trap",
        "A mark would leave a cell nearby to have the wrong number of neighbours, or else break a ban.",
        _neighbour_trap,
        _bans_neighbour_counts,
        "neighbour traps",
        2.7,
        (3.5, {"rounds": 2}),
    ),
    written_spec(
        "one-line-only",
        "One line only",
        "A number that looks along just one line can't look where it would see too few or too many.",
        lambda rules: OneLine(capes_of(_of(rules))),
        _has_capes,
        "lines of the wrong length",
        1.5,
    ),
    written_spec(
        "failing-line",
        "Failing line",
        "A number looks along just one line, and one choice would break a rule or cut the connected area.",
        _failing_line,
        _has_capes,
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
        lambda mix: _wholes(mix) > 1,
        "edge traps",
        2.8,
        (3.6, {"rounds": 2}),
    ),
    written_spec(
        "failing-layouts",
        "Failing layouts",
        "A count has few layouts, and some would cut the connected area or break a ban.",
        _layouts,
        _has_counts,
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
