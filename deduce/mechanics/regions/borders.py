"""The first steps with unnamed regions: the borders within a part, and those between two that can't merge."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.edges import EMPTY, LINE
from deduce.engine.english import a, counted, sentence
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.mechanics.regions.base import OnParts, Regions, told
from deduce.mechanics.regions.view import Part, View
from deduce.mechanics.regions.walledview import Apart, WalledView


class WallInside(OnParts):
    def _find_in(self, view: View, part: Part) -> Iterator[Finding]:
        assert isinstance(view, WalledView)
        for edge in view.borders(LINE, part.held, part.held)[:1]:
            yield Finding((), partial(self._argue, view, part, edge))

    def _argue(self, view: WalledView, part: Part, edge: int, state: State, _: Sequence[Fact]) -> OldArgument:
        text = f"the {view.walls.line_name(edge)} ~has {view.name(part)} on both sides"
        return told(view, [text], [has(edge, LINE), *view.footing(part)], part.held)


class SameRegion(OnParts):
    def _find_in(self, view: View, part: Part) -> Iterator[Finding]:
        assert isinstance(view, WalledView)
        if edges := view.borders(OPEN, part.held, part.held):
            yield Finding([has(edge, EMPTY) for edge in edges], partial(self._argue, view, part))

    def _argue(self, view: WalledView, part: Part, state: State, _: Sequence[Fact]) -> OldArgument:
        def words(shown: Sequence[Fact]) -> OldWords:
            return OldWords(sentence(f"no wall runs inside {view.name(part)}, so {view.walls.results(shown)}"))

        return OldArgument(words, view.footing(part))


class KeptApart(OnParts):
    def __init__(self, why: Apart, regions: Regions) -> None:
        super().__init__(regions)
        self._why = why

    def _find_in(self, view: View, part: Part) -> Iterator[Finding]:
        assert isinstance(view, WalledView)
        for other in dict.fromkeys(view.part_at[cell] for cell in self._sets.cells(view.step(part.held) & ~part.room)):
            if other.anchor > part.anchor and view.apart(part.held, other.held) is self._why:
                yield Finding(view.barring(part, other.held), partial(self._argue, view, part, other))

    def _argue(self, view: WalledView, part: Part, other: Part, state: State, _: Sequence[Fact]) -> OldArgument:
        names = [
            view.name(one) if one.held.bit_count() > 1 else f"the cell {self._name(one.anchor)}"
            for one in (part, other)
        ]
        pair = " and ".join(names)
        reason = f"{pair} would make {counted((part.held | other.held).bit_count(), 'cell')} together"
        if self._why is Apart.WALL:
            reason = f"a wall already ~parts {names[0]} from {names[1]}"
        elif self._why is Apart.TWINS:
            reason = f"{pair} each ~hold {a(view.twins(part, other)[0])}"

        def words(shown: Sequence[Fact]) -> OldWords:
            near = [
                cell for fact in shown for cell in view.walls.cells(variable_of(fact)) if view.part_at[cell] == part
            ]
            return OldWords(sentence(f"{reason}, so {view.walls.results(shown, near)}"))

        return OldArgument(words, view.why_out(part, other.anchor), nodes=[part.anchor, other.anchor])
