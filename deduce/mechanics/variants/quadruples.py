"""Digits that are listed at a corner, for the cells round it."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from deduce.engine.clauses import ClauseSink
from deduce.mechanics.variants.clue import Clue, Source
from deduce.reasoning.digitsets import Masks, mask_of
from deduce.reasoning.fillings.dealing import Holding
from deduce.reasoning.fillings.filling import Filling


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

    def fine_fillings(self, masks: Masks) -> list[Filling]:
        """Just one, since which digit goes where is for its deal to say."""
        listed = mask_of(self._listed)
        takes = tuple(mask & listed for mask in masks) if len(self._listed) == len(masks) else masks
        return [Filling("", takes, listed, (Holding(tuple(range(len(masks))), tuple(sorted(self._listed))),))]
