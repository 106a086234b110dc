"""Which rule sets each technique could be of use in."""

from collections.abc import Iterator

from deduce.language.expression import Expr
from deduce.mechanics.base import Mix
from deduce.mechanics.written.shape import statement_in
from deduce.mechanics.written.sight.shape import is_sight


def _parts(mix: Mix) -> Iterator[Expr]:
    return (part for rule in statement_in(mix).rules for part in rule.must.walk())


def _wholes(mix: Mix) -> int:
    """How many areas must be connected over the whole grid."""
    return sum(part.op == "connected" and part.args[1].op == "grid" for part in _parts(mix))


def has_other_rules(mix: Mix) -> bool:
    return _wholes(mix) > 0 and sum(len(rule.must.conjuncts()) for rule in statement_in(mix).rules) > 1


def has_rivals(mix: Mix) -> bool:
    reach_the_frame = any(
        "edge" in rule.must.ops and "group" in (rule.each.form, *rule.must.ops) for rule in statement_in(mix).rules
    )
    return _wholes(mix) > 1 or (_wholes(mix) == 1 and reach_the_frame)


def has_pieces(mix: Mix) -> bool:
    is_local = any(part.op == "connected" and part.args[1].op != "grid" for part in _parts(mix))
    return is_local and statement_in(mix).uses("count", "size")


def has_distinct_numbers(mix: Mix) -> bool:
    calls = (part for part in _parts(mix) if part.op == "distinct")
    return any(call.args[0].op == "number" and "state" in call.args[1].ops for call in calls)


def has_twins(mix: Mix) -> bool:
    compared = (part for part in _parts(mix) if part.op in ("==", "!="))
    is_spelt_out = any(all("number" in side.ops for side in part.args) and "this" in part.ops for part in compared)
    return has_distinct_numbers(mix) or (is_spelt_out and _wholes(mix) > 0)


def has_counts(mix: Mix) -> bool:
    compared = (part for part in _parts(mix) if part.op == "==")
    sides = (side for part in compared for side in part.args if side.op == "count")
    has_count = any("state" in side.args[0].ops and "group" not in side.ops for side in sides)
    return _wholes(mix) > 0 and has_count and not has_pieces(mix)


def has_capes(mix: Mix) -> bool:
    counts_beside = any(part.op == "count" and part.args[1].op == "beside" for part in _parts(mix))
    return _wholes(mix) > 0 and counts_beside and any(map(is_sight, _parts(mix)))


def bans_neighbour_counts(mix: Mix) -> bool:
    """Whether a rule counts the neighbours of each cell of some kind."""
    rules = (rule for rule in statement_in(mix).rules if rule.each.form == "cell")
    tests = (rule.must for rule in rules if rule.each.test and "state" in rule.each.test.ops)
    return _wholes(mix) > 0 and any({"count", "beside", "state"} <= test.ops for test in tests)


def has_long_lines(mix: Mix) -> bool:
    rules = statement_in(mix).rules
    return _wholes(mix) > 0 and any(rule.each.form == "stretch" and "borders" in rule.must.ops for rule in rules)


def has_two_areas(mix: Mix) -> bool:
    return _wholes(mix) > 1


def has_connected_pieces(mix: Mix) -> bool:
    return has_pieces(mix) and _wholes(mix) > 0


def has_connected_twins(mix: Mix) -> bool:
    return has_twins(mix) and _wholes(mix) > 0
