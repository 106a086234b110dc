"""What some cells, if one region took them, would plainly do to the others: shut one in, or strand a cell."""

from functools import partial

from deduce.engine.argument import Grounds
from deduce.engine.words import Clause, Phrase
from deduce.mechanics.regions.arrow_region import ArrowRegion
from deduce.mechanics.regions.extent import Extent
from deduce.mechanics.regions.faults import WeightyFault
from deduce.mechanics.regions.owners import no_region, none_gets_to
from deduce.mechanics.regions.region import Region
from deduce.mechanics.regions.shortfalls import falling_short, taking, without
from deduce.reasoning.cases import Fault, Outcome


def crowding_fault(region: Region, cells: int) -> Fault | None:
    assert isinstance(region, ArrowRegion)
    added = cells & ~region.held
    own = region.extent.taking(added)
    if own.shortfall:
        return partial(falling_short, region, taking(added))
    covered = own.reach
    for other in region.position.regions:
        if other is region:
            continue
        left = other.extent.without(added) if added & other.extent.reach else other.extent
        if left.shortfall:
            return partial(falling_short, other, without(added if left is not other.extent else 0))
        if not own.wanting and (fault := _count_fault(region, other, cells)):
            return fault
        covered |= left.reach
    if stranded := region.sets.everywhere & ~covered:
        rivals = {cell: _rivals(region, cell) for cell in region.sets.singly(stranded)}
        cell = min(rivals, key=rivals.__getitem__)
        return WeightyFault(partial(_stranded, region, added, cell), max(1, rivals[cell]))
    return None


def _rivals(region: ArrowRegion, cell: int) -> int:
    """How many regions must be measured to see that none gets to the cell."""
    return sum(bool(other.room & cell) for other in region.position.regions)


def _stranded(region: ArrowRegion, added: int, cell: int) -> Outcome:
    position = region.position
    changes = {other: taking(added) if other is region else without(added) for other in position.regions}
    words, grounds = none_gets_to(cell, changes)
    return Outcome(Phrase(no_region(position, cell), ", as", words), grounds)


def _count_fault(region: ArrowRegion, other: ArrowRegion, layout: int) -> Fault | None:
    """A finished region gives its arrow a digit, which another arrow that sees it can't then be."""
    digit = region.count(layout)
    if digit not in (other.counts[0], other.counts[-1]) or not region.why_differs(other):
        return None
    left = [count for count in other.counts if count != digit]

    def change(extent: Extent) -> Extent:
        return extent.without(layout & ~region.held).counting(left[0], left[-1])

    if left and not change(other.extent).shortfall:
        return None

    def outcome() -> Outcome:
        grounds = Grounds(rules=region.why_differs(other)) + region.why_counts() + other.why_counts_only(other.counts)
        counts = Clause(region.place(), "count", digit)
        if not left:
            return Outcome(Phrase(counts, ", as", other.arrow_place(), "must"), grounds)
        words, why = falling_short(other, change, tell_digit=False)
        bound = f"at least {left[0]}" if digit < left[0] else f"at most {left[-1]}"
        rest = Clause(other.arrow_place(), "be", bound if len(left) > 1 else left[0])
        return Outcome(Phrase(counts, ", so", rest, ", and", words), grounds + why)

    return outcome
