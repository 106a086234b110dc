"""What a region's size and connectedness say about its cells."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.english import count, counted, sentence
from deduce.engine.facts import Fact
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.mechanics.regions.base import OnParts, outcome
from deduce.mechanics.regions.view import Part, View

_MOST_NAMED = 5


class RegionFull(OnParts):
    def _find_in(self, view: View, part: Part) -> Iterator[Finding]:
        if part.held.bit_count() == self._size and (facts := view.barring(part, self._sets.everywhere & ~part.held)):
            yield Finding(facts, partial(self._argue, view, part))

    def _argue(self, view: View, part: Part, state: State, _: Sequence[Fact]) -> OldArgument:
        full = f"{view.name(part)} ~has its {count(self._size)} cells"

        def words(shown: Sequence[Fact]) -> OldWords:
            rest = outcome(view, part, shown) if len(shown) <= _MOST_NAMED else "it ~takes no more"
            return OldWords(sentence(f"{full}, so {rest}"), sentence(f"{view.name(part)} ~is complete"))

        argument = OldArgument(words, view.together(part, part.held), nodes=self._sets.cells(part.held))
        argument.is_one_stroke = True
        return argument


class RegionReach(OnParts):
    def _find_in(self, view: View, part: Part) -> Iterator[Finding]:
        if part.held.bit_count() < self._size and (facts := view.barring(part, part.room & ~view.reach(part)[0])):
            yield Finding(facts, partial(self._argue, view, part))

    def _argue(self, view: View, part: Part, state: State, wanted: Sequence[Fact]) -> OldArgument:
        left = counted(self._size - part.held.bit_count(), "cell")

        def words(shown: Sequence[Fact]) -> OldWords:
            far = self._sets.names(view.cells_marked(part, shown), "or")
            return OldWords(sentence(f"with {left} still to add, {view.name(part)} ~can't get to {far}"))

        return OldArgument(words, view.cite_reach(part), nodes=self._sets.cells(part.held))


class OnlyWayOut(OnParts):
    def _find_in(self, view: View, part: Part) -> Iterator[Finding]:
        if part.held.bit_count() < self._size:
            for cell in self._sets.cells(view.step(part.held) & view.unavoidable(part) & part.room):
                door = self._sets.bit[cell]
                area = view.flood(self._sets.bit[part.anchor], part.room & ~door)
                if (area.bit_count() < self._size or part.held & ~area) and (facts := view.joining(part, door)):
                    yield Finding(facts, partial(self._argue, view, part, door, area))

    def _argue(self, view: View, part: Part, door: int, area: int, state: State, _: Sequence[Fact]) -> OldArgument:
        name, through = view.name(part), self._sets.names(door)
        if area.bit_count() < self._size:
            reason = f"without {through}, {name} would have room for only {counted(area.bit_count(), 'cell')}"
            if area == part.held:
                reason = f"{name} ~can grow only through {through}"
            premises = view.fence(part, area, door)
        else:
            lost = part.held & ~area & -(part.held & ~area)
            reason = f"{name} ~can get to its cell {self._sets.names(lost)} only through {through}"
            side = min(area, view.flood(lost, part.room & ~door), key=int.bit_count)
            premises = [*view.together(part, lost), *view.fence(part, side, door)]
        return self._so(view, part, [reason], [*premises, *view.footing(part)], area | door)
