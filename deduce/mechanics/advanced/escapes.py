"""The ways out of a pattern whose digits could be swapped throughout."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from deduce.engine.english import listing, sentences
from deduce.engine.facts import Fact, bits, has, is_placement, lacks, union
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import State
from deduce.mechanics.advanced.marks import Marks, OnMarks
from deduce.mechanics.houses.reasons import removals
from deduce.reasoning.distinct.subsets import tight_sets


class Escape(NamedTuple):
    """One way in which a pattern is avoided, with the further marks and cells that it rests on."""

    facts: Sequence[Fact]
    reason: str
    premises: Sequence[Fact] = ()
    cells: int = 0


class Swappable(OnMarks):
    assumes_unique = True

    def _argue(
        self, marks: Marks, pairs: Mapping[int, int], danger: str, escape: Escape, state: State, _: Sequence[Fact]
    ) -> OldArgument:
        """`pairs` has the two digits of each cell of the pattern."""

        def words(shown: Sequence[Fact]) -> OldWords:
            result = (
                self._layout.digits.old_stating(shown[0]) if is_placement(shown[0]) else removals(self._layout, shown)
            )
            return OldWords(
                sentences(
                    f"{danger}, they could be swapped, and the puzzle would have two solutions",
                    escape.reason,
                    f"so {result}",
                )
            )

        known = (
            marks.cite_cells(1 << c, marks.at[c] | pair) if c in marks.at else [has(c, state.placed[c])]
            for c, pair in pairs.items()
        )
        argument = OldArgument(
            words, [*(fact for facts in known for fact in facts), *escape.premises], focus=[*pairs, *bits(escape.cells)]
        )
        argument.swappable = tuple(has(cell, digit) for cell, pair in pairs.items() for digit in bits(pair))
        return argument

    def _extras(self, marks: Marks, pairs: Mapping[int, int]) -> dict[int, int]:
        return {cell: extra for cell, pair in pairs.items() if (extra := marks.at.get(cell, 0) & ~pair)}

    def one_cell(self, marks: Marks, pairs: Mapping[int, int]) -> Iterator[Escape]:
        if len(extras := self._extras(marks, pairs)) == 1:
            (cell,) = extras
            facts = [lacks(cell, digit) for digit in bits(pairs[cell] & marks.at[cell])]
            way = f"by being {listing(bits(extras[cell]), 'or')}"
            yield Escape(facts, f"only {marks.pencilled(1 << cell)} can break that, {way}")

    def one_digit(self, marks: Marks, pairs: Mapping[int, int]) -> Iterator[Escape]:
        extras = self._extras(marks, pairs)
        if len(extras) > 1 and (spare := union(extras.values())).bit_count() == 1:
            cells, digit = sum(1 << cell for cell in extras), spare.bit_length() - 1
            yield Escape(
                marks.removals(digit, marks.seeing(cells)), f"to break that, {marks.names(cells, 'or')} must be {digit}"
            )

    def subset(self, marks: Marks, pairs: Mapping[int, int]) -> Iterator[Escape]:
        extras = self._extras(marks, pairs)
        cells, spare = sum(1 << cell for cell in extras), union(extras.values())
        for house, mask in marks.houses.items() if len(extras) > 1 else ():
            if cells & mask != cells:
                continue
            others = [(cell, marks.at[cell]) for cell in house.cells if cell in marks.at and cell not in extras]
            for size in (2, 3, 4):
                for (first, *rest), digits in tight_sets([(-1, spare), *others], size):
                    if first == -1:
                        helpers = sum(1 << cell for cell in rest)
                        facts = [f for d in bits(digits) for f in marks.removals(d, marks.seeing(cells | helpers))]
                        if not facts:
                            continue
                        reason = (
                            f"to break that, {marks.names(cells, 'or')} must be {listing(bits(spare), 'or')}. "
                            f"With {marks.pencilled(helpers)}, that uses up {listing(bits(digits))} in {house}"
                        )
                        yield Escape(facts, reason, marks.cite_cells(helpers, digits), helpers)

    def locked(self, marks: Marks, pairs: Mapping[int, int]) -> Iterator[Escape]:
        extras = self._extras(marks, pairs)
        cells = sum(1 << cell for cell in extras)
        for house, mask in marks.houses.items() if len(extras) == 2 else ():
            for digit in bits(pairs[min(extras)] & pairs[max(extras)]):
                if marks.places[digit] & mask == cells:
                    facts = [
                        lacks(cell, other)
                        for cell in extras
                        for other in bits(pairs[cell] & marks.at[cell])
                        if other != digit
                    ]
                    reason = (
                        f"{house} must put its {digit} in {marks.names(cells, 'or')}, "
                        "so only the other of those can break that"
                    )
                    yield Escape(facts, reason, marks.cite_only(digit, mask, cells))

    def hidden(self, marks: Marks, pairs: Mapping[int, int], is_diagonal: bool = False) -> Iterator[Escape]:
        """A corner that can't be one digit, because the other digit would then have to go in both its neighbours."""
        extras, cells = self._extras(marks, pairs), sum(1 << cell for cell in pairs)
        lines = {mask & cells: mask for house, mask in marks.houses.items() if house.family != "box"}
        for corner, far in zip(sorted(pairs), sorted(pairs)[::-1], strict=True):
            sides = [
                mask
                for inside, mask in lines.items()
                if inside.bit_count() == 2 and (is_diagonal or inside >> corner & 1)
            ]
            for digit in bits(pairs[corner]):
                is_locked = not union(sides) & marks.places[digit] & ~cells
                premises = marks.cite_only(digit, union(sides), cells)
                if is_locked and is_diagonal and {*extras} == {corner, far}:
                    reason = (
                        f"these lines have their {digit}s in those cells, "
                        f"so one in {marks.names(1 << corner | 1 << far, 'or')} would put one in both"
                    )
                    yield Escape(marks.removals(digit, 1 << corner | 1 << far), reason, premises)
                elif is_locked and not is_diagonal and far not in extras:
                    other = (pairs[corner] ^ 1 << digit).bit_length() - 1
                    reason = (
                        f"the row and column of {self._layout.name(corner)} have their {digit}s in those cells, "
                        f"so its being {other} would force just that"
                    )
                    yield Escape(marks.removals(other, 1 << corner), reason, premises)

    def crossed(self, marks: Marks, pairs: Mapping[int, int]) -> Iterator[Escape]:
        return self.hidden(marks, pairs, is_diagonal=True)
