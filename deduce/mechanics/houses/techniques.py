"""This package's techniques, each with its name and summary."""

from collections.abc import Sequence
from functools import partial

from deduce.engine.technique import Technique
from deduce.mechanics.base import TechniqueSpec, when
from deduce.mechanics.houses.fish import Fish
from deduce.mechanics.houses.mechanic import Houses
from deduce.reasoning.distinct.houses import BOX, COLUMN, ROW, Family
from deduce.reasoning.distinct.leftovers import LawOfLeftovers
from deduce.reasoning.distinct.locked import CommonPeers, LockedCandidates
from deduce.reasoning.distinct.singles import FullHouse, HiddenSingle, NakedSingle
from deduce.reasoning.distinct.subsets import HiddenSubset, NakedSubset

_spec = partial(TechniqueSpec, requires=(Houses,))
_SIZES = ((2, "two", "pair", "X-wing"), (3, "three", "triple", "Swordfish"), (4, "four", "quad", "Jellyfish"))


def _hidden_single(houses: Houses, within: Sequence[Family] = ("box", "row", "column")) -> Technique:
    """Options are read from a signature, whose types a compiled class does not keep."""
    return HiddenSingle(houses, within)


TECHNIQUES = [
    _spec(
        "full-house",
        "Full house",
        "A row, column or box has one free cell left.",
        make=FullHouse,
        many="last free cells",
    ),
    _spec(
        "hidden-single",
        "Hidden single",
        "A digit has one place left in a row, column or box.",
        make=_hidden_single,
        many="hidden singles",
    ),
    _spec("naked-single", "Naked single", "A cell has one digit left.", make=NakedSingle, many="naked singles"),
    _spec(
        "pointing",
        "Pointing",
        "A box must put a digit in one row or column, so the rest of that line can't have it.",
        make=partial(LockedCandidates, bases=(BOX,)),
        many="pointing digits",
    ),
    _spec(
        "claiming",
        "Claiming",
        "A row or column must put a digit in one box, so the rest of that box can't have it.",
        make=partial(LockedCandidates, bases=(ROW, COLUMN)),
        many="claimed digits",
    ),
    _spec(
        "common-peers",
        "Common peers",
        "A cell that sees every place for a digit in some house can't have that digit.",
        make=CommonPeers,
        many="common peers",
        fits=lambda mix: len(mix) > 1 or mix[Houses]["regions"] or mix[Houses]["diagonals"],
    ),
    _spec(
        "law-of-leftovers",
        "Law of leftovers",
        "Where regions nearly fill some rows or columns, the cells that stick out match the cells that are missed.",
        make=LawOfLeftovers,
        many="leftovers",
        fits=when(Houses, regions=True),
    ),
]
for _size, _count, _subset, _fish in _SIZES:
    TECHNIQUES += [
        _spec(
            f"naked-{_subset}",
            f"Naked {_subset}",
            f"In a row, column or box, {_count} cells hold only {_count} digits, so its other cells can't have them.",
            make=partial(NakedSubset, size=_size),
            many=f"naked {_subset}s",
        ),
        _spec(
            f"hidden-{_subset}",
            f"Hidden {_subset}",
            f"In a row, column or box, {_count} digits fit in only {_count} cells, so those hold nothing else.",
            make=partial(HiddenSubset, size=_size),
            many=f"hidden {_subset}s",
        ),
        _spec(
            _fish.lower(),
            _fish,
            f"A digit's places in {_count} rows lie in {_count} columns, which then have no other; or the reverse.",
            make=partial(Fish, size=_size),
            many="X-wings" if _size == 2 else _fish.lower(),
        ),
    ]
