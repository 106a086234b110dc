"""What an arrow's digit and its region's cells say about each other."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count
from deduce.engine.facts import Fact, has, is_placement, lacks, value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Series, Words
from deduce.mechanics.regions.arrow_region import ArrowRegion, Side
from deduce.mechanics.regions.base import OnRegions
from deduce.reasoning.cases import Outcome
from deduce.reasoning.citing import marks_of
from deduce.reasoning.count import Span
from deduce.reasoning.reach import concluded


def _narrowing(region: ArrowRegion, limits: Span) -> list[Fact]:
    """The news, if the arrow's digit is within the limits."""
    if region.position.placed[region.arrow] != OPEN:
        return []
    if limits.least == limits.most and limits.least in region.counts:
        return [has(region.arrow, limits.least)]
    return [lacks(region.arrow, digit) for digit in region.counts if not limits.least <= digit <= limits.most]


def _needed(region: ArrowRegion, limits: Span, wanted: Sequence[Fact]) -> Span:
    """The limits, with one that the conclusions don't need let out to the end of the digits."""
    if is_placement(wanted[0]):
        return limits
    digits = [value_of(fact) for fact in wanted]
    least = limits.least if min(digits) < limits.least else 1
    most = limits.most if max(digits) > limits.most else region.size
    return Span(least, most)


def _arrow_is_within(region: ArrowRegion, limits: Span) -> Words:
    bounds = []
    if limits.least > 1:
        bounds.append(f"at least {limits.least}")
    if limits.most < region.size:
        bounds.append(f"at most {limits.most}")
    return Clause(region.arrow_place(), "be", limits.least if limits.least == limits.most else Series(bounds))


def _just_lost(region: ArrowRegion, state: State, digits: Iterable[int]) -> Words | None:
    """Those of the digits that a what-if has taken from the arrow with no word said, by writing them elsewhere."""
    position, losses = region.position, []
    if position.placed[region.arrow] != OPEN:
        return None
    for digit in digits:
        match state.blockers(region.arrow, digit):
            case [fact] if is_placement(fact) and state.is_supposed(fact) and variable_of(fact) in position.digits:
                cell = position.digits.index(variable_of(fact))
                kind = "the arrow in" if cell in position.arrows.ahead else None
                losses.append(Phrase(f"its {digit} to", kind, region.sets.grid.at([cell], BLOCKER)))
    return Clause(region.arrow_place(), "lose", Series(losses)) if losses else None


def _arrow_bound(region: ArrowRegion, state: State, is_upper: bool) -> Outcome:
    """That the arrow's digit is at most its highest pencil mark, or at least its lowest."""
    if is_upper:
        bound, digit, allowed = "at most", region.counts[-1], range(region.counts[-1] + 1)
    else:
        bound, digit, allowed = "at least", region.counts[0], range(region.counts[0], region.size + 1)
    words = Clause(region.arrow_place(), "be", bound if len(region.counts) > 1 else None, digit)
    if len(region.counts) == 1 and region.position.placed[region.arrow] == OPEN:
        words = Clause(region.arrow_place(), "can be", "only", digit)
    lost = _just_lost(region, state, (other for other in range(1, region.size + 1) if other not in allowed))
    return Outcome(Series([lost, words]) if lost else words, region.why_counts_only(allowed))


def _quota(region: ArrowRegion, side: Side) -> Span:
    """How many cells the arrow's pencil marks give that side."""
    least, most = region.counts[0], region.counts[-1]
    return Span(least, most) if side.is_ahead else Span(region.size - most, region.size - least)


class WrongCount(OnRegions[ArrowRegion]):
    """The clash detector."""

    def find_in(self, region: ArrowRegion) -> Iterator[Finding]:
        least, most = region.limits
        if least <= most and region.counts and not any(least <= digit <= most for digit in region.counts):
            yield Finding((), partial(self._argue, region))

    def _argue(self, region: ArrowRegion, state: State, _: Sequence[Fact]) -> Argument:
        reasons = []
        if region.counts[0] < region.limits.least:
            reasons.append(region.limit(is_least=True))
        if region.counts[-1] > region.limits.most:
            reasons.append(region.limit(is_least=False))
        arrow = Clause(region.arrow_place().called("the arrow"), "be", Series(region.counts, "or"))
        words = Phrase(Series(reason.words for reason in reasons), ", but", arrow)
        grounds = Grounds.of(reason.grounds for reason in reasons) + region.why_counts_only(region.counts)
        return concluded(region.place(), Outcome(words, grounds))


class ArrowRange(OnRegions[ArrowRegion]):
    def find_in(self, region: ArrowRegion) -> Iterator[Finding]:
        if facts := _narrowing(region, region.limits):
            yield Finding(facts, partial(self._argue, region))

    def _argue(self, region: ArrowRegion, state: State, wanted: Sequence[Fact]) -> Argument:
        limits = _needed(region, region.limits, wanted)
        reasons = []
        if limits.least > 1:
            reasons.append(region.limit(is_least=True))
        if limits.most < region.size:
            reasons.append(region.limit(is_least=False))
        words: Words = Series(reason.words for reason in reasons)
        grounds = Grounds.of(reason.grounds for reason in reasons)
        ahead, behind = region.sides
        if len(reasons) == 2 and ahead.known == ahead.possible and behind.span.least < region.size - ahead.span.most:
            words = Phrase(reasons[0].words, marks_of(grounds, BLOCKER, "and no room there for more"))
        return concluded(region.place(), Outcome(words, grounds), _arrow_is_within(region, limits))


class QuotaMet(OnRegions[ArrowRegion]):
    def find_in(self, region: ArrowRegion) -> Iterator[Finding]:
        for side in region.sides:
            if side.known == side.possible:
                continue
            quota = _quota(region, side)
            if side.span.least == quota.most:
                yield Finding(region.barring(side.possible), partial(self._argue_full, region, side))
            elif side.span.most == quota.least:
                yield Finding(region.joining(side.possible), partial(self._argue_tight, region, side))

    def _argue_full(self, region: ArrowRegion, side: Side, state: State, _: Sequence[Fact]) -> Argument:
        arrow = _arrow_bound(region, state, is_upper=side.is_ahead)
        if side.known:
            held = self._sets.at(side.known, PATTERN).called(f"its {count(side.span.least)}")
            full = Clause(region.place(), "have", held, side.name, "it already")
        else:
            full = Clause(region.place(), "have", "nothing", side.name, "it")
        grounds = arrow.grounds + region.why_held(side.known) + region.why_side_counts(side)
        return self._argument(region, Phrase(arrow.words, ", so", full), grounds)

    def _argue_tight(self, region: ArrowRegion, side: Side, state: State, _: Sequence[Fact]) -> Argument:
        arrow = _arrow_bound(region, state, is_upper=not side.is_ahead)
        shut = region.why_no_more_room(side)
        room = marks_of(shut, BLOCKER, f"room for just {count(side.span.most)}")
        words = Phrase(arrow.words, ", and", Clause(region.place(), "have", room, side.name, "it"))
        return self._argument(region, words, arrow.grounds + shut + region.why_side_counts(side))

    def _argument(self, region: ArrowRegion, reason: Words, grounds: Grounds) -> Argument:
        return Argument(grounds, lambda shown: Account(region.place(), [reason], region.result(shown)))
