"""This package's shapes, and its techniques, each with its name and summary."""

from collections.abc import Callable, Sequence

from deduce.engine.technique import Technique
from deduce.language.expression import DIGIT_OPS
from deduce.language.statement import Rule
from deduce.mechanics.base import Mix, Options, TechniqueSpec
from deduce.mechanics.cages.combining import CageCombinations, Combining, LastInCage
from deduce.mechanics.cages.innies import InniesAndOuties
from deduce.mechanics.cages.overlaps import CageClaiming, CagePointing, CageRemainder, CombinationClash
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.written.distinct.techniques import has_digits, has_houses
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.shape import statement_in
from deduce.mechanics.written.sums.areas import SumDifference
from deduce.mechanics.written.sums.combining import FittingCombinations, PlainCombinations, Remainders, Together
from deduce.mechanics.written.sums.crossing import CrossingSums
from deduce.mechanics.written.sums.limits import SumLimits
from deduce.mechanics.written.sums.partners import Partners
from deduce.mechanics.written.sums.picking import CrossingSubsets, SubsetSums
from deduce.mechanics.written.sums.selfcount import DigitsInUse, RoomToCount
from deduce.mechanics.written.sums.shape import Arithmetic

_ROUTINE = 1.6
_ADDING = frozenset({"sum", "+"})
# With any of these, a sum is not just of some cells' digits.
_CHOOSING = DIGIT_OPS - {"digit"} | {"state", "visited", "inside", "distance", "*", "%", "//", "<", ">", "<=", ">="}


def _digit_rules(mix: Mix) -> list[Rule]:
    statement = statement_in(mix)
    return [] if statement.has_blanks else [rule for rule in statement.rules if "digit" in rule.must.ops]


def _has_sums(mix: Mix) -> bool:
    return any(rule.must.ops & _ADDING for rule in _digit_rules(mix))


def _has_combinations(mix: Mix) -> bool:
    return _has_sums(mix) or any(
        "product" in part.ops or (part.ops & {"min", "max"} and "==" in part.ops)
        for rule in _digit_rules(mix)
        for part in rule.must.conjuncts()
    )


def _sums_may_cross(mix: Mix) -> bool:
    """A cell has only one region."""
    return (
        sum(1 if "region" in {*rule.ops, rule.each.form} else 2 for rule in _digit_rules(mix) if rule.ops & _ADDING) > 1
    )


def _in_houses(fits: Callable[[Mix], bool]) -> Callable[[Mix], bool]:
    return lambda mix: fits(mix) and (Houses in mix or has_houses(mix))


def _has_other_totals(mix: Mix) -> bool:
    statement = statement_in(mix)
    return any(
        statement.has_blanks
        or "digit" not in part.ops
        or part.ops & (_CHOOSING | {"head", "tail", "nth"})
        or sum(each.op == "digit" for each in part.walk()) > 1
        for rule in statement.rules
        for part in rule.must.conjuncts()
        if "sum" in part.ops or {"+", "digit"} <= part.ops
    )


def _has_ties(mix: Mix) -> bool:
    """Whether a rule may read just two digits, for more than that they differ."""
    return any(
        part.ops & DIGIT_OPS
        and part.ops & {"this", "head", "tail", "nth", "min", "max", "product", "sum", "odd", "even"}
        and (
            part.ops & {"head", "tail", "nth", "abs", "-", "+", "*", "%", "product"}
            or rule.each.form == "window"
            or ("this" in part.ops and part.ops & {"<", ">", "<=", ">=", "odd", "even"})
        )
        for rule in statement_in(mix).rules
        for part in rule.must.conjuncts()
    )


def _counts_itself(mix: Mix) -> bool:
    parts = (part for rule in _digit_rules(mix) for part in rule.must.conjuncts())
    return any(
        part.op == "==" and "this" in part.ops and {side.op for side in part.args} == {"count", "digit"}
        for part in parts
    )


def _combinations(rules: WrittenRules) -> Technique:
    shape = rules.shape(Arithmetic)
    return Together(CageCombinations(shape), PlainCombinations(shape.calculations))


def _fit(rules: WrittenRules, is_pair: bool = False) -> Technique:
    shape = rules.shape(Arithmetic)
    sums = Combining(shape)
    if is_pair:
        sums.sizes = range(2, 3)
        return sums
    return Together(sums, FittingCombinations(shape.calculations))


def _remainder(rules: WrittenRules, cells: int = 9) -> Technique:
    shape = rules.shape(Arithmetic)
    calculations = [calculation for calculation in shape.calculations if len(calculation.cells) <= cells]
    return Together(CageRemainder(shape, cells=cells), Remainders(calculations))


def _overlapping(kind: type[CagePointing | CageClaiming | CombinationClash]) -> Callable[[WrittenRules], Technique]:
    def make(rules: WrittenRules) -> Technique:
        shape = rules.shape(Arithmetic)
        technique = kind(shape)
        technique.clues = [*shape.sums, *shape.calculations]
        return technique

    return make


def _left_over(rules: WrittenRules, houses: int = 16, cells: int = 1) -> Technique:
    return Together(*(InniesAndOuties(sums, houses, cells) for sums in rules.shape(Arithmetic).partitions))


def _partners(rules: WrittenRules, pencil_marks: bool = True) -> Technique:
    return Partners(rules.shape(Arithmetic).ties, pencil_marks)


def _spec(
    name: str,
    many: str,
    summary: str,
    make: Callable[..., Technique],
    fits: Callable[[Mix], bool],
    rungs: Sequence[tuple[float, Options]],
) -> TechniqueSpec:
    id = name.lower().replace(" ", "-")
    return TechniqueSpec(id, name, summary, (WrittenRules,), make, fits, rungs, many=many, routine_up_to=_ROUTINE)


SHAPES = [Arithmetic]
TECHNIQUES = [
    _spec(
        "Last in sum",
        "last cells of sums",
        "A sum's last free cell makes up its total.",
        lambda rules: LastInCage(rules.shape(Arithmetic)),
        _has_sums,
        [(1.0, {})],
    ),
    _spec(
        "Crossing sums",
        "crossing sums",
        "The combinations of two sums share only one digit, which goes where they cross.",
        lambda rules: CrossingSums(rules.shape(Arithmetic).sums),
        _sums_may_cross,
        [(1.4, {})],
    ),
    _spec(
        "Digit combinations",
        "combinations",
        "Few sets of digits make a sum or a product, as 16 in two cells is 7+9, so its cells hold no others.",
        _combinations,
        _has_combinations,
        [(1.5, {})],
    ),
    _spec(
        "Partner digit",
        "partner digits",
        "Where a rule ties two cells, a digit in one needs a partner in the other.",
        _partners,
        _has_ties,
        [(1.6, {"pencil_marks": False}), (2.0, {})],
    ),
    _spec(
        "Sum limits",
        "limits on sums",
        "With the other cells of a total at their least or their most, a cell can give only so much or so little.",
        lambda rules: SumLimits(rules.shape(Arithmetic).weighed),
        _has_other_totals,
        [(1.6, {})],
    ),
    _spec(
        "Subset sums",
        "ways to make a total",
        "Only a few sets of the amounts on offer make up a total, and they agree on something.",
        lambda rules: SubsetSums(rules.shape(Arithmetic).weighed),
        _has_other_totals,
        [(2.4, {})],
    ),
    _spec(
        "Crossing subsets",
        "crossing totals",
        "Where two totals cross, the cell can give only an amount that both of them can use.",
        lambda rules: CrossingSubsets(rules.shape(Arithmetic).weighed),
        lambda mix: _has_other_totals(mix) and has_digits(mix) and bool(statement_in(mix).states),
        [(3.0, {})],
    ),
    _spec(
        "Combination fit",
        "combinations that fit",
        "Only some of a clue's combinations fit its cells' pencil marks.",
        _fit,
        _has_combinations,
        [(2.0, {"is_pair": True}), (2.4, {})],
    ),
    _spec(
        "Required digit",
        "required digits",
        "Every combination of a clue has one digit, so a cell that sees all its places there can't have it.",
        _overlapping(CagePointing),
        _in_houses(_has_combinations),
        [(2.7, {})],
    ),
    _spec(
        "No remainder",
        "digits that leave no way",
        "A digit is out if the other cells could not make up the rest of a sum or a product.",
        _remainder,
        _has_combinations,
        [(2.9, {"cells": 4}), (3.4, {})],
    ),
    _spec(
        "Claimed combination",
        "claimed combinations",
        "A row, column or region must put a digit in one clue's cells, so combinations without it are out.",
        _overlapping(CageClaiming),
        _in_houses(_has_combinations),
        [(3.1, {})],
    ),
    _spec(
        "Starving combination",
        "starving combinations",
        "A combination is out if it would leave a nearby cell or clue with nothing.",
        _overlapping(CombinationClash),
        _in_houses(_has_combinations),
        [(3.7, {})],
    ),
    _spec(
        "Left-over sum",
        "left-over sums",
        "Rows, columns and regions have a known total, so the cells that their sums leave over have one too.",
        _left_over,
        _in_houses(_has_sums),
        [(2.3, {"houses": 1}), (3.0, {}), (3.6, {"houses": 3, "cells": 2}), (4.3, {"houses": 3, "cells": 4})],
    ),
    _spec(
        "Sum difference",
        "differences of sums",
        "Two sets of crossing sums cover the same cells but one, which makes up the difference.",
        lambda rules: SumDifference(rules.shape(Arithmetic).sums),
        _sums_may_cross,
        [(3.6, {})],
    ),
    _spec(
        "Digits in use",
        "digits in use",
        "Where digits count their own copies, the different ones add up to the number of cells.",
        lambda rules: DigitsInUse(rules.shape(Arithmetic).families),
        _counts_itself,
        [(2.6, {})],
    ),
    _spec(
        "Room to count",
        "digits that need room",
        "A digit that counts its own copies needs that many places which do not see each other.",
        lambda rules: RoomToCount(rules.shape(Arithmetic).families),
        _counts_itself,
        [(2.8, {})],
    ),
]
