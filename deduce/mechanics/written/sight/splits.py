"""Looking a move ahead: the few ways to share a clue among its lines, and a blocker that would force its neighbours."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import MOST_CASES, count, counted, listing
from deduce.engine.facts import Fact, variable_of
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.ways import Way, Ways
from deduce.engine.words import Clause, Phrase, Place, Series, Words, Would
from deduce.mechanics.written.groups.amounts import span
from deduce.mechanics.written.groups.supposing import Supposition, Surroundings
from deduce.mechanics.written.sight.counting import OnViewers, gain
from deduce.mechanics.written.sight.shape import Sight
from deduce.mechanics.written.sight.views import Stop, View, Viewer
from deduce.reasoning.cases import Cases, Fault, Marks, Outcome, weigh
from deduce.reasoning.citing import needed
from deduce.reasoning.sight import kept_to

# Where each of a clue's lines stops.
Split = tuple[Stop, ...]


class Sketch:
    """Some supposed marks, and then those that a small rule forces at once, such as the cells round a blocker."""

    def __init__(self, view: View, state: State, marks: Marks) -> None:
        self._rules = view.land.rules
        self._state = state
        self._supposed = self._supposing(marks)
        self.forced = self._supposed.forced()

    def _supposing(self, marks: Marks) -> Supposition:
        return Supposition(self._rules.shape(Surroundings), self._state, marks)

    def marks(self, forced: Sequence[int]) -> Marks:
        return self._supposed.marks | {variable: self.forced[variable][0] for variable in forced}

    def _fault(self, forced: Sequence[int], only: Viewer | None) -> Fault | None:
        supposed, watching = self._supposing(self.marks(forced)), self._rules.shape(Sight).watching
        touched = dict.fromkeys(viewer for variable in supposed.marks for viewer in watching.get(variable, ()))
        for viewer in [only] if only else touched:
            view = viewer.view(supposed.candidates) if viewer.is_plain and not viewer.conditions else None
            if view and view.is_broken:
                return partial(view.fault, self._state)
        return None if only else supposed.fault()

    def fault(self, only: Viewer | None = None) -> Fault | None:
        """With any rule, or `only` with one clue."""
        if fault := self._fault((), only):
            return fault
        if self.forced and self._fault([*self.forced], only):
            return partial(self._through_forced, only)
        return None

    def _through_forced(self, only: Viewer | None) -> Outcome:
        forced = needed(self.forced, lambda rest: self._fault(rest, only) is not None)
        fault = self._fault(forced, only)
        assert fault
        first, then = self.forcing(forced), fault()
        return Outcome(Phrase(first.words, ", and", then.words), first.grounds + then.grounds)

    def forcing(self, variables: Sequence[int]) -> Outcome:
        demands = [self.forced[variable][1] for variable in variables]
        grounds = Grounds.of(demand.grounds + self._supposed.why(demand.whole.variables) for demand in demands)
        return Outcome(self._supposed.stating({variable: self.forced[variable][0] for variable in variables}), grounds)


class ForcingBlocker(OnViewers):
    """A blocker beside a clue's lines would force cells on them, and the clue would then see the wrong number."""

    is_slow = True

    def units(self) -> Sequence[Sequence[int]]:
        return [_with_neighbours(viewer) for viewer in self._viewers]

    def find_in(self, state: State, view: View) -> Iterator[Finding]:
        land = view.land
        if not view.viewer.is_plain or view.viewer.conditions:
            return
        # One forced cell on each of two lines, or on one line, has to be enough.
        if view.seen + sum(sorted(gain(view, way) for way in view.ways)[-2:]) <= view.most:
            return
        tips = sum(view.tip(way) for way in view.ways if gain(view, way))
        for cell in land.sets.cells(land.sets.beside(tips)):
            if (
                cell in land.tests
                and land.tests[cell].truth(state.candidates) is None
                and self._fault(view, state, cell)
            ):
                yield Finding(land.marking(state, land.sets.bit[cell], True), partial(self._argue, view, cell))

    def _fault(self, view: View, state: State, cell: int) -> Fault | None:
        sketch = Sketch(view, state, view.land.masks(view.land.sets.bit[cell], False))
        return sketch.fault(view.viewer)

    def _argue(self, view: View, cell: int, state: State, _: Sequence[Fact]) -> Argument:
        fault, land = self._fault(view, state, cell), view.land
        assert fault
        words, grounds = fault()

        def account(shown: Sequence[Fact]) -> Account:
            supposed = Phrase("with", land.other_noun.a, "at", land.targets(land.sets.bit[cell]), ",", Would(words))
            return Account(view.place, [*view.saying(), supposed], land.stating(shown))

        return Argument(grounds, account)


def _with_neighbours(viewer: Viewer) -> list[int]:
    small = viewer.land.rules.shape(Surroundings).small
    near = (
        each for variable in viewer.watched for demand in small.get(variable, ()) for each in demand.whole.variables
    )
    return [*{*viewer.watched, *near}]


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


class Splits(Cases[Split]):
    """Where `is_sketched`, each is drawn in and checked against the other rules."""

    def __init__(self, view: View, is_sketched: bool, state: State) -> None:
        super().__init__(state, [*islice(_splits(view, ()), MOST_CASES + 1)])
        self._view = view
        self._is_sketched = is_sketched
        self._sketches: dict[Split, Sketch] = {}

    def _sketch(self, case: Split) -> Sketch:
        if case not in self._sketches:
            self._sketches[case] = Sketch(self._view, self.state, self.marks(case))
        return self._sketches[case]

    def subject(self) -> Place:
        return self._view.place

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        view, state = self._view, self.state
        clear = Grounds.of(view.why_clear(state, way, view.stops[way][-1].length) for way in view.ways)
        return view.why_asked(state) + clear + view.why_room(state, view.ways)

    def opening(self) -> list[Words]:
        ways = f"{count(len(self.cases))} ways" if len(self.cases) > 1 else "one way" if self.cases else "no way"
        return [*self._view.saying(), Clause(self.subject(), "have", ways, "to make its total")]

    def marks(self, case: Split) -> Marks:
        view = self._view
        clear = sum(view.cells(way, 0, stop.length) for way, stop in enumerate(case))
        blockers = sum(view.cells(way, stop.length, stop.length + 1) for way, stop in enumerate(case))
        return view.land.masks(clear, True) | view.land.masks(blockers, False)

    def lengths(self, case: Split) -> str:
        """Along the lines that are still open."""
        view = self._view
        open_ways = [way for way in view.ways if len(view.stops[way]) > 1]
        longer = [way for way in open_ways if case[way] != view.stops[way][0]]
        unit = "" if view.viewer.is_plain and len(view.lines) > 1 else "cell"
        parts = (
            f"{counted(case[w].length, unit) if unit else count(case[w].length)} {view.lines[w].heading}"
            for w in longer
        )
        return listing(part.strip() for part in parts) or "no further"

    def doing(self, cases: Sequence[Split]) -> Words:
        return Phrase("see", Series(map(self.lengths, cases), "or"))

    def fault(self, case: Split) -> Fault | None:
        return self._sketch(case).fault() if self._is_sketched else None

    def leads_to(self, case: Split) -> Marks:
        if not self._is_sketched:
            return self.marks(case)
        sketch = self._sketch(case)
        return {**self.marks(case), **sketch.marks([*sketch.forced])}

    def sequel(self, case: Split, wanted: Sequence[Fact]) -> Outcome:
        sketch = self._sketch(case)
        return sketch.forcing(
            [variable for variable in dict.fromkeys(map(variable_of, wanted)) if variable in sketch.forced]
        )


class FewSplits(OnViewers):
    def __init__(self, viewers: Sequence[Viewer], is_sketched: bool) -> None:
        super().__init__(viewers)
        self._is_sketched = is_sketched
        self.is_for_trials = not is_sketched

    def units(self) -> Sequence[Sequence[int] | None]:
        return [None] * len(self._viewers) if self._is_sketched else super().units()

    def find_in(self, state: State, view: View) -> Iterator[Finding]:
        return iter(weigh(state, partial(Splits, view, self._is_sketched)))

    def ways(self, state: State) -> Iterator[Ways]:
        for viewer in self._viewers if self._is_sketched else ():
            view = viewer.view(state.candidates)
            if view and not view.is_settled and (splits := Splits(view, False, state)).are_few:
                ways = [self._way(state, view, splits, case) for case in splits.cases]
                yield Ways(view.place, ways, partial(splits.grounds, ()))

    def _way(self, state: State, view: View, splits: Splits, case: Split) -> Way:
        facts = [fact for variable, mask in splits.marks(case).items() for fact in kept_to(state, variable, mask)]
        return Way(facts, Clause(view.place, "see", splits.lengths(case)))
