"""Arguments from there being one solution: no cells may end up with two digits that could be swapped throughout."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.english import listing
from deduce.engine.facts import bits, union, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.mechanics.advanced.escapes import Swappable
from deduce.mechanics.advanced.marks import Marks, distinct
from deduce.mechanics.houses.mechanic import Houses

_LONGEST_LOOP = 12


class UniqueLoops(Swappable):
    """Rectangles, or with more `cells`, longer loops. `escapes` names the ways out that it looks for.

    With `gaps`, a corner may have lost one of the two digits already.
    """

    def __init__(self, escapes: Sequence[str], avoidable: bool, houses: Houses, cells: int, gaps: bool) -> None:
        super().__init__(houses)
        self._escapes = [getattr(self, name) for name in escapes]
        self._size = min(cells, _LONGEST_LOOP)
        self._is_avoidable = avoidable
        self._has_gaps = gaps

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        return distinct(self._find(self.marks(state), state))

    def _find(self, marks: Marks, state: State) -> Iterator[Finding]:
        patterns = (
            self._part_filled(marks, state)
            if self._is_avoidable
            else marks.kept(("loops", self._size, self._has_gaps), partial(self._loops, marks))
        )
        for cells, pair in patterns:
            pairs = dict.fromkeys(bits(cells), pair)
            for escape in [escape for look in self._escapes for escape in look(marks, pairs) if escape.facts]:
                danger = f"if {marks.names(cells)} held only {listing(bits(pair))}"
                danger += ", none of them given" * self._is_avoidable
                yield Finding(escape.facts, partial(self._argue, marks, pairs, danger, escape))

    def _loops(self, marks: Marks) -> list[tuple[int, int]]:
        """Each house has two of a loop's cells or none. It is grown by giving a partner to a house that has one."""
        found: set[tuple[int, int]] = set()
        masks, at, spare = [*marks.houses.values()], marks.at, 3 if self._size == 4 else 2
        houses = marks.geometry.houses_of

        def grow(cells: int, pair: int, allowed: int, odd: int, lonely: int, full: int) -> None:
            if not lonely:
                if all(masks[house] & cells & marks.places[digit] for house in bits(full) for digit in bits(pair)):
                    found.add((cells, pair))
            elif cells.bit_count() < self._size:
                for cell in bits(masks[(lonely & -lonely).bit_length() - 1] & allowed & ~cells):
                    if not houses[cell] & full and (more := odd + (at[cell] != pair)) <= spare:
                        grow(
                            cells | 1 << cell, pair, allowed, more, lonely ^ houses[cell], full | lonely & houses[cell]
                        )

        begun: dict[int, int] = {}
        for cell, pair in at.items():
            if pair.bit_count() == 2:
                one, other = (marks.places[digit] for digit in bits(pair))
                # A loop through an earlier cell with this pair has been found already.
                begun[pair] = begun.get(pair, 0) | 1 << cell
                grow(
                    1 << cell, pair, (one | other if self._has_gaps else one & other) & ~begun[pair], 0, houses[cell], 0
                )
        return sorted(loop for loop in found if (loop[0].bit_count() == 4) == (self._size == 4))

    def _part_filled(self, marks: Marks, state: State) -> Iterator[tuple[int, int]]:
        printed, placed = {*map(variable_of, state.model.printed)}, state.placed
        for corners, cells in marks.geometry.rectangles:
            if printed.isdisjoint(corners):
                pair = union([1 << placed[cell] for cell in corners if placed[cell] != OPEN])
                if pair.bit_count() == 2:
                    yield cells, pair


class Grave(Swappable):
    """The bivalue universal grave: every open cell with two digits, each twice in each of its houses."""

    def __init__(self, escapes: Sequence[str], houses: Houses) -> None:
        super().__init__(houses)
        self._escapes = [getattr(self, name) for name in escapes]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        marks, pairs = self.marks(state), dict[int, int]()
        for cell, digits in marks.at.items():
            houses = [marks.houses[house] for house in self._layout.houses_of[cell]]
            common = (d for d in bits(digits) if all((marks.places[d] & mask).bit_count() > 2 for mask in houses))
            pairs[cell] = digits & ~union(1 << digit for digit in common) if digits.bit_count() > 2 else digits
            if pairs[cell].bit_count() != 2:
                return
        places = (
            sum(1 << cell for cell, pair in pairs.items() if pair >> digit & 1) for digit in self._layout.digits.values
        )
        if all((cells & mask).bit_count() in (0, 2) for cells in places for mask in marks.houses.values()):
            spare = listing(
                f"the {listing(bits(extra))} in {self._layout.name(cell)}"
                for cell, extra in self._extras(marks, pairs).items()
            )
            danger = f"but for {spare}, every open cell has two digits, each twice in every house. If it came to those"
            for escape in (escape for look in self._escapes for escape in look(marks, pairs) if escape.facts):
                yield Finding(escape.facts, partial(self._argue, marks, pairs, danger, escape))
