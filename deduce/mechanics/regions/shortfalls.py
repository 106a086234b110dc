"""The sentence for each way in which a measurement of a region falls short, and what it cites."""

from collections.abc import Callable, Sequence
from typing import assert_never

from deduce.engine.english import count, counted
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Place, Series, Words
from deduce.mechanics.regions.arrow_region import ArrowRegion
from deduce.mechanics.regions.extent import Extent, Part, Shortfall, Stop, Trouble
from deduce.reasoning.cases import Outcome
from deduce.reasoning.citing import marks_of

# Supposes something of a region, such as that it does without a cell.
Change = Callable[[Extent], Extent]

_MOST_NAMED = 5
_WHERE = {Part.WHOLE: "", Part.AHEAD: "ahead", Part.BEHIND: "behind"}


def unchanged(extent: Extent) -> Extent:
    return extent


def taking(cells: int) -> Change:
    return lambda extent: extent.taking(cells)


def without(cells: int) -> Change:
    return lambda extent: extent.without(cells)


def falling_short(region: ArrowRegion, *changes: Change, tell_digit: bool = True, tell_fence: bool = False) -> Outcome:
    """For a region that has a shortfall after any one of the changes. They must differ only in the cells counted."""
    shortfalls = {change: change(region.extent).shortfall for change in changes}
    grounds, loosest = region.why_measured(
        lambda looser: all(change(looser).shortfall == shortfall for change, shortfall in shortfalls.items())
    )
    found = {change: shortfall for change, shortfall in shortfalls.items() if shortfall}
    mildest = max(found, key=lambda change: found[change].cells.bit_count())
    words = _told(region, mildest(region.extent), found[mildest])
    if tell_fence and found[mildest].trouble is Trouble.SHUT_IN:
        words = Phrase(words, _crossed_off(region, loosest))
    digit = _given_digit(region, mildest(loosest))
    if digit:
        grounds += region.why_counts()
    return Outcome(Phrase(words, digit if tell_digit else None, marks_of(grounds, BLOCKER)), grounds)


def _crossed_off(region: ArrowRegion, loosest: Extent) -> Words | None:
    """The cells that fence it in though no region has them yet. A later mark may cover theirs in a picture."""
    owned = sum(other.held for other in region.others())
    cells = region.position.lister.open_ground(region.anchor) & ~loosest.room & ~owned
    if not cells:
        return None
    named = region.sets.at(cells, BLOCKER)
    if cells.bit_count() > _MOST_NAMED:
        named = named.called(f"{count(cells.bit_count())} cells round it", is_plural=True)
    return Phrase(", as", named, "are" if named.is_plural else "is", "already ruled out for it")


def out_of_reach(region: ArrowRegion, cells: int, change: Change = unchanged, name: str = "") -> Outcome:
    """For cells that are beyond it for one reason. The sentence may call them by a `name`."""
    extent = change(region.extent)
    shortfall = extent.why_beyond(cells)
    assert shortfall is not None
    grounds, loosest = region.why_measured(lambda looser: change(looser).is_beyond(cells, shortfall))
    far = region.sets.at(cells, TARGET, "or")
    words = _too_far(region, extent, shortfall, far.called(name) if name else far)
    return Outcome(Phrase(words, _given_digit(region, change(loosest)), marks_of(grounds, BLOCKER)), grounds)


def _given_digit(region: ArrowRegion, extent: Extent) -> Words | None:
    least, most = extent.least, extent.most
    if least == 1 and most == region.size:
        return None
    if least == most or len(region.counts) == 1:
        digit = str(least if least == most else region.counts[0])
    elif least == 1:
        digit = f"at most {most}"
    elif most == region.size:
        digit = f"at least {least}"
    else:
        digit = f"{least} {'or' if most == least + 1 else 'to'} {most}"
    return Phrase("(", region.arrow_place().called("arrow"), digit, ")")


def _at_least(extent: Extent, part: Part) -> int:
    size = extent.arrow.size
    return {Part.WHOLE: size, Part.AHEAD: extent.least, Part.BEHIND: size - extent.most}[part]


def _at_most(extent: Extent, part: Part) -> int:
    size = extent.arrow.size
    return {Part.WHOLE: size, Part.AHEAD: extent.most, Part.BEHIND: size - extent.least}[part]


def _more_than(extent: Extent, part: Part) -> Words:
    most = _at_most(extent, part)
    return Phrase(f"{count(most + 1)} or more cells" if most else "a cell", _WHERE[part])


def _stop(region: ArrowRegion, stop: Stop) -> Words:
    if stop.is_held:
        return region.sets.at(stop.cells, PATTERN).called(region.sets.grid.name(region.sets.cell(stop.cells)))
    return f"a cell {stop.side.value or 'beside'} the arrow"


def purpose(region: ArrowRegion, stops: Sequence[Stop], far: Words | None = None) -> Words:
    """What a way through the stops is for."""
    if far and list(stops) == region.extent.stops[:1]:
        return Phrase("to get to", far)
    named = [_stop(region, stop) for stop in stops]
    if far:
        return Phrase("to reach", far, "as well as" if named else None, Series(named))
    return Phrase("to reach", "both" if len(named) == 2 else None, Series(named))


def _piece(region: ArrowRegion) -> Place:
    return region.place().called(f"piece {region.letter}")


def _too_far(region: ArrowRegion, extent: Extent, shortfall: Shortfall, far: Words | None = None) -> Words:
    aim = purpose(region, shortfall.stops, far)
    if not extent.arrow.has_piece:
        return Clause(region.place(), "need", _more_than(extent, shortfall.part), aim)
    if shortfall.part is Part.WHOLE:
        return Clause(_piece(region), "need", f"over {count(region.size - 1)} cells", aim)
    return Clause(region.place(), "need", _more_than(extent, shortfall.part), "for its piece", aim)


def _shut_in(region: ArrowRegion, area: int) -> Words:
    subject = region.place()
    if region.extent.arrow.has_piece:
        subject, area = _piece(region), area & ~region.extent.arrow.bit
    room = f"room for at most {counted(area.bit_count(), 'cell')}" if area else "no room"
    return Clause(subject, "be", "shut in, with", region.sets.at(area, PATTERN).called(room))


def _told(region: ArrowRegion, extent: Extent, shortfall: Shortfall) -> Words:
    subject, part = region.place(), shortfall.part
    cells, number = region.sets.at(shortfall.cells, PATTERN), shortfall.cells.bit_count()
    match shortfall.trouble:
        case Trouble.OVERFULL:
            return Clause(subject, "have", cells.called(counted(number, "cell")), _WHERE[part])
        case Trouble.SHUT_IN:
            return _shut_in(region, shortfall.cells)
        case Trouble.TOO_FAR:
            return _too_far(region, extent, shortfall)
        case Trouble.TOO_FEW:
            if number > _MOST_NAMED:
                cells = cells.called(counted(number, "cell"))
            within = Phrase("only", cells) if number else "none"
            needed = counted(_at_least(extent, part), "cell")
            return Series([Clause(subject, "need", needed, _WHERE[part]), Clause(subject, "can reach", within)], "but")
        case Trouble.SCATTERED:
            other = Part.BEHIND if part is Part.AHEAD else Part.AHEAD
            [owed] = (quota.owed for quota in extent.quotas if quota.part is part)
            stretch = cells.called("no one stretch there")
            need = Clause(subject, "need", f"{count(owed)} more cells", _WHERE[part], ", which", stretch, "has")
            return Phrase(need, ", and", _more_than(extent, other), "to link two stretches")
    assert_never(shortfall.trouble)
