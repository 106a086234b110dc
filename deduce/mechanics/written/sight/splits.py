"""The few ways to share a clue among its lines."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from deduce.engine.argument import Grounds
from deduce.engine.english import MOST_CASES, count, counted, listing
from deduce.engine.facts import Fact, variable_of
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.ways import Way, Ways
from deduce.engine.words import Clause, Phrase, Place, Series, Words
from deduce.mechanics.written.groups.amounts import span
from deduce.mechanics.written.groups.sketches import MOST_WAYS, SketchedCases, weigh_sketches
from deduce.mechanics.written.sight.counting import OnViewers
from deduce.mechanics.written.sight.views import Stop, View, Viewer
from deduce.reasoning.cases import Fault, Marks, Outcome, weigh
from deduce.reasoning.sight import kept_to

# Where each of a clue's lines stops.
Split = tuple[Stop, ...]


def _splits(view: View, chosen: Split) -> Iterator[Split]:
    ahead = view.stops[len(chosen) :]
    least = sum(stop.least for stop in (*chosen, *(stops[0] for stops in ahead)))
    most = sum(stop.most for stop in (*chosen, *(stops[-1] for stops in ahead)))
    if not view.allowed & span(least, most):
        return
    if not ahead:
        yield chosen
        return
    for stop in ahead[0]:
        yield from _splits(view, (*chosen, stop))


class Splits(SketchedCases[Split]):
    """Where `is_sketched`, each is drawn in and checked against the other rules."""

    purpose = "to make its total"

    def __init__(self, view: View, is_sketched: bool, state: State) -> None:
        most = MOST_WAYS if is_sketched else MOST_CASES
        super().__init__(state, view.land, [*islice(_splits(view, ()), most + 1)])
        self._view = view
        self._is_sketched = is_sketched

    def subject(self) -> Place:
        return self._view.place

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        view, state = self._view, self.state
        clear = Grounds.of(view.why_clear(state, way, view.stops[way][-1].length) for way in view.ways)
        return view.why_asked(state) + clear + view.why_room(state, view.ways)

    def preamble(self) -> list[Words]:
        return self._view.saying()

    def cells(self, case: Split) -> tuple[int, int]:
        view = self._view
        clear = sum(view.cells(way, 0, stop.length) for way, stop in enumerate(case))
        blockers = sum(view.cells(way, stop.length, stop.length + 1) for way, stop in enumerate(case))
        return clear, blockers

    def lengths(self, case: Split) -> str:
        """Along the lines that are still open."""
        view = self._view
        open_ways = [way for way in view.ways if len(view.stops[way]) > 1]
        longer = [way for way in open_ways if case[way] != view.stops[way][0]]
        is_bare = view.viewer.is_plain and len(view.lines) > 1
        parts = []
        for way in longer:
            amount = count(case[way].length) if is_bare else counted(case[way].length, "cell")
            parts.append(f"{amount} {view.lines[way].heading}".strip())
        return listing(parts)

    def doing(self, cases: Sequence[Split]) -> Words:
        lengths = [self.lengths(case) for case in cases]
        seeing = Phrase("see", Series(lengths, "or")) if any(lengths) else None
        return Series([seeing, None if all(lengths) else "stop where it is"], "or")

    def fault(self, case: Split) -> Fault | None:
        return super().fault(case) if self._is_sketched else None

    def leads_to(self, case: Split) -> Marks:
        if not self._is_sketched:
            return self.marks(case)
        sketch = self.sketch(case)
        return {**self.marks(case), **sketch.with_forced(sketch.forced).marks}

    def sequel(self, case: Split, wanted: Sequence[Fact]) -> Outcome:
        sketch = self.sketch(case)
        variables = dict.fromkeys(map(variable_of, wanted))
        return sketch.forcing([variable for variable in variables if variable in sketch.forced])


class FewSplits(OnViewers):
    def __init__(self, viewers: Sequence[Viewer], is_sketched: bool) -> None:
        super().__init__(viewers)
        self._is_sketched = is_sketched
        self.is_for_trials = not is_sketched

    def units(self) -> Sequence[Sequence[int] | None]:
        return [None] * len(self._viewers) if self._is_sketched else super().units()

    def find_in(self, state: State, view: View) -> Iterator[Finding]:
        splits = partial(Splits, view, self._is_sketched)
        return iter(weigh_sketches(state, splits) if self._is_sketched else weigh(state, splits))

    def ways(self, state: State) -> Iterator[Ways]:
        for viewer in self._viewers if self._is_sketched else ():
            view = viewer.view(state.candidates)
            if view and not view.is_settled and (splits := Splits(view, False, state)).are_few:
                ways = [self._way(state, view, splits, case) for case in splits.cases]
                yield Ways(view.place, ways, partial(splits.grounds, ()))

    def _way(self, state: State, view: View, splits: Splits, case: Split) -> Way:
        facts = [fact for variable, mask in splits.marks(case).items() for fact in kept_to(state, variable, mask)]
        return Way(facts, Clause(view.place, "see", splits.lengths(case) or "no further"))
