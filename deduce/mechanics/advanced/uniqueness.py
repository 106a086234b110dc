"""Arguments from there being one solution: no cells may end up with two digits that could be swapped throughout."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, has, ones, union
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import Phrase, Place, Series, Words
from deduce.mechanics.advanced.escapes import DeadlyPattern, Escape, EscapeFinder
from deduce.mechanics.advanced.pencilmarks import PencilMarks, PencilPattern, cells_of, one_per_effect
from deduce.mechanics.houses.mechanic import Houses

_RECTANGLE, _SHORTEST_LOOP, _LONGEST_LOOP = 4, 6, 12
_TWO_SOLUTIONS = ", they could be swapped, and the puzzle would have two solutions"

# For a pattern: where to look, and why it must be avoided.
Describe = Callable[[DeadlyPattern], tuple[Place, list[Words]]]


class _Uniqueness(PencilPattern):
    assumes_unique = True

    def __init__(self, escapes: Sequence[EscapeFinder], houses: Houses) -> None:
        super().__init__(houses)
        self._escapes = escapes

    def units(self) -> Sequence[None]:
        # The searches look only at full houses, so they would miss a swap that repeats a digit in a short one.
        return [None] if self._layout.houses == self._layout.all_houses else []

    def _findings(self, pattern: DeadlyPattern, describe: Describe) -> list[Finding]:
        return [
            Finding(escape.facts, partial(_argue, pattern, describe, escape))
            for find_escapes in self._escapes
            for escape in find_escapes(pattern)
        ]


def _argue(
    pattern: DeadlyPattern, describe: Describe, escape: Escape, state: State, wanted: Sequence[Fact]
) -> Argument:
    marks = pattern.marks

    def account(shown: Sequence[Fact]) -> Account:
        subject, danger = describe(pattern)
        return Account(subject, [*danger, *escape.reasons], marks.stating(shown))

    grounds = []
    for cell, pair in pattern.pairs.items():
        if cell in marks.digits_in:
            grounds.append(marks.cite_digits(1 << cell, marks.digits_in[cell] | pair))
        else:
            grounds.append(Grounds([has(cell, state.placed[cell])]))
    grounds += [escape.grounds, marks.cite_sight(cells_of(wanted), escape.seen)]
    swappable = [has(cell, digit) for cell, pair in pattern.pairs.items() for digit in bits(pair)]
    return Argument(Grounds.of(grounds), account, swappable=swappable)


class _LoopSearch:
    """Each house has two of a loop's cells or none. A loop is grown by giving a partner to a house that has one."""

    def __init__(self, marks: PencilMarks, most_cells: int, has_gaps: bool) -> None:
        self._marks = marks
        self._most_cells = most_cells
        self._most_with_extras = 3 if most_cells == _RECTANGLE else 2
        self._has_gaps = has_gaps
        self._masks = [*marks.houses.values()]
        self._houses_of = marks.geometry.houses_of
        self._most_houses = marks.geometry.most_houses
        # For two digits, the cells that have just those.
        self._cells_with: dict[int, int] = {}
        self._found: set[tuple[int, int]] = set()

    def loops(self) -> list[tuple[int, int]]:
        """The cells of each, and its two digits."""
        for cell, pair in self._marks.digits_in.items():
            if ones(pair) == 2:
                self._cells_with[pair] = self._cells_with.get(pair, 0) | 1 << cell
        for pair, cells in self._cells_with.items():
            low, high = bits(pair)
            one, other = self._marks.places[low], self._marks.places[high]
            allowed = one | other if self._has_gaps else one & other
            if self._most_cells > _RECTANGLE and cells.bit_count() < _SHORTEST_LOOP - self._most_with_extras:
                continue
            for cell in bits(cells):
                # Every loop through it is found now, so later searches leave it out.
                allowed ^= 1 << cell
                self._grow(1 << cell, pair, allowed, 0, self._houses_of[cell], 0)
        wants_rectangles = self._most_cells == _RECTANGLE
        return sorted(
            (cells, pair) for cells, pair in self._found if (cells.bit_count() == _RECTANGLE) == wants_rectangles
        )

    def _grow(self, cells: int, pair: int, allowed: int, with_extras: int, single: int, paired: int) -> None:
        """`single` and `paired` are the houses that have one of the cells, and two."""
        marks, masks = self._marks, self._masks
        if not single:
            if all(masks[house] & cells & marks.places[digit] for house in bits(paired) for digit in bits(pair)):
                self._found.add((cells, pair))
            return
        if with_extras == self._most_with_extras:
            allowed &= self._cells_with[pair]
        # How many houses the cells after the next could still give a partner.
        most_single = (self._most_cells - cells.bit_count() - 1) * self._most_houses
        for cell in bits(masks[(single & -single).bit_length() - 1] & allowed):
            houses = self._houses_of[cell]
            if not houses & paired and (single ^ houses).bit_count() <= most_single:
                more = with_extras if marks.digits_in[cell] == pair else with_extras + 1
                bit = 1 << cell
                self._grow(cells | bit, pair, allowed ^ bit, more, single ^ houses, paired | single & houses)


def _patterns(marks: PencilMarks, loops: list[tuple[int, int]]) -> list[DeadlyPattern]:
    return [DeadlyPattern(marks, dict.fromkeys(bits(cells), pair)) for cells, pair in loops]


def _loops(marks: PencilMarks, most_cells: int, has_gaps: bool) -> list[DeadlyPattern]:
    return _patterns(marks, _LoopSearch(marks, most_cells, has_gaps).loops())


class UniqueLoops(_Uniqueness):
    """Rectangles, or with more `cells`, longer loops. With `gaps`, a corner may have lost one of the two digits."""

    def __init__(
        self, escapes: Sequence[EscapeFinder], avoidable: bool, houses: Houses, cells: int, gaps: bool
    ) -> None:
        super().__init__(escapes, houses)
        self._size = min(cells, _LONGEST_LOOP)
        self._is_avoidable = avoidable
        self._has_gaps = gaps

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        marks = self.marks(state)
        if self._is_avoidable:
            patterns = _patterns(marks, self._part_filled(marks, state))
        else:
            # One search serves for loops of every length.
            most = _RECTANGLE if self._size == _RECTANGLE else _LONGEST_LOOP
            patterns = marks.cached(("loops", most, self._has_gaps), partial(_loops, marks, most, self._has_gaps))
        short = [pattern for pattern in patterns if len(pattern.pairs) <= self._size]
        return one_per_effect([finding for pattern in short for finding in self._findings(pattern, self._describe)])

    def _part_filled(self, marks: PencilMarks, state: State) -> list[tuple[int, int]]:
        printed, placed, found = cells_of(state.model.printed), state.placed, []
        for corners, cells in marks.geometry.rectangles:
            if not cells & printed:
                pair = 0
                for cell in corners:
                    if placed[cell] != OPEN:
                        pair |= 1 << placed[cell]
                if ones(pair) == 2:
                    found.append((cells, pair))
        return found

    def _describe(self, pattern: DeadlyPattern) -> tuple[Place, list[Words]]:
        cells, digits = pattern.marks.place(pattern.cells), listing(bits(union(pattern.pairs.values())))
        shape = "rectangle" if len(pattern.pairs) == _RECTANGLE else "loop"
        if len(pattern.pairs) > _RECTANGLE:
            cells = replace(cells, name="the cells marked U", letter="U")
        not_given = ", none of them given" if self._is_avoidable else None
        danger = Phrase("if", cells, "held only", digits, not_given, _TWO_SOLUTIONS)
        return cells.called(f"the {shape} of {digits}"), [danger]


class BivalueGrave(_Uniqueness):
    """The bivalue universal grave: every open cell with two digits, each twice in each of its houses."""

    def find(self, state: State, unit: int) -> list[Finding]:
        marks = self.marks(state)
        pairs: dict[int, int] = {}
        for cell, digits in marks.digits_in.items():
            pairs[cell] = digits if digits.bit_count() <= 2 else digits & ~self._surplus(marks, cell)
            if pairs[cell].bit_count() != 2:
                return []
        for digit in self._layout.digits.values:
            places = sum(1 << cell for cell, pair in pairs.items() if pair >> digit & 1)
            if any((places & mask).bit_count() not in (0, 2) for mask in marks.houses.values()):
                return []
        return self._findings(DeadlyPattern(marks, pairs), self._describe)

    def _surplus(self, marks: PencilMarks, cell: int) -> int:
        """The cell's digits that have more than two places in each of its houses."""
        masks = [marks.houses[house] for house in self._layout.houses_of[cell]]
        return union(
            1 << digit
            for digit in bits(marks.digits_in[cell])
            if all((marks.places[digit] & mask).bit_count() > 2 for mask in masks)
        )

    def _describe(self, pattern: DeadlyPattern) -> tuple[Place, list[Words]]:
        marks = pattern.marks
        extras = Series(
            Phrase(f"the {listing(bits(digits))} in", marks.place(1 << cell)) for cell, digits in pattern.extras.items()
        )
        danger: list[Words] = [
            Phrase("but for", extras, ", every open cell has two digits, each twice in every house"),
            Phrase("if it came to just those pairs", _TWO_SOLUTIONS),
        ]
        return marks.place(pattern.cells).called("the open cells", is_plural=True), danger
