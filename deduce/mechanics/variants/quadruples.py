"""Digits that are listed at a corner, for the cells round it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, permutations

from deduce.engine.clauses import ClauseSink
from deduce.mechanics.variants.clue import Clue, Source
from deduce.reasoning.digitsets import Masks, mask_of
from deduce.reasoning.fillings.filling import Filling, merged
from deduce.reasoning.sums.dealing import Apart


class Quadruple(Clue):
    def __init__(self, source: Source, cells: Sequence[int], listed: Sequence[int]) -> None:
        super().__init__(source, cells)
        self._listed = listed

    def holds(self, digits: Sequence[int]) -> bool:
        return Counter(digits) >= Counter(self._listed)

    def add_clauses(self, sink: ClauseSink) -> None:
        for digit, times in Counter(self._listed).items():
            for cells in combinations(self.cells, len(self.cells) - times + 1):
                sink.add([sink.literal(cell, digit) for cell in cells], self.id)

    def apart_for(self, masks: Sequence[int]) -> Iterable[Apart]:
        """If the listed digits all differ and fill the cells, none of them could come twice anyway."""
        listed = mask_of(self._listed)
        if listed.bit_count() == len(self.cells):
            return ()
        return [(one, other) for one, other in self.apart if masks[one] & masks[other] & listed]

    def fine_fillings(self, masks: Masks) -> list[Filling]:
        """Just one, for all the ways to give each listed digit a cell."""
        fillings = []
        for places in permutations(range(len(masks)), len(self._listed)):
            takes = list(masks)
            for place, digit in zip(places, self._listed, strict=True):
                takes[place] &= 1 << digit
                for index, cell in enumerate(self.cells):
                    if self.layout.sees[cell] >> self.cells[place] & 1:
                        takes[index] &= ~(1 << digit)
            if all(takes):
                fillings.append(Filling("", tuple(takes), mask_of(self._listed)))
        return merged("", fillings)
