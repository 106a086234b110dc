"""What is known of regions that arrows name, and the clashes that only they have."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial, reduce
from operator import and_, or_

from deduce.engine.english import count, letters, listing, sentence
from deduce.engine.facts import Fact, bits, has, lacks, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.regions.base import OnParts, Regions, told
from deduce.mechanics.regions.homes import Homes
from deduce.mechanics.regions.view import Part, View

_MOST_REMEMBERED = 20_000

# For each count: a part's layouts that give it, the cells that any of them has, and the cells that all have.
Table = dict[int, tuple[list[int], int, int]] | None


class ArrowView(View):
    def __init__(
        self, regions: Regions, homes: Homes, ahead: Mapping[int, int], state: State, tables: dict[Part, Table]
    ) -> None:
        super().__init__(regions.sets, regions.layout.digits.variables, state, regions.every_layout)
        self.homes = homes.variables
        self.ahead = ahead
        self.index = {arrow: index for index, arrow in enumerate(ahead)}
        self._tables = tables
        self._counted: dict[int, list[int] | None] = {}

    def _parts(self) -> list[Part]:
        held, room = [0] * self.size, [0] * self.size
        for bit, variable in zip(self.sets.bit, self.homes, strict=True):
            for index in bits(self.candidates[variable]):
                room[index] |= bit
            if self.placed[variable] != OPEN:
                held[self.placed[variable]] |= bit
        return [Part(arrow, held[index], room[index]) for arrow, index in self.index.items()]

    def name(self, part: Part) -> str:
        return f"region {letters(self.index[part.anchor]).upper()}"

    def together(self, part: Part, cells: int) -> list[Fact]:
        return [
            has(self.homes[cell], self.index[part.anchor]) for cell in self.sets.cells(cells) if cell != part.anchor
        ]

    def why_out(self, part: Part, cell: int) -> list[Fact]:
        variable = self.homes[cell]
        if self.placed[variable] == OPEN:
            return [lacks(variable, self.index[part.anchor])]
        return [] if cell in self.index else [has(variable, self.placed[variable])]

    def joining(self, part: Part, cells: int) -> list[Fact]:
        return self.together(part, cells & part.room & ~part.held)

    def barring(self, part: Part, cells: int) -> list[Fact]:
        return [
            lacks(self.homes[cell], self.index[part.anchor]) for cell in self.sets.cells(cells & part.room & ~part.held)
        ]

    def cells_marked(self, part: Part, facts: Iterable[Fact]) -> int:
        return self.sets.set_of(variable_of(fact) - self.homes.start for fact in facts)

    def count(self, part: Part, layout: int) -> int:
        return (layout & self.ahead[part.anchor]).bit_count()

    def counts(self, part: Part) -> int:
        """The arrow's candidates."""
        return self.candidates[self.digits[part.anchor]]

    def count_clue(self, part: Part) -> list[str]:
        return [self.sets.grid.name(part.anchor)]

    def count_words(self, part: Part, clues: Sequence[str]) -> str:
        is_cited = self.count_clue(part)[0] in clues and self.counts(part).bit_count() < self.size
        return f", whose arrow ~is {listing(bits(self.counts(part)), 'or')}," * is_cited

    def lacking(self, part: Part, digits: Iterable[int]) -> list[Fact]:
        """That the arrow is none of these."""
        arrow, gone = self.digits[part.anchor], sorted(set(digits))
        return (
            [has(arrow, self.placed[arrow])] if gone and self.placed[arrow] != OPEN else [lacks(arrow, d) for d in gone]
        )

    def table(self, part: Part) -> Table:
        """Trials meet the same part again and again, so this outlives the view."""
        if part not in self._tables:
            if len(self._tables) > _MOST_REMEMBERED:
                self._tables.clear()
            layouts, ahead, by_count = self.layouts(part), self.ahead[part.anchor], dict[int, list[int]]()
            for layout in layouts or ():
                by_count.setdefault((layout & ahead).bit_count(), []).append(layout)
            table = {n: (found, reduce(or_, found), reduce(and_, found)) for n, found in sorted(by_count.items())}
            self._tables[part] = None if layouts is None else table
        return self._tables[part]

    def unavoidable(self, part: Part) -> int:
        return reduce(and_, (always for _, _, always in (self.table(part) or {}).values()), -1)

    def counted_layouts(self, part: Part) -> list[int] | None:
        if part.anchor not in self._counted:
            table, counts = self.table(part), self.counts(part)
            fitting = [layout for n, (found, _, _) in (table or {}).items() if counts >> n & 1 for layout in found]
            self._counted[part.anchor] = None if table is None else fitting
        return self._counted[part.anchor]

    def cite_counted(self, part: Part, asked: Callable[[int], bool]) -> tuple[list[Fact], list[str]]:
        counts = (self.count(part, layout) for layout in self.layouts(part) or () if asked(layout))
        wrong = {digit for digit in counts if not self.counts(part) >> digit & 1}
        premises = self.cite_layouts(part, lambda layout: asked(layout) and self.count(part, layout) not in wrong)
        return [*premises, *self.lacking(part, wrong)], self.count_clue(part) * bool(wrong)

    def misfit(self, area: int) -> str:
        arrows = sum(bool(area & self.sets.bit[arrow]) for arrow in self.index)
        harm = f", with {count(arrows) if arrows else 'no'} arrow{'s' * (arrows > 1)}"
        return harm * (area.bit_count() != arrows * self.size)

    def span(self, part: Part) -> tuple[int, int, int, int]:
        """The cells ahead that are known and that are possible, and then the same behind."""
        ahead = self.ahead[part.anchor]
        return part.held & ahead, part.room & ahead, part.held & ~ahead, part.room & ~ahead

    def limits(self, part: Part) -> tuple[int, int]:
        """The least and most that the arrow could count."""
        known, possible, known_behind, possible_behind = map(int.bit_count, self.span(part))
        return max(known, self.size - possible_behind), min(possible, self.size - known_behind)

    def limit(self, part: Part, is_least: bool) -> tuple[str, list[Fact]]:
        """Why it counts at least, or at most, what `limits` says."""
        known, possible, known_behind, possible_behind = self.span(part)
        ahead, name = self.ahead[part.anchor], self.name(part)
        sure, maybe = (known, possible_behind) if is_least else (known_behind, possible)
        here, there = ("ahead of", "behind") if is_least else ("behind", "ahead of")
        if sure.bit_count() >= self.size - maybe.bit_count():
            return f"{name} ~has {count(sure.bit_count())} {here} its arrow", self.together(part, sure)
        shut = self.sets.cells(self.sets.everywhere & (~ahead if is_least else ahead) & ~maybe)
        room = f"room for only {count(maybe.bit_count())}" if maybe else "no room"
        return f"{name} ~has {room} {there} its arrow", [fact for cell in shut for fact in self.why_out(part, cell)]


class Homeless(Technique):
    def __init__(self, homes: Homes) -> None:
        self._homes = homes

    def units(self) -> Sequence[Sequence[int]]:
        return [[variable] for variable in self._homes.variables]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        if not state.candidates[self._homes.variables[unit]]:
            yield Finding((), partial(self._argue, self._homes.variables[unit]))

    def _argue(self, variable: int, state: State, _: Sequence[Fact]) -> OldArgument:
        words = OldWords(sentence(f"no region ~can have {self._homes.place(variable).partition(':')[2]}"))
        return OldArgument(lambda _: words, (lacks(variable, home) for home in bits(self._homes.domain_of(variable))))


class WrongCount(OnParts):
    def _find_in(self, view: View, part: Part) -> Iterator[Finding]:
        assert isinstance(view, ArrowView)
        least, most = view.limits(part)
        if least <= most and view.counts(part) and not any(least <= d <= most for d in bits(view.counts(part))):
            yield Finding((), partial(self._argue, view, part, least, most))

    def _argue(
        self, view: ArrowView, part: Part, least: int, most: int, state: State, _: Sequence[Fact]
    ) -> OldArgument:
        digits = bits(view.counts(part))
        ends = [
            view.limit(part, end) for end, is_used in ((True, digits[0] < least), (False, digits[-1] > most)) if is_used
        ]
        premises = [fact for _, facts in ends for fact in facts]
        premises += view.lacking(part, (digit for digit in self._layout.digits.values if digit not in digits))
        text = f"{listing(reason for reason, _ in ends)}, but the arrow ~is {listing(digits, 'or')}"
        return told(view, [text], premises, part.held, view.count_clue(part))
