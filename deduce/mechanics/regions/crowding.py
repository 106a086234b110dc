"""Whether one region's layout leaves another no way to lie, or a cell no region."""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from operator import or_
from typing import NamedTuple

from deduce.board.cellsets import first
from deduce.engine.argument import Grounds
from deduce.engine.english import listing
from deduce.engine.words import PATTERN, Clause
from deduce.mechanics.regions.region import Region
from deduce.reasoning.cases import Fault, Outcome


class Trait(NamedTuple):
    """Something that no two regions may share, such as a shape."""

    name: str
    # Given a region's anchor, a function that gives each of its layouts' trait, as a number.
    measure: Callable[[int], Callable[[int], int]]
    # What to cite for each of two regions, to show that they differ in it.
    why: Callable[[Region], Grounds]


class _Crowding:
    """One layout against those of the other regions, which must keep clear of it and differ in each of the traits."""

    def __init__(self, region: Region, layout: int, traits: Sequence[Trait]) -> None:
        self.region = region
        self._layout = layout
        self._traits = traits
        self._own = [(trait, trait.measure(region.anchor)(layout)) for trait in traits]

    def left_to(self, other: Region) -> list[int]:
        left = [rival for rival in other.counted_layouts or () if not rival & self._layout]
        for trait, own in self._own:
            measure = trait.measure(other.anchor)
            left = [rival for rival in left if measure(rival) != own]
        return left

    def simplest(self, still_fails: Callable[["_Crowding"], bool]) -> "_Crowding":
        """The same, without the traits that make no difference."""
        simplest = self
        for dropped in self._traits:
            fewer = _Crowding(self.region, self._layout, [trait for trait in simplest._traits if trait is not dropped])
            if still_fails(fewer):
                simplest = fewer
        return simplest

    def why_none_left(self, other: Region, having: int = 0) -> Grounds:
        """Why the other region has no layout left that has these cells."""

        def would_do(rival: int) -> bool:
            differs = all(trait.measure(other.anchor)(rival) != own for trait, own in self._own)
            return differs and rival & (having | self._layout) == having

        if having & ~other.room:
            return other.why_out(other.sets.cell(having))
        differing = (trait.why(region) for trait in self._traits for region in (other, self.region))
        return other.why_counted(would_do) + Grounds.of(differing)

    def proviso(self) -> str:
        return f"with a different {listing(trait.name for trait in self._traits)}" if self._traits else ""


def crowding_fault(traits: Sequence[Trait], region: Region, layout: int) -> Fault | None:
    crowding, covered = _Crowding(region, layout, traits), layout
    for other in region.others():
        if not other.counted_layouts:
            covered |= other.room
        elif left := crowding.left_to(other):
            covered = reduce(or_, left, covered)
        else:
            return partial(_crowded_out, crowding, other)
    uncovered = region.sets.everywhere & ~covered
    return partial(_uncovered, crowding, first(uncovered)) if uncovered else None


def _crowded_out(crowding: _Crowding, other: Region) -> Outcome:
    crowding = crowding.simplest(lambda fewer: not fewer.left_to(other))
    words = Clause("that", "leave", other.place(), "no way to lie", crowding.proviso())
    return Outcome(words, crowding.why_none_left(other))


def _uncovered(crowding: _Crowding, cell: int) -> Outcome:
    others = crowding.region.others()
    crowding = crowding.simplest(lambda fewer: not any(x & cell for other in others for x in fewer.left_to(other)))
    grounds = Grounds.of(crowding.why_none_left(other, cell) for other in others)
    fitting = "and fit its arrow" if grounds.clues else None
    place = crowding.region.sets.at(cell, PATTERN)
    return Outcome(Clause("that", "leave", "no region a way to cover", place, fitting, crowding.proviso()), grounds)
