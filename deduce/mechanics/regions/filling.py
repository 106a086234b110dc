"""What holding every digit once says about a region, even before it is finished."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.argument import Grounds
from deduce.engine.english import a, listing, sentence, sentences
from deduce.engine.facts import Fact, bits, has, lacks, variable_of
from deduce.engine.legacy import EVERY_RULE, OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.houses.reasons import Barred, removals, seen_by
from deduce.mechanics.regions.base import OnParts, Regions
from deduce.mechanics.regions.view import Part, View
from deduce.reasoning.citing import pencilled
from deduce.reasoning.distinct.houses import House
from deduce.reasoning.distinct.leftovers import leftovers, matched
from deduce.reasoning.distinct.subsets import tight_sets

_LARGEST_SUBSET = 4
_MOST_LEFT_OVER = 3


class _OnDigits(OnParts):
    def _free(self, view: View, cells: int) -> list[int]:
        """As digit variables."""
        return [view.digits[cell] for cell in self._sets.cells(cells & ~view.places[0])]

    def _set_of(self, variables: Sequence[int]) -> int:
        return self._sets.set_of(map(self._layout.digits.cell, variables))

    def _striking(
        self, view: View, part: Part, reason: str, premises: list[Fact], cells: Sequence[int], wanted: Sequence[Fact]
    ) -> OldArgument:
        members = self._set_of([*cells, *map(variable_of, wanted)])
        return OldArgument(
            lambda shown: OldWords(sentence(f"{reason}, so {removals(self._layout, shown)}")),
            [*premises, *view.together(part, members)],
            nodes=[part.anchor],
        )


class RegionDigit(_OnDigits):
    def _find_in(self, view: View, part: Part) -> Iterator[Finding]:
        free = self._free(view, part.held)
        for digit, cell in view.written(part.held).items() if free else ():
            if gone := [lacks(other, digit) for other in free if view.candidates[other] >> digit & 1]:
                yield Finding(gone, partial(self._argue, view, part, view.digits[cell]))

    def _argue(self, view: View, part: Part, copy: int, state: State, wanted: Sequence[Fact]) -> OldArgument:
        reason = f"{view.name(part)} ~has its {view.placed[copy]} in {self._layout.name(copy)}"
        return self._striking(view, part, reason, [has(copy, view.placed[copy])], [copy], wanted)


class DigitNeedsAHome(_OnDigits):
    """Unless it may `point`, it takes only a digit that has one place."""

    def __init__(self, regions: Regions, point: bool = False) -> None:
        super().__init__(regions)
        self._points = point

    def _find_in(self, view: View, part: Part) -> Iterator[Finding]:
        area = view.reach(part)[0]
        for digit in self._layout.digits.values:
            homes = area & view.places[digit]
            if homes & part.held & view.places[0] or (homes.bit_count() > 1 and not self._points):
                continue
            places = [view.digits[cell] for cell in self._sets.cells(homes)]
            argue = partial(self._argue, view, part, digit, places)
            if not places:
                yield Finding((), argue)
            elif len(places) == 1:
                facts = [has(places[0], digit)] * (view.placed[places[0]] == OPEN)
                if facts := facts + view.joining(part, self._set_of(places)):
                    yield Finding(facts, argue)
            elif self._points:
                seeing = bits(self._layout.seeing_all(places))
                if gone := [lacks(cell, digit) for cell in seeing if view.candidates[cell] >> digit & 1]:
                    yield Finding(gone, argue)

    def _argue(
        self, view: View, part: Part, digit: int, places: list[int], state: State, _: Sequence[Fact]
    ) -> OldArgument:
        layout, name = self._layout, view.name(part)
        area = [view.digits[cell] for cell in self._sets.cells(view.reach(part)[0])]
        barred = Barred(layout, state, [cell for cell in area if cell not in places], digit)
        within = "" if part.held.bit_count() == self._size else ", among the cells that it ~can reach"

        def words(shown: Sequence[Fact]) -> OldWords:
            if not places:
                return OldWords(sentence(barred.leaving(f"{name} no place for its {digit}{within}")))
            where = barred.leaving(f"only {layout.names(places, 'or')} for the {digit} of {name}{within}")
            if len(places) > 1:
                return OldWords(sentences(where, seen_by(layout, shown, len(places))))
            results = ["~is " + a(digit) if variable_of(fact) == places[0] else "~joins it" for fact in shown]
            return OldWords(sentences(where, f"so that cell {listing(dict.fromkeys(results))}" * bool(within)))

        return OldArgument(
            words, [*barred.premises, *view.cite_reach(part)], nodes=self._sets.cells(part.held | self._set_of(places))
        )


class RegionSubset(_OnDigits):
    def _find_in(self, view: View, part: Part) -> Iterator[Finding]:
        free = [(cell, view.candidates[cell]) for cell in self._free(view, part.held)]
        for size in range(2, _LARGEST_SUBSET + 1):
            for cells, digits in tight_sets(free, size):
                if gone := [lacks(cell, d) for cell, marks in free if cell not in cells for d in bits(marks & digits)]:
                    yield Finding(gone, partial(self._argue, view, part, cells, digits))

    def _argue(
        self, view: View, part: Part, cells: Sequence[int], digits: int, state: State, wanted: Sequence[Fact]
    ) -> OldArgument:
        reason = (
            f"{self._layout.names(cells)} ~can hold only {listing(bits(digits))}, "
            f"which ~uses those up in {view.name(part)}"
        )
        return self._striking(view, part, reason, pencilled(state, cells, [digits] * len(cells)), cells, wanted)


class RegionClaiming(_OnDigits):
    def _find_in(self, view: View, part: Part) -> Iterator[Finding]:
        free = self._free(view, part.held)
        for house in dict.fromkeys(house for cell in free for house in self._layout.houses_of[cell]):
            elsewhere = 0
            for cell in house.cells:
                elsewhere |= 0 if cell in free else view.candidates[cell]
            for digit in bits(self._layout.digits.domain & ~elsewhere):
                others = (cell for cell in free if cell not in house.cells)
                if gone := [lacks(cell, digit) for cell in others if view.candidates[cell] >> digit & 1]:
                    yield Finding(gone, partial(self._argue, view, part, house, digit))

    def _argue(
        self, view: View, part: Part, house: House, digit: int, state: State, wanted: Sequence[Fact]
    ) -> OldArgument:
        places = [cell for cell in house.cells if view.candidates[cell] >> digit & 1]
        barred = Barred(self._layout, state, [cell for cell in house.cells if cell not in places], digit)
        where = barred.leaving(f"only {self._layout.names(places, 'or')} for the {digit} of {house}")
        reason = f"{where}. That ~is in {view.name(part)}"
        return self._striking(view, part, reason, barred.premises, places, wanted)


class FinishedLeftovers(Technique):
    def __init__(self, regions: Regions) -> None:
        self._regions = regions

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        layout, view = self._regions.layout, self._regions.view(state)
        finished = {
            House(
                "region",
                f"at {view.sets.grid.name(part.anchor)}",
                tuple(view.digits[c] for c in view.sets.cells(part.held)),
            ): part
            for part in view.parts
            if part.held.bit_count() == view.size
        }
        for leftover in leftovers(layout, [*finished], _MOST_LEFT_OVER):
            parts = [finished[region] for region in leftover.regions]
            given = [fact for part in parts for fact in view.together(part, part.held)]
            yield from matched(layout, leftover, state, Grounds(given, rules=[EVERY_RULE]))
