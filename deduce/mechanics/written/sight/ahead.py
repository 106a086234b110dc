"""A mark that would force others, after which some clue or rule would fail."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument
from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import Clause, Phrase, Would
from deduce.mechanics.written.groups.ahead import Move, OneMoveAhead, Trial
from deduce.mechanics.written.groups.supposing import Supposition, Surroundings
from deduce.mechanics.written.sight.counting import OnViewers, gain, needed_lengths
from deduce.mechanics.written.sight.shape import Sight, wrong_view
from deduce.mechanics.written.sight.views import View, Viewer
from deduce.reasoning.cases import Fault, Outcome


class ForcingBlocker(OnViewers):
    """A blocker beside a clue's lines would force cells on them, and the clue would then see the wrong number."""

    is_slow = True

    def units(self) -> Sequence[Sequence[int]]:
        return [_with_neighbours(viewer) for viewer in self._viewers]

    def find_in(self, state: State, view: View) -> Iterator[Finding]:
        land = view.land
        if not view.viewer.is_steady:
            return
        # One forced cell on each of two lines, or on one line, has to be enough.
        if view.seen + sum(sorted(gain(view, way) for way in view.ways)[-2:]) <= view.most:
            return
        tips = sum(view.tip(way) for way in view.ways if gain(view, way))
        for cell in land.sets.cells(land.sets.beside(tips)):
            is_open = cell in land.tests and land.tests[cell].truth(state.candidates) is None
            if is_open and self._fault(view, state, cell):
                yield Finding(land.marking(state, land.sets.bit[cell], True), partial(self._argue, view, cell))

    def _fault(self, view: View, state: State, cell: int) -> Fault | None:
        supposed = Trial(view.land, view.land.sets.bit[cell], False).supposition(state)
        return supposed.fault_once_forced(partial(wrong_view, [view.viewer]))

    def _argue(self, view: View, cell: int, state: State, _: Sequence[Fact]) -> Argument:
        fault, land = self._fault(view, state, cell), view.land
        assert fault
        words, grounds = fault()

        def account(shown: Sequence[Fact]) -> Account:
            supposed = Phrase(land.if_it_were(land.sets.bit[cell], False), Would(words))
            return Account(view.place, [*view.saying(), supposed], land.stating(shown))

        return Argument(grounds, account)


def _with_neighbours(viewer: Viewer) -> list[int]:
    small = viewer.land.rules.shape(Surroundings).small
    near = (each for variable in viewer.watched for rule in small.get(variable, ()) for each in rule.test.variables)
    return [*{*viewer.watched, *near}]


class _AheadOfViewers(OneMoveAhead):
    def __init__(self, viewers: Sequence[Viewer]) -> None:
        self._viewers = [viewer for viewer in viewers if viewer.is_steady]

    def _views(self, state: State) -> Iterator[View]:
        return filter(None, (viewer.view(state.candidates) for viewer in self._viewers))

    def _touched(self, trial: Trial, supposed: Supposition) -> Iterator[View]:
        views = (viewer.view(supposed.candidates) for viewer in trial.land.rules.shape(Sight).touched_by(supposed))
        return (view for view in views if view and not view.is_broken)


class ForcedView(_AheadOfViewers):
    """With a blocker here, a clue must see further another way, and the cells that it would see are fatal."""

    def trials(self, state: State) -> Iterator[Trial]:
        for view in self._views(state):
            for way, stops in enumerate(view.stops):
                for stop in stops[:-1]:
                    rooms = view.rooms()
                    rooms[way] = stop.most
                    if not needed_lengths(view, rooms):
                        break
                    yield Trial(view.land, view.cells(way, stop.length, stop.length + 1), False)

    def moves(self, trial: Trial, supposed: Supposition) -> Iterator[Move]:
        for view in self._touched(trial, supposed):
            if needs := needed_lengths(view, view.rooms()):
                cells = sum(view.cells(way, 0, length) for way, length in needs.items())
                yield Move(view.land, cells, True, partial(self._seeing, supposed.state, view))

    def _seeing(self, state: State, view: View, cells: int) -> Outcome:
        words = Clause(view.place, "must see", view.land.supposed(cells, True), "to make its total")
        return Outcome(words, view.why_asked(state) + view.why_room(state, view.ways))


class ForcedBlockers(_AheadOfViewers):
    """With one more cell in view, a clue must be blocked along other lines, and those blockers are fatal."""

    def trials(self, state: State) -> Iterator[Trial]:
        for view in self._views(state):
            yield from (Trial(view.land, view.tip(way), True) for way in view.ways if gain(view, way))

    def moves(self, trial: Trial, supposed: Supposition) -> Iterator[Move]:
        for view in self._touched(trial, supposed):
            if tips := sum(view.tip(way) for way in view.ways if view.seen + gain(view, way) > view.most):
                yield Move(view.land, tips, False, partial(self._blocked, supposed.state, view))

    def _blocked(self, state: State, view: View, cells: int) -> Outcome:
        marks = view.why_seen(state, view.ways)
        marks += view.why_past_tips(state, (way for way in view.ways if view.tip(way) & cells))
        blockers = view.land.supposed(cells, False)
        being = view.land.other_noun.being(cells.bit_count())
        words = Clause(blockers, "must be", being, "to stop", view.place, "seeing too many")
        return Outcome(words, view.why_asked(state) + marks)
