"""What an arrow's digit and its region's cells say about each other."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial, reduce
from operator import and_

from deduce.engine.english import a, count, letters, listing, plural, sentence
from deduce.engine.facts import Fact, bits, has, is_placement, lacks, value_of, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.regions.arrowed import ArrowRegions
from deduce.mechanics.regions.arrowview import ArrowView
from deduce.mechanics.regions.base import OnParts, told
from deduce.mechanics.regions.view import Part, View


class LastRegion(Technique):
    def __init__(self, regions: ArrowRegions) -> None:
        self._homes = regions.homes
        self._name = regions.grid.name

    def units(self) -> Sequence[Sequence[int]]:
        return [[variable] for variable in self._homes.variables]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        variable = self._homes.variables[unit]
        if state.placed[variable] == OPEN and state.candidates[variable].bit_count() == 1:
            yield Finding([has(variable, state.candidates[variable].bit_length() - 1)], self._argue)

    def _argue(self, state: State, wanted: Sequence[Fact]) -> OldArgument:
        variable, home = variable_of(wanted[0]), value_of(wanted[0])
        name, letter = self._name(self._homes.cell(variable)), letters(home).upper()
        words = OldWords(
            sentence(f"only region {letter} ~is left for {name}"), "", "Likewise {}.", f"{name} ~goes to {letter}"
        )
        return OldArgument(
            lambda _: words, (lacks(variable, other) for other in bits(self._homes.domain & ~(1 << home)))
        )


class _OnArrows(OnParts):
    def _find_in(self, view: View, part: Part) -> Iterator[Finding]:
        assert isinstance(view, ArrowView)
        return self._find_at(view, part, bits(view.counts(part)))

    @abstractmethod
    def _find_at(self, view: ArrowView, part: Part, digits: list[int]) -> Iterator[Finding]: ...

    def _narrowing(self, view: ArrowView, part: Part, least: int, most: int) -> list[Fact]:
        arrow = view.digits[part.anchor]
        if least == most and view.placed[arrow] == OPEN and view.counts(part) >> least & 1:
            return [has(arrow, least)]
        gone = [lacks(arrow, digit) for digit in bits(view.counts(part)) if not least <= digit <= most]
        return gone if view.placed[arrow] == OPEN else []

    def _ends(self, wanted: Sequence[Fact], least: int, most: int) -> tuple[list[bool], str]:
        """Which limits the conclusions need, the least being True, and the words for the result."""
        if is_placement(wanted[0]):
            return [True] * (least > 1) + [False] * (most < self._size), str(least)
        ends = [True] * (value_of(min(wanted)) < least) + [False] * (value_of(max(wanted)) > most)
        return ends, listing(f"at least {least}" if end else f"at most {most}" for end in ends)


class NoTwins(_OnArrows):
    def _find_at(self, view: ArrowView, part: Part, digits: list[int]) -> Iterator[Finding]:
        for digit, copy in view.written(part.held).items():
            if facts := view.barring(part, view.places[digit] & view.places[0]):
                yield Finding(facts, partial(self._argue, view, part, digit, copy))

    def _argue(
        self, view: View, part: Part, digit: int, copy: int, state: State, wanted: Sequence[Fact]
    ) -> OldArgument:
        def words(shown: Sequence[Fact]) -> OldWords:
            twins = self._sets.names(view.cells_marked(part, shown), "or")
            return OldWords(sentence(f"{view.name(part)} ~has {a(digit)}, so it ~can't take the one in {twins}"))

        cells = [copy, *self._sets.cells(view.cells_marked(part, wanted))]
        return OldArgument(
            words, [*view.together(part, self._sets.bit[copy]), *(has(view.digits[c], digit) for c in cells)]
        )


class ArrowRange(_OnArrows):
    def _find_at(self, view: ArrowView, part: Part, digits: list[int]) -> Iterator[Finding]:
        if facts := self._narrowing(view, part, *view.limits(part)):
            yield Finding(facts, partial(self._argue, view, part))

    def _argue(self, view: ArrowView, part: Part, state: State, wanted: Sequence[Fact]) -> OldArgument:
        ends, result = self._ends(wanted, *view.limits(part))
        reasons = [view.limit(part, end) for end in ends]
        told_once = [reasons[0][0], *(reason.removeprefix(f"{view.name(part)} ~has ") for reason, _ in reasons[1:])]
        text = f"{listing(told_once)}, so {self._name(part.anchor)} ~is {result}"
        return told(view, [text], [fact for _, facts in reasons for fact in facts], part.held, view.count_clue(part))


class QuotaMet(_OnArrows):
    def _find_at(self, view: ArrowView, part: Part, digits: list[int]) -> Iterator[Finding]:
        known, possible, known_behind, possible_behind = view.span(part)
        sides = (
            (True, known, possible, digits[0], digits[-1]),
            (False, known_behind, possible_behind, self._size - digits[-1], self._size - digits[0]),
        )
        for is_ahead, sure, maybe, least, most in sides:
            if sure != maybe and sure.bit_count() == most:
                yield Finding(view.barring(part, maybe), partial(self._argue, view, part, is_ahead, True))
            elif sure != maybe and maybe.bit_count() == least:
                yield Finding(view.joining(part, maybe), partial(self._argue, view, part, is_ahead, False))

    def _argue(
        self, view: ArrowView, part: Part, is_ahead: bool, is_met: bool, state: State, _: Sequence[Fact]
    ) -> OldArgument:
        digits, is_capped = bits(view.counts(part)), is_ahead == is_met
        digit = digits[-1] if is_capped else digits[0]
        quota, side = (
            digit if is_ahead else self._size - digit,
            view.ahead[part.anchor] if is_ahead else ~view.ahead[part.anchor],
        )
        premises = view.lacking(
            part, (d for d in self._layout.digits.values if (d > digit if is_capped else d < digit))
        )
        arrow = f"{self._name(part.anchor)} ~is {('at most ' if is_capped else 'at least ') * (len(digits) > 1)}{digit}"
        where = "ahead of it" if is_ahead else "behind it"
        if is_met:
            premises += view.together(part, part.held & side)
            has_all = f"its {count(quota)} {where} already" if quota else f"nothing {where}"
            reason = f"{arrow}, so {view.name(part)} ~has {has_all}"
        else:
            shut = self._sets.cells(self._sets.everywhere & side & ~part.room)
            premises += [fact for cell in shut for fact in view.why_out(part, cell)]
            reason = f"{arrow}, and {view.name(part)} ~has room for just {count(quota)} {where}"
        return self._so(view, part, [reason], premises, 0, view.count_clue(part))


class ArrowStretch(_OnArrows):
    """Like `ArrowRange`, but only cells that can all be joined up count."""

    def _find_at(self, view: ArrowView, part: Part, digits: list[int]) -> Iterator[Finding]:
        counts = view.table(part)
        if counts and (facts := self._narrowing(view, part, min(counts), max(counts))):
            yield Finding(facts, partial(self._argue, view, part, min(counts), max(counts)))

    def _argue(
        self, view: ArrowView, part: Part, least: int, most: int, state: State, wanted: Sequence[Fact]
    ) -> OldArgument:
        ends, result = self._ends(wanted, least, most)
        low, high = least if True in ends else 0, most if False in ends else self._size
        premises = view.cite_layouts(part, lambda layout: not low <= view.count(part, layout) <= high)
        sides = listing(f"{count(self._size - least)} behind" if end else f"{count(most)} ahead of" for end in ends)
        text = (
            f"joined up, {view.name(part)} ~can get at most {sides} its arrow, "
            f"so {self._name(part.anchor)} ~is {result}"
        )
        return told(view, [text], premises, part.held, view.count_clue(part))


class TooFar(_OnArrows):
    """Joining a cell to the rest would take too many cells: in all, or ahead of the arrow, or behind it."""

    def _find_at(self, view: ArrowView, part: Part, digits: list[int]) -> Iterator[Finding]:
        if (table := view.table(part)) is None:
            return
        ever = few_ahead = few_behind = 0
        for counts, (_, cells, _) in table.items():
            ever |= cells
            few_ahead |= cells if counts <= digits[-1] else 0
            few_behind |= cells if counts >= digits[0] else 0
        if not ever:
            yield Finding((), partial(self._argue, view, part, None))
        for cells, is_ahead in ((~ever, None), (ever & ~few_ahead, True), (ever & ~few_behind, False)) if ever else ():
            if facts := view.barring(part, cells):
                yield Finding(facts, partial(self._argue, view, part, is_ahead))

    def _argue(
        self, view: ArrowView, part: Part, is_ahead: bool | None, state: State, wanted: Sequence[Fact]
    ) -> OldArgument:
        digits, far = bits(view.counts(part)), view.cells_marked(part, wanted) or part.held
        allowed = range(1 if is_ahead is not False else digits[0], 1 + (digits[-1] if is_ahead else self._size))
        premises = view.cite_layouts(part, lambda layout: bool(layout & far) and view.count(part, layout) in allowed)
        premises += view.lacking(part, (digit for digit in self._layout.digits.values if digit not in allowed))
        excess = f"more than {count(self._size)} cells, joined up as they must be"
        if is_ahead is not None:
            quota, bound = (digits[-1], "at most") if is_ahead else (self._size - digits[0], "at least")
            arrow = f"{self._name(part.anchor)} ~is {f'{bound} ' * (len(digits) > 1)}{digits[-1 if is_ahead else 0]}"
            excess = (
                f"{f'more than {count(quota)}' if quota else 'a cell'} "
                f"{'ahead of' if is_ahead else 'behind'} its arrow, but {arrow}"
            )

        def words(shown: Sequence[Fact]) -> OldWords:
            if not shown:
                return OldWords(sentence(f"{view.name(part)} ~can't be joined up in exactly {count(self._size)} cells"))
            cells = self._sets.names(view.cells_marked(part, shown), "or")
            return OldWords(sentence(f"{view.name(part)} ~can't have {cells}: to get there it would need {excess}"))

        clues = view.count_clue(part) * (is_ahead is not None)
        return OldArgument(words, premises, clues, nodes=self._sets.cells(part.held))


class CannotDoWithout(_OnArrows):
    """Without some cell, a region can't be joined up with the right number on each side of its arrow."""

    def _find_at(self, view: ArrowView, part: Part, digits: list[int]) -> Iterator[Finding]:
        needed = [always for n, (_, _, always) in (view.table(part) or {}).items() if n in digits]
        if needed and (facts := view.joining(part, reduce(and_, needed))):
            yield Finding(facts, partial(self._argue, view, part))

    def _argue(self, view: ArrowView, part: Part, state: State, wanted: Sequence[Fact]) -> OldArgument:
        cells = view.cells_marked(part, wanted)
        premises, clues = view.cite_counted(part, lambda layout: layout & cells != cells)
        aim = f"count {listing(bits(view.counts(part)), 'or')}" if clues else f"join up {count(self._size)} cells"

        def words(shown: Sequence[Fact]) -> OldWords:
            needed, them = self._sets.names(view.cells_marked(part, shown), "or"), plural(len(shown), "it", "them")
            return OldWords(sentence(f"without {needed}, {view.name(part)} couldn't {aim}, so it ~takes {them}"))

        return OldArgument(words, premises, clues, nodes=self._sets.cells(part.held))
