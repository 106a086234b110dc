"""Fish of every kind: some base houses must each put a digit in as many cover houses, unless it is in a fin."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import partial
from itertools import combinations

from deduce.engine.english import count, plural, sentences
from deduce.engine.facts import Fact, bits, union, value_of, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.mechanics.advanced.marks import Marks, OnMarks, distinct
from deduce.mechanics.houses.fish import positions_by_digit
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.houses.reasons import removals
from deduce.reasoning.distinct.houses import BOX, COLUMN, ROW, House, houses_name

# Each with its cells.
Lines = Sequence[tuple[House, int]]


class Build(Enum):
    """The families of the base houses and of the covers."""

    BASIC = (({ROW}, {COLUMN}), ({COLUMN}, {ROW}))
    FRANKEN = (({ROW, BOX}, {COLUMN, BOX}), ({COLUMN, BOX}, {ROW, BOX}))
    MUTANT = (({ROW, COLUMN, BOX}, {ROW, COLUMN, BOX}),)


class Fins(Enum):
    NONE = auto()
    SOME = auto()
    # With the fins gone, some base would have one place or none.
    SASHIMI = auto()


def _finnings(marks: Marks, covers: Lines, across: int, size: int, body: int, rest: int) -> list[tuple[int, int, int]]:
    """Each way to leave some of the crossing lines to the fins: the covers, the fins, and the places that they hit."""
    ways = [(across, 0, rest)]
    for at in bits(across):
        fins = body & covers[at][1]
        if seen := marks.seeing(fins) & rest & ~covers[at][1]:
            ways += [(used ^ 1 << at, old | fins, hit & seen) for used, old, hit in ways if hit & seen]
    return [
        (used, fins, covered)
        for used, fins, hit in ways
        if used.bit_count() == size and (covered := hit & union([covers[at][1] for at in bits(used)]))
    ]


class AnyFish(OnMarks):
    def __init__(self, size: int, build: Build, fins: Fins, houses: Houses) -> None:
        super().__init__(houses)
        self._size = size
        self._build = build
        self._fins = fins
        self.work = 300 * size**2 if build is Build.BASIC else 10**size * 30

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        marks = self.marks(state)
        if self._build is Build.BASIC:
            found = marks.kept(("finned", self._size), partial(self._finned, marks, state))
            return distinct(finding for kind, finding in found if kind is self._fins)
        return distinct(
            f for digit in marks.unsettled for kinds in self._build.value for f in self._fish(marks, digit, *kinds)
        )

    def _finned(self, marks: Marks, state: State) -> list[tuple[Fins, Finding]]:
        """Fish of rows and columns are sought often, so they have a search of their own, on positions along lines."""
        found, size, widest = [], self._size, self._size + marks.geometry.most_fin_lines
        rows, columns = ([(line, marks.houses[line]) for line in self._layout.of_kind(kind)] for kind in (ROW, COLUMN))
        for bases, covers in ((rows, columns), (columns, rows)) if marks.unsettled else ():
            positions = positions_by_digit(state, [line for line, _ in bases])
            for digit in marks.unsettled:
                everywhere = marks.places[digit]
                growing: list[tuple[tuple[int, ...], int, int]] = [((), 0, 0)]
                for index, along in positions[digit] if len(positions[digit]) > size else ():
                    places = bases[index][1] & everywhere
                    growing += [
                        ((*chosen, index), across | along, body | places)
                        for chosen, across, body in growing
                        if len(chosen) < size and (across | along).bit_count() <= widest
                    ]
                for chosen, across, body in growing:
                    if len(chosen) == size < across.bit_count():
                        for used, fins, hit in _finnings(marks, covers, across, size, body, everywhere & ~body):
                            lines = [bases[index][0] for index in chosen]
                            is_sashimi = any((bases[index][1] & body & ~fins).bit_count() < 2 for index in chosen)
                            argue = partial(self._argue, marks, lines, [covers[at][0] for at in bits(used)], fins)
                            found.append(
                                (Fins.SASHIMI if is_sashimi else Fins.SOME, Finding(marks.removals(digit, hit), argue))
                            )
        return found

    def _fish(self, marks: Marks, digit: int, base_kinds: set[str], cover_kinds: set[str]) -> Iterator[Finding]:
        everywhere = marks.places[digit]
        places = {house: mask & everywhere for house, mask in marks.houses.items() if mask & everywhere}
        for bases in combinations(
            [h for h in places if h.family in base_kinds and places[h].bit_count() <= 7], self._size
        ):
            body = twice = 0
            for base in bases:
                twice, body = twice | body & places[base], body | places[base]
            targets = everywhere & ~body & (marks.seeing(twice) if twice else -1)
            if targets and not (twice and self._fins is Fins.NONE):
                covers = {
                    h: mask for h, mask in places.items() if h.family in cover_kinds and h not in bases and mask & body
                }
                for chosen, fins, hit in self._covers(marks, covers, body & ~twice, (), twice, targets):
                    if self._is_named(bases, chosen, fins):
                        yield Finding(marks.removals(digit, hit), partial(self._argue, marks, bases, chosen, fins))

    def _covers(
        self, marks: Marks, covers: dict[House, int], left: int, chosen: tuple[House, ...], fins: int, targets: int
    ) -> Iterator[tuple[tuple[House, ...], int, int]]:
        if len(chosen) == self._size:
            covered = union(covers[house] for house in chosen)
            if (self._fins is not Fins.NONE or not left) and (
                hit := targets & covered & (marks.seeing(left) if left else -1)
            ):
                yield chosen, fins | left, hit
        elif left:
            cell = (left & -left).bit_length() - 1
            for house in self._layout.houses_of[cell]:
                if house in covers:
                    yield from self._covers(marks, covers, left & ~covers[house], (*chosen, house), fins, targets)
            if self._fins is not Fins.NONE and (nearer := targets & marks.sees[cell]):
                yield from self._covers(marks, covers, left & left - 1, chosen, fins | 1 << cell, nearer)

    def _is_named(self, bases: Sequence[House], covers: Sequence[House], fins: int) -> bool:
        used = {house.family for house in bases}, {house.family for house in covers}
        build = next(build for build in Build if any(used[0] <= one and used[1] <= other for one, other in build.value))
        return (build, Fins.SOME if fins else Fins.NONE) == (self._build, self._fins)

    def _argue(
        self,
        marks: Marks,
        bases: Sequence[House],
        covers: Sequence[House],
        fins: int,
        state: State,
        wanted: Sequence[Fact],
    ) -> OldArgument:
        digit = value_of(wanted[0])
        body, covered = (union(marks.houses[house] for house in houses) for houses in (bases, covers))
        overlap = union(marks.houses[one] & marks.houses[other] for one, other in combinations(bases, 2))

        def words(shown: Sequence[Fact]) -> OldWords:
            pattern = (
                f"{houses_name(bases)} put their {count(self._size)} {digit}s in {houses_name(sorted(covers))}, "
                "which leaves those no other"
            )
            if not fins:
                return OldWords(sentences(pattern, f"so {removals(self._layout, shown)}"))
            watchers = self._layout.names(map(variable_of, shown))
            finned = f"if {marks.names(fins, 'or')} is {digit}, {watchers} {plural(len(shown), 'sees', 'see')} it"
            return OldWords(sentences(finned, f"if not, {pattern}", f"either way, {removals(self._layout, shown)}"))

        premises = marks.cite_only(digit, body, covered & ~overlap | fins)
        return OldArgument(words, premises, focus=bits(body & marks.places[digit]))
