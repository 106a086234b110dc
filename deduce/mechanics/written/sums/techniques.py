"""This package's shapes, and its techniques, each with its name and summary."""

from collections.abc import Callable, Sequence
from functools import partial

from deduce.engine.technique import Technique
from deduce.language.statement import Statement
from deduce.mechanics.base import Mix, Options, TechniqueSpec
from deduce.mechanics.cages.combining import CageCombinations, Combining, LastInCage
from deduce.mechanics.cages.innies import InniesAndOuties
from deduce.mechanics.cages.overlaps import CageClaiming, CagePointing, CageRemainder, CombinationClash
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.written.distinct.techniques import has_houses
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.shape import statement_in
from deduce.mechanics.written.sums import suiting
from deduce.mechanics.written.sums.areas import SumDifference
from deduce.mechanics.written.sums.combining import FittingCombinations, PlainCombinations, Remainders, Together
from deduce.mechanics.written.sums.crossing import CrossingSums
from deduce.mechanics.written.sums.limits import DistinctLimits, SumLimits
from deduce.mechanics.written.sums.partners import Partners
from deduce.mechanics.written.sums.picking import CrossingSubsets, SubsetSums
from deduce.mechanics.written.sums.selfcount import DigitsInUse, RoomToCount
from deduce.mechanics.written.sums.shape import Arithmetic

_ROUTINE = 1.6


def _fits(suits: Callable[[Statement], bool], needs_houses: bool, mix: Mix) -> bool:
    return suits(statement_in(mix)) and (not needs_houses or Houses in mix or has_houses(mix))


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


def _limits(rules: WrittenRules, no_repeats: bool = False) -> Technique:
    return (DistinctLimits if no_repeats else SumLimits)(rules.shape(Arithmetic).weighed)


def _partners(rules: WrittenRules, pencil_marks: bool = True) -> Technique:
    return Partners(rules.shape(Arithmetic).ties, pencil_marks)


def _spec(
    name: str,
    many: str,
    summary: str,
    make: Callable[..., Technique],
    suits: Callable[[Statement], bool],
    rungs: Sequence[tuple[float, Options]],
    needs_houses: bool = False,
) -> TechniqueSpec:
    id = name.lower().replace(" ", "-")
    fits = partial(_fits, suits, needs_houses)
    return TechniqueSpec(id, name, summary, (WrittenRules,), make, fits, rungs, many=many, routine_up_to=_ROUTINE)


SHAPES = [Arithmetic]
TECHNIQUES = [
    _spec(
        "Last in sum",
        "last cells of sums",
        "A sum's last free cell makes up its total.",
        lambda rules: LastInCage(rules.shape(Arithmetic)),
        suiting.has_sums,
        [(1.0, {})],
    ),
    _spec(
        "Crossing sums",
        "crossing sums",
        "The combinations of two sums share only one digit, which goes where they cross.",
        lambda rules: CrossingSums(rules.shape(Arithmetic).sums),
        suiting.sums_may_cross,
        [(1.4, {})],
    ),
    _spec(
        "Digit combinations",
        "combinations",
        "Few sets of digits make a sum or a product, as 16 in two cells is 7+9, so its cells hold no others.",
        _combinations,
        suiting.has_combinations,
        [(1.5, {})],
    ),
    _spec(
        "Partner digit",
        "partner digits",
        "Where a rule ties two cells, a digit in one needs a partner in the other.",
        _partners,
        suiting.has_ties,
        [(1.6, {"pencil_marks": False}), (2.0, {})],
    ),
    _spec(
        "Sum limits",
        "limits on sums",
        "With the other cells of a total at their least or their most, a cell can give only so much or so little.",
        _limits,
        suiting.has_other_totals,
        [(1.6, {}), (2.2, {"no_repeats": True})],
    ),
    _spec(
        "Subset sums",
        "ways to make a total",
        "Only a few sets of the amounts on offer make up a total, and they agree on something.",
        lambda rules: SubsetSums(rules.shape(Arithmetic).weighed),
        suiting.has_other_totals,
        [(2.4, {})],
    ),
    _spec(
        "Crossing subsets",
        "crossing totals",
        "Where two totals cross, the cell can give only an amount that both of them can use.",
        lambda rules: CrossingSubsets(rules.shape(Arithmetic).weighed),
        suiting.has_totals_of_chosen_digits,
        [(3.0, {})],
    ),
    _spec(
        "Combination fit",
        "combinations that fit",
        "Only some of a clue's combinations fit its cells' pencil marks.",
        _fit,
        suiting.has_combinations,
        [(2.0, {"is_pair": True}), (2.4, {})],
    ),
    _spec(
        "Required digit",
        "required digits",
        "Every combination of a clue has one digit, so a cell that sees all its places there can't have it.",
        _overlapping(CagePointing),
        suiting.has_combinations,
        [(2.7, {})],
        needs_houses=True,
    ),
    _spec(
        "No remainder",
        "digits that leave no way",
        "A digit is out if the other cells could not make up the rest of a sum or a product.",
        _remainder,
        suiting.has_combinations,
        [(2.9, {"cells": 4}), (3.4, {})],
    ),
    _spec(
        "Claimed combination",
        "claimed combinations",
        "A row, column or region must put a digit in one clue's cells, so combinations without it are out.",
        _overlapping(CageClaiming),
        suiting.has_combinations,
        [(3.1, {})],
        needs_houses=True,
    ),
    _spec(
        "Starving combination",
        "starving combinations",
        "A combination is out if it would leave a nearby cell or clue with nothing.",
        _overlapping(CombinationClash),
        suiting.has_combinations,
        [(3.7, {})],
        needs_houses=True,
    ),
    _spec(
        "Left-over sum",
        "left-over sums",
        "Rows, columns and regions have a known total, so the cells that their sums leave over have one too.",
        _left_over,
        suiting.has_sums,
        [(2.3, {"houses": 1}), (3.0, {}), (3.6, {"houses": 3, "cells": 2}), (4.3, {"houses": 3, "cells": 4})],
        needs_houses=True,
    ),
    _spec(
        "Sum difference",
        "differences of sums",
        "Two sets of crossing sums cover the same cells but one, which makes up the difference.",
        lambda rules: SumDifference(rules.shape(Arithmetic).sums),
        suiting.sums_may_cross,
        [(3.6, {})],
    ),
    _spec(
        "Digits in use",
        "digits in use",
        "Where digits count their own copies, the different ones add up to the number of cells.",
        lambda rules: DigitsInUse(rules.shape(Arithmetic).families),
        suiting.counts_itself,
        [(2.6, {})],
    ),
    _spec(
        "Room to count",
        "digits that need room",
        "A digit that counts its own copies needs that many places which do not see each other.",
        lambda rules: RoomToCount(rules.shape(Arithmetic).families),
        suiting.counts_itself,
        [(2.8, {})],
    ),
]
