"""Why a digit is not in some cells, or some digits not in a cell: the fewest marks that show it, and the words."""

from collections import Counter
from collections.abc import Iterable, Sequence

from deduce.engine.english import listing, plural
from deduce.engine.facts import Fact, is_placement, value_of, variable_of
from deduce.engine.state import State
from deduce.reasoning.distinct.houses import Layout


def _best_blockers(state: State, cell: int, digit: int) -> list[Fact]:
    """Prefer what held before the what-if, which keeps it short; then a full cell; then a digit to an erasure."""
    options = state.blockers(cell, digit)
    options = [fact for fact in options if not state.is_supposed(fact)] or options
    placements = [fact for fact in options if is_placement(fact)]
    return [fact for fact in placements if variable_of(fact) == cell] or placements or options


def bar(state: State, cells: Iterable[int], digits: Sequence[int]) -> list[Fact]:
    """A few written facts that keep all these digits from all these cells."""
    unbarred = [_best_blockers(state, cell, digit) for cell in cells for digit in digits]
    chosen = list(dict.fromkeys(options[0] for options in unbarred if len(options) == 1))
    while unbarred := [options for options in unbarred if not any(fact in chosen for fact in options)]:
        chosen.append(Counter(fact for options in unbarred for fact in options).most_common(1)[0][0])
    return sorted(chosen)


class Barred:
    """Why one digit is in none of some cells of a house."""

    def __init__(self, layout: Layout, state: State, cells: Sequence[int], digit: int) -> None:
        self.premises = bar(state, cells, (digit,))
        self._layout = layout
        self._digit = digit
        placements = [fact for fact in self.premises if is_placement(fact)]
        self._copies = [variable_of(fact) for fact in placements if value_of(fact) == digit]
        self._cells = cells
        self._erased = [variable_of(fact) for fact in self.premises if not is_placement(fact)]
        # A cell that is plainly full needs no word, but one that a what-if fills does.
        self._taken = [variable_of(fact) for fact in placements if value_of(fact) != digit and state.is_supposed(fact)]

    @property
    def is_plain(self) -> bool:
        """Whether copies of the digit show it, with no pencil marks."""
        return bool(self._copies) and not self._erased and not self._taken

    def forcing(self, rest: str) -> str:
        return f"{self._copies_that('force')} {rest}"

    def leaving(self, rest: str) -> str:
        """Such as "the 7s in r1c5 and r2c8 leave", then `rest`."""
        names = self._layout.names
        causes = [f"{names(self._taken)} taken"] * bool(self._taken)
        causes += [f"{self._digit} ruled out of {names(self._erased)}"] * bool(self._erased)
        if self._copies:
            return f"with {listing(causes)}, " * bool(causes) + f"{self._copies_that('leave')} {rest}"
        return f"with {listing(causes)}, that ~leaves {rest}" if causes else f"the cells already filled ~leave {rest}"

    def _copies_that(self, verb: str) -> str:
        copies = len(self._copies)
        names = listing(self._layout.name(copy) + self._by_group(copy) for copy in sorted(self._copies))
        return f"the {plural(copies, str(self._digit))} in {names} ~{verb}{'s' * (copies == 1)}"

    def _by_group(self, copy: int) -> str:
        """A reader looks along houses unbidden, but must be told of anything else."""
        layout = self._layout
        for group in layout.groups_of[copy]:
            if any(cell in group.cells and not layout.share_house(copy, cell) for cell in self._cells):
                return f" ({group.by or f'through its {group.kind}'})"
        return ""


class Sight:
    """Why some digits are not in one cell."""

    def __init__(self, layout: Layout, state: State, cell: int, digits: Sequence[int]) -> None:
        self.premises: list[Fact] = []
        self._name = layout.name(cell)
        self._seen: dict[str, list[int]] = {}
        options = {digit: _best_blockers(state, cell, digit) for digit in digits}
        # What a what-if has only just placed is named by its cell, after the marks that are really on the grid.
        self._supposed = [found[0] for found in options.values() if state.is_supposed(found[0])]
        self._erased = [value_of(found[0]) for found in options.values() if not is_placement(found[0])]
        self._layout = layout
        self._lost = sorted(value_of(fact) for fact in self._supposed)
        for digit in [*self._erased, *self._lost]:
            if digit in options:
                self.premises.append(options.pop(digit)[0])
        while options:
            in_house = {
                house: {value_of(f): f for found in options.values() for f in found if variable_of(f) in house.cells}
                for house in (*layout.houses_of[cell], *layout.groups_of[cell])
            }
            house, seen = max(in_house.items(), key=lambda item: len(item[1]))
            self._seen[house.where] = sorted([*self._seen.get(house.where, ()), *seen])
            self.premises.extend(seen.values())
            options = {digit: found for digit, found in options.items() if digit not in seen}

    def words(self, left: Sequence[int]) -> str:
        """What the cell sees and has lost. `left` is what remains for it."""
        if self._supposed:
            placed = [fact for fact in self._supposed if is_placement(fact)]
            erased = [value_of(fact) for fact in self._supposed if not is_placement(fact)]
            seen = listing(f"the {value_of(fact)} in {self._layout.name(variable_of(fact))}" for fact in placed)
            parts = [f"~sees {seen}"] * bool(placed) + [f"~has lost its {listing(erased)}"] * bool(erased)
            return f"{self._name} ({listing(sorted([*self._lost, *left]), 'or')}) {listing(parts)}"
        seen = listing(f"{', '.join(map(str, digits))} {where}" for where, digits in self._seen.items())
        parts = [f"sees {seen}"] * bool(seen) + [f"has lost its {listing(self._erased)}"] * bool(self._erased)
        return f"{self._name} {', and '.join(parts)}"


def removals(layout: Layout, facts: Sequence[Fact]) -> str:
    """Such as "r4c3 and r4c7 can't be 5, and r4c9 can't be 2 or 5"."""
    digits_of: dict[int, list[int]] = {}
    for fact in sorted(facts):
        digits_of.setdefault(variable_of(fact), []).append(value_of(fact))
    cells_of: dict[str, list[int]] = {}
    for cell, digits in digits_of.items():
        cells_of.setdefault(listing(digits, "or"), []).append(cell)
    return listing(f"{layout.names(cells)} ~can't be {digits}" for digits, cells in cells_of.items())


def seen_by(layout: Layout, facts: Sequence[Fact], places: int) -> str:
    """Such as "r1c1 sees both, so it can't be 5"."""
    sees, it = plural(len(facts), "sees", "see"), plural(len(facts), "it", "they")
    every = ("it", "both", "them all")[min(places, 3) - 1]
    return f"{layout.names(map(variable_of, facts))} {sees} {every}, so {it} ~can't be {value_of(facts[0])}"
