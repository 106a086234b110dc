"""Colouring: cells that take turns along two-way links are all true in one colour, and all false in the other."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import permutations

from deduce.engine.english import listing, sentences
from deduce.engine.facts import Fact, bits, ones, union, value_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.mechanics.advanced.marks import Marks, OnMarks, distinct
from deduce.mechanics.houses.reasons import removals

_LEAST_REMOTE = 4


def _clusters(pairs: Sequence[int]) -> Iterator[tuple[list[int], list[int]]]:
    """For each set of cells that the pairs join: its two colours, and the indexes of the pairs that spread them."""
    left = union(pairs)
    while left:
        colours, used, queue = [left & -left, 0], [], [left & -left]
        for cell in queue:
            for index, pair in enumerate(pairs):
                if pair & cell and (other := pair & ~union(colours)):
                    colours[bool(colours[0] & cell)] |= other
                    used.append(index)
                    queue.append(other)
        left &= ~union(colours)
        yield colours, used


def _near(marks: Marks, cells: int) -> int:
    return union(marks.sees[cell] for cell in bits(cells))


class SimpleColours(OnMarks):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        marks = self.marks(state)
        for digit, places in enumerate(marks.places):
            houses = [mask for mask in marks.houses.values() if (mask & places).bit_count() == 2]
            for colours, used in _clusters([mask & places for mask in houses]):
                argue = partial(self._argue, marks, digit, colours, union(houses[index] for index in used))
                if clashing := next((colour for colour in colours if colour & _near(marks, colour)), 0):
                    yield Finding(marks.removals(digit, clashing), partial(argue, clashing))
                elif facts := marks.removals(digit, _near(marks, colours[0]) & _near(marks, colours[1])):
                    yield Finding(facts, partial(argue, 0))

    def _argue(
        self, marks: Marks, digit: int, colours: list[int], houses: int, clashing: int, state: State, _: Sequence[Fact]
    ) -> OldArgument:
        def words(shown: Sequence[Fact]) -> OldWords:
            teams = (
                f"following houses with two places for {digit}, it is either in all of {marks.names(colours[0])}, "
                f"or in all of {marks.names(colours[1])}"
            )
            why = (
                f"{marks.names(clashing & _near(marks, clashing))} see each other"
                if clashing
                else "what sees a cell of each kind loses it"
            )
            return OldWords(sentences(teams, f"{why}, so {removals(self._layout, shown)}"))

        return OldArgument(words, marks.cite_only(digit, houses, marks.places[digit]), focus=bits(union(colours)))


class MultiColours(OnMarks):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        marks = self.marks(state)
        return distinct(finding for digit in self._layout.digits.values for finding in self._of(marks, digit))

    def _of(self, marks: Marks, digit: int) -> Iterator[Finding]:
        houses = [mask for mask in marks.houses.values() if (mask & marks.places[digit]).bit_count() == 2]
        clusters = _clusters([mask & marks.places[digit] for mask in houses])
        ways = [(way, union(houses[index] for index in used)) for both, used in clusters for way in (both, both[::-1])]
        for (one, its), (other, others) in permutations(ways, 2):
            if one[0] not in other and _near(marks, one[0]) & other[0]:
                is_cornered = bool(_near(marks, one[0]) & other[1])
                lost = one[0] if is_cornered else _near(marks, one[1]) & _near(marks, other[1])
                if facts := marks.removals(digit, lost):
                    yield Finding(facts, partial(self._argue, marks, one, other, its | others, is_cornered))

    def _argue(
        self,
        marks: Marks,
        one: list[int],
        other: list[int],
        houses: int,
        is_cornered: bool,
        state: State,
        wanted: Sequence[Fact],
    ) -> OldArgument:
        digit = value_of(wanted[0])

        def words(shown: Sequence[Fact]) -> OldWords:
            first, second = (f"in {marks.names(pair[0])}, or else in {marks.names(pair[1])}" for pair in (one, other))
            sets = [marks.names(cells) for cells in (one[0], other[0], one[1], other[1])]
            why = f"{sets[0]} would clash with {sets[1]}, so it is in {sets[2]}, or in {sets[3]}"
            return OldWords(
                sentences(
                    f"following houses with two places for {digit}, it is {first}",
                    f"it is also {second}",
                    f"{sets[0]} would clash with either of those" if is_cornered else why,
                    f"so {removals(self._layout, shown)}",
                )
            )

        return OldArgument(
            words, marks.cite_only(digit, houses, marks.places[digit]), focus=bits(union([*one, *other]))
        )


class RemotePair(OnMarks):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        marks = self.marks(state)
        pairs = [digits for digits in marks.at.values() if ones(digits) == 2]
        common = [digits for digits in sorted({*pairs}) if pairs.count(digits) >= _LEAST_REMOTE]
        return distinct([finding for digits in common for finding in self._of(marks, digits)])

    def _of(self, marks: Marks, digits: int) -> Iterator[Finding]:
        cells = [cell for cell, own in marks.at.items() if own == digits]
        pairs = [
            1 << one | 1 << other for one in cells for other in cells if one < other and marks.sees[one] >> other & 1
        ]
        for colours, _ in _clusters(pairs):
            trapped = _near(marks, colours[0]) & _near(marks, colours[1])
            facts = [fact for digit in bits(digits) for fact in marks.removals(digit, trapped & ~union(colours))]
            if facts and union(colours).bit_count() >= _LEAST_REMOTE:
                yield Finding(facts, partial(self._argue, marks, digits, colours))

    def _argue(self, marks: Marks, digits: int, colours: list[int], state: State, _: Sequence[Fact]) -> OldArgument:
        def words(shown: Sequence[Fact]) -> OldWords:
            turns = (
                f"{marks.names(union(colours))} are each {listing(bits(digits), 'or')}, "
                "and those that see each other differ"
            )
            teams = f"so {marks.names(colours[0])} share one of those digits, and {marks.names(colours[1])} the other"
            return OldWords(
                sentences(turns, teams, f"what sees a cell of each kind loses both, so {removals(self._layout, shown)}")
            )

        return OldArgument(words, marks.cite_cells(union(colours)), focus=bits(union(colours)))
