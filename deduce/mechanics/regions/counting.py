"""What an arrow's digit and its region's cells say about each other."""

from collections.abc import Iterator, Sequence
from functools import partial, reduce
from operator import and_

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count, plural
from deduce.engine.facts import Fact, has, is_placement, lacks, value_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Series, Words, Would
from deduce.mechanics.regions.arrow_region import ArrowRegion, Side
from deduce.mechanics.regions.base import OnRegions
from deduce.reasoning.cases import Outcome
from deduce.reasoning.count import Span
from deduce.reasoning.reach import concluded, marks_of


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


def _arrow_bound(region: ArrowRegion, is_upper: bool) -> Outcome:
    """That the arrow's digit is at most its highest pencil mark, or at least its lowest."""
    if is_upper:
        bound, digit, allowed = "at most", region.counts[-1], range(region.counts[-1] + 1)
    else:
        bound, digit, allowed = "at least", region.counts[0], range(region.counts[0], region.size + 1)
    words = Clause(region.arrow_place(), "be", bound if len(region.counts) > 1 else None, digit)
    return Outcome(words, region.why_counts_only(allowed))


def _quota(region: ArrowRegion, side: Side) -> Span:
    """How many cells the arrow's pencil marks give that side."""
    least, most = region.counts[0], region.counts[-1]
    return Span(least, most) if side.is_ahead else Span(region.size - most, region.size - least)


def _joined_up(region: ArrowRegion) -> str:
    return "with its piece joined up" if region.position.lister.shape_rules else "joined up"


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
        both = Outcome(Series(reason.words for reason in reasons), Grounds.of(reason.grounds for reason in reasons))
        return concluded(region.place(), both, _arrow_is_within(region, limits))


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
        arrow = _arrow_bound(region, is_upper=side.is_ahead)
        if side.known:
            held = self._sets.at(side.known, PATTERN).called(f"its {count(side.span.least)}")
            full = Clause(region.place(), "have", held, side.name, "it already")
        else:
            full = Clause(region.place(), "have", "nothing", side.name, "it")
        grounds = arrow.grounds + region.why_held(side.known) + region.why_side_counts(side)
        return self._argument(region, Phrase(arrow.words, ", so", full), grounds)

    def _argue_tight(self, region: ArrowRegion, side: Side, state: State, _: Sequence[Fact]) -> Argument:
        arrow = _arrow_bound(region, is_upper=not side.is_ahead)
        shut = region.why_no_more_room(side)
        room = marks_of(shut, BLOCKER, f"room for just {count(side.span.most)}")
        words = Series([arrow.words, Clause(region.place(), "have", room, side.name, "it")])
        return self._argument(region, words, arrow.grounds + shut + region.why_side_counts(side))

    def _argument(self, region: ArrowRegion, reason: Words, grounds: Grounds) -> Argument:
        return Argument(grounds, lambda shown: Account(region.place(), [reason], region.result(shown)))


class ArrowStretch(OnRegions[ArrowRegion]):
    """Like `ArrowRange`, but only cells that can all be joined up count."""

    def find_in(self, region: ArrowRegion) -> Iterator[Finding]:
        if region.table:
            limits = Span(min(region.table), max(region.table))
            if facts := _narrowing(region, limits):
                yield Finding(facts, partial(self._argue, region, limits))

    def _argue(self, region: ArrowRegion, every: Span, state: State, wanted: Sequence[Fact]) -> Argument:
        limits = _needed(region, every, wanted)
        marks = region.why_layouts(lambda layout: not limits.least <= region.count(layout) <= limits.most)
        sides = []
        if limits.least > 1:
            sides.append(f"{count(region.size - limits.least)} behind")
        if limits.most < region.size:
            sides.append(f"{count(limits.most)} ahead of")
        stretch = Clause(region.place(), "can get", marks_of(marks, BLOCKER, "at most"), Series(sides), "its arrow")
        reason = Outcome(Phrase(_joined_up(region), ",", stretch), marks + region.why_counts())
        return concluded(region.place(), reason, _arrow_is_within(region, limits))


class TooManyToJoin(OnRegions[ArrowRegion]):
    """No layout has some cell; or each that has it has too many cells ahead of the arrow, or behind it."""

    def find_in(self, region: ArrowRegion) -> Iterator[Finding]:
        if region.table is None:
            return
        if not region.table:
            yield Finding((), partial(self._argue_none, region))
            return
        ever = few_ahead = few_behind = 0
        for digit, alike in region.table.items():
            ever |= alike.in_any
            if digit <= region.counts[-1]:
                few_ahead |= alike.in_any
            if digit >= region.counts[0]:
                few_behind |= alike.in_any
        if facts := region.barring(~ever):
            yield Finding(facts, partial(self._argue_in_all, region))
        for side, few_enough in zip(region.sides, (few_ahead, few_behind), strict=True):
            if facts := region.barring(ever & ~few_enough):
                yield Finding(facts, partial(self._argue_on_side, region, side))

    def _argue_none(self, region: ArrowRegion, state: State, _: Sequence[Fact]) -> Argument:
        marks = region.why_layouts(lambda layout: True)
        words = Clause(region.place(), "can't be", marks_of(marks, BLOCKER, "joined up"), self._exactly(region))
        return concluded(region.place(), Outcome(words, marks))

    def _exactly(self, region: ArrowRegion) -> str:
        return f"in exactly {count(region.size)} cells"

    def _argue_in_all(self, region: ArrowRegion, state: State, wanted: Sequence[Fact]) -> Argument:
        far = region.marked(wanted)
        marks = region.why_layouts(lambda layout: bool(layout & far))
        what = "its piece" if region.position.lister.shape_rules else "it"
        reason = Phrase(
            what, "could not then be", marks_of(marks, BLOCKER, "joined up"), "with the cells that it has left"
        )
        return self._argument(region, reason, marks)

    def _argue_on_side(self, region: ArrowRegion, side: Side, state: State, wanted: Sequence[Fact]) -> Argument:
        far, quota = region.marked(wanted), _quota(region, side).most
        marks = region.why_layouts(lambda layout: bool(layout & far) and (layout & side.cells).bit_count() <= quota)
        arrow = _arrow_bound(region, is_upper=side.is_ahead)
        excess = marks_of(marks, BLOCKER, f"more than {count(quota)}" if quota else "a cell")
        reason = Phrase(_joined_up(region), ", it would then have", excess, side.name, "its arrow, but", arrow.words)
        return self._argument(region, reason, marks + arrow.grounds)

    def _argument(self, region: ArrowRegion, reason: Words, grounds: Grounds) -> Argument:
        def account(shown: Sequence[Fact]) -> Account:
            result = region.result(shown)
            return Account(region.place(), [Phrase(result, ":", reason)], result, link=None)

        return Argument(grounds, account)


class CannotDoWithout(OnRegions[ArrowRegion]):
    """Without some cell, a region can't be joined up with the right number on each side of its arrow."""

    def find_in(self, region: ArrowRegion) -> Iterator[Finding]:
        needed = [alike.in_all for digit, alike in (region.table or {}).items() if digit in region.counts]
        if needed and (facts := region.joining(reduce(and_, needed))):
            yield Finding(facts, partial(self._argue, region))

    def _argue(self, region: ArrowRegion, state: State, wanted: Sequence[Fact]) -> Argument:
        cells = region.marked(wanted)
        grounds = region.why_counted(lambda layout: layout & cells != cells)

        def account(shown: Sequence[Fact]) -> Account:
            subject, needed = region.place(), self._sets.at(region.marked(shown), TARGET, "or")
            if grounds.clues:
                fails = Clause(subject, "can't count", Series(region.counts, "or"))
            else:
                fails = Clause(subject, "can't join up", count(region.size), "cells")
            reason = Phrase("without", needed, ",", Would(fails), marks_of(grounds, BLOCKER))
            return Account(subject, [reason], Clause(subject, "take", plural(len(shown), "it", "them")))

        return Argument(grounds, account)
