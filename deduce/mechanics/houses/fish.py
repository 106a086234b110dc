"""Fish: if N rows can put a digit only in N columns, they use up that digit in those columns; or the reverse."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, bits, lacks
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import PATTERN, Clause
from deduce.reasoning.distinct.houses import COLUMN, ROW, House, Housed, Layout
from deduce.reasoning.distinct.reasons import barring
from deduce.reasoning.distinct.sieves import FishSieve
from deduce.reasoning.distinct.subsets import places_in, tight_sets


def bases_and_covers(layout: Layout) -> list[tuple[list[House], list[House]]]:
    """Lines that hold every digit, with all the lines that cross them. Those may be too short to hold every digit."""
    return [
        (layout.of_kind(along), [house for house in layout.all_houses if house.kind == across])
        for along, across in ((ROW, COLUMN), (COLUMN, ROW))
        if layout.of_kind(along)
    ]


def positions_by_digit(state: State, lines: Sequence[House]) -> list[list[tuple[int, int]]]:
    """For each digit, the lines that still need it, by index, with its positions along them."""
    places: list[list[tuple[int, int]]] = [[] for _ in range(len(lines[0].cells) + 1)]
    for index, line in enumerate(lines):
        for digit, mask in places_in(state, line.cells):
            places[digit].append((index, mask))
    return places


class Fish(Technique):
    def __init__(self, houses: Housed, size: int, has_lines: bool = True) -> None:
        """It `has_lines` if every row and column is a house, and those that must hold a digit hold them all."""
        self._layout = layout = houses.layout
        self._size = size
        self._lines = bases_and_covers(layout) if has_lines else []
        self.work = 18 * layout.digits.side
        if layout.chart:
            self.sieve = FishSieve(layout, layout.chart, size).grid

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        ways = [(bases, covers, positions_by_digit(state, bases)) for bases, covers in self._lines]
        for digit in self._layout.digits.values:
            for bases, covers, places in ways:
                for chosen, crossing in tight_sets(places[digit], self._size):
                    gone = [
                        lacks(bases[index].cells[position], digit)
                        for index, mask in places[digit]
                        if mask & crossing and index not in chosen
                        for position in bits(mask & crossing)
                    ]
                    if gone:
                        own_bases = [bases[index] for index in chosen]
                        own_covers = [covers[index] for index in bits(crossing)]
                        yield Finding(sorted(gone), partial(self._argue, digit, own_bases, own_covers))

    def _argue(
        self, digit: int, bases: Sequence[House], covers: Sequence[House], state: State, _: Sequence[Fact]
    ) -> Argument:
        layout = self._layout
        covered = {cell for line in covers for cell in line.cells}
        cells = [cell for line in bases for cell in line.cells]
        places = [cell for cell in cells if cell in covered and state.candidates[cell] >> digit & 1]
        barred = barring(layout, state, [cell for cell in cells if cell not in covered], (digit,))

        def account(shown: Sequence[Fact]) -> Account:
            subject = layout.places(bases)
            copies = layout.digits.at(places, PATTERN).called(f"their {digit}s", is_plural=True)
            reasons = [
                Clause(subject, "can put", copies, "only in", layout.places(covers), ", one in each"),
                Clause("that", "leave", f"those {covers[0].kind}s no other {digit}"),
            ]
            return Account(subject, reasons, layout.digits.stating(shown))

        return Argument(
            Grounds(rules=[*(rule for line in bases for rule in line.rules), *(line.rule for line in covers)]) + barred,
            account,
        )
