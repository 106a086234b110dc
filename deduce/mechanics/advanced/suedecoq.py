"""Sue de Coq: two overlapping sets of cells that between them need every digit that they list."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, product

from deduce.engine.english import count, sentences
from deduce.engine.facts import Fact, bits, union
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.mechanics.advanced.marks import Marks, OnMarks, distinct
from deduce.mechanics.houses.reasons import removals
from deduce.reasoning.distinct.houses import BOX, House


class SueDeCoq(OnMarks):
    """Cells where a box meets a line, and some more in each, have as many digits as cells, and none can repeat."""

    work = 20_000

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        marks = self.marks(state)
        pairs = ((box, line) for box in marks.houses for line in marks.houses if box.family == BOX != line.family)
        return distinct(finding for box, line in pairs for finding in self._at(marks, box, line))

    def _subsets(self, marks: Marks, cells: int, most: int) -> list[tuple[int, int]]:
        free = [cell for cell in bits(cells) if cell in marks.at]
        chosen = (some for size in range(1, most + 1) for some in combinations(free, size))
        return [(sum(1 << cell for cell in some), union(marks.at[cell] for cell in some)) for some in chosen]

    def _at(self, marks: Marks, box: House, line: House) -> Iterator[Finding]:
        in_box, in_line = marks.houses[box], marks.houses[line]
        for core, digits in self._subsets(marks, in_box & in_line, 3):
            if core.bit_count() > 1 and (spare := digits.bit_count() - core.bit_count()) > 1:
                wings = (
                    [
                        (cells, own, gain)
                        for cells, own in self._subsets(marks, house & ~core, 4)
                        if (gain := cells.bit_count() - (own & ~digits).bit_count()) > 0
                    ]
                    for house in (in_box, in_line)
                )
                for (one, ones, gain), (other, others, more) in product(*wings):
                    if gain + more == spare and not one & other and not ones & others & digits:
                        cells = core | one | other
                        facts = [f for d in bits((digits & ~others) | ones) for f in marks.removals(d, in_box & ~cells)]
                        facts += [
                            f for d in bits((digits & ~ones) | others) for f in marks.removals(d, in_line & ~cells)
                        ]
                        if facts:
                            yield Finding(
                                [*dict.fromkeys(facts)], partial(self._argue, marks, (box, line), (core, one, other))
                            )

    def _argue(
        self, marks: Marks, houses: tuple[House, House], parts: tuple[int, ...], state: State, _: Sequence[Fact]
    ) -> OldArgument:
        core, one, other = parts

        def words(shown: Sequence[Fact]) -> OldWords:
            return OldWords(
                sentences(
                    f"take {marks.pencilled(core)}, where {houses[0]} meets {houses[1]}; "
                    f"{marks.pencilled(one)} in the first; and {marks.pencilled(other)} in the second",
                    f"those {count(sum(map(int.bit_count, parts)))} cells need every digit that they list, "
                    "as none can repeat within its house",
                    f"so {removals(self._layout, shown)}",
                )
            )

        return OldArgument(
            words, [fact for part in parts for fact in marks.cite_cells(part)], focus=bits(core | one | other)
        )
